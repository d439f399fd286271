"""Search that forgives a slip in each word."""

import re
import string
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from rapidfuzz.distance import OSA

from faq_store import groups, questions, search
from faq_store.comments import Comment
from faq_store.database import Database
from faq_store.groups import Group
from faq_store.search_terms import is_unspaced, search_words, spelling
from nlp.text import words as dictionary_words

_MOST_WORDS, _LONGEST_MENDED, _TEXTS_READ = 10, 30, 500
_ENOUGH_OF_THE_QUERY = 1 / 3
_PARTICLE = re.compile("(?<=[가-힣]{2})(?:[은는이가을를도로]|으로|에서?)$")


@dataclass(frozen=True)
class Found:
    answers: list[Group]
    comments: list[Comment]
    mended: str | None
    """The words that were looked for, if they are not those typed."""


def find(db: Database, text: str, most_answers: int, limit: int, offset: int = 0) -> Found:
    typed = search_words(text)[:_MOST_WORDS]
    # Answers are few enough to read through.
    entries = [(n, spelling(title), spelling(said)) for n, title, said in search.answer_texts(db)]
    answer_text = "\n".join(f"{title}\n{said}" for _, title, said in entries)
    words = [_mended(db, word, answer_text) for word in typed]
    comments = search.find_comments(db, words, limit, offset)
    asked = questions.of_comments(db, [comment.id for comment in comments])
    ranked = _ranked(words, entries, {question.group_id for question in asked})[:most_answers]
    answers = sorted(groups.several(db, ranked), key=lambda group: ranked.index(group.id))
    return Found(answers, comments, " ".join(words) if words != typed else None)


def _ranked(
    words: Sequence[str], entries: Sequence[tuple[int, str, str]], asked_so: set[int | None]
) -> list[int]:
    """By how much of the query each holds. `asked_so` have a viewer's question with all of it."""
    parts = [_PARTICLE.sub("", part) for word in words for part in dictionary_words(word)]
    patterns = [(len(part), _occurring(part)) for part in parts]
    whole, scores = sum(size for size, _ in patterns), {}
    for group_id, title, said in entries:
        held = sum(
            size * (1.1 if p.search(title) else bool(p.search(said))) for size, p in patterns
        )
        scores[group_id] = max(held, whole * (group_id in asked_so))
    enough = [n for n, score in scores.items() if score > _ENOUGH_OF_THE_QUERY * whole]
    return sorted(enough, key=lambda group_id: -scores[group_id])


def _occurring(word: str) -> re.Pattern[str]:
    return re.compile(word if is_unspaced(word) else rf"(?<![a-z\d]){word}")


def _mended(db: Database, word: str, answer_text: str) -> str:
    """A word that occurs nowhere gives way to the commonest one that is a slip away from it."""
    if len(_keys(word)) < 4 or len(word) > _LONGEST_MENDED:
        return word
    if (
        word.isdecimal()
        or _occurring(word).search(answer_text)
        or search.find_comments(db, [word], 1)
    ):
        return word
    if is_unspaced(word):  # one slip leaves one end whole
        middle = len(word) // 2
        ends = word[:middle], word[middle + (len(word) > 2) :]
        texts = [c.text for end in ends for c in search.find_comments(db, [end], _TEXTS_READ)]
        patterns = _slips(word, ["[\u0e01-\u0e4e가-힣]"])
    else:
        texts = search.texts_with_any(db, _slips(word, string.ascii_lowercase), _TEXTS_READ)
        patterns = [rf"\b{slip}\b" for slip in _slips(word, ["[a-z]"])]
    read = "\n".join([answer_text, *map(spelling, texts)])
    near = Counter(other for pattern in patterns for other in re.findall(pattern, read))
    close = (
        other for other, _ in near.most_common() if OSA.distance(_keys(word), _keys(other)) <= 1
    )
    return next(close, word)


def _slips(word: str, letters: Sequence[str]) -> list[str]:
    """Two letters swapped, one missed, one wrong or one too many."""
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    return [
        *(left + right[1] + right[0] + right[2:] for left, right in cuts if len(right) > 1),
        *(left + letter + right for left, right in cuts for letter in letters),
        *(left + letter + right[1:] for left, right in cuts[:-1] for letter in letters),
        *(left + right[1:] for left, right in cuts if right and len(word) > 2),
    ]


def _keys(word: str) -> str:
    """A Korean syllable is two or three keys."""
    return unicodedata.normalize("NFD", word)
