"""Picks a question's answer: shortlist, verify, and weigh the two into the chance that it fits."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from nlp.linear import Linear
from nlp.pairs import PairJudge
from nlp.protocols import Pairing, Question, Vectors, Verifier
from nlp.shortlist import Candidate, candidates
from nlp.text import Script, script_of

_MOST_VERIFIED = 2
WORTH_VERIFYING = 0.04
"""Below this chance a candidate is not verified, and so can never be suggested."""


class Answer(NamedTuple):
    text: str
    examples: Sequence[Question]
    """The questions that a person has seen it fit."""


@dataclass(frozen=True)
class Match:
    answer: int
    chance: float
    closest: str


@dataclass(frozen=True)
class Shortlisted:
    row: int
    """The position of the question asked."""
    candidate: Candidate
    odds: float
    asks: float
    english: bool
    verdict: float | None

    @property
    def opinions(self) -> tuple[float, float | None, bool]:
        return self.odds, self.verdict, self.english


@dataclass(frozen=True)
class Matcher:
    judge: PairJudge
    ranking: Linear
    verifier: Verifier
    calibration: Linear

    def best(
        self,
        asked: Sequence[Question],
        answers: Sequence[Answer],
        ruled_out: Sequence[Collection[int]],
    ) -> list[Match | None]:
        matches: list[Match | None] = [None] * len(asked)
        for found in self.verified(asked, answers, ruled_out):
            chance = found.asks * float(
                expit(found.odds)
                if found.verdict is None
                else verified_chance(self.calibration, np.array(found.opinions))
            )
            if not (earlier := matches[found.row]) or chance > earlier.chance:
                matches[found.row] = Match(
                    found.candidate.answer, chance, found.candidate.closest.text
                )
        return matches

    def verified(
        self,
        asked: Sequence[Question],
        answers: Sequence[Answer],
        ruled_out: Sequence[Collection[int]],
    ) -> list[Shortlisted]:
        """Each question's likeliest candidates, with a verdict on those that are worth one."""
        examples = [answer.examples for answer in answers]
        leniency = _leniency([example for found in examples for example in found])
        shortlist: list[tuple[int, Candidate, float, float, bool]] = []
        pairings = {}
        for row, found in enumerate(candidates(self.judge, asked, examples, ruled_out)):
            odds = self.ranking(np.array([c.support for c in found])) if found else np.empty(0)
            asks = asked[row].asks + (1 - asked[row].asks) * leniency
            english = script_of(asked[row].text) == Script.OTHER
            for place in np.argsort(-odds)[:_MOST_VERIFIED]:
                candidate = found[place]
                if expit(odds[place]) * asks >= WORTH_VERIFYING:
                    pairings[len(shortlist)] = Pairing(
                        asked[row].text, candidate.closest.text, answers[candidate.answer].text
                    )
                shortlist.append((row, candidate, float(odds[place]), asks, english))
        odds = self.verifier.verify(list(pairings.values()))
        verdicts = dict(zip(pairings, odds.tolist(), strict=True))
        return [Shortlisted(*found, verdicts.get(n)) for n, found in enumerate(shortlist)]


def verified_chance(calibration: Linear, opinions: NDArray[np.floating]) -> Vectors:
    """A product of chances, so that a sure shortlist cannot outvote the verifier."""
    return np.asarray(expit(calibration(opinions)).prod(-1))


def _leniency(answered: Sequence[Question]) -> float:
    """Where the owner answers what hardly looks like a question, looks count for less."""
    return min(1, 4 * sum(1 - question.asks for question in answered) / (len(answered) + 5))
