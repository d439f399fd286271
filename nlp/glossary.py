"""Which ingredients, tools, steps, faults and kinds of ask a question names, in any language."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from nlp.text import words
from nlp.version import GLOSSARY

KINDS = ("food", "tool", "step", "fault", "ask")
_LONGEST_IN_WORDS, _LONGEST_IN_SYLLABLES = 4, 9
_HANGUL = re.compile("[가-힣]+(?: [가-힣]+)*")
_PARTICLES = re.compile(
    "(?:|[은는이가을를도만에과와랑로]|으로|이랑|이나|대신.*|말고.*|없.*|넣.*|빼.*)"
)


@dataclass(frozen=True)
class Term:
    kind: str
    family: str
    """Shared by close relatives, such as brown sugar and sugar."""
    forms: tuple[tuple[str, ...], ...]
    """In English, Thai and Korean."""


@cache
def read_glossary() -> list[Term]:
    terms = []
    for line in GLOSSARY.read_text(encoding="utf-8").splitlines():
        kind, english, *others = line.split("\t")
        family = re.split("[/,]", english)[0] or line
        columns = (english.removeprefix(f"{family}/"), *others)
        terms.append(Term(kind, family, tuple(tuple(filter(None, c.split(","))) for c in columns)))
    return terms


@lru_cache(20_000)
def terms_in(text: str) -> frozenset[int]:
    """Positions in the glossary. The longest form wins, so fish sauce is not fish."""
    found = _in_words([_singular(word) for word in words(text) if not _HANGUL.match(word)])
    for run in _HANGUL.findall(text):
        found |= _in_syllables(run)
    return frozenset(found)


@cache
def _index() -> dict[str, int]:
    return {
        "".join(map(_singular, re.split(r"[ '\-]", form))): number
        for number, term in enumerate(read_glossary())
        for forms in term.forms
        for form in forms
    }


def _singular(word: str) -> str:
    if len(word) > 3 and word.endswith("s") and not word.endswith("ss"):
        return re.sub("(?<=o)es$|(?<=[cs]h)es$|s$", "", re.sub("ies$", "y", word))
    return word


def _in_words(tokens: list[str]) -> set[int]:
    return _longest_matches(tokens, shortest=1, longest=_LONGEST_IN_WORDS)


def _in_syllables(run: str) -> set[int]:
    """Korean is spaced at will, so spaces count only for one-syllable words."""
    index = _index()
    short = {index[w[0]] for w in run.split() if w[0] in index and _PARTICLES.fullmatch(w[1:])}
    return short | _longest_matches(
        list(run.replace(" ", "")), shortest=2, longest=_LONGEST_IN_SYLLABLES
    )


def _longest_matches(pieces: list[str], shortest: int, longest: int) -> set[int]:
    index, found, at = _index(), set(), 0
    while at < len(pieces):
        for size in range(min(longest, len(pieces) - at), shortest - 1, -1):
            if (term := index.get("".join(pieces[at : at + size]))) is not None:
                found.add(term)
                at += size - 1
                break
        at += 1
    return found
