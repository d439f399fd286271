"""The installed command as a real process, with the real encoder."""

import os
import resource
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from faq_store import answers, preferences
from tests.fakes.telegram import TOKEN
from tests.fakes.youtube import CLIP, KEY
from tests.helpers import BUTTER, OIL

pytestmark = pytest.mark.real_encoder

COMMAND = Path(sys.executable).with_name("clipfaq")
USER = {"id": 1, "is_bot": False, "first_name": "Owner"}


def wait_for(found, complaint, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := found()):
        assert time.monotonic() < deadline, complaint()
        time.sleep(0.05)
    return result


class Server:
    def __init__(self, environment, telegram):
        self.telegram = telegram
        self.environment = (
            os.environ
            | environment
            | {
                "CLIPFAQ_TELEGRAM_TOKEN": TOKEN,
                "CLIPFAQ_POLL_SECONDS": "1",
                "PYTHONUNBUFFERED": "1",
            }
        )

    def start(self):
        self.process = subprocess.Popen(
            [COMMAND, "run"],
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.printed("is running")

    def printed(self, text):
        return next(line for line in self.process.stdout if text in line)

    def command(self, *arguments):
        return subprocess.run(
            [COMMAND, *arguments], env=self.environment, capture_output=True, text=True, check=False
        )

    def say(self, text, expecting, to=None):
        return self.after(lambda: self.telegram.send(USER, 1, text, to), expecting)

    def after(self, step, expecting):
        start = len(self.telegram.changed)
        step()
        return wait_for(
            lambda: next(
                (m for m in self.telegram.changed[start:] if expecting in m.text + str(m.buttons)),
                None,
            ),
            lambda: f"{expecting!r} is not in {[m.text for m in self.telegram.changed[start:]]}",
        )


@pytest.fixture
def server(environment, telegram, youtube):
    """Paired, and watching a clip with one question asked three times."""
    for text in BUTTER:
        youtube.comment(text)
    made = Server(environment, telegram)
    made.start()
    try:
        token = made.printed("start=").partition("start=")[2].strip()
        made.say(f"/start {token}", "Make your own Google app")
        made.say(KEY, "key works")
        made.say(f"https://youtu.be/{CLIP}", "Groups: 1")
        made.card = made.say("/inbox", "See all 3")
        yield made
    finally:
        made.process.kill()
        made.process.communicate()


def saved_answers(install):
    return [wording.text for wording in answers.several(install.db, range(9))]


def test_from_pairing_to_a_suggestion_and_a_clean_stop(server, install, youtube):
    server.say(OIL, "Reply to", to=server.card)
    preferences.DIGEST_MINUTES.set(install.db, 0)
    server.after(
        lambda: youtube.comment("No butter at home, what could I use instead?"), "new question"
    )
    assert OIL in server.say("/suggestions", "No butter at home").text

    assert "4x" in server.command("faq").stdout
    assert "already running" in server.command("run").stderr
    server.process.terminate()
    log = server.process.communicate(timeout=30)[0]
    assert server.process.returncode == 0
    assert not any(secret in log for secret in (TOKEN, KEY, "Traceback"))


def test_the_owners_last_message_survives_kill_9(server, install, telegram):
    with install.db.atomic():  # holds the write lock, so the answer cannot be saved before the kill
        install.db.execute("DELETE FROM drafts")
        telegram.send(USER, 1, OIL, server.card)
        time.sleep(0.5)
        server.process.send_signal(signal.SIGKILL)
        server.process.communicate()
    server.after(server.start, "Reply to")
    assert saved_answers(install) == [OIL]


def test_the_owners_last_message_survives_a_lost_network(server, install, telegram):
    telegram.offline = True
    assert TOKEN not in server.printed("Could not take in messages")
    telegram.send(USER, 1, OIL, server.card)
    server.after(lambda: setattr(telegram, "offline", False), "Reply to")
    assert saved_answers(install) == [OIL]


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_the_owners_last_message_survives_a_full_disk(server, install, telegram):
    def allow_files_of(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    allow_files_of(0)
    telegram.send(USER, 1, OIL, server.card)
    server.printed("Could not take in messages")
    server.after(lambda: allow_files_of(resource.RLIM_INFINITY), "Reply to")
    assert saved_answers(install) == [OIL]


def test_the_demo_plays_a_round_and_leaves_the_home_folder_alone(tmp_path):
    environment = os.environ | {"CLIPFAQ_HOME": str(tmp_path / "home")}
    played = subprocess.run(
        [COMMAND, "demo"],
        env=environment,
        cwd=tmp_path,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=True,
    )
    emptying, _, repeat = played.stdout.partition("another viewer asks")
    assert "Nothing is waiting" in emptying
    assert "lemon juice" in repeat
    assert not list(tmp_path.iterdir())
