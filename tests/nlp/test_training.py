"""What training reads. Tuning itself needs PyTorch, and is not run here."""

import random
from statistics import fmean

import numpy as np
import pytest
from scipy.special import expit

from nlp import thresholds
from nlp.cautions import opens_with_bare_yes_or_no
from nlp.labels import STARTER_LABELS
from nlp.matching import verified_chance
from nlp.ngrams import ngram_counts
from nlp.training.calibration import fit_calibration
from nlp.training.corpus import read_corpus, read_flagged
from nlp.training.minimal_pairs import read_minimal_pairs
from nlp.training.pairings import from_minimal_pairs


@pytest.fixture(scope="module")
def items():
    return read_minimal_pairs()


def test_every_question_of_the_corpus_has_a_known_label_and_one_marked_part():
    for clip in read_corpus():
        for example in clip.examples:
            assert len(example.parts) == len(example.groups), example
            assert set(example.labels) <= set(STARTER_LABELS[:-1]), example
    assert len({comment.flags for comment in read_flagged() if len(comment.flags) < 2}) == 6


def test_shared_spelling_does_not_tell_repeats_from_look_alikes(items):
    def overlap(side):
        pairs = [(item.question, text) for item in items for text in getattr(item, side)]
        asked, other = (ngram_counts(texts, 18).sign() for texts in zip(*pairs, strict=True))
        return fmean(asked.multiply(other).sum(1) / asked.sum(1))

    assert overlap("repeats") == pytest.approx(overlap("look_alikes"), abs=0.05)


def test_a_yes_or_no_is_only_ever_shown_with_its_own_question(items):
    some = items[::20]
    own = {(text, item.answer) for item in some for text in (item.question, *item.repeats)}
    pairings = [pairing for pairing, _ in from_minimal_pairs(some, str, random.Random(0))]
    hidden = [p.answer for p in pairings if (p.answered, p.answer) not in own]
    assert hidden
    assert not any(map(opens_with_bare_yes_or_no, hidden))


def test_calibration_recovers_the_true_chance_and_a_sure_rank_cannot_outvote_the_verdict():
    chance = np.random.default_rng(0)
    opinions = np.column_stack([chance.normal([-1, 5], [2, 1], (4000, 2)), np.ones(4000)])
    true = expit(opinions[:, 0] + opinions[:, 1] / 4 - 1)
    fitted = fit_calibration(np.column_stack([opinions, chance.random(len(true)) < true]))
    assert abs(verified_chance(fitted, opinions) - true).mean() < 0.03
    assert verified_chance(fitted, np.array([20, -2, 1])) < 0.5
    assert verified_chance(fitted, np.array([20, 2, 1])) < thresholds.AUTO_REPLY
