import time
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from faq_store import preferences
from tests.helpers import BUTTER, FREEZE, add_comments, watch


async def test_new_questions_come_batched_at_the_chosen_pace_and_never_for_nothing(
    bot, owner, install, later
):
    assert not await bot.work()
    add_comments(install, *BUTTER[:2], FREEZE[0], "Lovely, thank you!")
    [digest] = await bot.work()
    assert "3 new questions" in digest.text
    assert digest.text.index("asked 2x") < digest.text.index("asked 1x")

    add_comments(install, *(f"Butter substitute for {n} people?" for n in range(2, 5)))
    assert not await bot.work()
    later(3601)
    assert "Rising" in (await bot.work()).text
    later(3601)
    add_comments(install, "Lovely, thanks a lot!")
    assert not await bot.work()


async def test_quiet_hours_hold_the_digest_but_not_a_hazard(bot, owner, install, youtube, later):
    watch(install)
    await bot.work()
    await owner.say("/settings")
    await owner.tap("Time zone")
    assert "do not know" in (await owner.say("Atlantis")).text
    assert "Time zone: Asia/Tokyo" in (await owner.say("tokyo")).labels
    await owner.tap("Quiet hours")
    await owner.tap("22:00 - 07:00")
    tokyo = datetime.now(ZoneInfo("Asia/Tokyo"))
    later(tokyo.replace(hour=23).timestamp() - time.time(), days=1)

    youtube.comment(BUTTER[0])
    youtube.comment("This made me sick all night")
    [alert] = await bot.work()
    assert "illness or a hazard" in alert.text
    later(9 * 3600)
    assert BUTTER[0] in (await bot.work()).text


async def test_the_language_follows_telegram_until_one_is_chosen(bot, owner, install, telegram):
    add_comments(install, BUTTER[0])
    thai = bot.phone(1, "Owner", "th")
    assert "วัตถุดิบ" in (await thai.say("/inbox")).text
    await owner.say("/settings")
    await owner.tap("Language")
    await owner.tap("한국어")
    assert "재료" in (await thai.say("/inbox")).text
    assert "질문" in str(telegram.menus[1])


async def test_the_pace_is_set_by_button(owner, install):
    await owner.say("/settings")
    await owner.tap("Digest")
    await owner.tap("every 4 hours")
    assert preferences.DIGEST_MINUTES.get(install.db) == 240


@pytest.mark.filterwarnings("error:Glyph")
@pytest.mark.parametrize("language", ["th", "ko"])
async def test_stats_has_a_chart_with_every_glyph(bot, owner, install, language):
    add_comments(install, *BUTTER, FREEZE[0])
    figures, chart = await bot.phone(1, "Owner", language).say("/stats")
    assert "butter" in figures.text
    assert chart.photo.startswith(b"\x89PNG")


async def test_a_blocked_bot_and_a_rate_limit_lose_no_notice(bot, owner, install, telegram):
    add_comments(install, BUTTER[0])
    telegram.floods = 1
    assert not await bot.work()
    telegram.blocked_by.add(1)
    assert not await bot.work()
    telegram.blocked_by.clear()
    await owner.say("/start")
    assert BUTTER[0] in (await bot.work()).text
