"""Text to token ids, the same in training and at run time."""

import json
from collections.abc import Sequence
from pathlib import Path

from tiktoken import Encoding

from nlp.encoder.architecture import MOST_TOKENS
from nlp.pretrained.tokens import shortened

_START, _END = 179_934, 179_938
_MOST_CHARACTERS = 2000


class TokenReader:
    def __init__(self, vocabulary: bytes) -> None:
        pattern, *pieces = vocabulary.decode().split("\n")
        ranks = {bytes.fromhex(piece): rank for rank, piece in enumerate(pieces)}
        self._pieces = Encoding(
            "granite", pat_str=pattern, mergeable_ranks=ranks, special_tokens={}
        )
        ranks.clear()  # it has made its own copy

    def __call__(self, texts: Sequence[str]) -> list[list[int]]:
        lines = (shortened(" ".join(text.split()), _MOST_CHARACTERS) for text in texts)
        return [
            shortened([_START, *self._pieces.encode_ordinary(line), _END], MOST_TOKENS)
            for line in lines
        ]


def vocabulary(tokenizer_file: Path) -> bytes:
    """For tiktoken, which runs it in a quarter of the memory of the file's own library."""
    described = json.loads(tokenizer_file.read_bytes())
    pattern = described["pre_tokenizer"]["pretokenizers"][0]["pattern"]["Regex"]
    # The file spells bytes as characters, moving those that do not print to 256 and up.
    hidden = [*range(0x21), *range(0x7F, 0xA1), 0xAD]
    as_bytes = dict(enumerate(hidden, 256))
    ranks = described["model"]["vocab"]
    pieces = (p.translate(as_bytes).encode("latin-1").hex() for p in sorted(ranks, key=ranks.get))
    return "\n".join([pattern, *pieces]).encode()
