"""Cleaning short posts as the Korean food-safety study did (Yeom, Hwang, Hwang and Jung, 2014)."""

import re

from nlp.text import fingerprint, normalise

_LINK = re.compile(r"https?://\S+")
_MENTION = re.compile(r"@\w+")
_SYMBOL_SLANG = re.compile("[ㄱ-ㅣ_]|[^\\w\\s\u0e01-\u0e4e]")
_NEWS_ADDRESS = re.compile(
    r"news|ilbo|yna\.co|hani\.co|chosun|donga|joongang|khan\.co|v\.daum", re.I
)
_HEADLINE = re.compile(
    r"\[(?:속보|단독|종합|기사|[^\]]{0,8}뉴스)[^\]]{0,6}\]|출처 ?:|[가-힣]{3} 기자"
)


def clean_post(text: str) -> str:
    """Without links, mentions, and slang made of symbols such as ㅋㅋ, ㅠㅠ and ^^."""
    bare = _MENTION.sub(" ", _LINK.sub(" ", normalise(text)))
    return " ".join(_SYMBOL_SLANG.sub(" ", bare).split())


def post_fingerprint(text: str) -> str:
    """Equal for duplicates."""
    return fingerprint(clean_post(text))


def is_relayed(text: str) -> bool:
    """A retweet or a link to the news: not its author's own experience."""
    links = _LINK.findall(text)
    news = any(map(_NEWS_ADDRESS.search, links)) or bool(links and _HEADLINE.search(text))
    return news or text.lstrip().startswith("RT @")
