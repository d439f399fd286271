"""How text is cut up for the search index.

SQLite's own tokenizers miss unspaced Thai words and one-syllable Korean ones, so those
scripts are indexed as overlapping pairs of characters. Changing this needs a migration that
rebuilds `comment_search`.
"""

import re
import unicodedata

_RUN = re.compile("([\u0e01-\u0e4e가-힣]+)|[^\\W_\u0e01-\u0e4e가-힣]+")
_IGNORED = dict.fromkeys(map(ord, "'\u2018\u2019\u02bc`\xb4\u200b"))
_THAI_MARKS = re.compile("[\u0e30-\u0e3a\u0e47-\u0e4d]{2,}")
_TONES, _ON_THE_LINE = "\u0e48\u0e49\u0e4a\u0e4b\u0e4c", "\u0e30\u0e32\u0e33"


def spelling(text: str) -> str:
    """One for all the ways of typing what looks the same."""
    text = unicodedata.normalize("NFC", text).lower().translate(_IGNORED).replace("เเ", "แ")
    return _THAI_MARKS.sub(_in_order, text)


def search_words(text: str) -> list[str]:
    """Only letters and digits survive, so nothing is read as syntax."""
    return [run[0] for run in _RUN.finditer(spelling(text))]


def is_unspaced(word: str) -> bool:
    return bool((run := _RUN.match(word)) and run[1])


def search_terms(text: str) -> str:
    return " ".join(
        " ".join(run[0][at : at + 2] for at in range(len(run[0]))) if run[1] else run[0]
        for run in _RUN.finditer(spelling(text))
    )


def word_query(word: str) -> str:
    if is_unspaced(word) and len(word) > 1:
        return '"{}"'.format(" ".join(word[at : at + 2] for at in range(len(word) - 1)))
    return f'"{word}"*'


def _in_order(marks: re.Match[str]) -> str:
    """A vowel above or below, then the tone, then a vowel on the line; each once."""
    typed = marks[0]
    if "\u0e4d" in typed and "\u0e32" in typed:
        typed = typed.replace("\u0e4d", "").replace("\u0e32", "\u0e33")
    return "".join(sorted(dict.fromkeys(typed), key=lambda c: (c in _ON_THE_LINE, c in _TONES)))
