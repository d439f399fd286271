"""Replays known labels as corrections: python -m tests.bench.learning LABELLED.jsonl...

Half of the clips are corrected and the other half scored; then they swap.
"""

import random
import time
from collections import defaultdict
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import click
from tabulate import tabulate

from bot.cli.wiring import networks_maker, read_settings
from faq_store import people, votes
from faq_store.comments import Comment
from faq_store.database import transaction
from faq_store.people import Person, Role
from jobs.learning.retraining import retrain
from jobs.learning.review import next_to_review, relabel
from jobs.learning.scores import score
from jobs.platforms.incoming import Incoming
from jobs.sorting.sorter import sort_pending
from nlp.encoder.memory import EncodedOnce
from nlp.labels import OTHER, STARTER_LABELS
from nlp.models import load_models
from nlp.text import normalise
from tests.bench.measuring import FOLDER, mixed_sample, read_rows, scratch_install
from tests.helpers import OWNER, add_comments, stored

CORRECTIONS, OWNERS_OWN, CROWD_CARDS = 100, 20, 150


class Replay(NamedTuple):
    """Pairs of true and given label, but for `replaced`."""

    other_clips: list
    corrected_clips: list
    by_the_crowd: list
    replaced: bool


@cache
def networks():
    made = networks_maker(read_settings())()
    return made._replace(encoder=EncodedOnce(made.encoder))


def scored(rows, folder=None):
    given = load_models(networks(), folder).reader.classify(
        [normalise(row["text"]) for row in rows]
    )
    return list(zip((row["label"] for row in rows), given, strict=True))


def correct(install, truth, comment_ids):
    for comment_id in comment_ids:
        relabel(install.db, OWNER, [comment_id], truth[comment_id])


def by_review(install, truth, _chance, count=CORRECTIONS):
    for _ in range(count):
        if isinstance(card := next_to_review(install.db, OWNER, 0, 0), Comment):
            correct(install, truth, [card.id])


def at_random(install, truth, chance):
    correct(install, truth, chance.sample(list(truth), CORRECTIONS))


def mistakes_only(install, truth, chance):
    """As with /relabel: nothing tells the model where it was right."""
    wrong = [c.id for c in stored(install).values() if c.label != truth[c.id]]
    correct(install, truth, chance.sample(wrong, min(OWNERS_OWN, len(wrong))))


def every_label(install, truth, _chance):
    correct(install, truth, truth)


def by_crowd(install, truth, chance):
    """Seven helpers are right 9 times in 10, one guesses, and two agree on a wrong label."""
    by_review(install, truth, chance, OWNERS_OWN)
    helpers = [Person(10 + number, "Helper", Role.HELPER) for number in range(10)]
    for helper in helpers:
        people.admit(install.db, helper, Role.HELPER)
    for helper in chance.sample(helpers * CROWD_CARDS, 10 * CROWD_CARDS):
        if isinstance(comment := next_to_review(install.db, helper, 0, 0), Comment):
            right = truth[comment.id]
            wrong = [label for label in STARTER_LABELS if label != right]
            honest = right if chance.random() < 0.9 else chance.choice(wrong)
            relabel(
                install.db,
                helper,
                [comment.id],
                {10: chance.choice(STARTER_LABELS), 11: wrong[0], 12: wrong[0]}.get(
                    helper.id, honest
                ),
            )


def replay(teach, corrected, held_out, seed):
    with scratch_install() as install:
        added = add_comments(
            install, *(Incoming(row["text"], row["id"], clip=row["clip"]) for row in corrected)
        )
        labels = {row["id"]: row["label"] for row in corrected}
        teach(
            install,
            {comment.id: labels[comment.source_id] for comment in added},
            random.Random(seed),
        )
        version = retrain(install).version
        sort_pending(install)
        at_home = stored(install).values()
        return Replay(
            scored(held_out, install.active_folder()),
            [(labels[c.source_id], c.label) for c in at_home],
            [(labels[c.source_id], c.label) for c in at_home if c.labelled_by == "crowd"],
            bool(version),
        )


def both_ways_round(by_set, seed):
    chance, chosen = random.Random(seed), set()
    for clips in (sorted({row["clip"] for row in rows}) for rows in by_set):
        chosen |= set(chance.sample(clips, len(clips) // 2))
    halves = [
        [row for rows in by_set for row in rows if (row["clip"] in chosen) == side]
        for side in (True, False)
    ]
    return halves, halves[::-1]


def summary(replays):
    other = [pair for run in replays for pair in run.other_clips]
    corrected = [pair for run in replays for pair in run.corrected_clips]
    crowd = [pair for run in replays for pair in run.by_the_crowd]
    macro = fmean(score(*zip(*run.other_clips, strict=True)).macro.f1 for run in replays)
    asks = [(true == OTHER, given == OTHER) for true, given in other]
    return {
        "label errors": f"{errors(other):.2%}",
        "asks errors": f"{errors(asks):.2%}",
        "macro F1": f"{macro:.3f}",
        "errors, corrected clips": f"{errors(corrected):.2%}",
        "model replaced": f"{sum(run.replaced for run in replays)} of {len(replays)}",
        "crowd labels right": f"{1 - errors(crowd):.2%} of {len(crowd)}" if crowd else "",
    }


def errors(pairs):
    return fmean(true != given for true, given in pairs)


def retraining_seconds(folder):
    with scratch_install() as install:
        added = add_comments(
            install,
            *(
                Incoming(row["text"], row["id"], clip=row["clip"])
                for row in mixed_sample(folder, 16_000)
            ),
        )
        chance = random.Random(0)
        with transaction(install.db):
            for comment in added:
                votes.add_training_row(
                    install.db,
                    comment.text,
                    comment.label if chance.random() < 0.9 else chance.choice(STARTER_LABELS),
                )
        start = time.perf_counter()
        retrain(install)
        return time.perf_counter() - start


@click.command()
@click.argument("sets", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--splits", default=3)
@click.option("--real", type=FOLDER, help="Unlabelled comments, to time a retraining on 16,000.")
def benchmark(sets, splits, real):
    by_set = [read_rows(path) for path in sets]
    results = defaultdict(list)
    for seed in range(splits if sets else 0):
        for corrected, held_out in both_ways_round(by_set, seed):
            results["none"].append(Replay(scored(held_out), scored(corrected), [], False))
            for teach in (at_random, by_review, mistakes_only, by_crowd, every_label):
                results[teach.__name__].append(replay(teach, corrected, held_out, seed))
    table = [{"corrections": name, **summary(replays)} for name, replays in results.items()]
    click.echo(tabulate(table, "keys", disable_numparse=True))
    if real:
        click.echo(f"retraining on 16,000 labels, vectors cached: {retraining_seconds(real):.1f} s")


if __name__ == "__main__":
    benchmark()
