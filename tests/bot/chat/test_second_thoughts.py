"""Retracting a reply, and changing an answer while replies with it are queued."""

from faq_store import inbox
from tests.helpers import BUTTER, OIL, notices_of, stored

LARD = "Lard works too: use 90 g."


async def test_a_posted_reply_is_retracted_from_its_comments_card(
    owner, install, youtube, posted, drain
):
    comment, card = await posted()
    show = f"show_comment:{stored(install)[comment.id].id}"
    await owner.press(card, show)
    await owner.tap("Retract")
    assert "Retract" not in (await owner.press(card, show)).labels
    await drain(rounds=1)
    assert youtube.owner_replies(comment) == []
    assert "Retract" not in (await owner.press(card, show)).labels


async def test_an_undo_that_comes_too_late_offers_to_retract(owner, youtube, answered, drain):
    asked = {text: youtube.comment(text) for text in BUTTER[:2]}
    await answered()
    await owner.tap("Reply to 2")
    await drain(rounds=3)
    late = await owner.tap("Undo")
    await owner.tap("Retract 2")
    await drain(rounds=1)
    for text, comment in asked.items():
        assert youtube.owner_replies(comment) == ([] if f"2. {text}" in late.text else [OIL])
    assert sum(len(youtube.owner_replies(comment)) for comment in asked.values()) == 1


async def test_an_undo_in_time_offers_nothing_to_retract(owner, youtube, answered):
    youtube.comment(BUTTER[0])
    await answered()
    await owner.tap("Reply to 1")
    assert not (await owner.tap("Undo")).labels


async def test_editing_an_answer_stops_its_queued_replies_and_says_so_once(
    bot, owner, install, youtube, answered, drain
):
    asked = [youtube.comment(text) for text in BUTTER]
    [card] = await answered()
    await owner.say("/pause")
    await owner.tap("Reply to 3")
    await owner.press(card, "ask_for_replacement:1")
    assert "old wording: 3. They will not go out" in (await owner.say(LARD)).text
    await owner.say("/resume")
    await bot.work("sort")
    await drain()
    assert not notices_of(install, "not_posted")
    assert not any(youtube.owner_replies(comment) for comment in asked)
    suggested = await owner.say("/suggestions")
    assert LARD in suggested.text
    assert "Reply to 3" in suggested.labels


async def test_deleting_a_wording_stops_its_queued_replies(owner, install, youtube, answered):
    youtube.comment(BUTTER[0])
    [card] = await answered()
    await owner.tap("Reply to 1")
    assert "old wording: 1" in (await owner.press(card, "delete_wording:1")).text
    assert inbox.tally(install.db).waiting == 1


async def test_a_late_undo_offers_to_retract_though_the_comment_was_touched_since(
    owner, youtube, posted, drain
):
    comment, card = await posted()
    queued = owner.find("Undo")[0]
    await owner.press(card, "ask_for_replacement:1")
    await owner.say(LARD)
    await owner.tap("Update")
    await owner.tap("Undo", on=queued)
    await owner.tap("Retract 1")
    await drain(rounds=2)
    assert youtube.owner_replies(comment) == []
