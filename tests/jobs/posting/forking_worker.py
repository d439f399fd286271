"""For each line "JOB TIME": forks, prints the child's id, runs the job there, prints its status."""

import os
import sys
import traceback

import google.auth.transport.requests
import google.oauth2.credentials  # noqa: F401  (loaded once, not in every child)
import time_machine

from bot.cli.wiring import read_settings
from jobs.ingest.pulling import pull
from jobs.install import Install
from jobs.platforms.meta import graph
from jobs.platforms.registry import TRAITS
from jobs.platforms.youtube.api import http
from jobs.posting.poster import post_due


def work(job, moment):
    install = Install(read_settings(), None)
    with time_machine.travel(moment) as clock:
        if job == "pull":
            pull(install, now=True)
        for _ in range(30 if job == "post" else 0):
            post_due(install)
            clock.shift(max(t.pace_seconds for t in TRAITS.values()) + 1)


http()
graph.http()
for line in sys.stdin:
    if not (child := os.fork()):
        print(os.getpid(), flush=True)
        try:
            work(line.split()[0], float(line.split()[1]))
        except Exception:
            traceback.print_exc()
            os._exit(1)
        os._exit(0)
    print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
