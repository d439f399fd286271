"""Answering once a question that is asked on several clips."""

from collections.abc import Sequence

from faq_store import drafting, groups, undo
from faq_store.database import Database
from faq_store.groups import Group
from faq_store.people import Person
from jobs.curation import arranging
from jobs.curation.answering import save_answer, write_entry
from jobs.errors import RefusedError, existing

Seen = tuple[int, str]
"""A group's id, and its question as the owner was shown it."""


def answer_on_chosen_clips(
    db: Database, by: Person, seen: Sequence[Seen], text: str
) -> list[Group]:
    """Each clip gets its own copy, to be changed there alone."""
    with undo.recording(db, by, "answer", seen[0][1]):
        return [
            save_answer(db, by, group.id, text, seen_question=question).group
            for group, question in _still_open(db, seen)
        ]


def answer_on_all_clips(db: Database, by: Person, seen: Sequence[Seen], text: str) -> Group:
    """One channel-wide answer, which later clips get too, takes the groups in."""
    with undo.recording(db, by, "answer", seen[0][1]):
        still_open = _still_open(db, seen)
        entry = write_entry(db, by, None, still_open[0][1], text).group
        for group, question in still_open:
            arranging.add_example(db, entry, question)
            arranging.merge(db, by, group.id, entry.id)
        return existing(groups.get(db, entry.id))


def on_other_clips(db: Database, group: Group) -> list[Group]:
    found = [] if group.answered else drafting.recurring_with(db, group.id)
    return [other for other in found if other.collection_id != group.collection_id]


def _still_open(db: Database, seen: Sequence[Seen]) -> list[tuple[Group, str]]:
    """An answer that was written meanwhile is never replaced."""
    found = {group.id: group for group in groups.several(db, [group_id for group_id, _ in seen])}
    still_open = [(found[n], asked) for n, asked in seen if n in found and not found[n].answered]
    if not still_open:
        raise RefusedError("already-handled")
    return still_open
