"""Takes out of a viewer's question whatever says who they, or other viewers, are."""

import re
from collections.abc import Collection, Iterable

from nlp.text import words

_EMAIL = re.compile(
    r"(?:(?:my )?e-?mail(?: me)?(?: is| at)?:? )?"
    r"<?[A-Za-z\d._%+-]{1,64}@[A-Za-z\d-]+(?:\.[A-Za-z\d-]+)+>?",
    re.I,
)
_PHONE = re.compile(
    r"(?<![\d.])(?:\+\d{1,3}[ -]?|(?=0)|(?=\(?\d{3}[).-]))"
    r"\(?\d{1,4}\)?[ .-]?\d{3,4}[ .-]?\d{4}(?!\d)"
)
_CHAT_ID = re.compile(
    r"(?:\bline ?id|\big|\binsta|ไอดีไลน์|카톡 ?(?:아이디|id)) ?: ?@?[A-Za-z\d._-]+", re.I
)
_MENTION = re.compile(r"(?<![A-Za-z\d])@+([^\s@,:;!?()]+)")
_FIGURE = re.compile(r"\d[\d:.]{0,6}(?:°?[CFcf]|°|s|mins?|도.*|분.*|องศา.*|นาที.*)?\.?")
# A handle is in one script. Thai and Korean may follow a Latin one with no space between.
_HANDLE = re.compile(
    r"[^\W\u0e00-\u0e7f가-힣](?:[.·-]?[^\W\u0e00-\u0e7f가-힣])*_*(?:님[은이께도]?|'s)?|[가-힣][\w.-]*"
)
_NAME = r"(?!I\b)[A-ZÀ-Þ][a-zß-ÿ]+(?:['-][A-Za-z]+)?(?: [A-ZÀ-Þ](?:[a-zß-ÿ]+|\.)){0,2}"
_INTRODUCTIONS = re.compile(
    rf"^(?i:hi|hello|hey|dear|thanks|thank you),? {_NAME}(?: here)? ?[,.!:-]"
    rf"|(?i:my name is|my name's) (?:{_NAME}|\w+)(?: and\b)?[,.!]?"
    rf"|(?:(?i:hi|hello|hey)[,!]? )?(?:(?i:this is) {_NAME}(?: from {_NAME})?"
    rf"|(?i:i'm|i am) {_NAME} from {_NAME}"
    rf"|(?<![^.!?,] ){_NAME} here)(?: and\b|[,.!:])"
    rf"|(?<=[.?!])\s*(?:[-–—~]+ ?|(?i:thanks|thank you|cheers|regards|best|love|from),? )"
    rf"{_NAME}(?: from {_NAME})?[.!]?$"
    r"|(?:ผม|หนู|ดิฉัน|ฉัน|เรา)ชื่อ ?\S{1,20}?(?:นะคะ|นะครับ|ค่ะ|ครับ|จ้า|(?= ))"
    r"|(?:제 이름은|저는) [김이박최정강조윤장임한오서신권황안송전홍][가-힣]{2}"
    r"(?:입니다|이에요|예요|이?라고 합니다)[.,]?"
    r"|^(?!선생|사장|[셰쉐]프|주인장|작가)[가-힣\w]{2,12} ?님[,~! ]"
)
_ADDRESSED = re.compile(r"^(?:(?i:hi|hello|hey|dear|to),? )?([^,:]{2,40}?) ?[,:]")
_SIGNED = re.compile(r"(?<=[.?!\n-])\s*([^.?!\n-]{2,40})[.!]?$")


def anonymous(text: str, askers: Iterable[str], commenters: Collection[str]) -> str:
    """`askers` wrote this question. Anyone may be called Honey, so case and place matter."""
    for pattern in (_EMAIL, _CHAT_ID, _PHONE):
        text = pattern.sub("", text)
    text = _MENTION.sub(lambda mention: _after_handle(mention, commenters), text).strip(" ,:")
    text = _INTRODUCTIONS.sub("", text).strip()
    for pattern in (_ADDRESSED, _SIGNED):
        text = pattern.sub(lambda found: "" if found[1] in commenters else found[0], text)
    for name in askers:
        for form in _telling_forms(name):
            text = re.sub(form, "", text)
    text = re.sub(r"\(\s*\)|(?<=\S) +(?=[,.?!](?: |$))", "", " ".join(text.split()))
    return re.sub(r"^(?:[,.:;!~–—-] ?)+(?!\d)|[ ,:;~–—-]+$", "", text)


def _after_handle(mention: re.Match[str], commenters: Collection[str]) -> str:
    run = mention[1]
    if _FIGURE.fullmatch(run) and run not in commenters:  # "@350F", "@3:42"
        return mention[0]
    if latin_or_korean := _HANDLE.match(run):
        return run[latin_or_korean.end() :]
    if known := next((n for n in range(min(len(run), 40), 1, -1) if run[:n] in commenters), 0):
        return run[known:]
    if suffixed := re.match(r"[\u0e00-\u0e7f]{1,30}[-_.]?(?:(?<=-)[ก-๎]\d[ก-๎]|[a-z\d]+)", run):
        return run[suffixed.end() :]
    is_all_there_is = not mention.string[mention.end() :].strip(" ?!") and not mention.start()
    return run.removeprefix(next(iter(words(run)), run)) if is_all_there_is else ""


def _telling_forms(name: str) -> list[str]:
    """Patterns for a name where it can be nothing else."""
    if len(name) < 3:
        return []
    if not name.isascii():
        return [
            rf"(?<!\S)(?:คุณ|พี่|น้อง)?{re.escape(name)}(?:님|입니다|이에요|예요|ค่ะ|ครับ|นะคะ|เอง)[,.]?",
            rf"^{re.escape(name)}[,:]",
        ]
    if not name.isalpha():
        first = re.escape(name.split()[0])
        return [
            rf"\b{re.escape(name)}(?!\w)",
            rf"\b(?:I'm|I am|It's|from) {first}\b",
            rf"(?<=[.?!-]) ?{first}$",
        ]
    return [rf"\b(?:I'm|I am|It's|from) {re.escape(name)}\b"]
