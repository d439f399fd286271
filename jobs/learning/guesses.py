"""What a model was trained on, kept in its folder so that it is never tested on the same."""

import json
import zlib
from functools import cache
from pathlib import Path

from nlp.text import fingerprint

Guesses = dict[int, str | None]
"""By the mark of each text trained on: the label it got while it was held back, if it ever was."""


@cache
def mark_of(text: str) -> int:
    return zlib.crc32(fingerprint(text).encode())


def read_guesses(folder: Path | None, part: str) -> Guesses:
    if not folder:
        return {}
    if (path := _path(folder, part)).exists():
        return {int(mark): guess for mark, guess in json.loads(path.read_bytes()).items()}
    # Release 0.1.0 kept the marks alone.
    return dict.fromkeys(map(int, (folder / "trained-on.txt").read_text().split()))


def write_guesses(folder: Path, part: str, guesses: Guesses) -> None:
    _path(folder, part).write_text(json.dumps(guesses))


def _path(folder: Path, part: str) -> Path:
    return folder / f"{part}-guesses.json"
