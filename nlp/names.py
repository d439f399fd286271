"""Whether an account's name is made to pass for another's."""

import re
import unicodedata
from difflib import SequenceMatcher
from functools import lru_cache

# Cyrillic and Greek letters, small capitals and digits, by the Latin letter that each passes for.
_LOOK_ALIKES = {
    "a": "\u0430\u03b1\u1d00",
    "b": "\u0432\u03b2\u0299",
    "c": "\u0441\u1d04",
    "d": "\u0501\u1d05",
    "e": "\u0435\u03b5\u1d073",
    "g": "\u0262",
    "h": "\u043d\u04bb\u029c",
    "k": "\u043a\u03ba\u1d0b",
    "l": "i1\u0131\u0456\u03b9\u026a\u029f",
    "m": "\u043c\u03bc\u1d0d",
    "n": "\u03b7\u0274",
    "o": "0\u043e\u03bf\u1d0f",
    "p": "\u0440\u03c1\u1d18",
    "r": "\u0280",
    "s": "5\u0455\ua731",
    "t": "\u0442\u03c4\u1d1b",
    "u": "\u1d1c",
    "x": "\u0445\u03c7",
    "y": "\u0443\u028f",
}
_PLAIN = {ord(other): letter for letter, others in _LOOK_ALIKES.items() for other in others}
_NOT_A_LETTER = re.compile("[^\\w\u0e01-\u0e4e]|_")
_NUMBERING = re.compile(r"(-[a-z0-9]{3,5}|\d+)$")
"""What a platform or a scammer adds to a name that is taken."""
_BAIT = "official real the telegram whatsapp line text dm me on at admin team support giveaway "
_BAIT += "ทางการ ตัวจริง แอดมิน 공식 텔레그램 관리자 이벤트"
_SHORTEST_TO_NUMBER, _SHORTEST_TO_MISSPELL, _ALIKE = 5, 8, 0.88


@lru_cache(maxsize=4096)
def _outline(name: str) -> str:
    """Equal for names that look the same."""
    name = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name).casefold())
    return _NOT_A_LETTER.sub("", name).translate(_PLAIN).replace("rn", "m")


_ONLY_BAIT = re.compile(f"(?:{'|'.join(map(_outline, _BAIT.split()))})*")


def copies_name(author: str, owner: str) -> bool:
    """A fan who adds words of their own to it is not copying it."""
    ours = _outline(owner)
    if not ours:
        return False
    spellings = {_outline(author)}
    if len(ours) >= _SHORTEST_TO_NUMBER:
        spellings.add(_outline(_NUMBERING.sub("", author)))
    return any(_passes_for(theirs, ours) for theirs in spellings)


def _passes_for(theirs: str, ours: str) -> bool:
    before, found, after = theirs.partition(ours)
    if found and _ONLY_BAIT.fullmatch(before) and _ONLY_BAIT.fullmatch(after):
        return True
    if len(ours) < _SHORTEST_TO_MISSPELL or abs(len(theirs) - len(ours)) > 1:
        return False
    return SequenceMatcher(None, theirs, ours).ratio() >= _ALIKE
