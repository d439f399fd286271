"""A pair of questions as token ids, the same in training and at run time."""

import base64
import json
from collections.abc import Sequence
from pathlib import Path

from sentencepiece import SentencePieceProcessor

from nlp.pretrained.tokens import shortened
from nlp.protocols import Pairing
from nlp.verifier.architecture import ANSWER_TOKENS, QUESTION_TOKENS

_START, _SEPARATOR = 1, 2


class PairReader:
    def __init__(self, vocabulary: bytes) -> None:
        self._pieces = SentencePieceProcessor(model_proto=vocabulary)

    def __call__(self, pairings: Sequence[Pairing]) -> list[list[int]]:
        return [
            [
                *(_START, *self._pieces.encode(answer)[:ANSWER_TOKENS]),
                *(_SEPARATOR, *shortened(self._pieces.encode(answered), QUESTION_TOKENS)),
                *(_SEPARATOR, *shortened(self._pieces.encode(asked), QUESTION_TOKENS), _SEPARATOR),
            ]
            for asked, answered, answer in pairings
        ]


def vocabulary(tokenizer_file: Path) -> bytes:
    """As a SentencePiece model, which runs in a fifth of the memory of the file's own library."""
    from sentencepiece.sentencepiece_model_pb2 import ModelProto  # type: ignore[attr-defined]

    described = json.loads(tokenizer_file.read_bytes())
    model, kinds = ModelProto(), ModelProto.SentencePiece
    unknown = described["model"]["unk_id"]
    for number, (piece, score) in enumerate(described["model"]["vocab"]):
        # No text can spell a control token, so a comment cannot pose as a separator.
        kind = kinds.CONTROL if number < unknown else kinds.NORMAL
        model.pieces.add(piece=piece, score=score, type=kind)
    model.pieces[unknown].type = kinds.UNKNOWN
    spelling = described["normalizer"]["normalizers"][1]["precompiled_charsmap"]
    model.normalizer_spec.precompiled_charsmap = base64.b64decode(spelling)
    return bytes(model.SerializeToString())
