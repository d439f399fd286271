"""Excel workbooks, read as their owner sees them."""

import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import IO, Any

from openpyxl import load_workbook
from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.styles.numbers import BUILTIN_FORMATS, BUILTIN_FORMATS_MAX_SIZE, is_date_format
from openpyxl.utils import range_boundaries
from openpyxl.utils.datetime import MAC_EPOCH, from_excel
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from xlfmt import format_value

from jobs.errors import RefusedError
from jobs.files.cells import Shown
from jobs.files.headings import Choices
from jobs.files.spool import Spool
from jobs.files.tables import MOST_COLUMNS, Row, Table, as_written, filled, table_of

MOST_UNPACKED_MB = 1000
_MOST_SHARED_TEXT_MB = 300  # openpyxl keeps all of it in memory
_HYPERLINK = re.compile(r'HYPERLINK\(\s*"([^"]+)"\s*(?:[,;]\s*"((?:[^"]|"")*)"\s*\))?', re.I)
_CALCULATION = re.compile(r'^[-+]?[A-Za-z_][\w.]*\(|^\S*\b[A-Z]{1,2}\$?\d+\b\S*$|^"|^[\W\d]*$')
# Excel draws these by the computer's region, and the file does not say how.
_REGIONAL_DATES = {14, 22, *range(27, 32), 36, *range(50, 59), *range(71, 75), 77, 81}
_TEXT, _LAST_DAY = 49, 2_958_465
_THAI_FORMATS = {59: 1, 60: 2, 61: 3, 62: 4, 67: 9, 68: 10, 69: 12, 70: 13, 75: 20, 76: 21, 78: 45}


def workbook_tables(
    file: IO[bytes], choices: Choices, left_out: Counter[str]
) -> tuple[list[Table], list[str]]:
    """Also names the hidden sheets, and counts `hidden-rows`."""
    try:
        _check_size(file)
        with warnings.catch_warnings(action="ignore"):  # about features that it could not save
            book = load_workbook(file, read_only=True, keep_links=False)
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            tables = [_table(sheet, choices, left_out) for sheet in shown]
    except RefusedError:
        raise
    except Exception as error:  # a damaged workbook fails in the zip, XML or openpyxl layer
        raise RefusedError("file-damaged", reason=str(error)) from error
    hidden = [sheet.title for sheet in book.worksheets if sheet not in shown]
    return [table for table in tables if table.headings], hidden


def _check_size(file: IO[bytes]) -> None:
    with zipfile.ZipFile(file) as archive:
        sizes = {item.filename: item.file_size for item in archive.infolist()}
    if sum(sizes.values()) > MOST_UNPACKED_MB << 20:
        raise RefusedError("file-too-big", limit=MOST_UNPACKED_MB)
    if sizes.get("xl/sharedStrings.xml", 0) > _MOST_SHARED_TEXT_MB << 20:
        raise RefusedError("file-too-big", limit=_MOST_SHARED_TEXT_MB)


class _Parser(WorkSheetParser):  # type: ignore[misc]
    """openpyxl's public reader gives merged cells and links only with the whole sheet in memory."""

    def parse_cell(self, element: Any) -> dict[str, Any]:
        return {**super().parse_cell(element), "formula": element.findtext(FORMULA_TAG)}


def _table(sheet: Any, choices: Choices, left_out: Counter[str]) -> Table:
    rows: Spool[tuple[int, dict[int, Any], bool]] = Spool()
    with sheet._get_source() as source:
        parser = _Parser(source, sheet._shared_strings, data_only=True)
        for line, cells in parser.parse():
            values = {cell["column"] - 1: _value(cell, sheet.parent) for cell in cells}
            if values := {at: value for at, value in values.items() if value is not None}:
                if max(values) >= MOST_COLUMNS:
                    raise RefusedError("file-too-many-columns", limit=MOST_COLUMNS)
                rows.append((line, values, _is_hidden(parser.row_dimensions.get(str(line), {}))))
            parser.row_dimensions.clear()
    table = table_of(_as_seen(rows, parser, _links(sheet, parser), left_out), choices, sheet.title)
    for column in filter(_is_hidden, parser.column_dimensions.values()):
        table.hidden_columns |= set(range(int(column["min"]) - 1, int(column["max"])))
    return table


def _is_hidden(attributes: dict[str, str]) -> bool:
    return attributes.get("hidden") in ("1", "true")


def _as_seen(
    rows: Spool[tuple[int, dict[int, Any], bool]],
    parser: _Parser,
    links: dict[tuple[int, int], str],
    left_out: Counter[str],
) -> Iterator[Row]:
    """A merged cell fills its rows but not its columns: a banner is no question and answer."""
    merged = parser.merged_cells.mergeCell if parser.merged_cells else ()
    last_lines = {(cells.min_row, cells.min_col - 1): cells.max_row for cells in merged}
    running: dict[int, tuple[int, Any]] = {}
    for line, values, hidden in rows:
        for at, value in values.items():
            if link := links.get((line, at)):
                value = value if isinstance(value, Shown) else Shown(str(value))
                values[at] = replace(value, link=link)
            if (line, at) in last_lines:
                running[at] = last_lines[line, at], values[at]
        values |= {at: value for at, (last, value) in running.items() if line <= last}
        cells = [values.get(at) for at in range(max(values) + 1)]
        if filled(cells) and hidden:
            left_out["hidden-rows"] += 1
        elif filled(cells):
            yield line, cells


def _links(sheet: Any, parser: _Parser) -> dict[tuple[int, int], str]:
    """By line and column. A link to another cell has no address."""
    if not (links := [link for link in parser.hyperlinks.hyperlink if link.id]):
        return {}
    related = get_dependents(sheet.parent._archive, get_rels_path(sheet._worksheet_path))
    targets = {relation.id: relation.target for relation in related}
    found: dict[tuple[int, int], str] = {}
    for link in links:
        column, first, _, last = range_boundaries(link.ref)
        address = targets[link.id] + (f"#{link.location}" if link.location else "")
        found |= {(line, column - 1): address for line in range(first, last + 1)}
    return found


def _value(cell: dict[str, Any], book: Any) -> Any:
    value, formula = cell["value"], cell["formula"] or ""
    style = book._cell_styles[cell["style_id"] or 0]
    if value is not None and book._fonts[style.fontId].strike:
        return Shown(str(value), value, flaw="struck")
    if link := _HYPERLINK.match(formula):
        return Shown(unescape(str(value or link[2] or link[1])), link=link[1])
    if formula and value in (None, "#NAME?"):
        # Excel takes "-can I freeze it" for a formula, and keeps the words there.
        return Shown(formula, flaw="error") if _CALCULATION.search(formula) else unescape(formula)
    if isinstance(value, str):
        return as_written(unescape(value)) if style.numFmtId != _TEXT else unescape(value)
    if type(value) in (int, float):
        return _number(value, _THAI_FORMATS.get(style.numFmtId, style.numFmtId), book)
    return value


def _number(value: float, format_id: int, book: Any) -> Any:
    if format_id >= BUILTIN_FORMATS_MAX_SIZE:
        pattern = book._number_formats[format_id - BUILTIN_FORMATS_MAX_SIZE]
    else:
        regional = format_id in _REGIONAL_DATES
        pattern = "yyyy-mm-dd" if regional else BUILTIN_FORMATS.get(format_id, "General")
    if pattern in ("General", "@") and value == int(value):
        return int(value)  # a long id is shown as 1.2E+12
    if is_date_format(pattern) and not 0 <= value < _LAST_DAY:
        return value  # Excel shows ####
    text = str(format_value(value, pattern, date1904=book.epoch == MAC_EPOCH)).strip()
    if not (is_date_format(pattern) and value >= 1):
        return Shown(text, value)
    # Typed as 1/2 or 3-4, it is now the 2nd of January.
    letters = re.sub(r'\[.*?\]|".*?"', "", pattern.lower())
    mistaken = format_id in _REGIONAL_DATES or ("d" in letters and not re.search("[yb]", letters))
    return Shown(text, from_excel(value, book.epoch), flaw="date" if mistaken else None)
