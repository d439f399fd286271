"""Stored questions as the models want them, with no text encoded twice."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from faq_store import vectors
from faq_store.database import Database
from faq_store.questions import StoredQuestion
from nlp.protocols import Encoder, Question, Vectors


@dataclass(frozen=True)
class RememberingEncoder:
    encoder: Encoder
    db: Callable[[], Database]

    @property
    def name(self) -> str:
        return self.encoder.name

    def encode(self, texts: Sequence[str]) -> Vectors:
        keys = [vector_key(self.name, text) for text in texts]
        known = vectors.load(self.db(), keys)
        if new := {key: text for key, text in zip(keys, texts, strict=True) if key not in known}:
            fresh = dict(
                zip(new, map(packed, self.encoder.encode(list(new.values()))), strict=True)
            )
            vectors.save(self.db(), fresh)
            known |= fresh
        return unpacked([known[key] for key in keys])


def vector_key(model: str, text: str) -> bytes:
    return hashlib.blake2b(f"{model}\n{text}".encode(), digest_size=16).digest()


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
