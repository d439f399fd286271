"""Undo: stops what a tap queued, and takes back all else that it did."""

from collections.abc import Sequence
from dataclasses import dataclass

from faq_store import actions, collections, groups, links, questions, undo
from faq_store.actions import Action, State
from faq_store.database import Database, transaction
from faq_store.journal import Entry
from faq_store.people import Person
from faq_store.undo import Change
from jobs.curation import linking
from jobs.curation.arranging import rematch, send_visitors_home
from jobs.errors import RefusedError
from jobs.posting import outcomes


@dataclass(frozen=True)
class Undone:
    change: Change
    stopped: int = 0
    too_late: int = 0
    posted: Sequence[Action] = ()
    """The tap's replies that have gone out, and can be retracted."""


def undo_last(db: Database, by: Person) -> Undone:
    with transaction(db):
        if not (last := undo.last_of(db, by.id)):
            raise RefusedError("nothing-to-undo")
        return _undo(db, last)


def undo_change(db: Database, change_id: int) -> Undone:
    with transaction(db):
        if not (found := undo.get(db, change_id)):
            raise RefusedError("old-button")
        return _undo(db, found)


def _undo(db: Database, made: Change) -> Undone:
    queued = actions.between(db, made.after_action, made.last_action)
    is_overtaken = undo.is_overtaken(db, made)
    # Whatever else has happened since, what has not gone out can be stopped.
    stopped = [action for action in queued if outcomes.stop(db, action, "undone")]
    gone = [action for action in queued if _has_been_answered(db, action, made)]
    posted = [action for action in gone if outcomes.history_of(db, action).retractable == action]
    if is_overtaken:
        if stopped:
            undo.discard(db, made)
        elif not posted:
            raise RefusedError("undo-overtaken", about=made.about)
    else:
        # What a tap taught stays for a comment whose reply has gone out.
        left = {action.comment_id for action in queued} - {action.comment_id for action in gone}
        _follow_up(db, undo.take_back(db, made, only=left if gone else None))
    return Undone(made, len(stopped), len(gone), posted)


def _has_been_answered(db: Database, action: Action, made: Change) -> bool:
    """By this action, or by a later one."""
    others = outcomes.history_of(db, action).actions
    return any(other.id > made.after_action and other.state != State.DROPPED for other in others)


def _follow_up(db: Database, restored: Sequence[Entry]) -> None:
    """Whatever was worked out from the change is worked out again."""
    rows = [(entry.table, row) for entry in restored for row in (entry.before, entry.after) if row]
    ids = {row["id"] if table == "groups" else row.get("group_id") or 0 for table, row in rows}
    groups.mark_stale(db, ids)
    for group in groups.several(db, ids):
        questions.drop_matches(db, group.id)
        rematch(db, group)
    relinked = [row for table, row in rows if table == "collections" and row.get("link")]
    if any(
        e.table == "collections" and (e.before or {}).get("link") != (e.after or {}).get("link")
        for e in restored
    ):
        linking.settle(
            db,
            [
                *(row["id"] for row in relinked),
                *links.holders(db, [row["link"] for row in relinked]),
            ],
        )
    for entry in restored:
        if (
            entry.table == "actions"
            and entry.before
            and (revived := actions.get(db, entry.key["id"]))
            and revived.state == State.WAITING
        ):
            questions.close(db, revived.question_ids)
        if (
            entry.table == "groups"
            and entry.before
            and entry.after
            and entry.before["everywhere"] != entry.after["everywhere"]
        ):
            collections.ask_rematch(db, None)
            for group in groups.several(db, [entry.key["id"]]):
                send_visitors_home(db, group)
