"""Messages that only thank or greet."""

import re

from nlp.text import normalise

_FILLERS = """
    you u so much very a lot lots many again for the this that it its was all your helps helped
    answer reply good i chef
"""
_COURTESIES = """
    thanks thank thankyou thx thnx ty ok okay k got great nice cool perfect awesome lovely amazing
    cheers appreciate appreciated understood hi hello hey morning evening bye goodbye wow
"""
# Thai has no spaces between words, and Korean viewers often leave them out.
_RUN = re.compile(
    "(?:ขอบคุณ|ขอบพระคุณ|ขอบใจ|สวัสดี|หวัดดี|โอเค|รับทราบ|เข้าใจ|ได้เลย|เยี่ยม|สุดยอด|สำหรับคำตอบ|แล้ว|มาก|เลย"
    "|ครับผม|ครับ|คับ|ค่ะ|คะ|ค่า|ค้าบ|จ้า|จ้ะ|นะ|ๆ"
    "|감사합니다|감사해요|감사드려요|감사드립니다|감사|고맙습니다|고마워요|고마워|안녕하세요|안녕|알겠습니다"
    "|알겠어요|잘 ?봤습니다|잘 ?봤어요|좋아요|최고|답변|정말|너무|진짜|네|넵|넹|[ㄱ-ㅣ])"
)
_LATIN = re.compile("[a-z]+")
_OTHER_LETTERS = re.compile("[^\\W_]|[?]")
_STRETCHED = re.compile(r"(.)\1{2,}")


def is_courtesy(text: str) -> bool:
    """A message of emoji alone is one too. Any other word, or a question mark, makes it more."""
    text = _STRETCHED.sub(r"\1", normalise(text).casefold().replace("'", ""))
    latin = set(_LATIN.findall(text))
    if latin and not set() < latin - set(_FILLERS.split()) <= set(_COURTESIES.split()):
        return False
    return not _OTHER_LETTERS.search(_RUN.sub("", _LATIN.sub("", text)))
