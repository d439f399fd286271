"""Grouping at once against ten instalments: python -m tests.bench.instalments FILE..."""

import random
from itertools import combinations, groupby
from pathlib import Path
from statistics import fmean

import click
from sklearn.metrics import f1_score

from jobs.platforms.incoming import Incoming
from jobs.reports.export import exported_rows
from tests.bench.measuring import read_rows, scratch_install
from tests.helpers import add_comments


def grouping_f1(rows, instalments):
    with scratch_install() as install:
        for number in range(instalments):
            add_comments(
                install,
                *(
                    Incoming(row["text"], row["id"], clip=row["clip"])
                    for row in rows[number::instalments]
                ),
            )
        group = {row["id"]: row["group"] or row["id"] for row in exported_rows(install)}
    clips = groupby(sorted(rows, key=lambda row: row["clip"]), lambda row: row["clip"])
    pairs = (
        [
            (bool({*a["groups"]} & {*b["groups"]}), group[a["id"]] == group[b["id"]])
            for a, b in combinations(clip, 2)
        ]
        for _, clip in clips
    )
    return fmean(f1_score(*zip(*found, strict=True)) for found in pairs)


@click.command()
@click.argument("sets", nargs=-1, type=click.Path(exists=True, path_type=Path))
def benchmark(sets):
    for path in sets:
        random.Random(0).shuffle(rows := read_rows(path))
        click.echo(
            f"{path.stem}: at once {grouping_f1(rows, 1):.3f}, in ten {grouping_f1(rows, 10):.3f}"
        )


benchmark()
