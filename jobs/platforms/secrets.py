"""Knows the install's secrets when it sees them, so that none is stored, posted or logged."""

import re

from jobs.platforms.registry import TRAITS
from jobs.settings import SECRETS, Settings

_BOT_TOKEN = r"(?<!\d)\d{5,}(?::|%3A)[\w-]{20,}"
_SHAPES = re.compile(
    "|".join([_BOT_TOKEN, *(s.pattern for t in TRAITS.values() for s in t.secret_shapes)]), re.ASCII
)
_SHORTEST = 8


def looks_secret(text: str) -> bool:
    return bool(_SHAPES.search(text))


def holds_secret(settings: Settings, text: str) -> bool:
    """By its shape, or because it is one of this install's."""
    return without_secrets(settings, text) != text


def own_secrets(settings: Settings) -> list[str]:
    return [secret for secret in settings.several(SECRETS) if len(secret) >= _SHORTEST]


def without_secrets(settings: Settings, text: str) -> str:
    for secret in own_secrets(settings):
        text = text.replace(secret, "[secret]")
    return _SHAPES.sub("[secret]", text)
