"""Hashed character n-grams: the words, endings and particles of all three languages at once."""

import re
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from scipy import sparse

_LONGEST = 6
_CHARACTERS_AT_ONCE = 100_000
_DIGITS = re.compile(r"\d+")
_PRIME = np.uint64(0x9E3779B97F4A7C15)


def in_slices(texts: Sequence[str]) -> list[Sequence[str]]:
    """Hashing takes hundreds of bytes for each character, so it is given only so many at once."""
    slice_of = np.cumsum([len(text) for text in texts]) // _CHARACTERS_AT_ONCE
    cuts = [0, *(np.flatnonzero(np.diff(slice_of)) + 1), len(texts)]
    return [texts[start:end] for start, end in pairwise(cuts)]


def ngram_counts(texts: Sequence[str], bits: int) -> sparse.csr_array:
    """One row a text, 2**bits columns."""
    return sparse.vstack([_counts(part, bits) for part in in_slices(texts)], format="csr")


def _counts(texts: Sequence[str], bits: int) -> sparse.csr_array:
    """Hashed in numpy, far faster than a Python loop."""
    marked = [f"\x02 {_DIGITS.sub('0', text.lower())} \x03" for text in texts]
    codes = np.frombuffer("".join(marked).encode("utf-32-le", "replace"), np.uint32)
    owner = np.repeat(np.arange(len(texts), dtype=np.int32), [len(text) for text in marked])
    # A Hangul syllable says as much as two or three letters, so its n-grams stop sooner.
    weight = np.where((codes >= 0xAC00) & (codes <= 0xD7A3), 2, 1).astype(np.int8)
    hashes, lengths = np.zeros(len(codes), np.uint64), np.zeros(len(codes), np.int8)
    rows, columns = [], []
    for offset in range(_LONGEST):
        starts = max(len(codes) - offset, 0)
        hashes = (hashes[:starts] + codes[offset:] + np.uint64(1)) * _PRIME
        lengths = lengths[:starts] + weight[offset:]
        keep = (owner[:starts] == owner[offset:]) & (lengths <= _LONGEST + 1)
        rows.append(owner[:starts][keep])
        columns.append((hashes[keep] >> np.uint64(64 - bits)).astype(np.int32))
    row, column = np.concatenate(rows), np.concatenate(columns)
    return sparse.csr_array(
        (np.ones(len(row), np.float32), (row, column)), shape=(len(texts), 1 << bits)
    )


def ngram_presence(texts: Sequence[str], bits: int) -> sparse.csr_array:
    """Which n-grams occur, damped by length so that one telling ending counts in a long text."""
    matrix = ngram_counts(texts, bits)
    sizes = np.diff(matrix.indptr)
    matrix.data = np.repeat(0.5 * sizes**-0.35, sizes).astype(np.float32)
    return matrix
