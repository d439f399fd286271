"""Reads any supported file, by what it holds rather than by what it is called."""

import codecs
import io
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import IO

import webencodings

from jobs.errors import RefusedError
from jobs.files.columns import Column, guess_columns
from jobs.files.documents import json_table
from jobs.files.headings import Choices, means_question
from jobs.files.json_values import looks_like_json
from jobs.files.links import clip_key
from jobs.files.rows import Findings, RowReader
from jobs.files.separated import separated_table
from jobs.files.spool import Spool
from jobs.files.tables import Table
from jobs.platforms.incoming import Incoming

MOST_MB, MOST_ANSWERS = 200, 200_000
NO_CLIP = "\0"
"""The clip of a row that names none. The importer is told where those go."""
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class Options:
    encoding: str = "utf-8"
    choices: Choices = field(default_factory=dict)
    clip: str | None = None
    """For rows that name none; it comes before their title."""
    is_label: Callable[[str], bool] = bool


@dataclass
class FileContents:
    name: str
    """The file's, less its ending."""
    comments: Spool[Incoming] = field(default_factory=Spool)
    findings: Findings = field(default_factory=Findings)
    sheets: dict[str | None, list[Column]] = field(default_factory=dict)
    """The columns of each sheet that was read. Other files have one, with no name."""
    hidden_sheets: list[str] = field(default_factory=list)
    sheets_without_text: list[str] = field(default_factory=list)
    answers: int = 0
    without_clip: int = 0
    answers_without_clip: int = 0
    ids_are_vouched_for: bool = False

    @property
    def columns(self) -> list[Column]:
        return [column for columns in self.sheets.values() for column in columns]

    @property
    def is_sheet_of_answers(self) -> bool:
        """Rather than comments, some of which have been answered."""
        headed = any(c.field == "text" and means_question(c.heading) for c in self.columns)
        return self.answers_without_clip >= (1 if headed else max(1, self.without_clip))


class ColumnsError(RefusedError):
    """A refusal that another choice of columns may mend."""

    def __init__(self, error: RefusedError, columns: Sequence[Column]) -> None:
        super().__init__(error.reason, **error.details)
        self.columns = columns


def read_file(path: Path, options: Options | None = None) -> FileContents:
    """Through a copy, since it may be a pipe and is read more than once."""
    with path.open("rb") as source, tempfile.TemporaryFile() as copy:
        while chunk := source.read(1 << 20):
            if copy.tell() + copy.write(chunk) > MOST_MB << 20:
                raise RefusedError("file-too-big", limit=MOST_MB)
        return read_stream(copy, path.name, options or Options())


def read_stream(file: IO[bytes], name: str, options: Options) -> FileContents:
    contents = FileContents(PurePath(name).stem, ids_are_vouched_for="id" in options.choices)
    tables = _tables(file, name, options, contents)
    try:
        guessed = [guess_columns(table, options.choices, options.is_label) for table in tables]
    except RefusedError as error:
        headings = (pair for table in tables for pair in enumerate(table.headings))
        raise ColumnsError(error, [Column(at, text, []) for at, text in headings]) from error
    try:
        _check_columns([column for columns in guessed for column in columns], options.choices)
        for table, columns in zip(tables, guessed, strict=True):
            if columns and all(column.field != "text" for column in columns):
                contents.sheets_without_text.append(table.sheet or "")
            else:
                contents.sheets[table.sheet] = columns
                _read_rows(RowReader(table, columns, contents.findings), options, contents)
    except RefusedError as error:
        raise ColumnsError(error, [c for columns in guessed for c in columns]) from error
    return contents


def _tables(file: IO[bytes], name: str, options: Options, contents: FileContents) -> list[Table]:
    file.seek(0)
    start = file.read(4)
    file.seek(0)
    if start == _OLD_EXCEL:
        raise RefusedError("file-old-excel")
    if start == _ZIP:
        from jobs.files.workbooks import workbook_tables

        left_out = contents.findings.counts
        tables, contents.hidden_sheets = workbook_tables(file, options.choices, left_out)
        if not tables:
            raise RefusedError("file-empty")
        return tables
    try:
        named = webencodings.Encoding(options.encoding, codecs.lookup(options.encoding))
        codec = webencodings.decode(start, named)[1].codec_info.name  # a byte-order mark wins
        with io.TextIOWrapper(file, codec, newline="") as text:
            if not (opening := text.read(100_000).strip("\ufeff \t\r\n")):
                raise RefusedError("file-empty")
            if looks_like_json(opening) or name.lower().endswith((".json", ".jsonl")):
                return [json_table(text)]
            return [separated_table(text, options.choices)]
    except (UnicodeError, LookupError) as error:
        raise RefusedError("file-encoding", encoding=options.encoding) from error


def _check_columns(columns: Sequence[Column], choices: Choices) -> None:
    found, headings = {c.field for c in columns}, ", ".join(c.heading for c in columns)
    if columns and "text" not in found:
        raise RefusedError(
            "file-no-text-column", wanted=choices.get("text") or "text", found=headings
        )
    for name, heading in choices.items():
        if heading and name not in found and columns:
            raise RefusedError("file-no-such-column", wanted=heading, found=headings)


def _read_rows(reader: RowReader, options: Options, contents: FileContents) -> None:
    counts = contents.findings.counts
    for comment in reader.comments(options.clip and clip_key(options.clip), NO_CLIP):
        if not comment.text:
            counts["empty"] += 1
            continue
        contents.comments.append(comment)
        contents.answers += bool(comment.answer or comment.answer_id)
        if contents.answers > MOST_ANSWERS:
            raise RefusedError("file-too-many-answers", limit=MOST_ANSWERS)
        counts["undated"] += comment.date_unread
        if comment.clip == NO_CLIP and not comment.is_post:
            contents.without_clip += 1
            contents.answers_without_clip += bool(comment.answer)
