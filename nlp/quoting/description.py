"""Cuts a description into the statements that could each be an answer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from nlp.quoting import cues
from nlp.quoting.naming import Named, named_in, numbers_in
from nlp.text import normalise

_MOST_CHARACTERS = 20_000
_LONGEST_QUOTE, _LONGEST_ITEM = 240, 130
_BULLET = re.compile(r"^(?:\d{1,2}[.)](?!\d)|[^\w\s(\[¼-¾⅐-⅞\"'#]+|[①-⑳ㆍ])\s*")
_CHAPTER = re.compile(r"\W*\d{1,2}:\d\d\b")
_SENTENCE_END = re.compile(r"(?<=\w[.!?])(?<!\b[tTc]\.)(?<!sp\.|oz\.|lb\.) (?=\(?[^a-z\d(])")
_BETWEEN_ITEMS = re.compile(r"(?:,| /) (?![^(]*\))")
_OPENS_WITH_AMOUNT = re.compile(r"[\d¼-¾⅐-⅞]")
_INSTRUCTS = re.compile(r"[.!]$|[다요기]$|แล้ว|จากนั้น|จน|^(?:นำ|ใส่|ผสม|เติม|ตั้ง)")


@dataclass(frozen=True)
class Statement:
    quote: str
    """As the owner wrote it: the whole line, or its own part of a long line or a list."""
    text: str
    named: Named
    is_item: bool
    """An entry in a list of ingredients or equipment, as against a step or a remark."""
    heading: Named


@dataclass(frozen=True)
class Description:
    statements: tuple[Statement, ...]
    title: Named
    named: Named
    item_words: frozenset[str]
    numbers: frozenset[str]


@lru_cache(256)
def read_description(text: str, title: str = "") -> Description:
    statements, heading = [], named_in("")
    for raw in text[:_MOST_CHARACTERS].splitlines():
        line = _BULLET.sub("", " ".join(raw.split()))
        if not line or line.startswith("#") or _CHAPTER.match(raw):
            continue
        if line.endswith((":", "]")) and len(line) < 40:
            heading = named_in(normalise(line))
            if not cues.YIELD.search(line):
                continue
        for quote, part, is_item in _parts(line):
            plain = cues.POINTS_ELSEWHERE.sub("", normalise(part))
            named = named_in(cues.LINK.sub(" ", plain))
            statements.append(Statement(quote, plain, named, is_item, heading))
    dish = named_in(normalise(title))
    everything = [dish, *(statement.named for statement in statements)]
    return Description(
        tuple(statements),
        dish,
        Named(
            frozenset(term for named in everything for term in named.terms),
            frozenset(word for named in everything for word in named.words),
        ),
        frozenset(word for each in statements if each.is_item for word in each.named.words),
        numbers_in(text[:_MOST_CHARACTERS]),
    )


def _parts(line: str) -> Iterator[tuple[str, str, bool]]:
    pieces = _BETWEEN_ITEMS.split(line)
    measured = [piece for piece in pieces if cues.AMOUNT.search(piece) and _is_item(piece)]
    if len(measured) >= max(2, 0.7 * len(pieces)):
        yield from ((piece, piece, True) for piece in pieces)
    elif _is_item(line):
        yield line, line, True
    else:
        for sentence in _SENTENCE_END.split(line):
            yield line if len(line) <= _LONGEST_QUOTE else sentence, sentence, False


def _is_item(text: str) -> bool:
    if len(text) > _LONGEST_ITEM or cues.TIME.search(text) or cues.KEEPING.search(text):
        return False
    return bool(_OPENS_WITH_AMOUNT.match(text)) or (
        len(text.split("(")[0]) < 50 and not _INSTRUCTS.search(text)
    )
