"""Cuts a comment into sentences, or into clauses where a language marks no sentence ends."""

import re
from collections.abc import Sequence
from itertools import zip_longest

Span = tuple[int, int]

_ABBREVIATIONS = ("tsp", "tbs", "tbsp", "oz", "lb", "lbs", "vs", "e.g", "i.e", "approx", "c", "t")
_NOT_ABBREVIATED = "".join(rf"(?<!\b{re.escape(word)}\.)" for word in _ABBREVIATIONS)
_END = re.compile(
    rf"""
      \n
    | [?!]+[)"']*\ *(?![?!)"',])
    | \.{_NOT_ABBREVIATED}\.*[)"']*(?:\ |(?=[가-힣]))
    | [\U0001F300-\U0001FAFF\u2600-\u27BF\uFE0F]+\ *
    | [요죠용욤염](?<!필요|중요|사용|내용|이용|활용)[~^;,]*\ (?![ㄱ-ㅣ^])
    | (?:니다|니당|네|까)\ (?![ㄱ-ㅣ^])
    | [ㄱ-ㅣ^~][ㄱ-ㅣ^~;]*\ *(?![ㄱ-ㅣ^~;?!.])(?<!\d~)
    | (?<=[\u0e01-\u0e4e])\ (?=[\u0e01-\u0e2e\u0e40-\u0e44])
    """,
    re.VERBOSE | re.IGNORECASE,
)
_LETTER = re.compile("[^\\W\\dㄱ-ㅣ]")
_THAI_CLAUSE_END = re.compile("(?:คะ|ค่ะ|ครับ|คับ|จ้า|ไหม|มั้ย|หรอ) $")
_SHORTEST_THAI_CLAUSE = 14
_PASSAGE_TOKENS = 62


def clauses(text: str) -> list[Span]:
    """Spans that cover `text` end to end; none is bare punctuation or emoji."""
    cuts = [0]
    for end in _END.finditer(text):
        clause = text[cuts[-1] : end.end()]
        if not _LETTER.search(clause):
            continue
        # Thai also puts spaces round list items and numbers.
        bare_space = end.group() == " " and not _THAI_CLAUSE_END.search(clause)
        if not (bare_space and len(clause) < _SHORTEST_THAI_CLAUSE):
            cuts.append(end.end())
    if len(cuts) > 1 and not _LETTER.search(text, cuts[-1]):
        cuts.pop()
    return list(zip(cuts, [*cuts[1:], len(text)], strict=True))


def passage(text: str, part: Span, within: Span | None = None) -> str:
    """The asking part with as much of its surroundings as the encoder reads.

    The sentences next to a question usually say what it is about; a long story further off
    would only blur it.
    """
    first, last = within or (0, len(text))
    start, end = part
    if _tokens(text[first:last]) <= _PASSAGE_TOKENS:
        return text[first:last].strip()
    spans = clauses(text)
    before = [a for a, _ in reversed(spans) if first <= a < start]
    after = [b for _, b in spans if end < b <= last]
    for earlier, later in zip_longest(before, after):
        if earlier is not None and _tokens(text[earlier:end]) <= _PASSAGE_TOKENS:
            start = earlier
        if later is not None and _tokens(text[start:later]) <= _PASSAGE_TOKENS:
            end = later
    return text[start:end].strip()


def passages(text: str, parts: Sequence[Span]) -> list[str]:
    """One for each part. What lies between two questions is taken to lead up to the second."""
    starts = [0, *(end for _, end in parts[:-1])]
    ends = [*starts[1:], len(text)]
    return [
        passage(text, part, within)
        for part, within in zip(parts, zip(starts, ends, strict=True), strict=True)
    ]


def _tokens(text: str) -> float:
    """Roughly; Thai and Korean take about twice as many for each character."""
    wide = (len(text.encode()) - len(text)) / 2
    return 0.23 * len(text) + 0.3 * wide
