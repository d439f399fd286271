"""Emptying the inbox: the plan, dismissing, ticks, and what a group's card shows."""

from datetime import date, timedelta

import pytest

from faq_store import answers, comments, groups, inbox, questions
from jobs.curation import reaching
from jobs.curation.answering import save_answer
from jobs.ingest import watching
from jobs.ingest.pulling import pull
from jobs.posting import lists
from tests.fakes.youtube import CLIP
from tests.helpers import (
    BUTTER,
    FREEZE,
    OIL,
    OWNER,
    add_comments,
    catch_up,
    group_of,
    question_of,
    sign_in,
    watch,
)

EMPTY = "Nothing is waiting"
ONE_OFFS = ["What is the music?", "Which oven do you use?"]


def waiting(install):
    return inbox.tally(install.db).waiting


async def test_the_plan_empties_the_inbox_in_a_tap_for_each_answer(
    bot, owner, install, youtube, drain
):
    asked = [youtube.comment(text) for text in (*BUTTER, *FREEZE, *ONE_OFFS)]
    sign_in(install)
    watching.watch(install, f"youtu.be/{CLIP}")
    assert "Waiting: 7. 2 answers reach up to 5 of them" in (await bot.work()).text

    assert "asked 3x" in (await owner.tap("Start answering")).text
    await owner.say(OIL)
    assert "asked 2x" in (await owner.tap("Reply to 3"))[-1].text
    await owner.say("They freeze for a month.")
    assert "Still waiting: 2" in (await owner.tap("Reply to 2")).text
    assert EMPTY in (await owner.tap("Put the rest aside (2)")).text
    assert owner.taps == 4
    await drain(rounds=5)
    assert [len(youtube.owner_replies(comment)) for comment in asked] == [1] * 5 + [0] * 2


async def test_the_inbox_shows_progress_until_the_first_read_is_sorted(
    bot, owner, install, youtube
):
    youtube.comment("Lovely, thank you!")
    youtube.comment("Great clip")
    watching.watch(install, f"youtu.be/{CLIP}")
    assert (await owner.say("/inbox")).text.startswith("Still reading")
    pull(install, now=True)
    assert (await owner.tap("Look again")).text == "Still sorting: 0 of 2 comments."
    await bot.work("sort")
    assert EMPTY in (await owner.tap("Look again")).text


async def test_an_answered_group_is_not_listed_though_someone_in_it_waits(owner, install):
    add_comments(install, *BUTTER)
    await owner.say(OIL, to=(await owner.say("/inbox"))[-1])
    await owner.tap("☑ 3.")
    await owner.tap("Reply to 2")
    shown = await owner.say("/inbox")
    assert "Still waiting: 1" in shown.text
    assert "butter" not in shown.text


async def test_a_skipped_group_stays_behind_until_the_inbox_is_opened_again(owner, install):
    add_comments(install, *BUTTER, *FREEZE)
    await owner.say("/inbox")
    await owner.tap("Skip")
    await owner.say("They freeze for a month.")
    assert "Still waiting: 3" in (await owner.tap("Reply to 2"))[-1].text
    await owner.say("/inbox")
    [card] = await owner.press(owner.find("Skip")[0], "next_group")
    assert "asked 3x" in card.text


async def test_a_dismissed_group_returns_when_asked_anew_without_its_old_comments(owner, install):
    first, *_ = add_comments(install, *BUTTER[:2])
    await owner.say("/inbox")
    assert EMPTY in (await owner.tap("Dismiss")).text
    add_comments(install, BUTTER[2])
    shown = await owner.say("/inbox")
    assert "asked 3x, 1 waiting" in shown.text
    assert "Reply to 1" in (await owner.say(OIL, to=shown[-1])).labels
    assert not question_of(install, first).waiting


async def test_what_was_put_aside_is_offered_a_later_answer_and_goes_back_with_it(owner, install):
    add_comments(install, *BUTTER[:2], FREEZE[0])
    await owner.say("/inbox")
    await owner.tap("Put the rest aside (3)")
    add_comments(install, BUTTER[2])
    offered = await owner.say(OIL, to=(await owner.say("/inbox"))[-1])
    assert "Reply to 3" in offered.labels
    assert waiting(install) == 3
    await owner.say("/undo")
    assert waiting(install) == 1


async def test_putting_aside_spares_later_comments_and_snoozed_groups(owner, install, later):
    frozen, _ = add_comments(install, FREEZE[0], BUTTER[0])
    shown = await owner.say("/inbox")
    await owner.press(shown[1], f"snooze:{group_of(install, frozen).id}")
    add_comments(install, ONE_OFFS[0])
    assert "Put aside: 1" in (await owner.tap("Put the rest aside", on=shown[0])).text
    later(days=8)
    assert waiting(install) == 2


async def test_undo_brings_back_all_but_those_replied_to_since(owner, install):
    first, *_ = add_comments(install, *BUTTER, *ONE_OFFS)
    await owner.say("/inbox")
    done, _ = await owner.tap("Put the rest aside (5)")
    await owner.press(done, f"ask_for_own_words:{first.id}")
    await owner.say("Oil will do.")
    await owner.tap("Use")
    assert "Undone" in (await owner.tap("Undo", on=done)).text
    assert waiting(install) == 4
    assert not question_of(install, first).waiting


async def test_dismissing_nothing_is_refused_and_leaves_nothing_to_undo(owner, install):
    add_comments(install, BUTTER[0])
    await owner.say("/inbox")
    await owner.tap("Put the rest aside")
    assert "None of those" in (await owner.tap("Put the rest aside")).text
    await owner.say("/undo")
    assert waiting(install) == 1


async def test_dismissing_a_clip_leaves_the_others(owner, install):
    add_comments(install, *BUTTER)
    [other] = add_comments(install, BUTTER[0], clip="scones")
    await owner.say("/inbox")
    await owner.tap("Dismiss…")
    await owner.tap("A whole clip")
    await owner.tap("pancakes")
    await owner.tap("Dismiss 3")
    assert waiting(install) == 1
    assert question_of(install, other).waiting


@pytest.mark.parametrize("era", [0, 543])
async def test_dismissing_what_is_older(owner, install, youtube, era):
    for days in (400, 40, 10, 0):
        youtube.comment(BUTTER[0], days_ago=days)
    watch(install)
    await owner.say("/inbox")
    await owner.tap("Dismiss…")
    await owner.tap("Older than 365 days (1)")
    await owner.tap("Before a date")
    for slip in ("soon", "24-1-5", "2026-13-40"):
        assert "cannot read that date" in (await owner.say(slip)).text
    day = date.today() - timedelta(days=5)
    await owner.say(f"{day.year + era}-{day.month}-{day.day}")
    await owner.tap("Dismiss 2")
    assert waiting(install) == 1


async def test_dismissed_questions_can_be_brought_back_after_undo_has_expired(
    owner, install, later
):
    first, *_ = add_comments(install, *BUTTER)
    await owner.say("/inbox")
    done, _ = await owner.tap("Dismiss")
    later(days=15)
    await owner.press(done, f"show_comment:{first.id}")
    await owner.tap("Bring back")
    assert waiting(install) == 1
    await owner.press(done, f"show_group_tools:{group_of(install, first).id}")
    await owner.tap("Bring back 2")
    assert waiting(install) == 3


async def test_a_list_remembers_its_ticks_and_its_rest_can_be_dismissed(owner, install):
    first, *_ = add_comments(install, *BUTTER)
    [offered] = await owner.say(OIL, to=(await owner.say("/inbox"))[-1])
    again = f"offer_to_waiting:{group_of(install, first).id}"
    assert not any("Reply to" in label for label in (await owner.tap("Tick none")).labels)
    assert "Dismiss the 3 unticked" in (await owner.press(offered, again)).labels
    assert "Reply to 3" in (await owner.tap("Tick all")).labels
    await owner.tap("☑ 2.")
    assert "you unticked it before" in (await owner.press(offered, again)).text
    await owner.tap("Reply to 2")
    assert waiting(install) == 1
    await owner.tap("Dismiss the 1 unticked")
    assert EMPTY in (await owner.say("/inbox")).text


async def test_a_large_group_is_verified_a_page_at_a_time_and_nobody_is_passed_by(
    owner, install, monkeypatch
):
    add_comments(install, *(f"What can I use instead of butter for {n}?" for n in range(25)))
    verified, match = [], lists.match_questions
    for module in (lists, reaching):
        monkeypatch.setattr(
            module, "match_questions", lambda i, batch: (verified.extend(batch), match(i, batch))
        )
    assert "15 more" in (await owner.say(OIL, to=(await owner.say("/inbox"))[-1])).labels
    assert len(verified) == 10
    await owner.tap("Reply to 10")
    await owner.tap("Reply to 10")
    assert EMPTY in (await owner.tap("Reply to 5")).text


async def test_an_answer_reaches_a_repeat_in_another_group_and_no_other_question(owner, install):
    _, _, stray, frozen = add_comments(install, *BUTTER, FREEZE[0])
    apart = groups.add(install.db, stray.collection_id, stray.text, "ingredients", fixed=True)
    questions.regroup(install.db, question_of(install, stray).id, apart)
    offered = await owner.say(OIL, to=(await owner.say("/inbox"))[-1])
    assert "Reply to 3" in offered.labels
    assert frozen.text not in offered.text


async def test_a_card_shows_the_most_different_wordings(owner, install):
    alike = [f"What can I use instead of butter for {n}?" for n in range(8)]
    first, *_ = add_comments(install, *alike)
    odd = add_comments(install, FREEZE[0], *ONE_OFFS)
    for comment in odd:
        questions.regroup(install.db, question_of(install, comment).id, group_of(install, first).id)
    add_comments(install, *alike)
    card = (await owner.say("/inbox"))[-1]
    assert all(comment.text in card.text for comment in odd)


async def test_comments_taken_out_together_are_grouped_by_what_they_ask(owner, install):
    first, *_ = add_comments(install, *BUTTER)
    strays = add_comments(install, *FREEZE, ONE_OFFS[0])
    [oven] = add_comments(install, "What oven is that?")
    strays += add_comments(install, ONE_OFFS[1])
    home = group_of(install, first).id
    for comment in strays:
        questions.regroup(install.db, question_of(install, comment).id, home)
    await owner.say("/inbox")
    await owner.tap("Wrong group")
    for comment in strays:
        await owner.tap(comment.text)
    assert "now in these groups" in (await owner.tap("Take out 4")).text
    placed = [group_of(install, comment).id for comment in strays]
    assert placed[0] == placed[1]
    assert placed[3] == group_of(install, oven).id
    assert len({home, *placed}) == 4
    await owner.say("/undo")
    assert {group_of(install, comment).id for comment in strays} == {home}


@pytest.mark.parametrize("distraction", ["time", "another message"])
async def test_text_typed_after_the_card_has_lost_attention_is_held(
    bot, owner, install, youtube, later, distraction
):
    for text in BUTTER:
        youtube.comment(text)
    watch(install)
    await bot.work()
    await owner.tap("Start answering")
    if distraction == "time":
        later(16 * 60)
    else:
        youtube.comment("This gave me food poisoning")
        catch_up(install)
        assert await bot.work()
    assert "I have kept this" in (await owner.say(OIL)).text
    assert not answers.current(install.db, 1)
    await owner.tap("✍")
    assert [wording.text for wording in answers.current(install.db, 1)] == [OIL]


async def test_a_link_pasted_under_a_card_is_watched_and_not_saved(owner, install):
    first, *_ = add_comments(install, *BUTTER)
    await owner.press((await owner.say("/inbox"))[0], "start_plan")
    assert "Fluffy pancakes" in (await owner.say(f"https://youtu.be/{CLIP}")).text
    assert not group_of(install, first).answered


async def test_text_for_a_comment_that_has_gone_is_held_for_another(owner, install, youtube, later):
    gone = youtube.comment(BUTTER[0])
    youtube.comment(FREEZE[0])
    watch(install)
    [comment] = comments.by_source_ids(install.db, 1, [gone.id])
    await owner.press((await owner.say("/inbox"))[0], f"ask_for_own_words:{comment.id}")
    youtube.delete(gone)
    later(3700)
    catch_up(install)
    held = await owner.say(OIL)
    assert OIL in held.text
    assert any(FREEZE[0] in label for label in held.labels)


async def test_an_answer_that_holds_a_link_is_held_and_not_taken_for_a_clip_to_watch(
    owner, install
):
    add_comments(install, BUTTER[0])
    await owner.say("/inbox")
    assert "I have kept this" in (await owner.say(f"I tried oil in youtu.be/{CLIP}")).text


async def test_after_finish_the_suggestions_lead_on_to_the_rest(owner, install):
    first, *_ = add_comments(install, BUTTER[0], *FREEZE)
    save_answer(install.db, OWNER, group_of(install, first).id, OIL)
    add_comments(install, BUTTER[1])
    await owner.say("/inbox")
    await owner.tap("Start answering")
    await owner.tap("Finish")
    assert "Still waiting: 2" in (await owner.tap("Reply to 2"))[-1].text
