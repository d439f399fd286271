import asyncio

import pytest

from faq_store import people
from faq_store.people import Person, Role
from jobs.curation.arranging import move
from tests.fakes.server import Dropped
from tests.fakes.youtube import HANDLE, Video
from tests.helpers import BUTTER, OIL, OWNER, group_of, question_of, sign_in, stored, watch


async def test_a_bulk_reply_lists_everyone_and_leaves_the_risky_unticked(
    owner, install, youtube, drain
):
    plain = [youtube.comment(text, days_ago=days) for days, text in enumerate(BUTTER[:2])]
    allergy = (
        "I love these. " * 40 + "My son has a dairy allergy, what can I use instead of butter?"
    )
    risky = [
        youtube.comment(allergy),
        youtube.comment("ใช้น้ำมันแทนเนยได้ไหมคะ"),
        youtube.comment(BUTTER[2], days_ago=31),
    ]
    sign_in(install)
    watch(install)
    # Placed by the owner, so that only its health caution can untick it.
    by_text = {comment.text: comment for comment in stored(install).values()}
    butter = group_of(install, by_text[BUTTER[0]])
    move(install.db, OWNER, question_of(install, by_text[allergy]).id, butter.id)
    offered = await owner.say(OIL, to=(await owner.say("/inbox"))[-1])
    for shown in (
        allergy,
        "health: read it first",
        "no Thai wording yet",
        "over 30 days old",
        "Fluffy pancakes · My Kitchen",
        f"Posts as {HANDLE}",
        "Replies left today: 1",
    ):
        assert shown in offered.text
    await owner.tap("Reply to 2")
    await drain(rounds=1)
    assert [youtube.owner_replies(comment) for comment in plain] == [[OIL], []]
    await drain()
    assert [youtube.owner_replies(comment) for comment in plain + risky] == [
        [OIL],
        [OIL],
        [],
        [],
        [],
    ]


async def test_double_taps_by_two_owners_post_once(
    bot, owner, install, youtube, telegram, answered, drain
):
    comment = youtube.comment(BUTTER[0])
    await answered()
    people.admit(install.db, Person(2, "Second", Role.OWNER), Role.OWNER)
    second = bot.phone(2, "Second")
    await second.say("/suggestions")
    taps = [
        (phone, message, button["callback_data"])
        for phone, label in ((owner, "Reply to 1"), (second, "Use"))
        for message, button in [phone.find(label)]
    ]
    await asyncio.gather(*(phone.press(message, data) for phone, message, data in taps * 2))
    await drain()
    assert youtube.owner_replies(comment) == [OIL]


@pytest.mark.parametrize("how", ["button", "command"])
async def test_a_reply_can_be_undone_in_time(bot, owner, youtube, answered, drain, how):
    comment = youtube.comment(BUTTER[0])
    await answered()
    await owner.tap("Reply to 1")
    await (owner.tap("Undo") if how == "button" else owner.say("/undo"))
    await drain()
    assert youtube.owner_replies(comment) == []
    await bot.work("sort")
    assert BUTTER[0] in (await owner.say("/suggestions")).text


async def test_pause_stops_all_posting(owner, youtube, answered, drain):
    comment = youtube.comment(BUTTER[0])
    await answered()
    await owner.tap("Reply to 1")
    await owner.say("/pause")
    await drain()
    assert youtube.owner_replies(comment) == []
    assert "Waiting to go: 1" in (await owner.say("/outbox")).text
    await owner.say("/resume")
    await drain()
    assert youtube.owner_replies(comment) == [OIL]


async def test_an_old_card_does_not_post_an_answer_that_has_changed(
    owner, youtube, answered, drain
):
    comment = youtube.comment(BUTTER[0])
    [old] = await answered()
    await owner.tap("Only save")
    await owner.press(old, "ask_for_answer:1")
    await owner.say("Use 90 ml.")
    assert "has changed" in (await owner.tap("Reply to 1", on=old)).text
    await drain()
    assert youtube.owner_replies(comment) == []


async def test_correcting_an_answer_offers_to_update_what_was_posted(
    owner, youtube, answered, drain
):
    comment = youtube.comment(BUTTER[0])
    [card] = await answered()
    await owner.tap("Reply to 1")
    await drain()
    await owner.press(card, "ask_for_answer:1")
    await owner.say("Use 90 ml.")
    await owner.tap("Update those 1")
    await drain()
    assert youtube.owner_replies(comment) == ["Use 90 ml."]


async def test_an_unknown_outcome_goes_to_the_owner_and_is_never_retried_blind(
    owner, youtube, answered, drain
):
    comment = youtube.comment(BUTTER[0])
    await answered()

    def drop(request):
        if request.method == "POST":
            raise Dropped

    youtube.before = drop
    await owner.tap("Reply to 1")
    await drain(rounds=1)
    youtube.before = lambda _: None
    assert "cannot tell" in (await drain(rounds=6, seconds=200)).text
    assert youtube.owner_replies(comment) == []
    message, button = owner.find("Post again")
    await owner.press(message, button["callback_data"])
    await drain()
    await owner.press(message, button["callback_data"])
    await drain()
    assert youtube.owner_replies(comment) == [OIL]


async def test_a_hidden_reply_is_reported_once(owner, youtube, answered, drain):
    comment = youtube.comment(BUTTER[0])
    youtube.hides_replies = True
    await answered()
    await owner.tap("Reply to 1")
    assert (await drain(rounds=6, seconds=400)).text.count("does not show it") == 1
    assert youtube.owner_replies(comment) == [OIL]


async def test_an_expired_sign_in_is_told_once_and_the_reply_waits(owner, youtube, answered, drain):
    comment = youtube.comment(BUTTER[0])
    await answered()
    await owner.tap("Reply to 1")
    youtube.sign_in_expired = True
    assert (await drain()).text.count("/connect") == 1
    await owner.say(youtube.consent((await owner.say("/connect")).buttons[0]["url"]))
    await drain()
    assert youtube.owner_replies(comment) == [OIL]


async def test_another_channels_clip_is_copied_never_posted(owner, youtube, answered, drain):
    youtube.videos["pancakes001"] = Video("Their pancakes", channel="UCsomeoneelse")
    youtube.comment(BUTTER[0])
    await answered()
    assert "Tap to copy" in (await owner.tap("Reply to 1")).text
    await drain()
    assert not youtube.calls["POST", "comments"]
