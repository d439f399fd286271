"""The default grouper: average linkage on the second stage's chances, between near neighbours."""

import heapq
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from nlp.neighbours import nearest
from nlp.pairs import PairJudge
from nlp.protocols import Question, Seed, vectors_of
from nlp.text import fingerprint

JOIN_CHANCE = 0.3
_NEIGHBOURS = 30


@dataclass(frozen=True)
class LinkageGrouper:
    judge: PairJudge
    join_chance: float = JOIN_CHANCE

    def group(self, seeds: Sequence[Seed]) -> list[int]:
        questions = [question for seed in seeds for question in seed.questions]
        counts = np.array([len(seed.questions) for seed in seeds])
        owner = np.repeat(np.arange(len(seeds)), counts)
        left, right = near_pairs(questions, owner)
        chances = (
            self.judge.chances(questions, left, right) / counts[owner[left]] / counts[owner[right]]
        )
        links = sparse.coo_array((chances, (owner[left], owner[right])), (len(seeds), len(seeds)))
        linkage = Linkage(seeds)
        linkage.link((links + links.T).tocoo())
        twins: dict[str, int] = {}
        for question, seed in zip(questions, owner.tolist(), strict=True):
            linkage.join(twins.setdefault(fingerprint(question.text), seed), seed)
        linkage.join_above(self.join_chance)
        return [linkage.root(seed) for seed in range(len(seeds))]


def most_typical(questions: Sequence[Question]) -> int:
    """The position of the best title: near the rest, plainly a question, and short to read."""
    vectors = vectors_of(questions)
    lengths = np.array([len(question.text.encode()) for question in questions])
    asks = np.array([question.asks for question in questions])
    return int(
        (vectors @ vectors.mean(0) + 0.05 * asks - 0.0002 * np.maximum(lengths, 70)).argmax()
    )


def near_pairs(questions: Sequence[Question], owner: NDArray[np.intp]) -> NDArray[np.intp]:
    vectors = vectors_of(questions)
    right = nearest(vectors, vectors, _NEIGHBOURS)
    left = np.broadcast_to(np.arange(len(vectors))[:, None], right.shape)
    keys = (np.minimum(left, right) * len(vectors) + np.maximum(left, right))[
        owner[left] != owner[right]
    ]
    return np.array(np.divmod(np.unique(keys), len(vectors)))


class Linkage:
    """Sparse, and honours what people ruled out; scipy's linkage does neither."""

    def __init__(self, seeds: Sequence[Seed]) -> None:
        self.parent = list(range(len(seeds)))
        self.size = [max(seed.size, 1) for seed in seeds]
        self.fixed = [seed.fixed for seed in seeds]
        self.apart = [set(seed.apart_from) for seed in seeds]
        self.links: dict[int, dict[int, float]] = defaultdict(dict)

    def link(self, links: sparse.coo_array) -> None:
        """The mean chance between each pair of seeds, both ways round."""
        for a, b, chance in zip(*(x.tolist() for x in (*links.coords, links.data)), strict=True):
            self.links[a][b] = chance

    def root(self, seed: int) -> int:
        while self.parent[seed] != seed:
            self.parent[seed] = self.parent[self.parent[seed]]
            seed = self.parent[seed]
        return seed

    def join(self, a: int, b: int) -> bool:
        a, b = self.root(a), self.root(b)
        if (
            a == b
            or (self.fixed[a] and self.fixed[b])
            or self._refuses(a, b)
            or self._refuses(b, a)
        ):
            return False
        share = self.size[a] / (self.size[a] + self.size[b])
        ours, theirs = self.links.pop(a, {}), self.links.pop(b, {})
        for other in (ours.keys() | theirs.keys()) - {a, b}:
            chance = share * ours.get(other, 0) + (1 - share) * theirs.get(other, 0)
            self.links[a][other] = self.links[other][a] = chance
            self.links[other].pop(b, None)
        self.parent[b] = a
        self.size[a] += self.size[b]
        self.fixed[a] |= self.fixed[b]
        self.apart[a] |= self.apart[b]
        return True

    def join_above(self, least: float) -> None:
        queue = [
            (-c, a, b)
            for a, row in self.links.items()
            for b, c in row.items()
            if a < b and c >= least
        ]
        heapq.heapify(queue)
        while queue:
            chance, a, b = heapq.heappop(queue)
            if self.links[a].get(b) == -chance and self.join(a, b):
                for other, joined in self.links[a].items():
                    if joined >= least:
                        heapq.heappush(queue, (-joined, a, other))

    def _refuses(self, a: int, b: int) -> bool:
        return any(self.root(seed) == b for seed in self.apart[a])
