"""What matters about a comment beside its label, whether or not it asks something."""

from enum import StrEnum


class Flag(StrEnum):
    HARM = "harm"
    """Someone was hurt or made ill, or something burnt, burst or shattered."""
    HEALTH = "health"
    """Asks with a body in mind: allergy, illness, medicine, pregnancy, an infant."""
    MISTAKE = "mistake"
    """Points out a fault in the clip or its description."""
    REQUEST = "request"
    """Asks for another clip."""
    SPAM = "spam"
    """Advertises, scams or poses as the owner."""


NO_FLAG = "none"
