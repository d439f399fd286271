"""The files that /publish sends, and what the exported page withholds."""

import io

import pytest
from openpyxl import load_workbook

from jobs.curation.arranging import set_everywhere
from jobs.platforms.incoming import Incoming
from jobs.reports.answer_sheet import answer_rows
from tests.helpers import BUTTER, FREEZE, OIL, OWNER, add_comments

SECRET = "The secret is in the freezer."


@pytest.fixture
async def preview(owner, install):
    entries = {f"@sam {BUTTER[0]}": OIL, FREEZE[0]: SECRET}
    add_comments(install, *(Incoming(q, q, clip="pie", answer=a) for q, a in entries.items()))
    add_comments(install, Incoming("Which tin?", "t", clip="tart", answer="A round one."))
    await owner.say("/publish")
    await owner.tap("pie")


@pytest.mark.parametrize("everywhere", [False, True])
async def test_an_unticked_entry_is_on_no_page(preview, owner, install, clipfaq, everywhere):
    set_everywhere(install.db, OWNER, 2, everywhere=everywhere)
    await owner.tap("☑ 2.")
    [sent] = [m.document.decode() for m in await owner.tap("Publish 1") if m.document]
    exported = [
        clipfaq("export", "--format", form, *only)
        for form in ("html", "md")
        for only in ([], ["--clip", "pie"])
    ]
    for page in (sent, *exported):
        assert "Neutral oil" in page
        assert "freez" not in page
        assert "@sam" not in page
    assert "freezer" not in clipfaq("export", "--format", "html", "--clip", "tart")
    assert SECRET in clipfaq("export", "--format", "html", "--everything")


async def test_answers_go_out_as_a_sheet_and_come_back_edited(preview, owner, install):
    [message] = await owner.tap("Edit answers in a spreadsheet")
    book, edited = load_workbook(io.BytesIO(message.document)), io.BytesIO()
    book.active["D2"] = "Use 90 ml of any oil."
    book.save(edited)
    assert f'instead of "{OIL}"' in (await owner.upload("answers.xlsx", edited.getvalue())).text
    await owner.tap("Import")
    answers = [row["answer"] for row in answer_rows(install.db)]
    assert answers == ["Use 90 ml of any oil.", SECRET, "A round one."]
