"""The exported page, used as a viewer would on a phone."""

import re

import pytest

from jobs.platforms.incoming import Incoming
from tests.fakes.browser import CHROMIUM, PHONE, chromium
from tests.helpers import BUTTER, OIL, add_comments

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")

PIE, THAI, KOREAN = "aB3dE5gH7jA", "ใช้น้ำมันแทนเนยได้ไหม", "버터 대신 식용유 써도 되나요?"
RISE, OVEN = "Why didn't mine rise?", "Which oven do you use?"
AWKWARD = "Can I freeze </script><script>document.title='run'</script> it?"
ENTRIES = {
    PIE: {
        "How much butter goes in?": "All 200 g of the butter.",
        BUTTER[0]: OIL,
        RISE: "Old yeast: see 3:42 and https://example.org/yeast.",
        AWKWARD: "<img src=x> " + "long" * 200,
        THAI: "ได้ค่ะ ใช้ 80 มล.",
        "อบกี่นาทีคะ": "สี่สิบนาทีค่ะ",
        KOREAN: "네, 80ml 넣으세요.",
        "몇 분 구워요?": "40분이요.",
        **{f"Filler question {n}?": f"Filler {n}" for n in range(20)},
    },
    "Tart": {"Does the tart need aubergine?": "No, any vegetable."},
    "*": {OVEN: "A small one with a fan."},
}


@pytest.fixture
def tab(install, clipfaq, tmp_path):
    rows = [
        Incoming(text, text, clip=clip, answer=answer, title="Apple pie" if clip == PIE else None)
        for clip, entries in ENTRIES.items()
        for text, answer in entries.items()
    ]
    add_comments(
        install, *rows, Incoming("Why is the pie so squat?", "x", clip=PIE, answer=rows[2].answer)
    )
    install.db.execute("UPDATE groups SET title = ? WHERE title LIKE '%squat%'", [RISE])
    install.db.conn.commit()
    path = tmp_path / "faq.html"
    path.write_text(clipfaq("export", "--format", "html"), encoding="utf-8")
    with chromium() as browser:
        tab, requests, errors = browser.new_page(**PHONE), [], []
        tab.on("request", lambda request: requests.append(request.url))
        tab.on("pageerror", lambda error: errors.append(error))
        tab.goto(path.as_uri())
        yield tab
        assert all(address.startswith(path.as_uri()) for address in requests)
        assert not errors


def questions(tab):
    return [text.split("\n")[0] for text in tab.locator("summary:visible").all_inner_texts()]


def search(tab, words):
    tab.get_by_role("searchbox").fill(words)
    return questions(tab)


def test_the_search_is_ranked_and_forgiving(tab):
    wanted = {
        BUTTER[0]: ["no butter", "no buter", "butetr substitute", "out of butter"],
        RISE: ["didn’t rise", "didnt", "squat", "yeas"],
        THAI: ["นำ้มัน", "ไม่มีเนยใช้อะไร", "เเทนเนย", "นำมันแทนเนบ"],
        KOREAN: ["버터없으면", "식용우", "버토대신"],
        "Does the tart need aubergine?": ["eggplant"],
    }
    for question, queries in wanted.items():
        assert {query: search(tab, query)[:1] for query in queries} == {
            q: [question] for q in queries
        }
    assert search(tab, "zzzzqq") == []
    assert "Nothing found" in tab.get_by_role("status").inner_text()


def test_a_channel_is_a_list_of_clips_and_a_clip_offers_only_its_own_answers(tab):
    assert questions(tab) == [OVEN]
    watch = tab.get_by_role("link", name="Watch: Apple pie")
    assert watch.get_attribute("href") == f"https://www.youtube.com/watch?v={PIE}"
    tab.get_by_role("link", name="Tart").tap()
    tab.get_by_role("heading", name="Tart", level=1).wait_for()
    assert questions(tab) == ["Does the tart need aubergine?", OVEN]
    assert (search(tab, "butter"), search(tab, "oven")) == ([], [OVEN])


def test_an_answer_has_a_link_that_opens_it_and_back_keeps_the_search(tab):
    search(tab, "rise")
    assert tab.get_by_role("link", name="3:42").get_attribute("href").endswith(f"{PIE}&t=222s")
    tab.get_by_role("link", name="Link to this answer").tap()
    tab.locator(".linked").wait_for()
    shared = tab.url
    tab.go_back()
    tab.locator("#results details").wait_for()
    tab.reload()
    assert (tab.get_by_role("searchbox").input_value(), questions(tab)) == ("rise", [RISE])
    tab.goto("about:blank")
    tab.goto(shared)
    link = tab.get_by_role("link", name="https://example.org/yeast", exact=True)
    assert 0 < link.bounding_box()["y"] < PHONE["viewport"]["height"]


def test_it_fits_a_phone_runs_no_viewers_script_and_keeps_focus_in_sight(tab):
    assert search(tab, "freeze")[0] == AWKWARD
    assert tab.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
    assert tab.title() == "Questions and answers"
    search(tab, "")
    tab.get_by_role("link", name=re.compile("^Apple pie")).tap()
    tab.get_by_role("heading", name="Apple pie", level=1).wait_for()
    tab.locator("summary:visible").last.focus()
    for _ in range(25):
        tab.keyboard.press("Shift+Tab")
        assert tab.evaluate("""() => {
            const focused = document.activeElement, bar = document.querySelector("[role=search]");
            return focused.getBoundingClientRect().top >= bar.getBoundingClientRect().bottom
                && getComputedStyle(focused).outlineStyle === "solid";
        }""")


def test_all_text_has_aa_contrast_in_light_and_dark(tab):
    colours = """() => [...document.querySelectorAll("body :not(script)")].flatMap(element => {
        let back = element;
        while (getComputedStyle(back).backgroundColor.endsWith(", 0)")) back = back.parentNode;
        const parts = element.matches("input") ? [null, "::placeholder"] : [null];
        const behind = getComputedStyle(back).backgroundColor;
        return parts.map(part => [getComputedStyle(element, part).color, behind]);
    })"""

    def luminance(colour):
        parts = [int(part) / 255 for part in re.findall(r"\d+", colour)]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
        return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))

    for scheme in ("light", "dark"):
        tab.emulate_media(color_scheme=scheme)
        pairs = [[luminance(c) + 0.05 for c in pair] for pair in tab.evaluate(colours)]
        assert min(max(pair) / min(pair) for pair in pairs) >= 4.5
        assert (pairs[0][0] > pairs[0][1]) == (scheme == "dark")
