"""Scores clipfaq from outside, by import and export: python -m tests.bench.quality FILE...

The product never sees a label, and each run gets an empty home. docs/figures.md has the format.
"""

import json
import os
import subprocess
import tempfile
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import fmean

import click

from tests.bench import metrics
from tests.bench.measuring import CLIPFAQ, FOLDER, read_rows, write_rows

_BANDS = (0.2, 0.5, 0.8, 0.9, 0.95, 0.97, 1.01)


def product(rows):
    with tempfile.TemporaryDirectory() as folder:
        run = partial(
            subprocess.run,
            env=os.environ | {"CLIPFAQ_HOME": str(Path(folder, "home"))},
            check=True,
            capture_output=True,
        )
        run([CLIPFAQ, "import", write_rows(Path(folder, "comments.jsonl"), rows)])
        lines = run([CLIPFAQ, "export", "--format", "jsonl"]).stdout.splitlines()
    return {row["id"]: row for row in map(json.loads, lines)}


def report(name, scores):
    click.echo(f"{name}: " + "  ".join(f"{key} {value:.3f}" for key, value in scores.items()))


@click.command()
@click.argument("sets", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--hint3", type=FOLDER, help="The HINT3 folder.")
@click.option("--uncalibrated-clips", is_flag=True, help="Skip those that --calibrate-on reads.")
def benchmark(sets, hint3, uncalibrated_clips):
    matches = []
    for path in sets:
        rows = read_rows(path)
        if "same" in rows[0] or "flags" in rows[0]:
            scorer = metrics.score_lookalikes if "same" in rows[0] else metrics.score_flags
            for language in sorted({row["lang"] for row in rows}):
                own = [row for row in rows if row["lang"] == language]
                report(f"{path.stem} {language}", scorer(own, product))
            continue
        if path.stem.endswith("-real"):  # too few repeats and topics to measure the rest
            report(path.stem, {"asks": metrics.score_sorting(rows, product)["asks"]})
            continue
        if uncalibrated_clips:
            kept = sorted({row["clip"] for row in rows})[1::2]
            rows = [row for row in rows if row["clip"] in kept]
        scorers = [metrics.score_sorting, partial(metrics.score_reuse, log=matches)]
        scorers += [metrics.score_first_day]
        scorers += [metrics.score_quotes] * any("description" in row for row in rows)
        report(path.stem, {k: v for scorer in scorers for k, v in scorer(rows, product).items()})
    for low, high in pairwise(_BANDS):
        if band := [(score, right) for score, right, _ in matches if low <= score < high]:
            said, right = map(fmean, zip(*band, strict=True))
            click.echo(f"from {low:.0%}: {len(band)} matches, said {said:.0%}, right {right:.0%}")
    if hint3:
        report("hint3 MCC", metrics.score_hint3(hint3, product))


benchmark()
