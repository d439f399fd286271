"""A stand-in encoder that knows a few topics by keyword."""

import zlib
from functools import cache

import numpy as np

from nlp.encoder.base_model import WIDTH
from nlp.labels import OTHER, STARTER_LABELS
from nlp.linear import load_linears
from nlp.models import HEADS

TOPICS = {
    ("butter", "เนย", "버터"): "ingredients",
    ("sugar", "น้ำตาล", "설탕"): "ingredients",
    ("freeze", "แช่แข็ง", "냉동"): "how_to",
    ("flat", "ไม่ฟู"): "how_to",
    ("oven", "เตาอบ", "오븐"): "tools",
    ("music",): "general",
}


class StandInEncoder:
    """Texts on one topic get nearly one vector, which the shipped classifier reads as its label."""

    def __init__(self, name="stand-in"):
        self.name = name
        self.encoded = []

    def encode(self, texts):
        self.encoded += texts
        return np.array([_vector(text) for text in texts], np.float32).reshape(len(texts), WIDTH)


def stand_in(*_folders):
    return StandInEncoder()


def _vector(text):
    topic = next((words for words in TOPICS if any(word in text.lower() for word in words)), None)
    label = TOPICS.get(topic) or ("general" if "?" in text else OTHER)
    vector = (
        _neutral(str(topic or text))
        + 0.05 * _neutral(text)
        + 0.8 * _directions()[STARTER_LABELS.index(label)]
    )
    return vector / np.linalg.norm(vector)


def _neutral(seed):
    vector = np.random.default_rng(zlib.crc32(seed.encode())).normal(size=WIDTH)
    return vector / np.linalg.norm(vector)


@cache
def _directions():
    weights = load_linears(HEADS)["labeller"].weights[:WIDTH].T
    return weights / np.linalg.norm(weights, axis=1, keepdims=True)
