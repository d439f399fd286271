"""Finds the numbers and links in a text that its sources do not hold."""

import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction

from nlp.clauses import Span

_FACT = re.compile(
    r"(?P<link>(?:https?://|www\.)[!-~]*[\w/=]"
    r"|(?<![\w.+-])[\w.+-]*@[\w.-]*\w|(?<![\w.-])(?:[\w-]+\.)+[a-z]{2,}(?:/(?:[!-~]*[\w/=])?)?)"
    r"|(?u:(?:\d+ ?)?[¼-¾⅐-⅞]|(?:\d+ )?\d+[/⁄]\d+|\d+(?:[.,]\d+)*)",
    re.ASCII | re.IGNORECASE,
)
_THOUSANDS = re.compile(r",(?=\d{3}(?!\d))")
_LONGEST_NUMBER = 30


def unsupported(text: str, sources: Iterable[str]) -> list[Span]:
    """A number is the same however it is written. Its unit is not compared."""
    known = {_meaning(found) for source in sources for found in _FACT.finditer(source)}
    return [found.span() for found in _FACT.finditer(text) if _meaning(found) not in known]


def _meaning(found: re.Match[str]) -> str | Fraction:
    if found["link"] or len(found[0]) > _LONGEST_NUMBER:
        return re.sub(r"^(?:https?://)?(?:www\.)?|/$", "", found[0])
    spaced = re.sub("(?=[¼-¾⅐-⅞])", " ", found[0])
    plain = _THOUSANDS.sub("", unicodedata.normalize("NFKC", spaced)).replace("⁄", "/")
    try:
        return sum(map(Fraction, plain.replace(",", ".").split()), Fraction())
    except (ValueError, ZeroDivisionError):  # a date or a version
        return plain
