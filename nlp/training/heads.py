"""Fits the small models that read the encoder's vectors."""

import random
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from imblearn.over_sampling import RandomOverSampler
from sklearn.linear_model import LogisticRegression

from nlp.clauses import passage, passages
from nlp.grouping import near_pairs
from nlp.labels import OTHER, STARTER_LABELS
from nlp.linear import Linear, save_linears
from nlp.matching import JUDGE_FEATURES, VOTE_FEATURES, Matcher
from nlp.models import HEADS
from nlp.ngrams import ngram_counts
from nlp.pairs import ENGLISH_PAIR, RARITY_BITS, PairJudge
from nlp.protocols import Encoder, Question
from nlp.reader import Reader, asking_features, label_features
from nlp.spotter import Spotter
from nlp.training.corpus import Clip
from nlp.training.fitting import fit_binary
from nlp.training.spotter import fit_spotter

_UNFITTED = Linear(np.zeros(0), np.zeros(()))
_SIMULATED_OWNERS = 12
_VOTE_SHARE = 0.4
# Log-odds, calibrated on real comments: their look-alikes are closer than the corpus's.
_REAL_ENGLISH = -1.0
Asked = list[tuple[Question, tuple[str, ...]]]
"""A clip's questions as the reader finds them, each with its true groups."""


def fit_heads(clips: Sequence[Clip], encoder: Encoder, folder: Path, seed: int) -> None:
    """Calibration and the second stage learn only from clips that the earlier stages never saw."""
    seen = [clip for clip in clips if not clip.held_out]
    unseen = [clip for clip in clips if clip.held_out]
    spotter = fit_spotter(seen)
    labeller = fit_labeller(seen, spotter, encoder, seed)
    asking = fit_asking(unseen, spotter, labeller, encoder)
    reader = Reader(encoder, spotter, labeller, asking)
    asked = [read_clip(clip, reader) for clip in unseen if clip.grouped]
    judge = fit_judge(asked, fit_rarity(seen))
    matches = fit_matches(asked, judge, random.Random(seed))
    judge.model.weights[ENGLISH_PAIR] += _REAL_ENGLISH
    heads = {
        "spotter": spotter.model,
        "labeller": labeller,
        "asking": asking,
        "rarity": judge.rarity,
        "pairs": judge.model,
        "matches": matches,
    }
    save_linears(heads, folder / HEADS.name)


def fit_labeller(clips: Sequence[Clip], spotter: Spotter, encoder: Encoder, seed: int) -> Linear:
    examples = [example for clip in clips for example in clip.examples]
    rows = [
        pair
        for e in examples
        if e.parts
        for pair in zip(passages(e.text, e.parts), e.labels, strict=True)
    ]
    others = [example.text for example in examples if not example.parts]
    rows += [
        (passage(text, spot.parts[0]), OTHER)
        for text, spot in zip(others, spotter.spot(others), strict=True)
    ]
    texts = [text for text, _ in rows]
    labels = np.array([STARTER_LABELS.index(label) for _, label in rows])
    # Rare labels are lifted only part of the way: equal classes would cost them their precision.
    counts = np.bincount(labels)
    wanted = dict(
        enumerate(np.maximum(counts, np.sqrt(counts * np.median(counts))).astype(int).tolist())
    )
    features, labels = RandomOverSampler(sampling_strategy=wanted, random_state=seed).fit_resample(
        label_features(texts, encoder.encode(texts)), labels
    )
    model = LogisticRegression(C=2, max_iter=150, tol=1e-3).fit(features, labels)
    return Linear(model.coef_.T, model.intercept_)


def fit_asking(
    clips: Sequence[Clip], spotter: Spotter, labeller: Linear, encoder: Encoder
) -> Linear:
    examples = [example for clip in clips for example in clip.examples]
    spots = zip(examples, spotter.spot([example.text for example in examples]), strict=True)
    passed = [(example, spot) for example, spot in spots if spot.worth_encoding]
    texts = [passages(example.text, spot.parts)[0] for example, spot in passed]
    scores = labeller(label_features(texts, encoder.encode(texts)))
    features = asking_features(np.array([spot.chance for _, spot in passed]), scores)
    return fit_binary(features, np.array([bool(example.parts) for example, _ in passed]), 1)


def read_clip(clip: Clip, reader: Reader) -> Asked:
    examples = [example for example in clip.examples if example.groups]
    readings = reader.read([example.text for example in examples], range(len(examples)))
    return [(r.parts[0].question, e.groups) for r, e in zip(readings, examples, strict=True)]


def fit_rarity(clips: Sequence[Clip]) -> Linear:
    counts = ngram_counts(
        [example.text for clip in clips for example in clip.examples], RARITY_BITS
    )
    found_in = np.bincount(counts.indices, minlength=counts.shape[1])
    return Linear(np.log(counts.shape[0] / (found_in + 3)), np.zeros(()))


def fit_judge(clips: Sequence[Asked], rarity: Linear) -> PairJudge:
    features, same = [], []
    for asked in clips:
        questions = [question for question, _ in asked]
        left, right = near_pairs(questions, np.arange(len(asked)))
        features.append(PairJudge(rarity, _UNFITTED).features(questions, left, right))
        same += [
            not set(asked[a][1]).isdisjoint(asked[b][1]) for a, b in zip(left, right, strict=True)
        ]
    return PairJudge(rarity, fit_binary(np.vstack(features), np.array(same), 1))


def fit_matches(clips: Sequence[Asked], judge: PairJudge, chance: random.Random) -> Linear:
    """Plays owners who have answered anything from one of a clip's questions to most of them."""
    features, right = [], []
    for asked in clips:
        for _ in range(_SIMULATED_OWNERS):
            shuffled = chance.sample(asked, len(asked))
            answered = round((0.6 * len(asked)) ** chance.random() ** 0.7)
            answers = defaultdict(list)
            for question, groups in shuffled[:answered]:
                answers[groups[0]].append(question)
            arrivals, names = shuffled[answered:], list(answers)
            found = Matcher(judge, _UNFITTED).candidates(
                [q for q, _ in arrivals], list(answers.values()), [()] * len(arrivals)
            )
            for (_, groups), candidates in zip(arrivals, filter(None, found), strict=True):
                features.append(candidates.features)
                right += [names[answer] in groups for answer in candidates.answers]
    rows, weights, bias = np.vstack(features), np.zeros(features[0].shape[1]), np.zeros(())
    # Fitted together, the vote would get no weight: the corpus has only subjects the judge knows.
    for opinion, share in ((JUDGE_FEATURES, 1 - _VOTE_SHARE), (VOTE_FEATURES, _VOTE_SHARE)):
        model = fit_binary(rows[:, opinion], np.array(right), 10)
        weights[opinion], bias = share * model.weights, bias + share * model.bias
    return Linear(weights, bias)
