"""Whether two posts on different platforms are the same clip. Nothing here reads or writes."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from nlp.text import fingerprint, normalise

_DAY = 86_400
_LEAST_LIKENESS = ((3 * _DAY, 0.5), (45 * _DAY, 0.7), (math.inf, 0.85))
"""By how far apart they were posted. An unknown date counts as far."""
_CLEAR_LEAD = 0.1
_OPENING_CHARACTERS = 300
_FEWEST_PIECES = 2
_TELLING_BELOW = 40
"""A piece that more posts than this hold finds no candidates, which keeps the work in step."""
_CANDIDATES = 10
_NOISE = re.compile(r"https?://\S+|www\.\S+|[#@][^\s#@\d]\S*")
_EPISODE = re.compile(
    r"(?:\b(?:part|pt|ep|episode|day|vol|no)|ตอนที่|ตอน|ภาค|พาร์ท|วันที่|#)\W{0,2}(\d+)"
    r"|(\d+) ?(?:편|화|탄|부|일차)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Post:
    id: int
    platform: str
    title: str
    caption: str = ""
    published_at: float | None = None


def same_clips(posts: Sequence[Post]) -> list[tuple[int, int]]:
    """Pairs of ids, the smaller first, where each is clearly the other's likeliest there."""
    texts = _Texts(posts)
    rivals: dict[tuple[int, str], dict[int, float]] = defaultdict(dict)
    for one in posts:
        for other in texts.candidates(one):
            if (margin := texts.margin(one, other)) is not None:
                rivals[one.id, other.platform][other.id] = margin
                rivals[other.id, one.platform][one.id] = margin
    chosen = {(post_id, _clear_best(found)) for (post_id, _), found in rivals.items()}
    return sorted((a, b) for a, b in chosen if b and a < b and (b, a) in chosen)


def _clear_best(margins: dict[int, float]) -> int | None:
    (best, margin), *rest = sorted(margins.items(), key=lambda item: -item[1])
    return best if margin >= 0 and (not rest or margin - rest[0][1] >= _CLEAR_LEAD) else None


class _Texts:
    """Runs of letters serve for Thai and Korean too. What many posts share counts for little."""

    def __init__(self, posts: Sequence[Post]) -> None:
        self.titles = {post.id: _pieces(post.title) for post in posts}
        self.wholes = {
            post.id: self.titles[post.id] | _pieces(post.caption[:_OPENING_CHARACTERS])
            for post in posts
        }
        self.holders: dict[str, list[Post]] = defaultdict(list)
        for post in posts:
            for piece in self.wholes[post.id]:
                self.holders[piece].append(post)
        # Being on each platform once is what the same clip looks like, so only repeats cost.
        self.weights = {
            piece: max(Counter(post.platform for post in holders).values()) ** -2.0
            for piece, holders in self.holders.items()
        }

    def candidates(self, post: Post) -> list[Post]:
        shared = Counter(
            other
            for piece in sorted(self.titles[post.id])
            if len(self.holders[piece]) < _TELLING_BELOW
            for other in self.holders[piece]
            if other.platform != post.platform
        )
        return [other for other, _ in shared.most_common(_CANDIDATES)]

    def margin(self, one: Post, other: Post) -> float | None:
        """By how much they are more alike than their dates ask for. None if they cannot be."""
        episodes = _episodes(one.title), _episodes(other.title)
        if all(episodes) and episodes[0] != episodes[1]:
            return None
        # A caption often wraps the title in more words, so the better direction counts for more.
        less, more = sorted((self._found_in(one, other), self._found_in(other, one)))
        dated = one.published_at and other.published_at
        apart = abs((one.published_at or 0) - (other.published_at or 0)) if dated else math.inf
        least = next(likeness for seconds, likeness in _LEAST_LIKENESS if apart <= seconds)
        return (2 * more + less) / 3 - least

    def _found_in(self, one: Post, other: Post) -> float:
        title = self.titles[one.id]
        if len(title) < _FEWEST_PIECES:
            return 0
        return self._weight(title & self.wholes[other.id]) / self._weight(title)

    def _weight(self, pieces: Iterable[str]) -> float:
        return math.fsum(self.weights[piece] for piece in pieces)


def _pieces(text: str) -> set[str]:
    """A Hangul block is a whole syllable, so two of them say as much as four letters."""
    bare = _NOISE.sub(" ", normalise(text))
    if not any(map(str.isalpha, bare)):
        return set()
    letters = fingerprint(bare)
    sizes = (2 if "가" <= letter <= "힣" else 4 for letter in letters)
    return {letters[n : n + size] for n, size in enumerate(sizes) if n + size <= len(letters)}


def _episodes(title: str) -> set[int]:
    return {int(before or after) for before, after in _EPISODE.findall(normalise(title))}
