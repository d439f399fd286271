"""What the page's search knows of an entry beyond what it shows."""

import re
from collections import Counter

from jobs.reports.faq.contents import Item
from nlp.glossary import terms_in
from nlp.text import words

_MOST_WORDS = 60
_NOT_A_KEY_WORD = re.compile(r"https?://\S+|www\.\S+|\S*\d{4}\S*|\S+ ?님")
_PROPER_NOUN = re.compile(r"(?<=[^.?!\s] )[A-Z][a-z]+\b|^[A-Z][a-z]+(?= [A-Z][a-z]|,)")


def key_words(item: Item) -> list[str]:
    """Of viewers' other wordings, in alphabetical order, so that no comment can be read back."""
    counts = Counter(word for text in set(item.also_asked) for word in set(_words(text)))
    for word in words(item.question):
        del counts[word]
    return sorted(sorted(counts, key=lambda word: (-counts[word], word))[:_MOST_WORDS])


def named_terms(item: Item) -> list[int]:
    """Positions in the glossary, by which aubergine finds eggplant, and มะเขือ finds both."""
    return sorted({term for text in {item.question, *item.also_asked} for term in terms_in(text)})


def _words(text: str) -> list[str]:
    """A word with a capital may be someone's name, unless the glossary knows it."""
    text = _NOT_A_KEY_WORD.sub(" ", text).replace("'", "")
    text = _PROPER_NOUN.sub(lambda noun: noun[0] if terms_in(noun[0]) else "", text)
    return [word for word in words(text) if len(word) > 1 or not word.isascii()]
