import pytest

from faq_store import groups
from tests.helpers import BUTTER, OIL, catch_up, question_of, stored


async def test_it_replies_to_a_sure_repeat_and_to_nothing_risky(youtube, automatic, repeat):
    await automatic()
    asked = [
        await repeat(text)
        for text in (BUTTER[0], f"{BUTTER[0]} I am diabetic.", "เนยใช้อะไรแทนได้คะ")
    ]
    assert [youtube.owner_replies(comment) for comment in asked] == [[OIL], [], []]


async def test_one_bulk_tap_earns_nothing_and_confirms_nothing(owner, install, youtube, answered):
    for _ in range(6):
        youtube.comment(BUTTER[0])
    [card] = await answered()
    await owner.tap("Reply to 6")
    assert "5 times running" in (await owner.press(card, "explain_automatic:1")).text
    assert not any(question_of(install, c).confirmed for c in stored(install).values())


@pytest.mark.parametrize("tap", ["set_ignored:1:1", "snooze:1", "delete_wording:1"])
async def test_setting_aside_or_changing_the_answer_stops_it(
    owner, install, youtube, automatic, repeat, tap
):
    card = await automatic()
    if tap.startswith("delete"):
        await owner.press(card, "ask_for_answer:1::1")
        await owner.say("Try 80 ml of oil instead.")
        install.db.execute("UPDATE groups SET auto_reply_by = 1")
    await owner.press(card, tap)
    assert youtube.owner_replies(await repeat()) == []
    assert not groups.get(install.db, 1).auto_reply_by


async def test_the_first_not_this_stops_it(owner, install, youtube, automatic, repeat):
    await automatic()
    youtube.comment(BUTTER[0])
    catch_up(install)
    await owner.say("/suggestions")
    await owner.tap("Not this")
    assert youtube.owner_replies(await repeat()) == []


async def test_retract_takes_it_back_stops_it_and_goes_before_the_queue(
    bot, owner, install, youtube, automatic, repeat, drain, later
):
    await automatic()
    comment = await repeat()
    later(3600)
    assert "Sent automatically" in (await bot.work()).text
    await owner.say("/pause")
    newer = youtube.comment(BUTTER[0])
    catch_up(install)
    await owner.say("/suggestions")
    await owner.tap("Use")
    await drain()
    await owner.tap("Retract 1")
    await owner.say("/resume")
    await drain(rounds=0)
    assert (youtube.owner_replies(comment), youtube.owner_replies(newer)) == ([OIL], [])
    await drain(rounds=1)
    assert (youtube.owner_replies(comment), youtube.owner_replies(newer)) == ([], [OIL])
    assert youtube.owner_replies(await repeat()) == []
    assert question_of(install, stored(install)[comment.id]).waiting


async def test_a_retraction_can_be_undone(
    bot, owner, install, youtube, automatic, repeat, drain, later
):
    await automatic()
    comment = await repeat()
    later(3600)
    await bot.work()
    await owner.tap("Retract 1")
    assert "taking a reply back" in (await owner.tap("Undo")).text
    await drain()
    assert youtube.owner_replies(comment) == [OIL]
    assert question_of(install, stored(install)[comment.id]).group_id == 1
