"""What a draft is for: a group's answer, or the reply to one comment."""

from dataclasses import dataclass
from enum import StrEnum

from faq_store import collections, comments, groups, questions
from faq_store.collections import Collection
from faq_store.comments import Comment
from faq_store.database import Database
from faq_store.groups import Group
from jobs.errors import existing
from nlp.language import language_of

_SAMPLES = 20


class About(StrEnum):
    GROUP = "group"
    COMMENT = "comment"


@dataclass(frozen=True)
class Subject:
    about: About
    id: int
    version: int
    """The group's edition or the comment's revision. A draft holds for that one only."""
    clip: Collection
    text: str
    language: str
    asking: list[tuple[str, str]]
    """Each open question's asking part, and that with the sentences round it."""
    group_ids: list[int]


def of_group(db: Database, group: Group) -> Subject:
    samples = questions.samples(db, [group.id], _SAMPLES)
    focus = next((q.focus for q in samples if q.text == group.title), group.title)
    return Subject(
        About.GROUP,
        group.id,
        group.edition,
        existing(collections.get(db, group.collection_id)),
        group.title,
        language_of(group.title),
        [(focus, group.title)],
        [group.id],
    )


def of_comment(db: Database, comment: Comment) -> Subject:
    waiting = [q for q in questions.of_comments(db, [comment.id]) if q.waiting]
    return Subject(
        About.COMMENT,
        comment.id,
        comment.revision,
        existing(collections.get(db, comment.collection_id)),
        comment.text,
        comment.language,
        [(question.focus, question.text) for question in waiting],
        [question.group_id for question in waiting if question.group_id],
    )


def find(db: Database, about: str, subject_id: int) -> Subject:
    if about == About.GROUP:
        return of_group(db, existing(groups.get(db, subject_id)))
    return of_comment(db, existing(comments.get(db, subject_id)))
