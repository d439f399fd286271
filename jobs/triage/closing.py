"""The owner's ways to be done with a concern. Each can be undone."""

from collections.abc import Sequence

from faq_store import comments, concerns, undo
from faq_store.concerns import Closed, Concern
from faq_store.database import Database
from faq_store.people import Person
from jobs.learning.crowd import cast_flag_vote
from nlp.flags import NO_FLAG


def close(
    db: Database, by: Person, kind: str, comment_ids: Sequence[int], how: str = Closed.DONE
) -> int | None:
    """Returns the change to undo. A theme comes back when another viewer says the same."""
    kinds = [Concern.SPAM, Concern.IMPOSTOR] if kind == Concern.SPAM else [Concern(kind)]
    with undo.recording(db, by, "close-concerns") as tap:
        concerns.close(db, kinds, comment_ids, Closed(how))
    return tap.change_id


def unflag(db: Database, by: Person, kind: str, comment_ids: Sequence[int]) -> int | None:
    """The model was wrong, and learns so. Another flag that a comment has stays."""
    with undo.recording(db, by, "flag") as tap:
        close(db, by, kind, comment_ids)
        for comment in comments.several(db, comment_ids):
            others = [flag for flag in comment.flags.split() if flag != kind]
            cast_flag_vote(db, by, comment.id, others[0] if others else NO_FLAG)
    return tap.change_id
