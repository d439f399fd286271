import unicodedata
from unittest.mock import Mock

import pytest

from nlp import cautions
from nlp import clauses as clauses_module
from nlp.clauses import clauses, passage, windows
from nlp.glossary import terms_in
from nlp.ngrams import in_slices, ngram_counts
from nlp.text import fingerprint, normalise, script_of, words


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        (unicodedata.normalize("NFD", "냉동 ㅋㅋ"), "냉동 ㅋㅋ"),
        ("เเป้ง น\u0e49\u0e4d\u0e32", "แป้ง น้ำ"),
        ("２\u200b  eggs？", "2 eggs?"),
        ("soooooo", "sooo"),
    ],
)
def test_text_that_reads_the_same_is_spelt_the_same(typed, plain):
    assert normalise(typed) == plain


def test_a_fingerprint_ignores_decoration_but_not_amounts():
    assert fingerprint("Can I freeze it?? 😀") == fingerprint("can i freeze it")
    assert len({fingerprint(f"Is {amount} cup enough?") for amount in ("1.5", "15", "1/5")}) == 3


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("ใช้ air fryer ได้ไหม", "th"),
        ("KitchenAid 써도 돼요?", "ko"),
        ("Is it 맛?  Please tell me more", "other"),
        ("180°", "other"),
    ],
)
def test_script(text, language):
    assert script_of(text) == language


def test_unspaced_thai_and_one_syllable_korean_are_words():
    assert words("ใช้น้ำมันแทนเนย 왜") == ["ใช้", "น้ำมัน", "แทน", "เนย", "왜"]


def test_clauses_cover_the_text_and_keep_abbreviations_whole():
    text = "I used 2 tsp. of salt. Too much? 😀 맛있어요 냉동 되나요"
    assert [text[slice(*span)].strip(" 😀") for span in clauses(text)] == [
        "I used 2 tsp. of salt.",
        "Too much?",
        "맛있어요",
        "냉동 되나요",
    ]


def test_a_long_story_is_cut_down_to_the_question_and_its_neighbours():
    text = "We went to the lake that summer. " * 30 + "Mine sank. Why?"
    found = passage(text, (len(text) - 4, len(text)))
    assert found.endswith("Mine sank. Why?")
    assert len(found) < 300


def test_the_glossary_knows_a_term_in_three_languages_and_not_its_parts():
    assert terms_in("fish sauce") == terms_in("น้ำปลา") == terms_in("피쉬소스") != terms_in("fish")


@pytest.mark.parametrize(
    ("check", "yes", "no"),
    [
        (
            cautions.opens_with_bare_yes_or_no,
            ["Yes, use oil.", "ได้ค่ะ", "네, 됩니다"],
            ["No-knead dough works.", "네모난 팬을 쓰세요"],
        ),
        (
            cautions.is_mere_thanks,
            ["Thank you so much! 😊", "ขอบคุณมากค่ะ", "감사합니다^^"],
            ["Thanks! Use 80 ml."],
        ),
    ],
)
def test_cautions(check, yes, no):
    assert [text for text in yes + no if check(text)] == yes


def test_ngrams_do_not_depend_on_how_a_batch_is_sliced():
    texts = ["Can I freeze it?", "long " * 30_000, "냉동 되나요?"]
    assert len(in_slices(texts)) == 2
    assert (ngram_counts(texts, 12)[[2]] != ngram_counts(texts[2:], 12)).nnz == 0


def test_a_second_question_and_a_run_on_korean_sentence_are_clauses_of_their_own():
    for pieces in (
        ["Can I freeze it ", "and how long does it keep?"],
        ["잘봤습니다", "소금은 안넣나요"],
        ["Can I use salt and pepper?"],
    ):
        text = "".join(pieces)
        assert [text[slice(*span)] for span in clauses(text)] == pieces


@pytest.mark.parametrize("filler", ["? ", "1. ", "👍 "])
def test_a_long_run_without_letters_is_searched_for_letters_once(filler, monkeypatch):
    searches = Mock(wraps=clauses_module._LETTER)
    monkeypatch.setattr(clauses_module, "_LETTER", searches)
    assert len(clauses("Can I freeze it" + filler * 2000)) == 1
    assert searches.search.call_count <= 2


@pytest.mark.parametrize("text", ["We went to the lake. " * 40, "word " * 300, "ไม่มีวรรค" * 90])
def test_windows_are_short_and_leave_nothing_out(text):
    found = windows(text)
    assert "".join(found).replace(" ", "") == text.replace(" ", "")
    assert max(map(len, found)) < 300
