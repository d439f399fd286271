"""Times the command line as whole processes: python -m tests.bench.commands FOLDER"""

import tempfile
from pathlib import Path
from statistics import median

import click

from tests.bench.measuring import CLIPFAQ, FOLDER, mixed_sample, timed_process, write_rows


@click.command()
@click.argument("comments", type=FOLDER)
@click.option("--peer", help="A Python that has sentence-transformers.")
@click.option("--viral", is_flag=True, help="Also 10,000 against 100,000 comments on one clip.")
@click.option("--seed", default=0)
def benchmark(comments, peer, viral, seed):
    """COMMENTS holds en.jsonl, ko.jsonl and th.jsonl."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)

        def report(name, *command, home="", runs=1):
            seconds, megabytes = map(
                median,
                zip(
                    *(timed_process(*command, home=folder / home) for _ in range(runs)), strict=True
                ),
            )
            click.echo(f"{name:<44}{seconds:8.2f} s{megabytes:7.0f} MB")

        def imported(name, count, **change):
            path = write_rows(
                folder / "rows.jsonl", [row | change for row in mixed_sample(comments, count, seed)]
            )
            report(f"import {count:,} {name}", CLIPFAQ, "import", path, home=f"{name}{count}")
            return path

        report(
            "first model build, base model downloaded",
            "env",
            f"CLIPFAQ_CACHE={folder / 'cache'}",
            CLIPFAQ,
            "demo",
        )
        imported("comments", 300)
        report("--help", CLIPFAQ, "--help", runs=9)
        report("faq, 300 comments", CLIPFAQ, "faq", home="comments300", runs=9)
        path = imported("comments", 10_000)
        if peer:
            report("the peer, on the same 10,000", peer, Path(__file__).with_name("peer.py"), path)
        for command in (
            ["import", path],
            ["faq"],
            ["export"],
            ["export", "--format", "html"],
            ["backup"],
        ):
            name = " ".join(part for part in command if part != path)
            report(f"{name}, those 10,000 stored", CLIPFAQ, *command, home="comments10000")
        for count in (10_000, 100_000) if viral else ():
            imported("on one clip", count, clip="viral")


benchmark()
