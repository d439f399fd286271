"""Reads any supported file, by what it holds rather than by what it is called."""

import codecs
from dataclasses import dataclass, replace
from pathlib import Path

import webencodings

from jobs.errors import RefusedError
from jobs.files.columns import Columns, incoming
from jobs.files.documents import json_comments, looks_like_json
from jobs.files.tables import separated_records, workbook_records
from jobs.platforms.incoming import Incoming

MOST_MB = 200
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class FileContents:
    comments: list[Incoming]
    rows_without_text: int
    sheets_passed_over: list[str]


def read_file(
    path: Path, *, encoding: str = "utf-8", text_column: str | None = None, clip: str | None = None
) -> FileContents:
    """Rows that name no clip go to `clip`, or else to their title, or else to the file's name."""
    with path.open("rb") as file:
        data = file.read((MOST_MB << 20) + 1)
    if len(data) > MOST_MB << 20:
        raise RefusedError("file-too-big", limit=MOST_MB)
    if data.startswith(_OLD_EXCEL):
        raise RefusedError("file-old-excel")
    columns = Columns(text_column)
    passed_over: list[str] = []
    if data.startswith(_ZIP):
        records, passed_over = workbook_records(path, columns)
        rows = list(map(incoming, records))
    elif not (text := _decoded(data, encoding)).strip():
        raise RefusedError("file-empty")
    elif looks_like_json(text) or path.suffix.lower() in (".json", ".jsonl"):
        rows = list(json_comments(text, columns))
    else:
        rows = list(map(incoming, separated_records(text, columns)))
    kept = [
        row if row.clip else replace(row, clip=clip or row.title or path.stem)
        for row in rows
        if row.text
    ]
    return FileContents(kept, len(rows) - len(kept), passed_over)


def _decoded(data: bytes, encoding: str) -> str:
    try:
        codec = webencodings.Encoding(encoding, codecs.lookup(encoding))
        text: str = webencodings.decode(data, codec, errors="strict")[0]
    except (UnicodeError, LookupError) as error:
        raise RefusedError("file-encoding", encoding=encoding) from error
    return text
