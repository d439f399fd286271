import pytest

from faq_store import comments
from jobs.curation.answering import save_answer
from tests.helpers import BUTTER, FREEZE, OIL, OWNER, add_comments, group_of

SECRET = "The secret is in the freezer."


@pytest.fixture
async def published(bot, owner, install):
    """Butter is published, and freezing is answered but left out."""
    butter, _, frozen = add_comments(install, *BUTTER[:2], FREEZE[0])
    save_answer(install.db, OWNER, group_of(install, butter).id, OIL + " <3")
    save_answer(install.db, OWNER, group_of(install, frozen).id, SECRET)
    await owner.say("/publish")
    [preview] = await owner.tap("pancakes")
    await owner.say("1 Butter swaps", to=preview)
    await owner.tap("☑ 2.")
    return await owner.tap("Publish 1")


@pytest.fixture
async def viewer(bot, published):
    phone = bot.phone(50, "Viewer")
    await phone.say("/start " + published.text.rpartition("start=")[2])
    return phone


async def test_publishing_gives_text_to_paste(published):
    pinned, description, *_ = published
    assert f"Q: Butter swaps\nA: {OIL} <3" in pinned.text
    assert "<" not in description.text
    assert SECRET not in published.text


async def test_a_viewer_browses_and_asks(viewer):
    await viewer.tap("Ingredients (1)")
    assert OIL in (await viewer.tap("Butter swaps")).text
    assert OIL in (await viewer.say(BUTTER[2])).text


async def test_a_viewer_never_sees_what_is_not_published(bot, owner, viewer, install, telegram):
    message, button = viewer.find("Ingredients")
    token = button["callback_data"].split(":")[1]
    assert "freez" not in (await viewer.say(FREEZE[1])).text
    nearest, _ = viewer.find("Ask the creator")
    for group_id in range(1, 4):
        await viewer.press(message, f"viewer_entry:{token}:{group_id}")
        await viewer.press(nearest, f"viewer_near_entry:{token}:{group_id}")
    await bot.work()
    assert SECRET not in str([m.text for m in telegram.changed if m.chat_id == 50])
    await owner.tap("Unpublish")
    assert "not published" in (await viewer.say(BUTTER[2])).text


async def test_an_open_question_joins_the_inbox_and_its_asker_is_told(bot, owner, viewer, later):
    await viewer.say("Which oven do you use?")
    await viewer.tap("Ask the creator")
    await bot.work("sort")
    await owner.say("A small fan oven.", to=(await owner.say("/inbox"))[-1])
    await owner.tap("Reply to 1")
    assert not await bot.work("post")
    later(21)
    [told] = await bot.work("post")
    assert told.chat_id == 50
    assert "A small fan oven." in told.text


async def test_a_viewer_can_say_that_the_answer_is_not_theirs(bot, owner, viewer):
    await viewer.say(BUTTER[2])
    assert "passed it on" in (await viewer.tap("not what I asked")).text
    assert BUTTER[2] in (await owner.say("/find substitute")).text


async def test_a_viewers_report_of_illness_is_raised_at_once(bot, viewer):
    await viewer.say("This made me sick, why?")
    assert "illness or a hazard" in (await bot.work("sort")).text


async def test_viewers_are_rate_limited(viewer):
    answers = [(await viewer.say(f"Is it safe for a baby of {n} months?")).text for n in range(25)]
    assert sum("passed it on" in text for text in answers) == 5
    assert sum("too fast" in text for text in answers) == 1
    assert answers[-1] == ""


async def test_the_owner_is_reminded_once_when_the_published_text_is_stale(bot, published, install):
    assert not await bot.work("remind")
    save_answer(
        install.db, OWNER, group_of(install, add_comments(install, BUTTER[2])[0]).id, "Use 90 ml."
    )
    assert "out of date" in (await bot.work("remind")).text
    assert not await bot.work("remind")


async def test_a_dismissed_viewer_is_not_told_that_it_was_passed_on(bot, owner, viewer):
    await viewer.say("Which oven do you use?")
    await viewer.tap("Ask the creator")
    await bot.work("sort")
    await owner.say("/find oven")
    await owner.tap("1")
    await owner.tap("Needs no reply")
    await viewer.say("Which oven do you use?")
    assert "no answer to it" in (await viewer.tap("Ask the creator")).text


async def test_the_nearest_entries_come_before_a_question_is_passed_on(viewer, install):
    before = comments.last_id(install.db)
    assert "1. Butter swaps" in (await viewer.say("Which oven do you use?")).text
    assert OIL in (await viewer.tap("1. Butter swaps")).text
    assert comments.last_id(install.db) == before
    assert "passed it on" in (await viewer.tap("not what I asked")).text
    assert comments.get(install.db, before + 1).text == "Which oven do you use?"


async def test_thanks_are_not_passed_on(viewer, install):
    before = comments.last_id(install.db)
    assert (await viewer.say("thanks!")).labels == ["All topics"]
    assert comments.last_id(install.db) == before
    assert OIL in (await viewer.say(BUTTER[2])).text
