"""CSV and TSV files."""

import csv
from collections.abc import Iterator
from itertools import islice
from typing import IO

from jobs.errors import RefusedError
from jobs.files.cells import MOST_CHARACTERS
from jobs.files.headings import Choices, names_the_text
from jobs.files.tables import HEADER_WITHIN, Row, Table, as_written, header_row, table_of

_SEPARATORS = ",\t;|"
_LONGEST_LINE = 5_000_000


def separated_table(text: IO[str], choices: Choices) -> Table:
    """Takes the separator that gives the widest header, and no row wider than it."""
    csv.field_size_limit(_LONGEST_LINE)  # a cell that is too long gets a message of our own
    fit = {separator: _fit(text, separator, choices) for separator in _SEPARATORS}
    errors = []
    for separator in (separator for separator in fit if fit[separator] == max(fit.values())):
        try:
            return table_of(_rows(text, separator, strict=True), choices)
        except RefusedError as error:
            if error.reason not in ("file-extra-cells", "file-bad-quotes"):
                raise
            errors.append(error)
    raise errors[0]


def _fit(text: IO[str], separator: str, choices: Choices) -> tuple[bool, int]:
    top = list(islice(_rows(text, separator, strict=False), HEADER_WITHIN))
    _, header = header_row(top, choices)
    return any(names_the_text(heading, choices) for heading in header), len(header)


def _rows(text: IO[str], separator: str, *, strict: bool) -> Iterator[Row]:
    # A space may follow the separator, as people type it; a tab-separated cell may start with one.
    padded = separator != "\t"
    reader = csv.reader(_lines(text), delimiter=separator, strict=strict, skipinitialspace=padded)
    line = 1
    try:
        for cells in reader:
            yield line, [as_written(cell) for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise RefusedError("file-bad-quotes", line=line) from error


def _lines(text: IO[str]) -> Iterator[str]:
    text.seek(0)
    for number, line in enumerate(iter(lambda: text.readline(_LONGEST_LINE), ""), 1):
        if len(line) == _LONGEST_LINE:
            raise RefusedError("file-cell-too-long", line=number, limit=MOST_CHARACTERS)
        yield line.removeprefix("\ufeff") if number == 1 else line
