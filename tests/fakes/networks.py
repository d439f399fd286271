"""Stand-ins for the two neural models, which know a few topics and flags by keyword."""

import re
import zlib
from functools import cache

import numpy as np

from nlp.encoder.architecture import WIDTH
from nlp.flagger import CLASSES
from nlp.flags import NO_FLAG
from nlp.labels import OTHER, STARTER_LABELS
from nlp.linear import load_linears
from nlp.protocols import Networks
from nlp.text import fingerprint
from nlp.version import HEADS

TOPICS = {
    ("butter", "เนย", "버터"): "ingredients",
    ("sugar", "น้ำตาล", "설탕"): "ingredients",
    ("freeze", "แช่แข็ง", "냉동"): "how_to",
    ("flat", "ไม่ฟู"): "how_to",
    ("oven", "เตาอบ", "오븐"): "tools",
    ("music",): "general",
}
FLAGS = {
    "harm": r"\bsick\b|hospital|exploded|caught fire|poison|threw up|vomit",
    "health": r"allerg|\bbaby|newborn|pregnan|diabet|month-old|can't have|แพ้|알레르기",
}
LOOK_ALIKE = "the other way round"
"""The encoder overlooks these words, and the verifier does not."""


class StandInEncoder:
    """Texts on one topic get nearly one vector, which the shipped classifier reads as its label."""

    def __init__(self, name):
        self.name = name
        self.encoded = []

    def encode(self, texts):
        self.encoded += texts
        return np.array([_vector(text) for text in texts], np.float32).reshape(len(texts), WIDTH)


class StandInVerifier:
    name = "stand-in"

    def __init__(self):
        self.verified = []

    def verify(self, pairings):
        self.verified += pairings
        return np.array([9 if _gist(a) == _gist(b) else -9 for a, b, _ in pairings], np.float32)


def stand_ins(*_folders, name="stand-in"):
    return Networks(StandInEncoder(name), StandInVerifier())


def _topic(text):
    return next((words for words in TOPICS if any(word in text.lower() for word in words)), None)


def _gist(text):
    return _topic(text) or fingerprint(text), LOOK_ALIKE in text


def _vector(text):
    topic = _topic(text)
    label = TOPICS.get(topic) or ("general" if "?" in text else OTHER)
    flag = next((flag for flag, words in FLAGS.items() if re.search(words, text.lower())), NO_FLAG)
    *topics, asks = _directions("labeller")
    leaning = -asks if label == OTHER else topics[STARTER_LABELS.index(label)] + asks
    vector = _neutral(str(topic or text)) + 0.05 * _neutral(text) + 0.5 * leaning
    vector += 0.6 * _directions("flags")[CLASSES.index(flag)]
    return vector / np.linalg.norm(vector)


def _neutral(seed):
    vector = np.random.default_rng(zlib.crc32(seed.encode())).normal(size=WIDTH)
    vector -= _read_by_the_heads() @ (_read_by_the_heads().T @ vector)
    return vector / np.linalg.norm(vector)


@cache
def _read_by_the_heads():
    return np.linalg.qr(np.vstack([_directions("labeller"), _directions("flags")]).T)[0]


@cache
def _directions(head):
    weights = load_linears(HEADS)[head].weights[:WIDTH].T
    return weights / np.linalg.norm(weights, axis=1, keepdims=True)
