"""Ranks a clip's answers for a question, cheaply, so that only the likeliest are verified.

Two opinions are weighed. The pair judge knows kitchen talk. A kernel regression over the nearest
answered questions knows only this clip, and so holds up on subjects that the corpus lacks.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.special import logit

from nlp.neighbours import nearest
from nlp.pairs import PairJudge, Rows, spelling
from nlp.protocols import Question, Vectors, vectors_of

_NEIGHBOURS = 24
_NO_RIVAL = -3.0
_KERNEL_SHARPNESS, _RIDGE = 20, 0.3


class Support(NamedTuple):
    """What speaks for one answer. The judge's figures are log odds."""

    best_example: float
    best_three: float
    rival_example: float
    examples: float
    vote: float
    rival_vote: float
    fewness: float
    """With few examples on the clip, having no rival means little."""


JUDGED = ("best_example", "best_three", "rival_example", "examples", "fewness")
VOTED = ("vote", "rival_vote", "fewness")


@dataclass(frozen=True)
class Candidate:
    answer: int
    closest: Question
    support: Support


def candidates(
    judge: PairJudge,
    asked: Sequence[Question],
    answers: Sequence[Sequence[Question]],
    ruled_out: Sequence[Collection[int]],
) -> list[list[Candidate]]:
    """For each question. An answer is given as the questions that it is known to fit."""
    examples = [example for answer in answers for example in answer]
    sizes = np.array([len(answer) for answer in answers])
    near = nearest(vectors_of(asked), vectors_of(examples), _NEIGHBOURS)
    used, places = np.unique(near, return_inverse=True)
    questions = [*asked, *(examples[row] for row in used)]
    neighbours = places.reshape(near.shape) + len(asked)
    left = np.repeat(np.arange(len(asked)), near.shape[1])
    chances = judge.chances(questions, left, neighbours.ravel())
    odds = logit(chances.clip(1e-4, 1 - 1e-4)).reshape(near.shape)
    owners = np.repeat(np.arange(len(answers)), sizes)[near]
    vectors = vectors_of(questions)
    spelt = spelling([question.text for question in questions], judge.rarity)

    def for_one(row: int, choices: list[int]) -> list[Candidate]:
        member = owners[row] == np.array(choices, int)[:, None]
        ranked = np.where(member, odds[row], -np.inf)
        best_three = np.sort(ranked)[:, -3:]
        votes = member @ _vote_weights(np.append(neighbours[row], row), vectors, spelt)
        columns = (
            best_three[:, -1],
            best_three.mean(1, where=np.isfinite(best_three)),
            _rivals(best_three[:, -1], _NO_RIVAL),
            np.log(np.minimum(sizes[choices], 6)),
            votes,
            _rivals(votes, 0),
            np.full(len(choices), 1 / near.shape[1]),
        )
        closest = (questions[place] for place in neighbours[row][ranked.argmax(1)])
        supports = map(Support._make, np.array(columns).T.tolist())
        return list(map(Candidate, choices, closest, supports))

    allowed = (set(owners[row].tolist()) - set(refused) for row, refused in enumerate(ruled_out))
    return [for_one(row, sorted(choices)) if choices else [] for row, choices in enumerate(allowed)]


def _vote_weights(rows: Rows, vectors: Vectors, spelt: sparse.csr_array) -> NDArray[np.floating]:
    """How much each of `rows` says about the last one, by kernel ridge regression."""
    meaning = np.exp(_KERNEL_SHARPNESS * (vectors[rows] @ vectors[rows].T - 1))
    letters = spelt[rows]
    kernel = (meaning + (letters @ letters.T).toarray()) / 2
    return np.linalg.solve(kernel[:-1, :-1] + _RIDGE * np.eye(len(rows) - 1), kernel[:-1, -1])


def _rivals(scores: NDArray[np.floating], floor: float) -> NDArray[np.floating]:
    """For each score, the best of the others."""
    second, first = np.sort([*scores, floor])[-2:]
    return np.asarray(np.where(scores == first, second, first))
