import html
import json
import os
import re
import shutil
import subprocess

import pytest

from jobs.platforms.incoming import Incoming
from tests.helpers import BUTTER, OIL, add_comments

AWKWARD = "Can I freeze </script><script>document.title='run'</script> [it](http://x) *now*?"
SEARCH = """<script>
const box = document.querySelector("input");
box.value = "เนย"; box.dispatchEvent(new Event("input"));
const shown = [...document.querySelectorAll("summary")].filter(e => e.checkVisibility());
const fits = document.documentElement.scrollWidth <= innerWidth;
document.body.dataset.result = JSON.stringify([document.title, shown.map(e => e.innerText), fits]);
</script>"""


@pytest.fixture(autouse=True)
def _answers(install):
    entries = {
        f"@sam {BUTTER[0]}": OIL,
        AWKWARD: "<img src=x> " + "long" * 200,
        "ใช้เนยเค็มได้ไหม": "ได้ แต่ลดเกลือ",
    }
    add_comments(
        install,
        *(
            Incoming(text, text, clip="Pancakes", answer=answer, author="Sam Viewer")
            for text, answer in entries.items()
        ),
        "Which oven is it?",
    )


def test_the_page_stands_alone_with_structured_data_and_no_names(clipfaq):
    page = clipfaq("export", "--format", "html")
    data = json.loads(re.search(r'ld\+json">(.*?)</script>', page, re.DOTALL)[1])
    assert data["@type"] == "FAQPage"
    assert {entry["name"]: entry["acceptedAnswer"]["text"] for entry in data["mainEntity"]}[
        BUTTER[0]
    ] == OIL
    assert not re.search(r"<[a-z]+ [^>]*(src|href)=|\bsam\b|oven", page, re.IGNORECASE)


def test_markdown_keeps_a_viewers_text_as_text(clipfaq):
    assert r"\[it\](http\://x) \*now\*" in clipfaq("export", "--format", "md")


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_in_a_browser_it_searches_fits_a_phone_and_runs_no_viewers_script(clipfaq, tmp_path):
    page = tmp_path / "faq.html"
    page.write_text(clipfaq("export", "--format", "html") + SEARCH, encoding="utf-8")
    quiet = [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
        "--no-first-run",
    ]
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    command = [
        "chromium",
        "--headless",
        "--disable-gpu",
        *quiet,
        *as_root,
        f"--user-data-dir={tmp_path / 'profile'}",
        "--window-size=390,800",
        "--dump-dom",
        page.as_uri(),
    ]
    dom = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True).stdout
    assert json.loads(html.unescape(re.search(r'data-result="(.*?)"', dom)[1])) == [
        "Pancakes",
        ["ใช้เนยเค็มได้ไหม"],
        True,
    ]
