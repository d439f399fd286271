"""What the exported FAQ holds, and what it does not."""

import json
import re
from dataclasses import replace

import pytest

from faq_store import collections
from jobs.platforms.addresses import clip_address
from jobs.platforms.incoming import Incoming
from jobs.reports.faq.page import linked
from jobs.reports.faq.privacy import anonymous
from tests.helpers import BUTTER, OIL, add_comments

VIDEO = "aB3dE5gH7jA"
WATCH = f"https://www.youtube.com/watch?v={VIDEO}"


@pytest.fixture
def clip(install):
    return collections.get(install.db, collections.ensure(install.db, "clip", VIDEO))


def answered(install, *texts, answer=OIL, clip="Pancakes", **more):
    return add_comments(install, *(Incoming(t, t, clip=clip, answer=answer, **more) for t in texts))


def test_the_page_has_structured_data_key_words_and_nothing_that_names_a_viewer(install, clipfaq):
    other = "Could Priya's margarine replace the butter, asks @priya_k (pk@example.org)?"
    answered(install, f"@sam {BUTTER[0]} - Sam Viewer", BUTTER[1], other, author="Sam Viewer")
    add_comments(install, "Which skillet is it?", clip="Pancakes")
    page = clipfaq("export", "--format", "html")
    data = json.loads(re.search(r'ld\+json">(.*?)</script>', page, re.DOTALL)[1])
    [entry] = data["mainEntity"]
    assert (data["@type"], entry["acceptedAnswer"]["text"]) == ("FAQPage", OIL)
    assert entry["name"] in BUTTER
    assert re.search(r'"keyWords":"[^"]*margarine', page)
    assert not re.search(r"\bsam\b|priya|example\.org|skillet|margarine replace the", page, re.I)


def test_markdown_keeps_a_viewers_text_as_text(install, clipfaq):
    answered(install, "Can I freeze [it](http://x) *now*?")
    assert r"\[it\](http\://x) \*now\*" in clipfaq("export", "--format", "md")


@pytest.mark.parametrize("form", ["html", "md"])
@pytest.mark.parametrize("only", [[], ["--clip", "pancakes"]])
def test_with_no_answers_there_is_a_message_and_no_page(install, clipfaq, form, only):
    add_comments(install, BUTTER[0])
    assert "no answers to show" in clipfaq("export", "--format", form, *only, fails=True)


def test_an_unlisted_clip_is_not_given_away(install, clipfaq, clip):
    answered(install, BUTTER[0])
    answered(install, "Which tin?", answer="A round one.", clip=VIDEO)
    install.db["collections"].update(clip.id, {"listed": False})
    answered(install, "Which oven?", answer="The one at 3:42.", clip=VIDEO)
    install.db["groups"].update(3, {"everywhere": True})
    page = clipfaq("export", "--format", "html")
    assert (VIDEO in page, "Which tin?" in page, "Which oven?" in page) == (False, False, True)
    for options in (["--everything"], ["--clip", VIDEO]):
        assert WATCH in clipfaq("export", "--format", "html", *options)


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("@mina_k Can I freeze it?", "Can I freeze it?"),
        ("@@77cook, can I freeze it?", "can I freeze it?"),
        ("@somchai-k9xใช้เนยเค็มได้ไหม", "ใช้เนยเค็มได้ไหม"),
        ("@สมหญิงใจดีใช้เนยเค็มได้ไหม", "ใช้เนยเค็มได้ไหม"),
        ("@มะลิ-ก3ขใช้เนยเค็มได้ไหม", "ใช้เนยเค็มได้ไหม"),
        ("@มะลิ ใช้เนยเค็มได้ไหม", "ใช้เนยเค็มได้ไหม"),
        ("ใช้เนยเค็มได้ไหม@noi ส่งมาที่noi@example.comนะคะ", "ใช้เนยเค็มได้ไหม ส่งมาที่นะคะ"),
        ("หนูชื่อมะลินะคะ อบกี่นาที โทร 081-234-5678", "อบกี่นาที โทร"),
        ("@mina님 얼려도 되나요?", "얼려도 되나요?"),
        ("@요리왕-q2x 얼려도 되나요?", "얼려도 되나요?"),
        ("지영님, 얼려도 되나요? 010-1234-5678", "얼려도 되나요?"),
        ("저는 김지영입니다. 얼려도 되나요?", "얼려도 되나요?"),
        ("Is there a PDF? Email me at a.b@example.co.uk", "Is there a PDF?"),
        ("Hi Maria, can I freeze it? Thanks, Jo Park", "can I freeze it?"),
        ("My name is Ana and can I freeze it?", "can I freeze it?"),
        ("Ana here, can I freeze it?", "can I freeze it?"),
        ("tom b, did yours freeze?", "did yours freeze?"),
        ("Can I freeze it like Lena Ortiz does? Lena", "Can I freeze it like does?"),
    ],
)
def test_a_title_names_nobody(text, title):
    assert anonymous(text, ["Lena Ortiz"], {"tom b", "สมหญิงใจดี"}) == title


@pytest.mark.parametrize(
    "text",
    [
        "Bake @350F or @ 180? What is the tool @3:42?",
        "Honey instead of sugar? Is honey sweeter?",
        "I'm Celiac, is King Arthur flour fine?",
        "Also, is 1000 1200 2000 g right? -18 C?",
        "선생님 버터 없어도 되나요?",
        "ซอสชื่ออะไรคะ",
    ],
)
def test_a_title_keeps_what_only_looks_like_a_name(text):
    assert anonymous(text, ["Honey"], {"Honey"}) == text


@pytest.mark.parametrize(
    ("answer", "links"),
    [
        ("See 3:42, or 1:02:03.", {"3:42": f"{WATCH}&t=222s", "1:02:03": f"{WATCH}&t=3723s"}),
        ("นาทีที่3:42ค่ะ 0:05에", {"3:42": f"{WATCH}&t=222s", "0:05": f"{WATCH}&t=5s"}),
        ("Live at 7:30 pm. A ratio of 1:10. เปิด 9:00 น.", {}),
        ("(https://example.org/a_(b)?c=1).", {"https://example.org/a_(b)?c=1": None}),
        (
            "ที่https://example.org/aเลย https://example.org/สูตร",
            dict.fromkeys(["https://example.org/a", "https://example.org/สูตร"]),
        ),
        (
            "www.example.org에서, bit.ly/x1!",
            {"www.example.org": "https://www.example.org", "bit.ly/x1": "https://bit.ly/x1"},
        ),
        ("javascript:alert(1) me@example.com 1.5/2 tsp.salt", {}),
    ],
)
def test_addresses_and_times_become_links(clip, answer, links):
    pieces = list(linked(answer, clip))
    assert "".join(text for text, _ in pieces) == answer
    assert {text: to for text, to in pieces if to} == {k: v or k for k, v in links.items()}


@pytest.mark.parametrize("key", ["carrot-cake", "Gingerbread", "pancakes001", "*", "javascript:"])
def test_a_clip_that_a_file_named_is_linked_nowhere(clip, key):
    assert clip_address(replace(clip, key=key)) is None
