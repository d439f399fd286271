"""The shape of mDeBERTa, for the ONNX graph and for training alike."""

import numpy as np
from numpy.typing import NDArray

LAYERS, HEADS, WIDTH = 12, 12, 768
HEAD_WIDTH = WIDTH // HEADS
NORM_EPSILON = 1e-7
TOKEN_TABLE = "deberta.embeddings.word_embeddings.weight"
DISTANCE_TABLE = "deberta.encoder.rel_embeddings.weight"
QUERY, KEY, VALUE = (f"attention.self.{part}_proj" for part in ("query", "key", "value"))
ATTENTION_INPUTS = QUERY, KEY, VALUE
MIXED, INNER, OUTPUT = "attention.output.dense", "intermediate.dense", "output.dense"
# Three terms are added in each attention score: content, and position both ways round.
ATTENTION_SCALE = (3 * HEAD_WIDTH) ** -0.5
# Entailment less contradiction.
VERDICT = np.array([1, 0, -1], np.float32)

QUESTION_TOKENS, ANSWER_TOKENS = 80, 16
MOST_TOKENS = 2 * QUESTION_TOKENS + ANSWER_TOKENS + 4
_BUCKETS, _EXACT, _FARTHEST = 256, 128, 511


def layer_name(layer: int) -> str:
    return f"deberta.encoder.layer.{layer}"


def distance_rows() -> NDArray[np.intp]:
    """The distance table's row for each distance from -MOST_TOKENS to MOST_TOKENS."""
    distances = np.arange(-MOST_TOKENS, MOST_TOKENS + 1)
    far = np.maximum(abs(distances), _EXACT) / _EXACT
    squeezed = np.ceil(np.log(far) / np.log(_FARTHEST / _EXACT) * (_EXACT - 1)) + _EXACT
    buckets = np.where(abs(distances) > _EXACT, np.sign(distances) * squeezed, distances)
    return np.asarray(buckets + _BUCKETS, np.intp)
