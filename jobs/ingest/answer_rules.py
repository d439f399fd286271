"""What two answers in a sheet say about each other."""

import re

from nlp.language import ANY_LANGUAGE, UNKNOWN_LANGUAGE, language_of
from nlp.text import normalise, script_of

_SHORT, _WORDS_TO_TELL_A_LANGUAGE = 9, 8
_STOCK_WORDS = re.compile(
    r"\b(?:yes|yeah|yep|no|nope|not|sure|of course|absolutely|definitely|certainly|totally|sorry"
    r"|unfortunately|sadly|afraid|ok|okay|fine|good|great|well|just|perfectly|really|too|also|you"
    r"|i|i'm|we|it|it's|that|that's|this|they|is|are|be|can|can't|cannot|could|do|does|don't|did"
    r"|doesn't|will|won't|would|should|works?|problem|at all|go ahead|go for it|thanks?|but|and)\b"
    r"|ไม่มีปัญหา|แน่นอน|สามารถ|เหมือนกัน|ขอบคุณ|ครับ|ค่ะ|คะ|จ้า|เลย|นะ|ใช่|ได้|ไม่"
    r"|(?:가능|불가능|괜찮|상관 ?없|문제 ?없|물론|당연|그럼|아니|아닙|감사"
    r"|안 ?[돼됩]|됩|돼)[가-힣]*|\b[네예]\b"
)


def is_short(answer: str) -> bool:
    """Like "Yes, you can." or "20 minutes", which fit questions that have nothing in common."""
    letters = re.sub(r"[^\w\u0e01-\u0e4e]", "", _STOCK_WORDS.sub("", normalise(answer).casefold()))
    size = len(letters) + len(re.findall("[가-힣]", letters))
    return size <= _SHORT


def compete(one: str, other: str) -> bool:
    """False for a translation, which may stand beside the other. "200 g" is in no language."""
    languages = {language_of(one), language_of(other)}
    if len(languages) == 1 or ANY_LANGUAGE in languages:
        return True
    fewest_words = min(len(one.split()), len(other.split()))
    hard_to_tell = UNKNOWN_LANGUAGE in languages or fewest_words < _WORDS_TO_TELL_A_LANGUAGE
    return hard_to_tell and script_of(one) == script_of(other)
