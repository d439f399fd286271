"""import, pull, export and faq."""

import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from bot.cli.wiring import explained, find_clip, open_install, plain_errors, printable

if TYPE_CHECKING:
    from jobs.files.reading import Options
    from jobs.install import Install

Command = TypeVar("Command", bound=Callable[..., Any])
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def file_options(command: Command) -> Command:
    """The command passes them on to `reading_options`."""
    for option in (
        click.option("--encoding", default="utf-8", help="Such as cp874 (Thai) or cp949 (Korean)."),
        click.option("--text-column", help="The same as --column text=HEADING."),
        click.option(
            "--column",
            multiple=True,
            metavar="FIELD=HEADING",
            help="Which column holds text, answer, clip, id and so on. FIELD= means none.",
        ),
    ):
        command = option(command)
    return command


def reading_options(
    encoding: str, text_column: str | None, column: tuple[str, ...], **more: Any
) -> "Options":
    from jobs.files.headings import parse_choices
    from jobs.files.reading import Options

    choices = parse_choices([*column, *([f"text={text_column}"] if text_column else [])])
    return Options(encoding, choices, **more)


def sort_with_progress(install: "Install") -> None:
    from tqdm import tqdm

    from faq_store import comments
    from jobs.learning import retraining
    from jobs.sorting.sorter import sort_pending

    if retraining.awaits_relearning(install):
        click.echo("Teaching the new models what the old ones were taught.", err=True)
        retraining.retrain(install)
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
@click.option(
    "--clip",
    help="For rows that name no clip; * is all clips. "
    "Default: all clips for a sheet of answers, else the file's name.",
)
@click.option("--dry-run", is_flag=True, help="Show how the files are read, and store nothing.")
@click.option(
    "--training", is_flag=True, help="Keep the rows only as labelled examples for retraining."
)
@file_options
def import_files(files: tuple[Path, ...], dry_run: bool, training: bool, **options: Any) -> None:
    """Store, classify, group and match the comments in files."""
    from bot.chat.catalogue import ENGLISH, find_label
    from bot.chat.screens.importing import file_lines, outcome_lines, row_lines
    from faq_store.people import COMMAND_LINE
    from jobs.files.reading import read_file
    from jobs.ingest import importing

    install = open_install()
    db, label_finder = install.db, partial(find_label, install.db)
    how = reading_options(
        **options, is_label=bool if training else importing.label_test(label_finder)
    )
    read, clips = [], []
    for path in files:
        with plain_errors(str(path)):
            read.append(read_file(path, how))
    for path, contents in zip(files, read, strict=True):
        with plain_errors(str(path)):
            clips.append("" if training else importing.usual_clip(db, contents, read))
        rows = row_lines(ENGLISH, contents) if dry_run else ()
        click.echo(printable(path.name))
        _echo([*file_lines(ENGLISH, contents, clips[-1]), *rows], indent="  ")
    if dry_run:
        _echo([ENGLISH("nothing-stored" if training else "nothing-stored-yet")])
    if not training:
        placed = zip(read, clips, strict=True)
        outcome = importing.import_files(db, COMMAND_LINE, placed, label_finder, dry_run=dry_run)
        _echo(outcome_lines(ENGLISH, outcome))
        if not dry_run:
            sort_with_progress(install)
    elif not dry_run:
        examples = (row for contents in read for row in contents.comments)
        count = importing.import_training_rows(db, examples, label_finder)
        _echo([ENGLISH("training-rows-added", count=count)])


def _echo(lines: Iterable[str], indent: str = "") -> None:
    from bot.chat.markup import without_markup

    for line in lines:
        click.echo(indent + printable(without_markup(line)))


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
    type=click.Choice(
        ["jsonl", "csv", "md", "html", "answers-xlsx", "answers-csv"], case_sensitive=False
    ),
    default="jsonl",
    help="jsonl and csv list every comment; md and html are the FAQ; "
    "answers-xlsx and answers-csv can be edited and imported again.",
)
@click.option("--clip", help="Only the clip with this id, link or title.")
@click.option(
    "--language", type=click.Choice(["en", "th", "ko"]), default="en", help="Of the FAQ's headings."
)
@click.option(
    "--everything",
    is_flag=True,
    help="Also put withheld answers and unlisted clips in the FAQ.",
)
def export(form: str, clip: str | None, language: str, everything: bool) -> None:
    """Write the comments, the FAQ or the answers to standard output."""
    install = open_install()
    only = find_clip(install, clip) if clip else None
    if form in ("jsonl", "csv"):
        from jobs.reports.export import exported_rows, write_csv, write_jsonl

        sort_with_progress(install)
        write = write_jsonl if form == "jsonl" else write_csv
        write(exported_rows(install, only.id if only else None), sys.stdout)
    elif form.startswith("answers"):
        from jobs.reports import answer_sheet
        from jobs.reports.export import write_csv

        sort_with_progress(install)
        rows = answer_sheet.answer_rows(install.db, only)
        if form == "answers-csv":
            write_csv(rows, sys.stdout, answer_sheet.FIELDS)
        elif sys.stdout.isatty():
            raise click.UsageError("Send the workbook to a file: add > answers.xlsx")
        else:
            click.echo(answer_sheet.as_workbook(rows), nl=False)
    else:
        from bot.chat.catalogue import Words
        from jobs.publishing.faq import entries
        from jobs.reports.faq import contents, markdown, page

        db, words = install.db, Words(language)
        names = contents.Naming(words.title, words.label_names(db))
        if only:
            shown = entries(db, only.id) if everything else contents.not_withheld(db, only)
            found = contents.clip_faq(db, only, shown, names)
        else:
            found = contents.channel_faq(db, names, everything=everything)
        click.echo(
            markdown.as_markdown(found)
            if form == "md"
            else page.as_html(found, language, words.plain)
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
