"""Replays known labels as corrections: python -m tests.bench.learning LABELLED.jsonl...

Half of the clips are corrected and the other half scored; then they swap.
"""

import random
import time
from functools import cache
from pathlib import Path
from statistics import fmean

import click

from bot.cli.wiring import encoder_maker, read_settings
from faq_store import comments, people, votes
from faq_store.database import transaction
from faq_store.people import Person, Role
from jobs.learning.retraining import retrain
from jobs.learning.review import next_to_review, relabel
from jobs.learning.scores import score
from jobs.services.incoming import Incoming
from jobs.sorting.sorter import sort_pending
from nlp.encoder.memory import EncodedOnce
from nlp.labels import STARTER_LABELS
from nlp.models import load_models
from nlp.text import normalise
from tests.bench.measuring import FOLDER, mixed_sample, read_rows, scratch_install
from tests.helpers import OWNER, add_comments, stored

CORRECTIONS, OWNERS_OWN, CROWD_CARDS = 100, 20, 150


@cache
def encoder():
    return EncodedOnce(encoder_maker(read_settings())())


def scored(rows, folder=None):
    reader = load_models(encoder(), folder).reader
    return [
        (row["label"], reading.label)
        for row, reading in zip(
            rows, reader.read([normalise(row["text"]) for row in rows]), strict=True
        )
    ]


def by_review(install, truth, _chance, count=CORRECTIONS):
    for _ in range(count):
        comment = next_to_review(install.db, OWNER, 0, 0)
        relabel(install.db, OWNER, [comment.id], truth[comment.id])


def at_random(install, truth, chance):
    for comment_id in chance.sample(list(truth), CORRECTIONS):
        relabel(install.db, OWNER, [comment_id], truth[comment_id])


def by_crowd(install, truth, chance):
    """Seven helpers are right 9 times in 10, one guesses, and two agree on a wrong label."""
    by_review(install, truth, chance, OWNERS_OWN)
    helpers = [Person(10 + number, "Helper", Role.HELPER) for number in range(10)]
    for helper in helpers:
        people.admit(install.db, helper, Role.HELPER)
    for helper in chance.sample(helpers * CROWD_CARDS, 10 * CROWD_CARDS):
        if comment := next_to_review(install.db, helper, 0, 0):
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
    return [
        c.label == truth[c.id]
        for c in comments.several(install.db, truth)
        if c.labelled_by == "crowd"
    ]


def replay(teach, corrected, held_out, seed):
    with scratch_install() as install:
        added = add_comments(
            install, *(Incoming(row["text"], row["id"], clip=row["clip"]) for row in corrected)
        )
        labels = {row["id"]: row["label"] for row in corrected}
        accepted = teach(
            install,
            {comment.id: labels[comment.source_id] for comment in added},
            random.Random(seed),
        )
        retrain(install)
        sort_pending(install)
        at_home = [(labels[c.source_id], c.label) for c in stored(install).values()]
        return scored(held_out, install.active_folder()), at_home, accepted or []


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
    results = {name: [] for name in ("no corrections", "by_review", "at_random", "by_crowd")}
    accepted, corrected_clips = [], {name: [] for name in results}
    for seed in range(splits if sets else 0):
        chance, chosen = random.Random(seed), set()
        for clips in (sorted({row["clip"] for row in rows}) for rows in by_set):
            chosen |= set(chance.sample(clips, len(clips) // 2))
        halves = [
            [row for rows in by_set for row in rows if (row["clip"] in chosen) == side]
            for side in (True, False)
        ]
        for corrected, held_out in (halves, halves[::-1]):
            results["no corrections"].append(scored(held_out))
            corrected_clips["no corrections"] += scored(corrected)
            for teach in (by_review, at_random, by_crowd):
                pairs, at_home, verdicts = replay(teach, corrected, held_out, seed)
                results[teach.__name__].append(pairs)
                corrected_clips[teach.__name__] += at_home
                accepted += verdicts
    for name, runs in results.items() if sets else ():
        errors = fmean(true != got for pairs in runs for true, got in pairs)
        macro = fmean(score(*zip(*pairs, strict=True)).macro.f1 for pairs in runs)
        click.echo(f"{name:<16}label errors {errors:.2%}, macro F1 {macro:.3f}", nl=False)
        errors = fmean(true != got for true, got in corrected_clips[name])
        click.echo(f"; errors left on the corrected clips {errors:.2%}")
    if accepted:
        click.echo(f"crowd labels accepted: {len(accepted)}, right: {fmean(accepted):.2%}")
    if real:
        click.echo(f"retraining on 16,000 labels, vectors cached: {retraining_seconds(real):.1f} s")


if __name__ == "__main__":
    benchmark()
