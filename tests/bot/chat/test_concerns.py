"""Mistakes, requests and spam, from the flag to an empty inbox."""

from dataclasses import replace

import pytest

from faq_store import comments, flag_votes, people
from faq_store.people import Person, Role
from jobs.ingest.forgetting import forget
from jobs.ingest.storing import let_go, store
from jobs.platforms.incoming import Incoming
from jobs.sorting import labelling
from jobs.sorting.sorter import resort_everything
from nlp.flags import Flag
from tests.fakes.youtube import HANDLE, Video
from tests.helpers import BUTTER, OIL, add_comments, catch_up, sign_in, stored, watch

CUES = {"wrong": Flag.MISTAKE, "Please make": Flag.REQUEST, "Win ": Flag.SPAM}
CUES |= {"hospital": Flag.HARM}
HURT = "My son ended up in hospital"
SUGAR = ["The sugar amount is wrong", "The sugar amount is wrong here", "wrong sugar amount"]
SCAM = "Win a phone at example.com"


@pytest.fixture(autouse=True)
def flags_by_cue(monkeypatch):
    """A stand-in for the flagger, so that these tests hold whatever it has learnt."""
    read = labelling._read

    def flagged(install, batch, *rest):
        readings = []
        for comment, reading in zip(batch, read(install, batch, *rest), strict=True):
            found = frozenset(flag for cue, flag in CUES.items() if cue in comment.text)
            parts = reading.parts if "?" in comment.text else ()
            readings.append(replace(reading, flags=found, sensitive=False, parts=parts))
        return readings

    monkeypatch.setattr(labelling, "_read", flagged)


@pytest.fixture
async def arrive(bot, owner, install, youtube):
    """Comments come in on a watched channel. Returns them, and what the bot then says."""
    youtube.videos["waffles0001"] = Video("Waffles")
    sign_in(install)
    watch(install, HANDLE)
    await bot.work()

    async def run(*texts, **details):
        made = [youtube.comment(text, **details) for text in texts]
        catch_up(install)
        return made, await bot.work()

    return run


@pytest.fixture
def helpers(bot, owner, install):
    for number in range(10, 13):
        people.admit(install.db, Person(number, f"Helper {number}", Role.HELPER), Role.HELPER)
    return [bot.phone(number, f"Helper {number}") for number in range(10, 13)]


async def lists(owner):
    return [label for label in (await owner.say("/inbox")).labels if label[0] in "⚠🛠💡🚫🤝"]


def flags(install, comment):
    return comments.get(install.db, comment.id).flags


async def test_mistakes_lead_the_digest_once(bot, arrive, later):
    _, [digest] = await arrive(*SUGAR, "The music link is wrong", BUTTER[0])
    places = [digest.text.index(s) for s in ("3 viewers say", "1 viewer says", BUTTER[0])]
    assert places == sorted(places)
    later(3601)
    assert not await bot.work()


async def test_mistakes_are_grouped_by_clip_and_count_each_viewer_once(owner, arrive):
    await arrive(*SUGAR[:2], author="@one")
    await arrive(SUGAR[2])
    await arrive(SUGAR[0], video="waffles0001")
    assert await lists(owner) == ["🛠 Mistakes (2)"]
    text = (await owner.tap("Mistakes")).text
    assert "2 viewers say this · Fluffy pancakes" in text
    assert "1 viewer says this · Waffles" in text


async def test_a_mistake_that_was_dealt_with_returns_with_the_next_report(owner, arrive, later):
    await arrive(*SUGAR[:2])
    await owner.tap("🛠 1")
    await owner.tap("Dealt with")
    assert not await lists(owner)
    await owner.say("/undo")
    assert await lists(owner)
    await owner.tap("Mistakes")
    await owner.tap("All dealt with")
    later(3601)
    assert "3 viewers say" in (await arrive(SUGAR[2]))[1].text


async def test_all_dealt_with_leaves_what_came_after_the_list(owner, arrive):
    await arrive(SUGAR[0])
    [shown] = await owner.tap("Mistakes")
    await arrive("The music link is wrong")
    await owner.tap("All dealt with", on=shown)
    assert await lists(owner) == ["🛠 Mistakes (1)"]


async def test_one_reply_goes_to_those_who_reported_it_once_each(owner, youtube, arrive, drain):
    made, _ = await arrive(*SUGAR[:2], "น้ำตาลในคลิปผิดค่ะ wrong")
    await owner.tap("🛠 1")
    await owner.tap("Reply to these")
    await owner.say("Thank you, it should be 80 grams.")
    await owner.tap("Reply to 2")
    await owner.tap("Reply to 2")
    await drain()
    assert [len(youtube.owner_replies(comment)) for comment in made] == [1, 1, 0]


async def test_requests_are_ranked_across_clips_and_stay_in_stats(owner, arrive):
    await arrive("Please make a video about your oven", "Please make sugar cookies")
    await arrive("Please make sugar cookies next", video="waffles0001")
    assert await lists(owner) == ["💡 Clip ideas (2)"]
    text = (await owner.tap("Clip ideas")).text
    assert text.index("2 viewers ask for this · on 2 clips") < text.index("your oven")
    await owner.tap("Noted")
    assert not await lists(owner)
    await owner.say("/stats")
    await owner.tap("What viewers ask for")
    await owner.tap("💡 1")
    await owner.tap("Take off the list")
    assert "sugar" not in (await owner.tap("What viewers ask for")).text


async def test_spam_is_hidden_only_by_a_tap_and_can_be_shown_again(owner, arrive, drain):
    (*copies, other), _ = await arrive(SCAM, SCAM, SCAM, "Win followers now")
    await drain()
    assert not any(comment.hidden for comment in (*copies, other))
    assert await lists(owner) == ["🚫 Spam (4)"]
    assert "posted 3 times" in (await owner.tap("Spam")).text
    await owner.tap("☐ 1.")
    await owner.tap("Hide 1")
    await drain(rounds=1)
    assert [comment.hidden for comment in (*copies, other)] == [True, True, True, False]
    await owner.tap("Leave all 1")
    assert not await lists(owner)

    await owner.say("/outbox")
    await owner.tap("Hidden comments")
    await owner.tap("☐ 1.")
    await owner.tap("Show 1 again")
    await drain(rounds=1)
    assert sum(comment.hidden for comment in copies) == 2


async def test_a_ban_takes_a_confirmation_and_undo_brings_the_spam_back(
    owner, youtube, arrive, drain
):
    [spam], _ = await arrive(SCAM, author="@scammer")
    await owner.say("/inbox")
    await owner.tap("Spam")
    await owner.tap("☐ 1.")
    [warning] = await owner.tap("Remove 1")
    assert "@scammer" in warning.text
    await drain(rounds=1)
    await owner.tap("Remove and ban")
    assert not await lists(owner)
    await owner.tap("Undo")
    await drain(rounds=1)
    assert (spam.status, await lists(owner)) == ("published", ["🚫 Spam (1)"])
    for label in ("Spam", "☐ 1.", "Remove 1", "Remove and ban"):
        await owner.tap(label)
    await drain(rounds=1)
    assert (spam.status, youtube.banned) == ("rejected", {"@scammer"})


async def test_spam_that_also_reports_a_problem_starts_unticked(owner, arrive):
    await arrive("Win nothing, the sugar is wrong", author="@MyKitchen-x7k")
    assert (await owner.tap("Spam")).labels[0].startswith("☐")


async def test_spam_starts_ticked_only_for_a_persons_flag_or_a_copied_name(owner, install, arrive):
    (_, flagged), _ = await arrive("Win or lose, I love these", SCAM)
    await arrive("Message me", author="@MyKitchen_official")
    await owner.say(f"/relabel {stored(install)[flagged.id].id}")
    await owner.tap("Flag")
    await owner.tap("Spam")
    await owner.say("/inbox")
    labels = (await owner.tap("Spam (3)")).labels[:3]
    assert [(label[0], label.split()[2:4]) for label in labels] == [
        ("☑", ["Message", "me"]),
        ("☐", ["Win", "or"]),
        ("☑", ["Win", "a"]),
    ]


async def test_harm_is_listed_until_it_has_a_reply(owner, youtube, arrive, drain):
    [report], _ = await arrive(HURT)
    assert await lists(owner) == ["⚠ Harm (1)"]
    [listed] = await owner.tap("Harm")
    assert HURT in listed.text
    await owner.press(listed, listed.buttons[0]["callback_data"])
    await owner.tap("Reply just to this one")
    await owner.say("I am so sorry. How is he now?")
    await owner.tap("Use")
    await drain(rounds=1)
    assert youtube.owner_replies(report)
    assert not await lists(owner)


async def test_harm_in_a_file_is_listed_until_it_is_cleared(owner, install):
    add_comments(install, HURT)
    assert await lists(owner) == ["⚠ Harm (1)"]
    await owner.tap("Harm")
    await owner.tap("Dealt with")
    assert not await lists(owner)
    await owner.say("/undo")
    assert await lists(owner) == ["⚠ Harm (1)"]


async def test_harm_that_a_person_unflagged_is_not_raised_again(bot, owner, install, arrive, later):
    [report], alert = await arrive(HURT)
    assert "illness or a hazard" in alert.text
    comment = stored(install)[report.id]
    await owner.say(f"/relabel {comment.id}")
    await owner.tap("Flag")
    await owner.tap("None of these")
    later(days=1.1)
    comments.read_again(install.db, comment.id)
    assert not await bot.work("sort")
    assert not await lists(owner)


async def test_a_suggested_reply_to_spam_starts_unticked(owner, arrive):
    await arrive(BUTTER[0], f"Win big! {BUTTER[0]}")
    offered = await owner.say(OIL, to=(await owner.say("/inbox"))[-1])
    assert "may be spam" in offered.text
    assert "Reply to 1" in offered.labels


async def test_spam_in_a_file_can_only_be_left_or_unflagged(bot, owner, install):
    add_comments(install, SCAM)
    assert not await bot.work("sort", "report")
    await owner.say("/inbox")
    assert not [label for label in (await owner.tap("Spam")).labels if "Hide" in label]
    await owner.tap("Leave all")
    assert not await lists(owner)


async def test_a_copied_name_is_raised_until_the_owner_clears_the_account(owner, arrive):
    assert not (await arrive("Thanks for watching", author=HANDLE))[1]
    _, digest = await arrive("Thanks for watching", author="@MyKitchen-x7k")
    assert "name like the channel's" in digest.text
    assert "copies the channel's name" in (await owner.tap("Spam (1)")).text
    await owner.tap("Not spam")
    await arrive("Glad you liked it", author="@MyKitchen-x7k")
    assert not await lists(owner)


async def test_the_owners_flag_outlasts_sorting_and_the_text_but_not_an_edit(
    bot, owner, install, arrive
):
    [made], _ = await arrive(SCAM)
    await owner.say("/inbox")
    await owner.tap("Spam")
    await owner.tap("☐ 1.")
    await owner.tap("Not spam")
    comment = stored(install)[made.id]
    assert flag_votes.taught(install.db) == [(SCAM, "none")]
    resort_everything(install.db)
    await bot.work("sort")
    assert flags(install, comment) == ""
    let_go(install.db, [comment], may_return=True)
    for text, expected in ((SCAM, ""), ("Win a car", "spam")):
        store(install.db, comment.collection_id, "youtube", [Incoming(text, made.id)])
        await bot.work("sort")
        assert flags(install, comment) == expected
    assert await lists(owner) == ["🚫 Spam (1)"]


async def test_a_corrected_flag_can_be_undone_and_is_forgotten_with_its_clip(bot, owner, install):
    [comment] = add_comments(install, SCAM)
    for _ in range(2):
        await owner.say("/undo")
        assert (flags(install, comment), flag_votes.taught(install.db)) == ("spam", [])
        await owner.say(f"/relabel {comment.id}")
        await owner.tap("Flag")
        await owner.tap("Asks for a clip")
        await bot.work("sort")
        assert await lists(owner) == ["💡 Clip ideas (1)"]
    forget(install, comment.collection_id)
    assert not any(install.db[t].count for t in ("flag_votes", "settled_flags", "concerns"))


async def test_helpers_settle_a_flag_by_quorum_and_a_ban_takes_it_back(
    bot, owner, helpers, install
):
    [comment] = add_comments(install, SCAM)
    install.db.execute("UPDATE comments SET confidence = 1")
    for phone in helpers:
        assert flags(install, comment) == "spam"
        card = await phone.say("/review")
        assert "Left: 1" in card.text
        assert "• Spam" in card.labels
        assert "Yours in all: 1" in (await phone.tap("None of these")).text
    assert flag_votes.taught(install.db) == [(SCAM, "none")]
    await owner.say("/people")
    await owner.tap("Ban Helper 12")
    await owner.tap("Confirm")
    await bot.work("sort")
    assert (flags(install, comment), flag_votes.taught(install.db)) == ("spam", [])


async def test_corrected_flags_feed_retraining(owner, install):
    [comment] = add_comments(install, "The music is lovely")
    await owner.say(f"/relabel {comment.id}")
    await owner.tap("Flag")
    await owner.tap("Asks for a clip")
    await owner.say("/retrain")
    assert install.models.flagger.flag([comment.text], [0])[0].flags == {Flag.REQUEST}


async def test_one_helper_is_enough_to_raise_harm(bot, helpers, install):
    [comment] = add_comments(install, "Lovely")
    await helpers[0].say(f"/relabel {comment.id}")
    await helpers[0].tap("Flag")
    await helpers[0].tap("Someone was hurt")
    assert "illness or a hazard" in (await bot.work("sort")).text


async def propose(helper, text):
    await helper.say("/review")
    assert BUTTER[0] in (await helper.tap("Propose answers")).text
    await helper.say(text)


async def test_only_an_owner_can_send_a_helpers_answer(
    bot, owner, helpers, youtube, arrive, drain, later
):
    [asked], _ = await arrive(BUTTER[0])
    await propose(helpers[0], OIL)
    later(3601)
    assert "proposed answers" in (await bot.work()).text
    [card] = await owner.tap("From helpers (1)")
    message, _ = helpers[0].find("Review")
    await helpers[0].press(message, card.buttons[0]["callback_data"])
    await drain(rounds=1)
    assert not youtube.owner_replies(asked)
    await owner.tap("Save as my answer")
    await owner.tap("Reply to 1")
    await drain(rounds=1)
    assert youtube.owner_replies(asked) == [OIL]
    assert not await lists(owner)


async def test_a_proposal_never_replaces_an_answer_written_since(owner, helpers, arrive):
    await arrive(BUTTER[0])
    await propose(helpers[0], "Use lard.")
    card = (await owner.say("/inbox"))[-1]
    await owner.tap("From helpers")
    await owner.say(OIL, to=card)
    assert "Use lard." not in (await owner.tap("Save as my answer")).text
    assert not await lists(owner)


async def test_a_proposal_goes_when_discarded_or_with_its_helper(owner, helpers, install, arrive):
    await arrive(BUTTER[0])
    await propose(helpers[0], "Use lard.")
    await owner.say("/inbox")
    await owner.tap("From helpers")
    await owner.tap("Discard")
    assert not await lists(owner)
    await owner.say("/undo")
    assert await lists(owner)
    people.demote(install.db, 10, Role.BANNED)
    assert not await lists(owner)


async def test_helpers_are_not_shown_what_viewers_typed_to_the_bot(helpers, install):
    add_comments(install, BUTTER[0])
    install.db.execute("UPDATE comments SET source = 'viewer'")
    await helpers[0].say("/review")
    assert "No other question" in (await helpers[0].tap("Propose answers")).text
