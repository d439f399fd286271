"""CSV, TSV and Excel files as rows of cells, and finding their header."""

import csv
import io
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from jobs.errors import RefusedError
from jobs.files.columns import Columns, Record

MOST_UNPACKED_MB = 1000
_SEPARATORS = ",\t;|"
_HEADER_WITHIN = 50
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
Row = tuple[int, Sequence[Any]]


def as_plain_cell(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running the text as a formula."""
    return f"'{text}" if text.lstrip("' ").startswith(_FORMULA_STARTS) else text


def _as_written(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and as_plain_cell(cell[1:]) == cell else cell


def separated_records(text: str, columns: Columns) -> list[Record]:
    """Takes the separator that gives the widest header, and no row wider than it."""
    csv.field_size_limit(2**31 - 1)  # a cell that is too long gets a message of our own
    widths = {
        sep: len(_header(_separated_rows(text, sep, strict=False), columns)) for sep in _SEPARATORS
    }
    if not (widest := max(widths.values())):
        raise columns.missing(next(iter(text.strip().splitlines()), ""))
    errors = []
    for separator in (sep for sep in _SEPARATORS if widths[sep] == widest):
        try:
            return list(_records(_separated_rows(text, separator, strict=True), columns))
        except RefusedError as error:
            errors.append(error)
    raise errors[0]


def workbook_records(path: Path, columns: Columns) -> tuple[list[Record], list[str]]:
    """Also names the sheets that hold something other than comments."""
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(path) as archive:
            if sum(item.file_size for item in archive.infolist()) > MOST_UNPACKED_MB << 20:
                raise RefusedError("file-too-big", limit=MOST_UNPACKED_MB)
        with path.open("rb") as file:
            sheets = {}
            for sheet in load_workbook(file, read_only=True, data_only=True).worksheets:
                sheet.reset_dimensions()
                rows = enumerate(sheet.iter_rows(values_only=True), 1)
                sheets[sheet.title] = [(n, cells) for n, cells in rows if _filled(cells)]
    except RefusedError:
        raise
    except Exception as error:  # a damaged workbook fails in the zip, XML or openpyxl layer
        raise RefusedError("file-damaged", reason=str(error)) from error
    passed_over = [
        name for name, rows in sheets.items() if rows and not _header(iter(rows), columns)
    ]
    usable = [rows for name, rows in sheets.items() if rows and name not in passed_over]
    if passed_over and not usable:
        raise columns.missing(", ".join(map(str, _filled(sheets[passed_over[0]][0][1]))))
    return [record for rows in usable for record in _records(iter(rows), columns)], passed_over


def _separated_rows(text: str, separator: str, *, strict: bool) -> Iterator[Row]:
    # A space may follow the separator, as people type it; a tab-separated cell may start with one.
    padded = separator != "\t"
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, strict=strict, skipinitialspace=padded
    )
    line = 1
    try:
        for cells in reader:
            yield line, [_as_written(cell) for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise RefusedError("file-bad-quotes", line=line) from error


def _header(rows: Iterator[Row], columns: Columns) -> Sequence[Any]:
    best = _header_row([row for row, _ in zip(rows, range(_HEADER_WITHIN), strict=False)], columns)
    return best[1] if best else ()


def _header_row(top: Sequence[Row], columns: Columns) -> Row | None:
    """A title above the header may itself read "Comments", but it names fewer columns."""
    named = [row for row in top if columns.has_text(row[1])]
    if not named:
        return None
    first = named[0]
    return first if len(_filled(first[1])) > 1 else max(named, key=lambda row: len(_filled(row[1])))


def _records(rows: Iterator[Row], columns: Columns) -> Iterator[Record]:
    table = list(rows)
    header_line, header = _header_row(table[:_HEADER_WITHIN], columns) or (0, ())
    fields = columns.fields(header)
    for line, cells in table:
        if line <= header_line or not _filled(cells) or _filled(cells) == _filled(header):
            continue
        if _filled(cells[len(header) :]):
            raise RefusedError("file-extra-cells", line=line)
        yield Record(line, {field: cells[at] for field, at in fields.items() if at < len(cells)})


def _filled(cells: Sequence[Any]) -> list[Any]:
    return [cell for cell in cells if cell is not None and str(cell).strip()]
