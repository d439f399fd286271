import pytest

from bot.chat.catalogue import LOCALES
from jobs.reports.charts import score_bars


@pytest.mark.filterwarnings("error")
def test_thai_and_korean_are_drawn():
    said = {c for file in LOCALES.rglob("*.ftl") for c in file.read_text(encoding="utf-8")}
    letters = "".join(sorted(c for c in said if c.isalpha() and ord(c) > 0xE00 and c != "ℹ"))
    lines = {letters[start : start + 20]: 0.5 for start in range(0, len(letters), 20)}
    assert score_bars("น้ำจิ้มที่ใช้ 똠얌꿍 뷁", lines).startswith(b"\x89PNG")


def test_a_letter_that_no_font_has_would_be_noticed():
    with pytest.warns(UserWarning, match="missing from font"):
        score_bars("ក", {"a": 1})
