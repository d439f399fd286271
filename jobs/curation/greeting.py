"""{name} in a reply stands for the viewer's name, and goes without a trace where there is none."""

import re
import unicodedata

PLACEHOLDER = "{name}"
_LONGEST, _MOST_WORDS = 24, 3
_GENERATED_ENDING = re.compile(r"-(?=[a-z]*\d)[a-z\d]{3,10}$")
_NO_NAMES = frozenset({"user", "anonymous", "unknown", "guest", "deleted", "viewer"})
# With the honorific that cannot stand alone.
_ADDRESS = r"(?:(?<!ขอบ)คุณ ?|พี่ ?|น้อง ?|[Dd]ear )?\{name\}(?: ?님[은는이께의도]?| ?씨)?"
_OPENING = re.compile(rf"^{_ADDRESS}(?: ?(?:คะ|ค่ะ|ครับ)(?!\S))?[ ,:!~]*", re.MULTILINE)
_ELSEWHERE = re.compile(rf",? *{_ADDRESS}")


def greeted(text: str, author: str | None) -> str:
    if PLACEHOLDER not in text:
        return text
    name = usable_name(author)
    return text.replace(PLACEHOLDER, name) if name else nameless(text)


def nameless(text: str) -> str:
    if PLACEHOLDER not in text:
        return text
    rest = _ELSEWHERE.sub("", _OPENING.sub("", text)).strip()
    return rest[:1].upper() + rest[1:] if _OPENING.match(text) and "://" not in rest[:8] else rest


def usable_name(author: str | None) -> str | None:
    """Letters only, so that no link, number or slogan is ever posted in the owner's name."""
    words = _GENERATED_ENDING.sub("", (author or "").strip().removeprefix("@")).split()
    name = " ".join(words)
    is_plain = all(unicodedata.category(letter)[0] in "LM" for letter in "".join(words))
    fits = 1 < len(name) <= _LONGEST and len(words) <= _MOST_WORDS
    return name if is_plain and fits and name.casefold() not in _NO_NAMES else None
