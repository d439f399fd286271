"""What every reader makes of a file: headings, rows, and a sample of each column."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Any

from jobs.errors import RefusedError
from jobs.files.headings import Choices, names_the_text
from jobs.files.spool import Spool
from jobs.platforms.incoming import Incoming

MOST_ROWS, MOST_COLUMNS = 1_000_000, 1000
HEADER_WITHIN = 50
_SAMPLE, _FIRST_ROWS = 300, 2000
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
Row = tuple[int, Sequence[Any]]
"""Its line, and its cells."""


@dataclass
class Table:
    headings: list[str] = field(default_factory=list)
    sheet: str | None = None
    hidden_columns: set[int] = field(default_factory=set)
    rows: Spool[tuple[int, Sequence[Any], bool] | Incoming] = field(default_factory=Spool)
    """With whether each is a reply to the row above. A service's own format needs no columns."""
    first_rows: list[Sequence[Any]] = field(default_factory=list)
    samples: dict[int, list[Any]] = field(default_factory=lambda: defaultdict(list))
    """Each column's first filled cells, however far down they are."""

    def add(self, line: int, cells: Sequence[Any], *, is_reply: bool = False) -> None:
        if len(cells) > MOST_COLUMNS:
            raise RefusedError("file-too-many-columns", limit=MOST_COLUMNS)
        self.keep((line, cells, is_reply))
        if len(self.first_rows) < _FIRST_ROWS:
            self.first_rows.append(cells)
        for at, cell in enumerate(cells):
            if len(self.samples[at]) < _SAMPLE and is_filled(cell):
                self.samples[at].append(cell)

    def keep(self, row: tuple[int, Sequence[Any], bool] | Incoming) -> None:
        if len(self.rows) >= MOST_ROWS:
            raise RefusedError("file-too-many-rows", limit=MOST_ROWS)
        self.rows.append(row)


def table_of(rows: Iterable[Row], choices: Choices, sheet: str | None = None) -> Table:
    """The rows under the header."""
    rows = iter(rows)
    top = list(islice(rows, HEADER_WITHIN))
    header_line, header = header_row(top, choices)
    table = Table(["" if cell is None else str(cell).strip() for cell in header], sheet)
    headings = filled(header)
    for line, cells in chain(top, rows):
        if line > header_line and (values := filled(cells)) and values != headings:
            if filled(cells[len(header) :]):
                if any(names_the_text(heading, choices) for heading in table.headings):
                    raise RefusedError("file-extra-cells", line=line)
                break  # no comments here, which the caller will say
            table.add(line, cells[: len(header)])
    return table


def header_row(top: Sequence[Row], choices: Choices) -> Row:
    """A title above the header may itself read "Comments", but it names fewer columns."""
    named = [row for row in top if any(names_the_text(str(c), choices) for c in filled(row[1]))]
    if named and len(filled(named[0][1])) > 1:
        return named[0]
    return max(named or top, key=lambda row: len(filled(row[1])), default=(0, ()))


def is_filled(cell: Any) -> bool:
    return cell is not None and (not isinstance(cell, str) or bool(cell.strip()))


def filled(cells: Sequence[Any]) -> list[Any]:
    return [cell for cell in cells if is_filled(cell)]


def as_plain_cell(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running the text as a formula."""
    return f"'{text}" if text.lstrip("' ").startswith(_FORMULA_STARTS) else text


def as_written(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and as_plain_cell(cell[1:]) == cell else cell
