"""Stored questions as the models want them, with no text encoded and no pair verified twice."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from faq_store import vectors
from faq_store.database import Database
from faq_store.questions import StoredQuestion
from nlp import UnavailableError
from nlp.protocols import Encoder, Networks, Pairing, Question, Vectors, Verifier

Input = TypeVar("Input")


@dataclass(frozen=True)
class RememberingEncoder:
    encoder: Encoder
    db: Callable[[], Database]

    @property
    def name(self) -> str:
        return self.encoder.name

    def encode(self, texts: Sequence[str]) -> Vectors:
        keys = [vector_key(self.name, text) for text in texts]
        return _remembered(self.db(), keys, texts, self.encoder.encode)


@dataclass(frozen=True)
class RememberingVerifier:
    """A verdict's key begins with that of the question's vector, so the two are erased together."""

    verifier: Verifier
    encoder_name: str
    db: Callable[[], Database]

    @property
    def name(self) -> str:
        return self.verifier.name

    def verify(self, pairings: Sequence[Pairing]) -> Vectors:
        keys = [
            vector_key(self.encoder_name, asked) + vector_key(self.name, repr(rest))
            for asked, *rest in pairings
        ]
        return _remembered(self.db(), keys, pairings, self.verifier.verify).ravel()


def remembering(networks: Networks, db: Callable[[], Database]) -> Networks:
    encoder, verifier = networks
    return Networks(
        RememberingEncoder(encoder, db), RememberingVerifier(verifier, encoder.name, db)
    )


def _remembered(
    db: Database, keys: list[bytes], inputs: Sequence[Input], run: Callable[[list[Input]], Vectors]
) -> Vectors:
    known = vectors.load(db, keys)
    if new := {key: given for key, given in zip(keys, inputs, strict=True) if key not in known}:
        outputs = run(list(new.values()))
        if not np.isfinite(outputs).all():
            raise UnavailableError("A language model is damaged. The next start builds it again.")
        fresh = dict(zip(new, map(packed, outputs), strict=True))
        vectors.save(db, fresh)
        known |= fresh
    return unpacked([known[key] for key in keys])


def vector_key(model: str, text: str) -> bytes:
    return hashlib.blake2b(f"{model}\n{text}".encode(), digest_size=vectors.KEY_BYTES).digest()


def packed(vector: Vectors) -> bytes:
    return vector.astype("<f2").tobytes()


def unpacked(blobs: Sequence[bytes]) -> Vectors:
    width = len(blobs[0]) // 2 if blobs else 0
    return np.frombuffer(b"".join(blobs), "<f2").reshape(len(blobs), width).astype(np.float32)


def encoded(encoder: Encoder, stored: Iterable[StoredQuestion]) -> dict[int, Question]:
    """By the stored question's id."""
    rows = list(stored)
    pairs = zip(rows, encoder.encode([row.text for row in rows]), strict=True)
    return {row.id: Question(row.text, row.focus, vector, row.asks) for row, vector in pairs}
