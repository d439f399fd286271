"""retrain and evaluate."""

import csv
from collections.abc import Mapping
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from bot.cli.comments import FILE, file_options, reading_options, sort_with_progress
from bot.cli.wiring import networks_maker, open_install, plain_errors, printable, read_settings

if TYPE_CHECKING:
    from jobs.learning.evaluation import Hierarchy
    from jobs.learning.scores import Scores

_OUTPUT = click.Path(dir_okay=False, writable=True, path_type=Path)
_HEADINGS = ("method", "label", "precision", "recall", "F1", "examples")
_COLUMN_WIDTH = 58


@click.command()
@click.option(
    "--use", "version", type=int, help="Go back to this model instead; 0 is the one installed."
)
def retrain(version: int | None) -> None:
    """Learn from the corrections, and keep the new model if it is no worse."""
    from bot.chat.catalogue import ENGLISH
    from bot.chat.markup import without_markup
    from bot.chat.screens.retraining import retraining_lines
    from jobs.learning import retraining

    install = open_install()
    if version is not None:
        retraining.use_version(install, version)
        click.echo(ENGLISH.plain("version-in-use", version=version))
    elif retraining.has_anything_to_learn(install):
        for line in retraining_lines(
            ENGLISH, ENGLISH.label_names(install.db), retraining.retrain(install)
        ):
            click.echo(without_markup(line))
    else:
        click.echo(ENGLISH.plain("error-nothing-taught"))
    sort_with_progress(install)


@click.command()
@click.argument("file", type=FILE)
@click.option(
    "--method",
    "methods",
    type=click.Choice(["a", "b", "default"], case_sensitive=False),
    multiple=True,
    help="Run only these. Default: all.",
)
@click.option(
    "--tagger",
    type=click.Choice(["hannanum", "kiwi"]),
    help="For method B. Each is an extra. Default: the first that works.",
)
@click.option("--folds", type=click.IntRange(2), default=10, show_default=True)
@click.option(
    "--four-classes", is_flag=True, help="Score general as other, as method A's study did."
)
@click.option("--csv", "table", type=_OUTPUT, help="Also write the figures here.")
@click.option("--chart", type=_OUTPUT, help="Also draw each method's macro F1 in this PNG file.")
@click.option("--groups", is_flag=True, help="Print method A's clusters beside our groups instead.")
@file_options
def evaluate(
    file: Path,
    methods: tuple[str, ...],
    tagger: str | None,
    folds: int,
    four_classes: bool,
    table: Path | None,
    chart: Path | None,
    groups: bool,
    **options: Any,
) -> None:
    """Compare the default with two published methods on a labelled file."""
    from tqdm import tqdm

    from bot.chat.catalogue import ENGLISH
    from jobs.files.reading import NO_CLIP, read_file
    from jobs.learning import evaluation
    from nlp.encoder.memory import EncodedOnce
    from nlp.methods.taggers import default_tagger, how_to_install
    from nlp.models import load_models

    with plain_errors(str(file)):
        contents = read_file(file, reading_options(**options))
    rows = [replace(r, clip=contents.name) if r.clip == NO_CLIP else r for r in contents.comments]
    for name, count in (+contents.findings.counts).items():
        click.echo(ENGLISH.plain(f"imported-{name}", count=count))
    networks = networks_maker(read_settings())()
    models = load_models(networks._replace(encoder=EncodedOnce(networks.encoder)))
    if groups:
        for hierarchy in evaluation.hierarchies(rows, models):
            _print_hierarchy(hierarchy)
        return
    methods = methods or ("a", "b", "default")
    tagger = (tagger or default_tagger()) if "b" in methods else None
    if "b" in methods and not tagger:
        click.echo(
            f"No Korean tagger works here, so method B runs only set A. {how_to_install('kiwi')}",
            err=True,
        )
    classifiers = evaluation.contenders(models, methods, tagger)
    runs = evaluation.cross_validate(rows, classifiers, folds, four_classes=four_classes)
    results = dict(tqdm(runs, desc="Evaluating", total=len(classifiers), leave=False, disable=None))
    tagged_by = f", method B tagged by {tagger}" if tagger else ""
    click.echo(f"{len(rows):,} rows, {folds} folds{tagged_by}\n")
    _report(results, table, chart)


def _report(results: "Mapping[str, Scores]", table: Path | None, chart: Path | None) -> None:
    from tabulate import tabulate

    from jobs.files.tables import as_plain_cell

    rows = [
        (name, printable(label), *(f"{value:.3f}" for value in figures[:3]), figures.examples)
        for name, scores in results.items()
        for label, figures in {**scores.by_label, "macro average": scores.macro}.items()
        if figures.examples
    ]
    click.echo(tabulate(rows, _HEADINGS, disable_numparse=True))
    if table:
        with table.open("w", encoding="utf-8-sig", newline="") as output:
            csv.writer(output).writerows(
                [
                    _HEADINGS,
                    *((name, as_plain_cell(str(label)), *rest) for name, label, *rest in rows),
                ]
            )
    if chart:
        from jobs.reports.charts import score_bars

        chart.write_bytes(
            score_bars("Macro F1", {name: scores.macro.f1 for name, scores in results.items()})
        )


def _print_hierarchy(hierarchy: "Hierarchy") -> None:
    from tabulate import tabulate

    def lines(clusters: list[list[str]]) -> list[str]:
        shown = (
            (
                f"{number}. ({len(texts)})",
                *(f"  - {printable(text)[:_COLUMN_WIDTH]}" for text in texts),
            )
            for number, texts in enumerate(clusters, 1)
        )
        return [line for cluster in shown for line in cluster]

    click.secho(f"\n{printable(hierarchy.clip)} > {printable(hierarchy.label)}", bold=True)
    columns = zip_longest(
        lines(hierarchy.method_a) or ["(dropped with class Others)"], lines(hierarchy.ours)
    )
    click.echo(
        tabulate(
            columns,
            ("method A (DBSCAN)", "clipfaq"),
            disable_numparse=True,
            preserve_whitespace=True,
        )
    )
