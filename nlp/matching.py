"""Picks the nearest answer for a question, with a calibrated chance that it is right.

Two opinions are weighed. The pair judge knows kitchen talk. A kernel regression over the nearest
answered questions knows only this clip, and so holds up on subjects that the corpus lacks.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.special import expit, logit

from nlp.linear import Linear
from nlp.neighbours import nearest
from nlp.pairs import Agreement, PairJudge, Rows, agreement, spelling
from nlp.protocols import Question, Vectors, vectors_of
from nlp.text import fingerprint

JUDGE_FEATURES, VOTE_FEATURES = [0, 1, 2, 3, 6], [4, 5, 6]
_NEIGHBOURS = 24
_NO_RIVAL = -3.0
_IDENTICAL = 0.99
_KERNEL_SHARPNESS, _RIDGE = 20, 0.3
# A look-alike can fool both opinions, so only the same terms may be sure enough to go out unseen.
_MOST_CHANCE = {Agreement.SAME_TERMS: 1, Agreement.SOME_DIFFER: 0.96, Agreement.CONFLICT: 0.85}


@dataclass(frozen=True)
class Match:
    answer: int
    chance: float
    closest: str


@dataclass(frozen=True)
class Candidates:
    answers: list[int]
    closest: list[Question]
    features: Vectors


@dataclass(frozen=True)
class Matcher:
    judge: PairJudge
    calibration: Linear

    def best(
        self,
        asked: Sequence[Question],
        answers: Sequence[Sequence[Question]],
        ruled_out: Sequence[Collection[int]],
    ) -> list[Match | None]:
        """Each answer is given as the questions that it is known to fit."""
        leniency = _leniency([example for answer in answers for example in answer])
        return [
            self._pick(question, found, leniency) if found else None
            for question, found in zip(
                asked, self.candidates(asked, answers, ruled_out), strict=True
            )
        ]

    def candidates(
        self,
        asked: Sequence[Question],
        answers: Sequence[Sequence[Question]],
        ruled_out: Sequence[Collection[int]],
    ) -> list[Candidates | None]:
        examples = [example for answer in answers for example in answer]
        sizes = np.array([len(answer) for answer in answers])
        near = nearest(vectors_of(asked), vectors_of(examples), _NEIGHBOURS)
        used, places = np.unique(near, return_inverse=True)
        questions = [*asked, *(examples[row] for row in used)]
        neighbours = places.reshape(near.shape) + len(asked)
        left = np.repeat(np.arange(len(asked)), near.shape[1])
        chances = self.judge.chances(questions, left, neighbours.ravel())
        odds = logit(chances.clip(1e-4, 1 - 1e-4)).reshape(near.shape)
        owners = np.repeat(np.arange(len(answers)), sizes)[near]
        vectors = vectors_of(questions)
        spelt = spelling([question.text for question in questions], self.judge.rarity)

        found: list[Candidates | None] = []
        for row, refused in enumerate(ruled_out):
            if not (choices := sorted(set(owners[row].tolist()) - set(refused))):
                found.append(None)
                continue
            member = owners[row] == np.array(choices)[:, None]
            ranked = np.where(member, odds[row], -np.inf)
            best_three = np.sort(ranked)[:, -3:]
            votes = member @ _vote_weights(np.append(neighbours[row], row), vectors, spelt)
            columns = [
                best_three[:, -1],
                best_three.mean(1, where=np.isfinite(best_three)),
                _rivals(best_three[:, -1], _NO_RIVAL),
                np.log(np.minimum(sizes[choices], 6)),
                votes,
                _rivals(votes, 0),
                # With few examples, having no rival means little.
                np.full(len(choices), 1 / near.shape[1]),
            ]
            closest = [questions[place] for place in neighbours[row][ranked.argmax(1)]]
            found.append(Candidates(choices, closest, np.array(columns, np.float32).T))
        return found

    def _pick(self, question: Question, found: Candidates, leniency: float) -> Match:
        chances = expit(self.calibration(found.features))
        mark = fingerprint(question.text)
        identical = [n for n, other in enumerate(found.closest) if fingerprint(other.text) == mark]
        best, chance = int(chances.argmax()), float(chances.max())
        if len(identical) == 1:
            return Match(found.answers[identical[0]], _IDENTICAL, found.closest[identical[0]].text)
        asks = question.asks + (1 - question.asks) * leniency
        chance *= _MOST_CHANCE[agreement(question, found.closest[best])]
        return Match(found.answers[best], chance * asks, found.closest[best].text)


def _leniency(answered: Sequence[Question]) -> float:
    """Where the owner answers what hardly looks like a question, looks count for less."""
    return min(1, 4 * sum(1 - question.asks for question in answered) / (len(answered) + 5))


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
