"""One table in each format that people save it in."""

import csv
import io
import json

from openpyxl import Workbook


def table(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def workbook(*sheets, change=lambda *_: None):
    """`change` is given the sheets before they are saved."""
    book, file = Workbook(), io.BytesIO()
    made = [book.create_sheet() for _ in sheets]
    for sheet, rows in zip(made, sheets, strict=True):
        for row in rows:
            sheet.append(row)
    change(*made)
    book.save(file)
    return file.getvalue()


def objects(rows):
    return json.dumps([dict(zip(rows[0], row, strict=True)) for row in rows[1:]])


FORMATS = {"csv": table, "xlsx": workbook, "json": objects}
