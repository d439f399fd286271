"""A comment among the others in its thread."""

from dataclasses import dataclass

from faq_store import comments, threads
from faq_store.comments import Comment
from faq_store.database import Database
from faq_store.groups import Group
from jobs.curation.greeting import nameless
from nlp.cautions import is_mere_thanks
from nlp.flags import Flag
from nlp.labels import asks_something

_LOOKED_THROUGH = 20


@dataclass(frozen=True)
class Surroundings:
    before: list[Comment]
    after: list[Comment]
    answers: list[Comment]
    """Those after it that may be another viewer's answer."""


def surroundings(db: Database, comment: Comment) -> Surroundings:
    found = comments.thread(db, comment.collection_id, comment.parent or comment.source_id)
    found.sort(key=_place)
    after = [other for other in found if _place(other) > _place(comment)]
    return Surroundings(
        [other for other in found if _place(other) < _place(comment)],
        after,
        [reply for reply in after if _may_answer(reply) and not same_author(reply, comment)],
    )


def viewers_answer(db: Database, group: Group) -> Comment | None:
    """The fullest that another viewer gave to one of its waiting comments."""
    replies = threads.replies_to_group(db, group.id, _LOOKED_THROUGH)
    return max(filter(_may_answer, replies), key=lambda reply: len(reply.text), default=None)


def as_draft(reply: Comment) -> str:
    """Without the mention that it opens with."""
    first, _, rest = (text := reply.text.strip().lstrip("\u200b")).partition(" ")
    return nameless(rest.strip() if first.startswith("@") and rest.strip() else text)


def same_author(one: Comment, other: Comment) -> bool:
    who = one.author_id or one.author
    return bool(who) and who == (other.author_id or other.author)


def _may_answer(reply: Comment) -> bool:
    return not (
        reply.by_owner
        or reply.pending
        or asks_something(reply.label)
        or Flag.SPAM in reply.flags.split()
        or is_mere_thanks(reply.text)
    )


def _place(comment: Comment) -> tuple[bool, float, int]:
    return bool(comment.parent), comment.published_at, comment.id
