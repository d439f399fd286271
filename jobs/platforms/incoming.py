"""A comment as every source hands it over."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Incoming:
    text: str
    id: str | None = None
    id_is_number: bool = False
    clip: str | None = None
    title: str | None = None
    parent: str | None = None
    author: str | None = None
    author_id: str | None = None
    by_owner: bool = False
    published_at: float | None = None
    date_unread: bool = False
    reply_count: int = 0
    label: str | None = None
    answer: str | None = None
    answer_id: str | None = None
    """From a sheet of exported answers: which wording the row was."""
    is_post: bool = False
    """From X: it belongs in a keyword stream, not on a clip."""
