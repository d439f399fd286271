"""Text to token ids, the same in training and at run time."""

from collections.abc import Sequence
from pathlib import Path

from tokenizers import Tokenizer

from nlp.encoder.base_model import MOST_TOKENS


class TokenReader:
    def __init__(self, path: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(path)).compile()

    def __call__(self, texts: Sequence[str]) -> list[list[int]]:
        encodings = self._tokenizer.encode_batch(
            [" ".join(text.split()) for text in texts],
            encode_special_tokens=True,
            padding=None,
            truncation=None,
        )
        return [_shortened(list(encoding.ids)) for encoding in encodings]


def _shortened(ids: list[int]) -> list[int]:
    """Cuts the middle: a long question names its subject first and asks last."""
    head = MOST_TOKENS // 3
    return ids if len(ids) <= MOST_TOKENS else ids[:head] + ids[head - MOST_TOKENS :]
