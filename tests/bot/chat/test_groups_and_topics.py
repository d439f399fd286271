import re

import pytest

from bot.chat.actions import COMMANDS
from bot.chat.catalogue import LOCALES, SCREEN_LANGUAGES, Words
from faq_store import notices
from tests.helpers import BUTTER, OIL, add_comments, group_of

FORUM, WORK, CHAT = -300, 7, 8
BOT = "@clipfaq_demo_bot"


@pytest.fixture
async def team(owner, telegram):
    telegram.topics |= {WORK: True, CHAT: True}
    phone = owner.in_group(FORUM)
    await phone.say(f"/here{BOT}", **telegram.in_topic(WORK))
    await phone.tap("Our team")
    return phone


def topics_of(telegram, seen):
    return {telegram.topic_of[message.id] for message in seen}


async def a_notice(bot):
    notices.tell_owners(bot.install.db, "disputes")
    return await bot.work("report")


async def test_a_question_is_announced_and_answered_inside_the_topic(bot, team, install, telegram):
    [comment] = add_comments(install, BUTTER[0])
    await bot.restart()
    digest = await bot.work()
    [asking] = await team.tap("✍")
    saved = await team.say(OIL, to=asking, **telegram.in_topic(WORK))
    assert topics_of(telegram, [*digest, asking, *saved]) == {WORK}
    assert group_of(install, comment).answered


async def test_a_command_is_answered_where_it_was_sent(bot, team, install, telegram):
    add_comments(install, *BUTTER)
    seen = await team.say(f"/stats{BOT}", **telegram.in_topic(CHAT))
    assert any(message.photo for message in seen)
    assert topics_of(telegram, seen) == {CHAT}
    # In General, a reply carries its chain's id, which may look like any other.
    assert topics_of(telegram, await team.say(f"/help{BOT}", message_thread_id=CHAT)) == {None}
    assert topics_of(telegram, await a_notice(bot)) == {WORK}


@pytest.mark.parametrize("chosen", [CHAT, None])
async def test_choosing_again_moves_the_notices(bot, team, telegram, chosen):
    await team.say(f"/here{BOT}", **telegram.in_topic(chosen))
    await team.tap("Our team")
    assert topics_of(telegram, await a_notice(bot)) == {chosen}


@pytest.mark.parametrize("left", [{WORK: False}, {}], ids=["closed", "deleted"])
async def test_a_notice_outlives_its_topic(bot, team, telegram, left):
    telegram.topics = left
    assert topics_of(telegram, await a_notice(bot)) == {None}
    telegram.topics = {WORK: True}
    assert topics_of(telegram, await a_notice(bot)) == {WORK}


async def test_commands_meant_for_a_group_name_the_bot(bot, team, owner):
    assert f"/here{BOT}" in (await owner.say("/people")).text
    assert f"/here{BOT}" in (await owner.in_group(-400).say(f"/inbox{BOT}")).text
    assert f"/review{BOT}" in (await a_notice(bot)).text
    assert f"/inbox{BOT}" in (await team.say(f"/help{BOT}")).text
    assert BOT not in (await owner.say("/help")).text


@pytest.mark.parametrize("language", SCREEN_LANGUAGES)
def test_every_message_names_the_bot_after_our_commands_and_nowhere_else(language):
    words = Words(language).spoken_in(FORUM, "b")
    source = "\n".join(file.read_text("utf-8") for file in (LOCALES / language).glob("*.ftl"))
    values = dict.fromkeys(re.findall(r"\$(\w+)", source), 2)
    said = "\n".join(words.plain(key, **values) for key in re.findall(r"(?m)^(\w\S*) =", source))
    addressed = set(re.findall(r"/(\w+)@b", said))
    assert {"here", "review"} <= addressed <= COMMANDS.keys()
    assert not COMMANDS.keys() & set(re.findall(r"(?a)(?<![\w/])/([a-z]+)\b(?!@b)", said))


def test_peoples_own_text_is_left_as_it_is():
    words = Words("en").spoken_in(FORUM, "b")
    assert "<b>See /faq now</b>" in words("unwatched", title="See /faq now")
