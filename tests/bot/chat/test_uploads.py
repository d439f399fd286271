"""A file is shown before it is stored, and its columns can be changed by buttons."""

import pytest

from jobs.reports.answer_sheet import answer_rows
from tests.helpers import BUTTER, FREEZE, OIL, add_comments, stored
from tests.jobs.files.writing import table, workbook

ROWS = [
    ("Video", "Comment", "Reply", "Likes"),
    ("pie", BUTTER[0], OIL, 3),
    ("pie", FREEZE[0], "", 0),
]


async def test_the_owner_sees_the_columns_and_changes_one_after_a_restart(bot, owner, install):
    seen = await owner.upload("export.xlsx", workbook(ROWS))
    for part in ("Video → clip", "Not used: Reply, Likes", "whose replies", BUTTER[0]):
        assert part in seen.text
    await bot.restart()
    await owner.tap("Change columns")
    assert OIL in (await owner.tap("Reply → not used")).text
    assert f"→ {OIL}" in (await owner.tap("your answer")).text
    assert not stored(install)
    message, button = owner.find("Import")
    assert "New answers: 1" in (await owner.tap("Import")).text
    assert [row["answer"] for row in answer_rows(install.db)] == [OIL]
    assert "New comments" not in (await owner.press(message, button["callback_data"])).text


async def test_a_refusal_can_be_mended_by_buttons(owner, install):
    rows = ("id", "said"), (1, BUTTER[0]), (1, FREEZE[0])
    assert 'no column called "text"' in (await owner.upload("pie.csv", table(rows))).text
    for label in ("Change columns", "said", "comment or question"):
        await owner.tap(label)
    assert "have the id 1" in (await owner.tap("On their own")).text
    for label in ("Change columns", "id →", "not used", "On their own"):
        await owner.tap(label)
    assert len(stored(install)) == 2


async def test_answers_go_to_all_clips_if_the_owner_says_so(bot, owner, install):
    add_comments(install, BUTTER[1])
    await owner.upload(
        "faq.csv", table([("a", "b"), (BUTTER[0], OIL)]), "--column text=a --column answer=b"
    )
    await owner.tap("All clips")
    await bot.work("sort")
    assert OIL in (await owner.say("/suggestions")).text


async def test_a_file_that_holds_a_secret_is_not_kept(owner, install, telegram):
    await owner.upload("settings.env", (install.home / "settings.env").read_bytes())
    assert (install.db["drafts"].count, len(telegram.deleted)) == (0, 1)


async def test_cancel_keeps_nothing_of_the_file(owner, install):
    await owner.upload("export.csv", table(ROWS))
    message, button = owner.find("Import")
    await owner.tap("Cancel")
    await owner.press(message, button["callback_data"])
    assert not stored(install)


@pytest.mark.parametrize("language", ["th", "ko"])
async def test_awkward_headings_and_cells_stay_text(bot, owner, language):
    phone = bot.phone(1, "Owner", language)
    header = ["text", *(f"<b>{n} & {'😀' * 80}" for n in range(45))]
    seen = await phone.upload("<i>.csv", table([header, ["<u>" * 900] * 46]))
    assert "<u><u>" in seen.text
    for label in (seen.labels[-2], "▶", "<b>25"):
        seen = await phone.tap(label)
    assert "<b>25 &" in seen.text
