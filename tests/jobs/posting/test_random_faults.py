"""On each platform, reads comments and posts replies through seeded faults, some real kills."""

import os
import random
import signal
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import pytest

from faq_store import actions, comments, people
from faq_store.actions import State
from faq_store.people import Role
from jobs.ingest import watching
from jobs.posting.offers import own_words
from jobs.posting.outbox import accept, settle_unknown
from tests.fakes.server import Dropped
from tests.fakes.stages import STAGES
from tests.helpers import OWNER, stored

SIZES = {
    # comments, replies, faults while reading, faults in all
    "youtube": (10_000, 500, 60, 200),
    "facebook": (2000, 250, 30, 100),
    "instagram": (2000, 250, 30, 100),
}


class Worker:
    """Runs each round in a forked child, which the fake can kill in the middle of a call."""

    def __init__(self, environment):
        command = [sys.executable, Path(__file__).with_name("forking_worker.py")]
        self.process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | environment,
        )

    def run(self, job):
        print(job, time.time(), file=self.process.stdin, flush=True)
        self.child = int(self.process.stdout.readline())
        return int(self.process.stdout.readline())

    def kill(self):
        os.kill(self.child, signal.SIGKILL)


@pytest.mark.parametrize("name", SIZES)
def test_no_comment_is_lost_and_no_reply_doubled(request, install, environment, later, name):
    stage = STAGES[name](install, fake := request.getfixturevalue(name))
    comment_count, reply_count, reading_faults, all_faults = SIZES[name]
    chance, struck, db = random.Random(4), Counter(), install.db
    worker = Worker(environment)
    faults = {
        "kill": Dropped,
        "5xx": stage.server_error,
        "dropped": Dropped,
        "quota": stage.limit_error,
    }

    def strike(kinds, budget):
        def maybe(request):
            if struck.total() < budget and chance.random() < (
                0.12 if request.method == "POST" or budget < all_faults else 0.03
            ):
                struck[kind := chance.choice(kinds)] += 1
                if kind == "kill":
                    worker.kill()
                raise faults[kind]()

        return maybe

    def run_until(job, done, budget):
        fake.before, fake.after = (
            strike(list(faults), budget),
            strike(["kill", "5xx", "dropped"], budget),
        )
        for _ in range(3000):
            quota_faults = struck["quota"]
            assert worker.run(job) in (0, -signal.SIGKILL)
            later(86_400 if struck["quota"] > quota_faults else 700)
            if done():
                return
        raise AssertionError(f"{job} never finished")

    def settled():
        # The owner looks at each thread that the bot asks about.
        for reply in actions.for_owner_to_settle(db):
            arrived = fake.owner_replies(fake.comments[reply.target])
            settle_unknown(db, OWNER, reply.id, send_again=not arrived)
        return actions.reply_counts(db) == {State.DONE: reply_count}

    with worker.process:
        people.admit(db, OWNER, Role.OWNER)
        stage.connect()
        install.settings.save(YOUTUBE_QUOTA="1000000")
        watching.watch(install, stage.link)
        for _ in range(10):
            for number in range(comment_count // 10):
                stage.ask(f"Comment {number}")
            run_until(
                "pull", lambda: comments.last_id(db) >= len(fake.comments), budget=reading_faults
            )
        assert stored(install).keys() == fake.comments.keys()

        chosen = chance.sample(list(stored(install).values()), reply_count)
        accept(install, OWNER, [own_words(install, c.id, f"Reply {c.id}") for c in chosen])
        run_until("post", settled, budget=all_faults)

    assert struck.total() == all_faults
    assert min(struck[kind] for kind in faults) > all_faults // 20
    assert [fake.owner_replies(fake.comments[c.source_id]) for c in chosen] == [
        [f"Reply {c.id}"] for c in chosen
    ]
    assert len(fake.comments) == comment_count + reply_count
