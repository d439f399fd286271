"""Fits the pair judge and the ranking of answers."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from nlp.grouping import near_pairs
from nlp.linear import Linear
from nlp.matching import Answer
from nlp.ngrams import ngram_counts
from nlp.pairs import RARITY_BITS, PairJudge
from nlp.protocols import Question
from nlp.reader import Reader
from nlp.shortlist import JUDGED, VOTED, Support, candidates
from nlp.training.corpus import Clip
from nlp.training.fitting import UNFITTED, fit_binary
from nlp.training.pairings import POINTERS

_VOTE_SHARE = 0.4
Asked = list[tuple[Question, tuple[str, ...]]]
"""A clip's questions as the reader finds them, each with its true groups."""


@dataclass(frozen=True)
class Day:
    """An owner has answered some questions, and others arrive."""

    answers: list[Answer]
    arrivals: list[Question]
    fitting: list[set[int]]
    """For each arrival, the positions of the answers that fit it."""


def read_clip(clip: Clip, reader: Reader) -> Asked:
    """With the comments that it mistakes for questions."""
    known = [row for row, example in enumerate(clip.examples) if example.groups]
    readings = reader.read([example.text for example in clip.examples], known)
    return [
        (reading.parts[0].question, example.groups)
        for reading, example in zip(readings, clip.examples, strict=True)
        if reading.parts
    ]


def days_on_clips(clips: Sequence[Asked], owners: int, chance: random.Random) -> Iterator[Day]:
    """Plays owners who have answered anything from one of a clip's questions to most of them."""
    for asked in clips:
        for _ in range(owners):
            shuffled = chance.sample(asked, len(asked))
            answered = round((0.6 * len(asked)) ** chance.random() ** 0.7)
            examples = defaultdict(list)
            for question, groups in shuffled[:answered]:
                examples[groups[:1]].append(question)
            examples.pop((), None)
            if examples:
                yield Day(
                    [Answer(POINTERS[len(name) % 6], found) for [name], found in examples.items()],
                    [question for question, _ in shuffled[answered:]],
                    [
                        {n for n, [name] in enumerate(examples) if name in groups}
                        for _, groups in shuffled[answered:]
                    ],
                )


def fit_rarity(clips: Sequence[Clip]) -> Linear:
    texts = [example.text for clip in clips for example in clip.examples]
    counts = ngram_counts(texts, RARITY_BITS)
    found_in = np.bincount(counts.indices, minlength=counts.shape[1])
    return Linear(np.log(counts.shape[0] / (found_in + 3)), np.zeros(()))


def fit_judge(clips: Sequence[Asked], rarity: Linear) -> PairJudge:
    features, same = [], []
    for asked in clips:
        questions = [question for question, _ in asked]
        left, right = near_pairs(questions, np.arange(len(asked)))
        features.append(PairJudge(rarity, UNFITTED).features(questions, left, right))
        same += [
            not set(asked[a][1]).isdisjoint(asked[b][1]) for a, b in zip(left, right, strict=True)
        ]
    return PairJudge(rarity, fit_binary(np.vstack(features), np.array(same), 1))


def fit_ranking(days: Sequence[Day], judge: PairJudge) -> Linear:
    supports, right = [], []
    for day in days:
        examples = [answer.examples for answer in day.answers]
        shortlists = candidates(judge, day.arrivals, examples, [()] * len(day.arrivals))
        for fitting, found in zip(day.fitting, shortlists, strict=True):
            supports += [candidate.support for candidate in found]
            right += [candidate.answer in fitting for candidate in found]
    rows, weights, bias = np.array(supports), np.zeros(len(Support._fields)), np.zeros(())
    # Fitted together, the vote would get no weight: the corpus has only subjects the judge knows.
    for opinion, share in ((JUDGED, 1 - _VOTE_SHARE), (VOTED, _VOTE_SHARE)):
        columns = list(map(Support._fields.index, opinion))
        model = fit_binary(rows[:, columns], np.array(right), 10)
        weights[columns] += share * model.weights
        bias = bias + share * model.bias
    return Linear(weights, bias)
