"""A workbook is read as its owner sees it."""

import io
import zipfile
from datetime import UTC, datetime, time

import pytest
from openpyxl.styles import Font

from jobs.errors import RefusedError
from tests.jobs.files.writing import workbook

HEADER = ("คลิป", "질문", "Answer")
ROWS = [HEADER, ("pie", "Any nuts?", "Walnuts."), ("pie", "Any eggs?", "Two.")]
BOTH = [("Any nuts?", "Walnuts."), ("Any eggs?", "Two.")]


def entries(found):
    return [(comment.text, comment.answer) for comment in found.comments]


def with_cell(name, **attributes):
    def change(sheet):
        for attribute, value in attributes.items():
            setattr(sheet[name], attribute, value)

    return workbook(ROWS, change=change)


def with_xml(content, old, new):
    edited = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(edited, "w") as target:
        assert any(old in source.read(name) for name in source.namelist())
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
    return edited.getvalue()


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_sheet_is_left_out_and_named(read, state):
    def hide(_, old):
        old.title, old.sheet_state = "เก่า", state

    found = read(workbook(ROWS, [HEADER, ("pie", "Any nuts?", "None.")], change=hide))
    assert (entries(found), found.hidden_sheets) == (BOTH, ["เก่า"])


def test_hidden_rows_and_columns_and_struck_cells_are_left_out(read):
    def change(sheet):
        sheet.row_dimensions[2].hidden = sheet.column_dimensions["B"].hidden = True
        sheet["C3"].font = Font(strike=True)

    rows = [("question", "answer", "response"), *((f"{n}?", "old", f"new {n}") for n in "abc")]
    found = read(workbook(rows, change=change))
    assert entries(found) == [("b?", None), ("c?", "new c")]
    assert +found.findings.counts == {"hidden-rows": 1, "struck-cells": 1}


@pytest.mark.parametrize(
    ("value", "pattern", "shown"),
    [
        (0.65, "0%", "65%"),
        (1.5, "# ?/?", "1 1/2"),
        (250, '0" กรัม"', "250 กรัม"),
        (12000, "[$₩-412]#,##0", "₩12,000"),
        (time(1, 30), "h:mm", "1:30"),
        (1778630400000, "d mmm yyyy", "1778630400000"),
        (0.1 + 0.2, "General", "0.3"),
        (datetime(2026, 5, 13), "d mmm yyyy", "13 May 2026"),
    ],
)
def test_a_number_reads_as_it_is_shown(read, value, pattern, shown):
    assert entries(read(with_cell("C2", value=value, number_format=pattern)))[0][1] == shown


@pytest.mark.parametrize("pattern", ["d-mmm", 'm"월" d"일"', "mm-dd-yy"])
def test_an_answer_that_excel_made_a_date_is_named(read, pattern):
    with pytest.raises(RefusedError, match="file-date-cell"):
        read(with_cell("C2", value=datetime(2026, 1, 2), number_format=pattern))


def test_a_date_is_taken_by_its_value_and_not_its_looks(read):
    def change(sheet):
        sheet["B2"].number_format = "dd/mm/yy"

    [comment] = read(
        workbook([("text", "date"), ("a", datetime(2026, 5, 6))], change=change)
    ).comments
    assert comment.published_at == datetime(2026, 5, 6, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("cell", "answer"),
    [
        ({"hyperlink": "https://example.org/p"}, "Walnuts. https://example.org/p"),
        ({"value": '=HYPERLINK("https://example.org/p","여기")'}, "여기 https://example.org/p"),
        ({"value": "example.org/p", "hyperlink": "http://example.org/p"}, "example.org/p"),
    ],
)
def test_an_answer_keeps_the_link_behind_it(read, cell, answer):
    assert entries(read(with_cell("C2", **cell)))[0][1] == answer


def test_every_row_of_a_merged_cell_has_its_value(read):
    def merge(sheet):
        for cells in ("A1:C1", "A3:A5", "C3:C4"):
            sheet.merge_cells(cells)

    rows = [("Questions",), *ROWS, (None, "Vegan?"), ("tart", "Hot?")]
    assert [(c.clip, c.answer) for c in read(workbook(rows, change=merge)).comments] == [
        ("pie", "Walnuts."),
        ("pie", "Walnuts."),
        ("pie", None),
        ("tart", None),
    ]


@pytest.mark.parametrize(
    ("formula", "texts"),
    [
        ("-แช่ได้ไหม", ["-แช่ได้ไหม"]),
        ("맛있어요", ["맛있어요"]),
        ("TRANSLATE(A1)", []),
        ("Notes!B2", []),
    ],
)
def test_words_that_excel_took_for_a_formula_are_recovered(read, formula, texts):
    cell = b'<c r="B3" t="e"><f>%s</f><v>#NAME?</v>' % formula.encode()
    content = with_xml(with_cell("B3", value=123), b'<c r="B3" t="n"><v>123</v>', cell)
    assert [comment.text for comment in read(content).comments] == ["Any nuts?", *texts]


@pytest.mark.filterwarnings("error")
def test_features_that_openpyxl_cannot_keep_raise_no_warning(read):
    extension = b'<extLst><ext uri="{CCE6A557-97BC-4b89-ADB6-D9C93CAAB3DF}"/></extLst></worksheet>'
    assert entries(read(with_xml(workbook(ROWS), b"</worksheet>", extension))) == BOTH
