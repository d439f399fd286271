import logging
import time
from contextlib import AsyncExitStack, closing

import pytest
import time_machine
from click.testing import CliRunner
from telegram.request import HTTPXRequest

from bot.chat import application
from bot.cli import wiring
from bot.cli.main import main
from faq_store import people
from faq_store.people import Role
from jobs.install import Install
from jobs.platforms.youtube import oauth
from jobs.settings import Settings
from tests.fakes import telegram as fake_telegram
from tests.fakes import youtube as fake_youtube
from tests.fakes.meta import FakeFacebook, FakeInstagram
from tests.fakes.networks import stand_ins
from tests.fakes.phone import RunningBot
from tests.fakes.x import FakeX
from tests.helpers import OWNER


@pytest.fixture
def telegram():
    with closing(fake_telegram.FakeTelegram()) as fake:
        yield fake
    assert not fake.rejected


@pytest.fixture
def youtube():
    oauth._credentials.cache_clear()
    with closing(fake_youtube.FakeYouTube()) as fake:
        yield fake


@pytest.fixture
def facebook():
    with closing(FakeFacebook()) as fake:
        yield fake


@pytest.fixture
def instagram():
    with closing(FakeInstagram()) as fake:
        yield fake


@pytest.fixture
def x():
    with closing(FakeX()) as fake:
        yield fake


@pytest.fixture
def environment(tmp_path, telegram, youtube, facebook, instagram, x):
    """Every outside address points at a fake."""
    return {
        "CLIPFAQ_HOME": str(tmp_path / "home"),
        "CLIPFAQ_TELEGRAM_URL": telegram.url,
        "CLIPFAQ_YOUTUBE_URL": youtube.url,
        "CLIPFAQ_OAUTH_URL": youtube.url,
        "CLIPFAQ_FACEBOOK_URL": facebook.url,
        "CLIPFAQ_INSTAGRAM_URL": instagram.url,
        "CLIPFAQ_X_URL": x.url,
    }


@pytest.fixture
def install(tmp_path, environment):
    with closing(Install(Settings(tmp_path / "home", environment), stand_ins)) as made:
        made.settings.save(YOUTUBE_KEY=fake_youtube.KEY)
        yield made


@pytest.fixture
def later():
    """Moves the clock on."""
    with time_machine.travel(time.time()) as clock:
        yield lambda seconds=0, *, days=0: clock.shift(seconds + days * 86_400)


@pytest.fixture
async def bot(install, telegram, caplog):
    running_bot = RunningBot(install, telegram)
    async with AsyncExitStack() as stack:

        async def restart():
            await stack.aclose()
            fresh = running_bot.install = Install(install.settings, install.make_networks)
            built = application.build(
                fresh, fake_telegram.TOKEN, HTTPXRequest(connection_pool_size=8)
            )
            running_bot.running = await stack.enter_async_context(
                application.running(fresh, built, scheduled=False)
            )

        running_bot.restart = restart
        await restart()
        yield running_bot
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]


@pytest.fixture
def owner(bot, install):
    people.admit(install.db, OWNER, Role.OWNER)
    return bot.phone(OWNER.id, OWNER.name)


@pytest.fixture
def clipfaq(environment, monkeypatch):
    """Runs the command in this process, with the stand-in encoder."""
    monkeypatch.setattr(wiring, "_tuned_networks", stand_ins)

    def run(*arguments, fails=False):
        result = CliRunner().invoke(
            main, list(map(str, arguments)), env=environment, catch_exceptions=False
        )
        assert bool(result.exit_code) == fails, result.output
        return result.output if fails else result.stdout

    return run
