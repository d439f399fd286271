"""import, pull, export and faq."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from bot.cli.wiring import explained, find_clip, open_install, plain_errors, printable

if TYPE_CHECKING:
    from jobs.install import Install

Command = TypeVar("Command", bound=Callable[..., Any])
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def file_options(command: Command) -> Command:
    command = click.option(
        "--encoding", default="utf-8", help="Such as cp874 (Thai) or cp949 (Korean)."
    )(command)
    return click.option("--text-column", help="The heading of the column that holds the comments.")(
        command
    )


def sort_with_progress(install: "Install") -> None:
    from tqdm import tqdm

    from faq_store import comments
    from jobs.sorting.sorter import sort_pending

    pending = comments.pending_count(install.db)
    with tqdm(
        desc="Sorting",
        total=pending,
        unit=" comments",
        disable=not pending,
        mininterval=0.2 if sys.stderr.isatty() else 5,
    ) as bar:
        sort_pending(install, bar.update)


@click.command("import")
@click.argument("files", nargs=-1, required=True, type=FILE)
@click.option("--clip", help="For rows that name no clip. Default: the file's name.")
@click.option(
    "--training", is_flag=True, help="Keep the rows only as labelled examples for retraining."
)
@file_options
def import_files(files: tuple[Path, ...], training: bool, **options: Any) -> None:
    """Store, classify, group and match the comments in files."""
    from bot.chat.catalogue import ENGLISH, find_label
    from bot.chat.markup import without_markup
    from bot.chat.screens.importing import import_lines
    from faq_store.people import COMMAND_LINE
    from jobs.files.reading import read_file
    from jobs.ingest.importing import import_comments, import_training_rows

    contents = []
    for path in files:
        with plain_errors(str(path)):
            contents.append(read_file(path, **options))
    install = open_install()
    batches, label_finder = [file.comments for file in contents], partial(find_label, install.db)
    if training:
        count = import_training_rows(
            install.db, [row for batch in batches for row in batch], label_finder
        )
        click.echo(ENGLISH.plain("training-rows-added", count=count))
        return
    tally = import_comments(install.db, COMMAND_LINE, batches, label_finder)
    for line in import_lines(ENGLISH, tally, contents):
        click.echo(printable(without_markup(line)))
    sort_with_progress(install)


@click.command()
@click.argument("links", nargs=-1)
def pull(links: tuple[str, ...]) -> None:
    """Fetch and sort new comments now. LINKS are clips, playlists or channels to start watching."""
    from jobs.ingest import pulling, watching

    install = open_install()
    for link in links:
        with plain_errors(link):
            click.echo(f"Watching {printable(watching.watch(install, link).title)}")
    pulled = pulling.pull(install, now=True)
    sort_with_progress(install)
    click.echo(f"New comments: {pulled.new:,}.")
    if pulled.problems:
        lines = (
            f"{printable(title)}: {explained(error)}".removeprefix(": ")
            for error, title in pulled.problems
        )
        raise click.ClickException("\n".join(dict.fromkeys(lines)))


@click.command()
@click.option(
    "--format",
    "form",
    type=click.Choice(["jsonl", "csv", "md", "html"], case_sensitive=False),
    default="jsonl",
    help="jsonl and csv list every comment; md and html are the FAQ.",
)
@click.option("--clip", help="Only the clip with this id, link or title.")
@click.option(
    "--language", type=click.Choice(["en", "th", "ko"]), default="en", help="Of the FAQ's headings."
)
def export(form: str, clip: str | None, language: str) -> None:
    """Write the comments, or the FAQ, to standard output."""
    install = open_install()
    only = find_clip(install, clip) if clip else None
    if form in ("jsonl", "csv"):
        from jobs.reports.export import exported_rows, write_csv, write_jsonl

        sort_with_progress(install)
        write = write_jsonl if form == "jsonl" else write_csv
        write(exported_rows(install, only.id if only else None), sys.stdout)
    else:
        from bot.chat.catalogue import Words
        from jobs.reports import faq_page

        words = Words(language)
        found = faq_page.sections(
            install.db, only, words.title, words.label_names(install.db).__getitem__
        )
        click.echo(
            faq_page.as_markdown(found)
            if form == "md"
            else faq_page.as_html(found, language, words.plain)
        )


@click.command()
@click.argument("clip", required=False)
@click.option("--top", default=5, show_default=True, help="Groups for each label; 0 for all.")
@click.option(
    "--comments", "each", default=2, show_default=True, help="Comments shown under each group."
)
def faq(clip: str | None, top: int, each: int) -> None:
    """Print clip > label > group, most asked first. CLIP is an id, a link or part of a title."""
    from faq_store import answers, collections, groups, labels, questions

    install = open_install()
    db = install.db
    clips = [find_clip(install, clip)] if clip else collections.every(db)
    if not clips:
        click.echo("There are no comments yet. Try: clipfaq import FILE")
    for found in clips:
        click.secho(f"{printable(found.title)} ({found.comments:,} comments)", bold=True)
        counts = groups.shelves(db, found.id)
        for label in (label for label in labels.every(db) if label.key in counts):
            click.echo(f"  {printable(label.name or label.key)} ({counts[label.key]} groups)")
            for group in groups.on_shelf(db, found.id, label.key, top or -1):
                click.echo(f"    {group.asked:>3}x {printable(group.title)}")
                for wording in answers.current(db, group.id):
                    click.secho(f"         > {printable(wording.text)}", fg="green")
                for question in [
                    q for q in questions.members(db, group.id, each + 1) if q.text != group.title
                ][:each]:
                    click.secho(f"         - {printable(question.text)}", dim=True)
