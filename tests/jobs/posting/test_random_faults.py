"""Reads 10,000 comments and posts 500 replies through 200 seeded faults, real kills among them."""

import os
import random
import signal
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from faq_store import actions, comments
from faq_store.actions import State
from jobs.ingest import watching
from jobs.posting.offers import own_words
from jobs.posting.outbox import accept, settle_unknown
from tests.fakes.server import Dropped
from tests.fakes.youtube import CLIP, HANDLE, error
from tests.helpers import OWNER, sign_in, stored

COMMENTS, REPLIES, FAULTS = 10_000, 500, 200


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


def test_no_comment_is_lost_and_no_reply_doubled(install, youtube, environment, later):
    chance, struck, db = random.Random(4), Counter(), install.db
    worker = Worker(environment)
    faults = {
        "kill": Dropped,
        "5xx": lambda: error(503, "backendError"),
        "dropped": Dropped,
        "quota": lambda: error(403, "quotaExceeded"),
    }

    def strike(kinds, budget):
        def maybe(request):
            if struck.total() < budget and chance.random() < (
                0.12 if request.method == "POST" or budget < FAULTS else 0.03
            ):
                struck[kind := chance.choice(kinds)] += 1
                if kind == "kill":
                    worker.kill()
                raise faults[kind]()

        return maybe

    def run_until(job, done, budget):
        youtube.before, youtube.after = (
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
            arrived = youtube.owner_replies(youtube.comments[reply.target])
            settle_unknown(db, OWNER, reply.id, send_again=not arrived)
        return actions.reply_counts(db) == {State.DONE: REPLIES}

    with worker.process:
        sign_in(install)
        install.settings.save(YOUTUBE_QUOTA="1000000")
        watching.watch(install, HANDLE)
        for _ in range(10):
            for number in range(COMMENTS // 10):
                youtube.comment(f"Comment {number}", CLIP)
            run_until("pull", lambda: comments.last_id(db) >= len(youtube.comments), budget=60)
        assert stored(install).keys() == youtube.comments.keys()

        chosen = chance.sample(list(stored(install).values()), REPLIES)
        accept(install, OWNER, [own_words(install, c.id, f"Reply {c.id}") for c in chosen])
        run_until("post", settled, budget=FAULTS)

    assert struck.total() == FAULTS
    assert min(struck[kind] for kind in faults) > 10
    assert [youtube.owner_replies(youtube.comments[c.source_id]) for c in chosen] == [
        [f"Reply {c.id}"] for c in chosen
    ]
    assert len(youtube.comments) == COMMENTS + REPLIES
