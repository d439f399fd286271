"""The owner's answers as a sheet that can be edited and imported again."""

import io
import re
from collections.abc import Iterator

from faq_store import answers, collections, sheets
from faq_store.collections import Collection
from faq_store.database import Database
from jobs.files.answer_ids import answer_id

_WIDTHS = {"clip": 16, "video title": 30, "question": 50, "answer": 70, "answer id": 22}
FIELDS = tuple(_WIDTHS)
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def answer_rows(db: Database, only: Collection | None = None) -> Iterator[dict[str, str]]:
    """One for each wording."""
    for clip in [only] if only else collections.every(db):
        title = "" if clip.title == clip.key else clip.title
        for group in sheets.answered_groups(db, clip.id):
            for wording in answers.current(db, group.id):
                mark = str(answer_id(wording, group.title))
                cells = clip.key, title, group.title, wording.text, mark
                yield dict(zip(FIELDS, cells, strict=True))


def as_workbook(rows: Iterator[dict[str, str]]) -> bytes:
    """Every cell is text, so that Excel runs none and does not make a date of 1/2."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    book, file = Workbook(), io.BytesIO()
    sheet, wrapped = book.active, Alignment(wrap_text=True, vertical="top")
    sheet.freeze_panes = "A2"
    for line, cells in enumerate([FIELDS, *(row.values() for row in rows)], 1):
        for column, text in enumerate(cells, 1):
            cell = sheet.cell(line, column, _NOT_XML.sub(lambda c: f"_x{ord(c[0]):04X}_", text))
            cell.data_type, cell.number_format, cell.alignment = "s", "@", wrapped
    for cell, width in zip(sheet[1], _WIDTHS.values(), strict=True):
        cell.font, column = Font(bold=True), sheet.column_dimensions[cell.column_letter]
        column.width, column.number_format = width, "@"
    book.save(file)
    return file.getvalue()
