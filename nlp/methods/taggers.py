"""Korean part-of-speech taggers, reduced to Hannanum's coarse tags.

N is a substantive, P a predicate, M a modifier and I an interjection.
"""

import textwrap
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache

from nlp import UnavailableError

Tagger = Callable[[str], list[tuple[str, str]]]
TAGGERS = ("hannanum", "kiwi")
_KIWI_TAGS = {
    "NN": "N",
    "NP": "N",
    "NR": "N",
    "XR": "N",
    "VV": "P",
    "VA": "P",
    "VX": "P",
    "MM": "M",
    "MA": "M",
    "IC": "I",
}
_HANNANUM_CHARACTERS = 300


def default_tagger() -> str | None:
    """The first that works here."""
    for name in TAGGERS:
        with suppress(UnavailableError):
            load_tagger(name)
            return name
    return None


def how_to_install(name: str) -> str:
    return (
        f"Install clipfaq again with its extra '{name}': "
        f'uv tool install "clipfaq[{name}] @ git+ADDRESS", or in a clone, uv sync --extra {name}.'
    )


@cache
def load_tagger(name: str) -> Tagger:
    return _hannanum() if name == "hannanum" else _kiwi()


def _kiwi() -> Tagger:
    try:
        from kiwipiepy import Kiwi
    except ImportError as error:
        raise UnavailableError(f"Kiwi is not installed. {how_to_install('kiwi')}") from error
    kiwi = Kiwi()
    return lambda text: [
        (token.form, _KIWI_TAGS.get(token.tag[:2], "")) for token in kiwi.tokenize(text)
    ]


def _hannanum() -> Tagger:
    try:
        from konlpy.tag import Hannanum

        hannanum = Hannanum()
    except (ImportError, OSError, ValueError) as error:
        raise UnavailableError(
            f"Hannanum did not start ({error}). It needs Java and konlpy. "
            f"{how_to_install('hannanum')}"
        ) from error
    one_at_a_time = threading.Lock()  # used from two threads, it ends the process

    def tag(text: str) -> list[tuple[str, str]]:
        # It hangs on a blank string, and silently returns nothing for a long one.
        pieces = textwrap.wrap(" ".join(text.split()), _HANNANUM_CHARACTERS)
        with one_at_a_time:
            return [pair for piece in pieces for pair in hannanum.pos(piece)]

    return tag
