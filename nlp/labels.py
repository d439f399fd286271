"""The labels that every install starts with."""

OTHER = "other"
GENERAL = "general"
STARTER_LABELS = ("how_to", "ingredients", "tools", GENERAL, OTHER)
IRRELEVANT = "irrelevant"
"""For keyword streams only: the post has the keyword but not its subject."""


def asks_something(label: str) -> bool:
    return label not in (OTHER, IRRELEVANT)
