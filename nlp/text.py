"""One spelling for text that reads the same, its language, and its words."""

import re
import unicodedata
from enum import StrEnum

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_INVISIBLE = dict.fromkeys(
    [0, 0xAD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF, *range(0x202A, 0x202F)]
)
_QUOTES = {0x2018: "'", 0x2019: "'", 0x201C: '"', 0x201D: '"'}
_SPELLING: dict[int, int | str | None] = {**_FULL_WIDTH, **_INVISIBLE, **_QUOTES}
_STRETCHED = re.compile(r"(\D)\1{3,}")
_THAI = re.compile("[\u0e01-\u0e5b]+")
_HANGUL = re.compile("[가-힣ㄱ-ㅣ]+")
_LATIN = re.compile("[A-Za-z]+")
_WORD = re.compile("[\u0e01-\u0e4e]+|[가-힣]+|[^\\W_\u0e01-\u0e4e가-힣ㄱ-ㅣ]+")
_DECORATION = re.compile("[^\\w\u0e01-\u0e4e/]|[ㄱ-ㅣ_]")
_DECIMAL_POINT = re.compile(r"(?<=\d)[.,](?=\d)")


def normalise(text: str) -> str:
    """NFC, not NFKC, which would take Thai sara am and Korean ㅋㅋ apart."""
    text = unicodedata.normalize("NFC", text).translate(_SPELLING)
    # Thai keyboards offer look-alike key sequences for these two vowels.
    text = text.replace("เเ", "แ").replace("\u0e4d\u0e32", "\u0e33")
    lines = (" ".join(line.split()) for line in _STRETCHED.sub(r"\1\1\1", text).splitlines())
    return "\n".join(filter(None, lines))


def fingerprint(text: str) -> str:
    """Equal for normalised texts that differ only in case, spacing, punctuation or emoji."""
    return _DECORATION.sub("", _DECIMAL_POINT.sub("p", text.casefold())) or text


class Script(StrEnum):
    """All that the models need to know of a text's language, and far cheaper to find."""

    THAI = "th"
    HANGUL = "ko"
    OTHER = "other"


def script_of(text: str) -> Script:
    if text.isascii():
        return Script.OTHER
    # Thai and Korean viewers drop in Latin brand names; the reverse is rare.
    weighed = (Script.OTHER, _LATIN, 1), (Script.THAI, _THAI, 3), (Script.HANGUL, _HANGUL, 6)
    letters = {script: weight * sum(map(len, run.findall(text))) for script, run, weight in weighed}
    return max(letters, key=letters.__getitem__)


def words(text: str, engine: str = "newmm") -> list[str]:
    """Lower-case words; Thai, which has no spaces, is cut by pythainlp's dictionary."""
    found: list[str] = []
    for run in _WORD.findall(text.casefold()):
        if _THAI.match(run):
            from pythainlp.tokenize import word_tokenize  # 70 MB, so only once Thai turns up

            found += word_tokenize(run, engine=engine)
        else:
            found.append(run)
    return found
