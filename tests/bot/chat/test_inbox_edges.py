"""The inbox before set-up, beside suggestions, and for the question that was just answered."""

from dataclasses import replace

from jobs.sorting import matching
from tests.helpers import BUTTER, FREEZE, OIL, add_comments, question_of, watch


async def test_the_inbox_points_to_set_up_until_something_is_watched(bot, owner, install, youtube):
    assert "/connect" in (await owner.say("/inbox")).text
    watch(install)
    await bot.work()
    assert "Nothing is waiting" in (await owner.say("/inbox")).text


async def test_putting_the_rest_aside_leaves_the_suggestions(owner, install):
    add_comments(install, *BUTTER[:2], FREEZE[0])
    await owner.say(OIL, to=(await owner.say("/inbox"))[-1])
    await owner.say("/inbox")
    done, left = await owner.tap("Put the rest aside (1)")
    assert "Put aside: 1" in done.text
    assert "Suggested replies (2)" in [button["text"] for button in left.buttons]
    assert "Nothing is waiting" in (await owner.tap("Put the suggestions aside (2)")).text


async def test_the_question_on_the_card_starts_ticked_whatever_the_model_thinks(
    owner, install, monkeypatch
):
    suggest = matching.suggest
    monkeypatch.setattr(
        matching, "suggest", lambda *given: [s and replace(s, chance=0.5) for s in suggest(*given)]
    )
    add_comments(install, *BUTTER[:2])
    offered = await owner.say(OIL, to=(await owner.say("/inbox"))[-1])
    assert "Reply to 1" in offered.labels
    assert offered.text.count("may ask something else") == 1
    later = add_comments(install, *BUTTER[:2])
    assert [question_of(install, comment).match_chance for comment in later] == [0.5, 0.5]
