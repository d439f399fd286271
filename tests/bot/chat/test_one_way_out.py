"""Whatever a viewer can see change takes the same checks."""

import pytest

from faq_store import answers, groups, people
from faq_store.people import Role
from jobs.people import access
from jobs.posting.poster import post_due
from tests.fakes.telegram import TOKEN
from tests.fakes.youtube import CLIENT, CLIP, HANDLE, KEY
from tests.helpers import BUTTER, FREEZE, OIL, OWNER, catch_up, group_of, question_of, stored, watch


@pytest.mark.parametrize("event", ["undo", "lost phone", "comment edited", "reply edited"])
async def test_an_update_is_dropped_as_a_new_reply_would_be(
    owner, install, youtube, posted, drain, event
):
    comment, card = await posted()
    await owner.say("/pause")
    await owner.press(card, "ask_for_answer:1")
    await owner.say("Use 90 ml.")
    assert "Undo" in (await owner.tap("Update those 1")).labels
    if event == "undo":
        await owner.say("/undo")
    elif event == "lost phone":
        access.remove_all_owners(install.db)
        people.admit(install.db, OWNER, Role.OWNER)
    elif event == "comment edited":
        comment.text = "Is butter safe for a newborn baby?"
    else:
        comment.replies[0].text = "I wrote this by hand."
    await owner.say("/resume")
    await drain()
    assert not youtube.calls["PUT", "comments"]


async def test_a_second_answer_joins_the_reply_under_its_question_and_starts_unticked(
    owner, install, youtube, answered, drain
):
    comment = youtube.comment(f"{BUTTER[0]} Also, can I freeze them?")
    await answered()
    await owner.tap("1 ⋯")
    await owner.tap("Use")
    await drain()
    await owner.say("/inbox")
    await owner.tap("✍ 1.")
    offered = await owner.say("They keep for a month.")
    assert "answers more than one question" in offered.text
    assert "Reply to 1" not in offered.labels
    await owner.tap("1 ⋯")
    await owner.tap("Use")
    await drain()
    [reply] = youtube.owner_replies(comment)
    lines = [line for line in reply.splitlines() if line]
    answer_under = dict(zip(lines[::2], lines[1::2], strict=True))
    assert sorted(answer_under.values()) == [OIL, "They keep for a month."]
    assert all(asked.strip("“”") in comment.text for asked in answer_under)


async def test_an_unticked_suggestion_stays_unticked(owner, install, youtube, posted):
    await posted()
    for _ in range(2):
        youtube.comment(BUTTER[0])
    catch_up(install)
    await owner.say("/suggestions")
    await owner.tap("☑ 1.")
    await owner.tap("Reply to 1")
    youtube.comment(BUTTER[0])
    catch_up(install)
    again = await owner.say("/suggestions")
    assert "you unticked it before" in again.text
    assert "Reply to 1" in again.labels


@pytest.mark.parametrize("wording", ["油でも大丈夫です。", "👍"])
async def test_another_script_or_an_emoji_does_not_replace_the_answer(
    owner, install, youtube, answered, drain, wording
):
    comment = youtube.comment(BUTTER[0])
    [card] = await answered()
    await owner.press(card, "ask_for_answer:1")
    await owner.say(wording)
    await owner.tap("Reply to 1")
    await drain()
    assert youtube.owner_replies(comment) == [OIL]
    assert len(answers.current(install.db, 1)) == 2


async def test_german_is_a_language_that_an_english_answer_lacks(owner, install, youtube, answered):
    youtube.comment(BUTTER[0])
    [card] = await answered()
    german = youtube.comment("Kann ich Margarine statt Butter verwenden?")
    catch_up(install)
    await owner.press(card, f"move:{question_of(install, stored(install)[german.id]).id}:1")
    offered = await owner.tap("Reply to the 2 waiting")
    assert "no German wording yet" in offered.text
    assert "Reply to 1" in offered.labels


@pytest.mark.parametrize(("then", "waiting"), [("nothing", 1), ("pastes", 0), ("Done", 0)])
async def test_a_copied_reply_waits_until_it_is_seen_or_said_to_be_done(
    owner, install, youtube, later, then, waiting
):
    comment = youtube.comment(BUTTER[0])
    watch(install)
    await owner.say(OIL, to=(await owner.say("/inbox"))[-1])
    await owner.tap("Reply to 1")
    if then == "pastes":
        youtube.comment(OIL, to=comment, author=HANDLE)
    elif then == "Done":
        await owner.tap("Done")
    later(days=2)
    post_due(install)
    assert groups.get(install.db, 1).waiting == waiting


async def test_typed_text_is_held_until_it_is_given_a_place(owner, install, youtube, answered):
    frozen = youtube.comment(FREEZE[0])
    for text in BUTTER:
        youtube.comment(text)
    await answered()
    await owner.tap("Only save")
    assert "Which question" in (await owner.say("They keep for a month.")).text
    await owner.tap(FREEZE[0])
    assert group_of(install, stored(install)[frozen.id]).answered


async def test_no_secret_becomes_an_answer_or_reaches_the_database(
    owner, install, youtube, telegram
):
    youtube.comment(BUTTER[0])
    watch(install, f"youtu.be/{CLIP}")
    await owner.say("/inbox")
    await owner.tap("Answer")
    assert "not kept it" in (await owner.say(f"Here: {TOKEN}")).text
    assert len(telegram.deleted) == 1
    assert not groups.get(install.db, 1).answered
    await owner.say(KEY)
    address = youtube.consent((await owner.say(CLIENT)).buttons[0]["url"])
    assert "Connected" in (await owner.say(address)).text
    files = list(install.home.glob("clipfaq.db*"))
    assert len(files) == 3
    for secret in (TOKEN, KEY, CLIENT.split()[1], "fake-code"):
        assert not [path for path in files if secret.encode() in path.read_bytes()]


async def test_a_clock_that_ran_ahead_delays_nothing(
    bot, owner, install, youtube, posted, drain, later
):
    later(days=365)
    await posted()
    later(days=-365)
    comment = youtube.comment(BUTTER[0])
    await bot.work("pull", "sort")
    await owner.say("/suggestions")
    await owner.tap("Use")
    await drain(rounds=1)
    assert youtube.owner_replies(comment) == [OIL]


async def test_a_flood_of_hazard_reports_raises_one_alarm(bot, owner, install, youtube):
    youtube.comment("This gave me food poisoning last year", days_ago=1)
    watch(install)
    for number in range(5):
        youtube.comment(f"This gave me food poisoning {number}", author="@sam")
    youtube.comment("I got food poisoning too", author="@alex")
    catch_up(install)
    assert (await bot.work()).text.count("may report an illness") == 2
