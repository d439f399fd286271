"""Scores adapters alone: python -m tests.bench.corpus_size SETS CHART SHARE=ADAPTER...

The score is pair F1 of average linkage on the true questions' cosines, at the best threshold.
"""

import tempfile
from itertools import combinations, groupby
from pathlib import Path
from statistics import fmean

import click
import numpy as np
from matplotlib.figure import Figure
from scipy.cluster.hierarchy import cophenet, linkage
from sklearn.metrics import f1_score

from nlp.encoder.runtime import TunedEncoder
from nlp.text import SCRIPTS, normalise
from tests.bench.measuring import FOLDER, read_rows


def best_f1(encoder, rows):
    clips = []
    questions = sorted((row for row in rows if row["groups"]), key=lambda row: row["clip"])
    for _, found in groupby(questions, lambda row: row["clip"]):
        clip = list(found)
        vectors = encoder.encode([normalise(row["text"]) for row in clip])
        same = [bool({*a["groups"]} & {*b["groups"]}) for a, b in combinations(clip, 2)]
        clips.append((np.array(same), cophenet(linkage(vectors, "average", "cosine"))))
    return max(
        fmean(f1_score(same, apart < cut) for same, apart in clips)
        for cut in np.linspace(0.03, 0.2, 35)
    )


@click.command()
@click.argument("sets", type=FOLDER)
@click.argument("chart", type=Path)
@click.argument("adapters", nargs=-1)
def benchmark(sets, chart, adapters):
    scores = {}
    for share, adapter in (argument.split("=") for argument in adapters):
        with tempfile.TemporaryDirectory() as cache:
            encoder = TunedEncoder(Path(cache), adapter=Path(adapter))
            scores[float(share)] = found = [
                best_f1(encoder, read_rows(sets / f"{code}.jsonl")) for code in SCRIPTS
            ]
        click.echo(
            f"{share}: "
            + "  ".join(f"{code} {f1:.3f}" for code, f1 in zip(SCRIPTS, found, strict=True))
        )
    figure = Figure(figsize=(6, 3.2), layout="constrained")
    axes = figure.subplots(
        subplot_kw={"xlabel": "share of the corpus", "ylabel": "grouping F1, encoder alone"}
    )
    axes.plot(list(scores), list(scores.values()), marker="o", label=["Thai", "Korean", "English"])
    axes.legend()
    figure.savefig(chart)


benchmark()
