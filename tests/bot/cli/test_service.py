import asyncio
import os
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs
import pytest
from huggingface_hub.constants import HF_HUB_CACHE

from jobs.settings import Settings
from jobs.upkeep import pulse
from jobs.upkeep.service import operations
from tests.fakes.service_managers import FakeManager, put_on_path, read_plist, read_unit
from tests.fakes.telegram import TOKEN

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's folders and locks")

COMMAND = Path(sys.executable).with_name("clipfaq")
VERIFIER = shutil.which("systemd-analyze")
CACHE = os.environ.get("CLIPFAQ_CACHE") or platformdirs.user_cache_dir("clipfaq")
SYSTEMD, LAUNCHD = ("systemctl", "loginctl"), ("launchctl",)
either_manager = pytest.mark.parametrize("system", [SYSTEMD, LAUNCHD], ids=["systemd", "launchd"])
# Holds the lock and beats as the bot does, and starts at once.
STAND_IN = f"""#!{sys.executable}
import filelock, os, pathlib, time
home = pathlib.Path(os.environ["CLIPFAQ_HOME"])
with filelock.FileLock(home / "locks/run"):
    (home / "pulse").touch()
    time.sleep(100)
"""


@pytest.fixture
def system():
    return SYSTEMD


@pytest.fixture
def program(tmp_path, monkeypatch):
    path = tmp_path / "100% โปรแกรม $HOME" / "bin" / "clipfaq"
    path.parent.mkdir(parents=True)
    path.write_text(STAND_IN)
    path.chmod(0o755)
    monkeypatch.setattr(sys, "argv", [str(path)])
    return path


@pytest.fixture
def manager(tmp_path, monkeypatch, system, program, environment):
    """Only the fakes are on the path, so that no test can reach the machine's own manager."""
    put_on_path(tmp_path / "path", *system)
    monkeypatch.setenv("PATH", str(tmp_path / "path"))
    monkeypatch.setenv("HOME", str(tmp_path / "user"))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    environment["CLIPFAQ_TELEGRAM_TOKEN"] = TOKEN
    fake = FakeManager(tmp_path / "user")
    fake.file = fake.unit if system == SYSTEMD else fake.plist
    yield fake
    fake.stop()


@pytest.mark.real_encoder
@either_manager
def test_the_services_own_command_line_runs_the_bot(
    clipfaq, manager, environment, telegram, monkeypatch
):
    from nlp.encoder.runtime import TunedEncoder
    from nlp.verifier.runtime import TunedVerifier

    for model in (TunedEncoder, TunedVerifier):
        model(Path(CACHE)).built_folder()
    monkeypatch.setattr(sys, "argv", [str(COMMAND)])
    monkeypatch.setattr(operations, "START_SECONDS", 120)
    environment |= {"CLIPFAQ_CACHE": CACHE, "HF_HUB_CACHE": HF_HUB_CACHE}
    assert "heard from Telegram" in clipfaq("service", "install")
    assert "It is a service" in clipfaq("service", "status")
    assert telegram.menus
    clipfaq("service", "remove")
    log = (manager.state / "log").read_text()
    assert "is running" in log
    assert "Traceback" not in log


@either_manager
def test_install_again_and_remove(clipfaq, manager, install):
    assert "clipfaq pair" in clipfaq("service", "install")
    first = manager.pid
    clipfaq("service", "install")
    assert manager.pid not in (None, first)
    assert str(manager.file) in clipfaq("service", "status")

    assert "Your data is still" in clipfaq("service", "remove")
    assert not (manager.pid or manager.has("enabled") or any(manager.file.parent.iterdir()))
    assert install.database_file.exists()
    assert "not running" in clipfaq("service", "status", fails=True)
    assert "No service" in clipfaq("service", "remove")


@either_manager
def test_the_service_gets_the_shells_settings_and_its_file_no_token(
    clipfaq, manager, system, environment, program, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    home = tmp_path / 'ช่อง "50%h" \\ & <b>'
    environment |= {"CLIPFAQ_HOME": home.name, "CLIPFAQ_CACHE": "c", "no_proxy": "a", "OTHER": "b"}
    clipfaq("service", "install")
    command, given = (read_unit if system == SYSTEMD else read_plist)(manager.file)
    assert command == [str(program), "run"]
    assert (given["CLIPFAQ_HOME"], given["no_proxy"], given.get("OTHER")) == (str(home), "a", None)
    assert TOKEN not in manager.file.read_text()
    assert manager.file.stat().st_mode & 0o777 == 0o600
    saved = Settings(home, {})
    assert (saved.get("TELEGRAM_TOKEN"), saved.get("CACHE")) == (TOKEN, str(tmp_path / "c"))


@pytest.mark.skipif(not VERIFIER, reason="needs systemd-analyze")
def test_systemd_accepts_the_unit(clipfaq, manager, environment, program, tmp_path):
    def verified():
        return subprocess.run(
            [VERIFIER, "--user", "verify", manager.unit],
            env={"HOME": manager.home, "XDG_RUNTIME_DIR": manager.state},
            capture_output=True,
            text=True,
        )

    environment["CLIPFAQ_HOME"] = str(tmp_path / 'ช่อง "50%" \\x')
    clipfaq("service", "install")
    assert (verified().returncode, "clipfaq.service" in verified().stderr) == (0, False)
    program.unlink()
    assert str(program) in verified().stderr


@either_manager
def test_a_bot_that_stops_at_once_is_reported(clipfaq, manager, program):
    program.write_text("#!/bin/sh\nexit 1\n")
    assert "stopped at once" in clipfaq("service", "install", fails=True)
    assert "has stopped" in clipfaq("service", "status", fails=True)
    assert "FIX  service: The service is installed" in clipfaq("doctor", fails=True)


def test_a_slow_first_start_is_no_failure_and_no_health(clipfaq, manager, program, monkeypatch):
    program.write_text(STAND_IN.replace(".touch()", ""))
    monkeypatch.setattr(operations, "START_SECONDS", 0)
    clipfaq("service", "install")
    assert "Its log" in clipfaq("service", "status", fails=True)


def test_it_says_when_the_service_would_not_stay_up(clipfaq, manager):
    manager.set("strict")
    assert "sudo loginctl enable-linger" in clipfaq("service", "install")
    assert "when you log out" in clipfaq("service", "status", fails=True)
    manager.set("enabled", False)
    assert "not start with the machine" in clipfaq("service", "status", fails=True)


@either_manager
def test_a_file_written_by_hand_is_never_lost(clipfaq, manager):
    manager.file.parent.mkdir(parents=True)
    manager.file.write_text("mine")
    assert "service remove first" in clipfaq("service", "install", fails=True)
    kept = clipfaq("service", "remove").partition("kept as ")[2].strip().removesuffix(".")
    assert Path(kept).read_text() == "mine"
    clipfaq("service", "install")


def test_another_homes_service_is_left_alone(clipfaq, manager, environment, tmp_path):
    clipfaq("service", "install")
    environment["CLIPFAQ_HOME"] = str(tmp_path / "ho")
    assert "another home folder" in clipfaq("service", "install", fails=True)
    assert "not running" in clipfaq("service", "status", fails=True)


def test_what_could_not_work_is_refused(clipfaq, manager, environment, install, tmp_path):
    with install.lock("run"):
        assert "Ctrl-C" in clipfaq("service", "install", fails=True)
    manager.set("no-bus")
    assert "not through su" in clipfaq("service", "install", fails=True)
    (tmp_path / "CACHEDIR.TAG").touch()
    assert "uv tool install" in clipfaq("service", "install", fails=True)
    environment |= {"CLIPFAQ_HOME": str(tmp_path / "new"), "CLIPFAQ_TELEGRAM_TOKEN": ""}
    assert "no bot token" in clipfaq("service", "install", fails=True)
    assert not manager.file.exists()


@pytest.mark.parametrize("system", [()])
def test_elsewhere_it_says_what_to_do(clipfaq, manager, program):
    advice = clipfaq("service", "install", fails=True)
    assert f'"{program}" run' in advice
    assert "Task Scheduler" in advice


async def test_the_bot_is_alive_only_while_it_hears_from_telegram(bot, install, telegram, clipfaq):
    def status(**expected):
        return clipfaq("service", "status", **expected)

    async def until_alive():
        async with asyncio.timeout(30):
            while not pulse.take(install).is_alive:
                await asyncio.sleep(0.05)

    with install.lock("run"):
        await until_alive()
        assert "heard from Telegram" in status()
        telegram.offline = True
        await asyncio.sleep(1.5)  # the poll under way
        os.utime(install.home / "pulse", (0, 0))
        await asyncio.sleep(1.5)
        assert "taken in nothing" in status(fails=True)
        telegram.offline = False
        await until_alive()
    assert "not running" in status(fails=True)


def test_an_earlier_run_does_not_vouch_for_a_new_one(clipfaq, install, environment, monkeypatch):
    seen = []
    monkeypatch.setattr("bot.cli.serving.serve", lambda *_: seen.append(pulse.take(install)))
    environment["CLIPFAQ_TELEGRAM_TOKEN"] = TOKEN
    pulse.beat(install)
    clipfaq("run")
    assert seen == [pulse.Pulse(running=True)]
