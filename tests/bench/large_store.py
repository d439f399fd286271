"""Times the running bot over a million stored comments: python -m tests.bench.large_store FOLDER

The bot is `clipfaq run` as a process, and Telegram and YouTube are the tests' fakes.
"""

import os
import random
import subprocess
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path

import click

from faq_store import collections, comments, groups, people, questions, votes
from faq_store.database import transaction
from jobs.curation.answering import save_answer
from jobs.platforms.incoming import Incoming
from jobs.sorting.sorter import sort_pending
from tests.bench.measuring import CLIPFAQ, FOLDER, mixed_sample, p95_ms, scratch_install
from tests.fakes.telegram import TOKEN, FakeTelegram
from tests.fakes.youtube import CLIP, KEY, FakeYouTube
from tests.helpers import OWNER, add_comments

SORTED, BACKFILL, LABELLED = 20_000, 15_000, 6_000
USER = {"id": OWNER.id, "is_bot": False, "first_name": OWNER.name}
IDS = {
    "collections": {"id"},
    "comments": {"id", "collection_id"},
    "groups": {"id", "collection_id", "merged_into"},
    "centres": {"group_id"},
    "wordings": {"id", "group_id"},
    "questions": {"id", "collection_id", "comment_id", "group_id", "match_id"},
}


def fill(install, rows, stored):
    """Sorts real comments and answers the most asked groups, then copies them to more clips."""
    db, chance = install.db, random.Random(0)
    people.admit(db, OWNER, OWNER.role)
    add_comments(
        install,
        *(
            Incoming(
                r["text"],
                r["id"],
                clip=r["clip"],
                published_at=time.time() - chance.uniform(0, 500 * 86_400),
            )
            for r in rows
        ),
    )
    for group in groups.unanswered(db, 150):
        save_answer(db, OWNER, group.id, f"Answer {group.id}")
    sort_pending(install)
    step = 10 * SORTED
    for copy in range(1, stored // SORTED):
        with transaction(db):
            for table, ids in IDS.items():
                changed = {name: f"{name} + {copy * step}" for name in ids} | {
                    "key": f"key || ' {copy}'",
                    "comments": "0",
                    "asked": "0",
                }
                changed |= {"waiting": "0"} if table == "groups" else {}
                columns = ", ".join(changed.get(name, name) for name in db[table].columns_dict)
                originals = f"{table} WHERE {db[table].pks[0]} < {step}"
                db.execute(f"INSERT INTO {table} SELECT {columns} FROM {originals}")
    db.execute("UPDATE groups SET stale = 0")
    db.execute("REPLACE INTO preferences SELECT 'last_digest_question', max(id) FROM questions")


def new_comment_seconds(install):
    answered = groups.several(
        install.db, [row["group_id"] for row in install.db["wordings"].rows_where(limit=150)]
    )
    for number, group in enumerate(answered):
        row = Incoming(
            f"{group.title} ({number})",
            f"new{number}",
            clip=collections.get(install.db, group.collection_id).key,
        )
        start = time.perf_counter()
        add_comments(install, row)
        yield time.perf_counter() - start


def screens(install):
    """By name: a command to send, or a button's data."""
    top = groups.unanswered(install.db, 1)[0]
    answered = next(group for group in groups.inbox(install.db, 500) if group.answered)
    question = questions.members(install.db, top.id, 1)[0]
    commands = [
        "inbox",
        "suggestions",
        "faq",
        "review",
        "stats",
        "clips",
        "outbox",
        "settings",
        "help",
        "labels",
        "people",
        "replies",
    ]
    return {f"/{name}": f"/{name}" for name in commands} | {
        "/find": "/find butter",
        "/find (Korean)": "/find 맛",
        "/ask": "/ask Can I freeze {n} of them?",
        "/relabel": f"/relabel {question.comment_id} tools",
        "newest first": "newest",
        "a clip": f"show_clip:{top.collection_id}",
        "a label": f"show_shelf:{top.collection_id}:2",
        "a group": f"show_group:{top.id}",
        "its comments": f"show_members:{top.id}",
        "likely twins": f"pick_twin:{top.id}",
        "bulk reply": f"offer_to_waiting:{answered.id}",
        "publish preview": f"preview_faq:{answered.collection_id}",
    }


def first_screen_seconds(telegram, step):
    """From Telegram having the update to its having the bot's first screen."""
    before, start = len(telegram.changed), time.perf_counter()
    if step.startswith("/"):
        telegram.send(USER, OWNER.id, step)
    else:
        telegram.tap(USER, next(iter(telegram.messages.values())), step)
    while not [
        m for m in telegram.changed[before:] if "Comments so far" not in m.html and not m.photo
    ]:
        time.sleep(0.001)
        if (
            time.perf_counter() - start > 5
        ):  # the screen was the same as before, so nothing was edited
            return None
    return time.perf_counter() - start


def resident_megabytes(pid):
    """With its children's, and shared pages counted once."""
    try:
        children = [
            c
            for path in Path(f"/proc/{pid}/task").glob("*/children")
            for c in path.read_text().split()
        ]
        own = Path(f"/proc/{pid}/smaps_rollup").read_text().partition("Pss:")[2] or "0"
        return int(own.split()[0]) / 1024 + sum(map(resident_megabytes, children))
    except OSError:
        return 0


@click.command()
@click.argument("folder", type=FOLDER)
@click.option("--stored", default=1_000_000)
def benchmark(folder, stored):
    """FOLDER holds en.jsonl, ko.jsonl and th.jsonl."""
    rows = mixed_sample(folder, SORTED + BACKFILL + LABELLED)
    with (
        scratch_install() as install,
        closing(FakeTelegram()) as telegram,
        closing(FakeYouTube()) as youtube,
    ):
        fill(install, rows[:SORTED], stored)
        size = install.database_file.stat().st_size >> 20
        click.echo(f"{collections.comment_count(install.db):,} comments, {size} MB")
        latency = p95_ms(list(new_comment_seconds(install)))
        click.echo(f"one new comment to its stored suggestion: p95 {latency:.0f} ms")

        for number, row in enumerate(rows[SORTED:-LABELLED]):
            youtube.comment(row["text"], days_ago=5 + number / 100)
        with transaction(install.db):
            for row in rows[-LABELLED:]:
                votes.add_training_row(
                    install.db, row["text"], "general" if "?" in row["text"] else "other"
                )
        settings = {
            "HOME": str(install.home),
            "TELEGRAM_URL": telegram.url,
            "TELEGRAM_TOKEN": TOKEN,
            "YOUTUBE_URL": youtube.url,
            "YOUTUBE_KEY": KEY,
        }
        bot = subprocess.Popen(
            [CLIPFAQ, "run"],
            env=os.environ | {f"CLIPFAQ_{k}": v for k, v in settings.items()},
            stdout=subprocess.PIPE,
        )
        try:
            bot.stdout.readline()
            steps, memory = screens(install), defaultdict(float)

            def measure(phase, going_on):
                seconds = defaultdict(list)
                while going_on(seconds):
                    for name, step in steps.items():
                        seconds[name] += filter(
                            None,
                            [
                                first_screen_seconds(
                                    telegram, step.format(n=time.time_ns() % 10_000)
                                )
                            ],
                        )
                        memory[phase] = max(memory[phase], resident_megabytes(bot.pid))
                        time.sleep(0.15)
                slowest = sorted(seconds, key=lambda name: -max(seconds[name]))[:5]
                every = [s for found in seconds.values() for s in found]
                click.echo(
                    f"screens, {phase}: p95 {p95_ms(every):.0f} ms of {len(every)}, "
                    f"peak {memory[phase]:.0f} MB; slowest: ",
                    nl=False,
                )
                click.echo(", ".join(f"{name} {1000 * max(seconds[name]):.0f}" for name in slowest))

            measure("idle", lambda seconds: len(seconds.get("/inbox", ())) < 4)
            first_screen_seconds(telegram, f"/watch https://youtu.be/{CLIP}")
            first_screen_seconds(telegram, "/retrain")
            measure(
                "backfill and retraining",
                lambda seconds: not seconds or comments.pending(install.db, 1),
            )
        finally:
            bot.terminate()
            bot.wait()


benchmark()
