"""Cuts a comment into sentences, or into clauses where a language marks no sentence ends."""

import re
from collections.abc import Sequence
from itertools import zip_longest

Span = tuple[int, int]

_ABBREVIATIONS = ("tsp", "tbs", "tbsp", "oz", "lb", "lbs", "vs", "e.g", "i.e", "approx", "c", "t")
_NOT_ABBREVIATED = "".join(rf"(?<!\b{re.escape(word)}\.)" for word in _ABBREVIATIONS)
_OPENS_A_QUESTION = (
    r"how|what|which|where|why|(?:can|could|should|would|will|do|does|did|is|are)"
    r"\ (?:i|you|u|we|it|this|that|these|they|there|the)"
)
_END = re.compile(
    rf"""
      \n
    | (?<![?!])[?!]+[)"']*\ *(?![?!)"',])
    | \.{_NOT_ABBREVIATED}\.*[)"']*(?:\ |(?=[가-힣]))
    | [\U0001F300-\U0001FAFF\u2600-\u27BF\uFE0F]+\ *
    | [요죠용욤염](?<!필요|중요|사용|내용|이용|활용)[~^;,]*\ (?![ㄱ-ㅣ^])
    | (?:니다|니당|네|까)\ (?![ㄱ-ㅣ^])
    | (?:[어아해네세나까가데래]요|니다)(?=[가-힣])(?![만리즘])
    | (?<![ㄱ-ㅣ^~;])[ㄱ-ㅣ^~][ㄱ-ㅣ^~;]*\ *(?![ㄱ-ㅣ^~;?!.])(?<!\d~)
    | (?<=[\u0e01-\u0e4e])\ (?=[\u0e01-\u0e2e\u0e40-\u0e44])
    | (?<=[\w,])\ (?=(?:and|also|and\ also),?\ (?:{_OPENS_A_QUESTION})\b)
    """,
    re.VERBOSE | re.IGNORECASE,
)
_LETTER = re.compile("[^\\W\\dㄱ-ㅣ]")
_THAI_CLAUSE_END = re.compile("(?:คะ|ค่ะ|ครับ|คับ|จ้า|ไหม|มั้ย|หรอ) $")
_SHORTEST_THAI_CLAUSE = 14
_PASSAGE_TOKENS = 62
_PASSAGE_REACH = 300


def clauses(text: str) -> list[Span]:
    """Spans that cover `text` end to end; none is bare punctuation or emoji."""
    cuts, letter = [0], _LETTER.search(text)
    for end in _END.finditer(text):
        if not letter or letter.start() >= end.end():
            continue
        clause = text[cuts[-1] : end.end()]
        # Thai also puts spaces round list items and numbers.
        bare_space = end.group() == " " and not _THAI_CLAUSE_END.search(clause)
        if not (bare_space and len(clause) < _SHORTEST_THAI_CLAUSE):
            cuts.append(end.end())
            letter = _LETTER.search(text, end.end())
    if len(cuts) > 1 and not letter:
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
    before = [a for a, _ in reversed(spans) if max(first, end - _PASSAGE_REACH) <= a < start]
    after = [b for _, b in spans if end < b <= min(last, start + _PASSAGE_REACH)]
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


def windows(text: str) -> list[str]:
    """The whole text, in runs of clauses short enough for the encoder to read."""
    if _tokens(text) <= _PASSAGE_TOKENS:
        return [text]
    runs = [""]
    for clause in (text[start:end] for start, end in clauses(text)):
        # What has no punctuation at all is cut by length.
        step = int(len(clause) * _PASSAGE_TOKENS / _tokens(clause))
        for piece in (clause[start : start + step] for start in range(0, len(clause), step)):
            if runs[-1] and _tokens(runs[-1] + piece) > _PASSAGE_TOKENS:
                runs.append("")
            runs[-1] += piece
    return [run.strip() for run in runs]


def _tokens(text: str) -> float:
    """Roughly; Thai and Korean take about twice as many for each character."""
    wide = (len(text.encode()) - len(text)) / 2
    return 0.23 * len(text) + 0.3 * wide
