"""Picks the nearest answer for a question, with a calibrated chance that it is right."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit, logit

from nlp.linear import Linear
from nlp.neighbours import nearest
from nlp.pairs import PairJudge
from nlp.protocols import Question, Vectors, vectors_of
from nlp.text import fingerprint

_NEIGHBOURS = 24
_NO_RIVAL = -6.0
_IDENTICAL = 0.99


@dataclass(frozen=True)
class Match:
    answer: int
    chance: float
    closest: str


@dataclass(frozen=True)
class Candidate:
    answer: int
    closest: Question
    features: list[float]
    benefit_of_doubt: float
    """How much the question looks like one, next to those that the answer was given to."""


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
        matches: list[Match | None] = []
        for question, found in zip(asked, self.candidates(asked, answers, ruled_out), strict=True):
            if not found:
                matches.append(None)
                continue
            identical = [
                c for c in found if fingerprint(c.closest.text) == fingerprint(question.text)
            ]
            chances = expit(self.calibration(np.array([c.features for c in found], np.float32)))
            best, chance = found[chances.argmax()], float(chances.max())
            if len(identical) == 1:
                best, chance = identical[0], _IDENTICAL
            matches.append(Match(best.answer, chance * best.benefit_of_doubt, best.closest.text))
        return matches

    def candidates(
        self,
        asked: Sequence[Question],
        answers: Sequence[Sequence[Question]],
        ruled_out: Sequence[Collection[int]],
    ) -> list[list[Candidate]]:
        examples = [example for answer in answers for example in answer]
        owner = np.repeat(np.arange(len(answers)), [len(answer) for answer in answers])
        near = nearest(vectors_of(asked), vectors_of(examples), _NEIGHBOURS)
        left = np.repeat(np.arange(len(asked)), near.shape[1])
        chances = self.judge.chances([*asked, *examples], left, near.ravel() + len(asked))
        odds: Vectors = logit(chances.clip(1e-4, 1 - 1e-4)).reshape(near.shape)
        usual = [float(np.mean([example.asks for example in answer])) for answer in answers]
        found = []
        for question, rows, scores, refused in zip(asked, near, odds, ruled_out, strict=True):
            by_answer: dict[int, list[tuple[float, int]]] = {}
            for score, row in sorted(
                zip(scores.tolist(), rows.tolist(), strict=True), reverse=True
            ):
                if owner[row] not in refused:
                    by_answer.setdefault(int(owner[row]), []).append((score, row))
            tops = [pairs[0][0] for pairs in by_answer.values()] + [_NO_RIVAL] * 2
            found.append(
                [
                    Candidate(
                        answer,
                        examples[pairs[0][1]],
                        [
                            pairs[0][0],
                            float(np.mean([score for score, _ in pairs[:3]])),
                            max(tops[0 if rank else 1], _NO_RIVAL),
                            float(np.log(min(len(answers[answer]), 6))),
                        ],
                        min(1, question.asks / max(usual[answer], 0.01)),
                    )
                    for rank, (answer, pairs) in enumerate(list(by_answer.items())[:3])
                ]
            )
        return found
