"""What a question or a line names: the glossary's terms, and words that the glossary lacks."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from nlp.glossary import Term, read_glossary, terms_in
from nlp.quoting import cues
from nlp.text import words

_FILLER = re.compile(
    "the|and|for|you|your|with|this|that|these|them|from|into|about|any|all|can|not|but|are|was|use"
    "|used|using|plu|more|each|per|such|like|see|note|one|two|half|well|very|just|also|should|would"
    "|could|what|which|how|much|many|need|needed|have|make|made|recipe|ingredient|step|taste|good"
    "|large|small|medium|big|whole|size|package|box|bag|piece|pinch|finely|optional|choice|other"
    "|then|when|where|will|out|more|time|day|first|best|thank|please|off|only|some|regular"
    "|ใช้|ใส่|ได้|ไม่|หรือ|และ|สำหรับ|ประมาณ|ส่วนผสม|สูตร|ก็ได้|แบบ|ตาม|ชอบ|ที่|แล้ว|ให้|ฟอง|ลูก|แทน|ค่ะ|ครับ"
    "|재료|또는|혹은|정도|약간|기준|가능|생략|대체|대신|사용|없으면|레시피|만들기"
)
_UNITS = (cues.WEIGHT, cues.CUPS, cues.SPOONS, cues.MILLILITRES)
_HANGUL = re.compile("[가-힣]")


@dataclass(frozen=True)
class Named:
    terms: frozenset[Term]
    words: frozenset[str]
    """Those that carry meaning and are in no term."""

    def of_kind(self, *kinds: str) -> frozenset[Term]:
        return frozenset(term for term in self.terms if term.kind in kinds)

    def has(self, wanted: Term | str) -> bool:
        """Who asks about flour means the bread flour too, but not the other way round."""
        if isinstance(wanted, str):
            # A Korean word carries its particle.
            return wanted in self.words or (
                bool(_HANGUL.match(wanted)) and any(word.startswith(wanted) for word in self.words)
            )
        return wanted in self.terms or (
            is_general(wanted) and any(term.family == wanted.family for term in self.terms)
        )


def named_in(text: str) -> Named:
    glossary = read_glossary()
    return Named(
        frozenset(glossary[number] for number in terms_in(text)),
        frozenset(filter(None, map(_telling, words(text)))),
    )


def numbers_in(text: str) -> frozenset[str]:
    """A moment in the clip is no quantity."""
    return frozenset(re.findall(r"\d+", re.sub(r"\d+:\d\d", "", text)))


def is_general(term: Term) -> bool:
    return term.family in term.forms[0][:1]


@cache
def terms(*english: str) -> frozenset[Term]:
    return frozenset().union(*(named_in(name).terms for name in english))


@lru_cache(50_000)
def _telling(word: str) -> str:
    stem = re.sub("(?<=[a-z]{2}[^s])s$", "", word)
    is_short = len(stem) < (2 if _HANGUL.match(stem) else 3)
    if is_short or re.search(r"\d", stem) or _FILLER.fullmatch(stem) or terms_in(word):
        return ""
    return "" if any(cue.match(word) for cue in (*_UNITS, *cues.FORMS)) else stem
