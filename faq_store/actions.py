r"""Whatever a viewer can see change. Each is a row with one life, moved by the transitions here:

proposed -> waiting -> sending -> done | unknown
                  \-> dropped, with its reason
"""

import hashlib
import json
import time
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from faq_store.collections import Collection
from faq_store.comments import Comment
from faq_store.database import (
    IN_LIST,
    Database,
    change,
    column,
    fetch,
    fetch_one,
    insert,
    listed,
    rows,
    scalar,
)

_OPEN = "state IN ('waiting', 'sending', 'unknown')"


class ActionKind(StrEnum):
    """In the order in which they go out."""

    RETRACT = "retract"
    SHOW = "show"
    """A viewer's comment that was hidden."""
    HIDE = "hide"
    REMOVE = "remove"
    BAN = "ban"
    """Removes the comment, and bans its author."""
    EDIT = "edit"
    MESSAGE = "message"
    """To a viewer who asked the bot."""
    COPY = "copy"
    """A reply that the owner pastes by hand. It waits until that is seen, or said to be done."""
    REPLY = "reply"


TAKING_DOWN = frozenset({ActionKind.HIDE, ActionKind.REMOVE, ActionKind.BAN})
MODERATING = TAKING_DOWN | {ActionKind.SHOW}


class State(StrEnum):
    PROPOSED = "proposed"
    """Not stored yet."""
    SENDING = "sending"
    UNKNOWN = "unknown"
    """It may or may not have arrived; only the owner can have it sent again."""
    DONE = "done"
    WAITING = "waiting"
    DROPPED = "dropped"


@dataclass(frozen=True, kw_only=True)
class Action:
    id: int = 0
    kind: str
    state: str = State.PROPOSED
    reason: str | None = None
    platform: str
    clip: str
    thread: str
    target: str
    comment_id: int | None
    comment_revision: int
    """The comment as it read when the text was approved."""
    asked_at: float
    text: str = ""
    mention: str = ""
    wording_ids: Sequence[int] = ()
    question_ids: Sequence[int] = ()
    """Those that stopped waiting because of it."""
    person_id: int
    automatic: bool = False
    queued_at: float = 0
    due_at: float | None = None
    """When the poster should next look at it."""
    sent_at: float | None = None
    remote_id: str | None = None
    """The reply's id on the platform."""
    hidden: bool = False
    retracted: bool = False
    stands: bool = False
    """It is, or will be, the answer that its comment got."""

    @property
    def posted_text(self) -> str:
        return f"{self.mention} {self.text}" if self.mention else self.text


class Lane(NamedTuple):
    """Actions that are held up by the same things."""

    kind: str
    state: str
    platform: str


def get(db: Database, action_id: int) -> Action | None:
    return fetch_one(db, _action, "SELECT * FROM actions WHERE id = ?", action_id)


def about(db: Database, comment_id: int | None, platform: str, target: str) -> list[Action]:
    """On one comment, oldest first. Two files may use one id, so a file's is not enough."""
    sql = """SELECT * FROM actions WHERE comment_id = ? UNION SELECT * FROM actions
        WHERE target = ? AND platform = ? AND platform NOT IN ('file', 'viewer') ORDER BY id"""
    return fetch(db, _action, sql, comment_id, target, platform)


def on_comment(db: Database, comment: Comment) -> list[Action]:
    return about(db, comment.id, comment.source, comment.source_id)


def sent_replies(db: Database, platform: str, targets: Iterable[str]) -> list[Action]:
    sql = f"""SELECT * FROM actions WHERE platform = ? AND target {IN_LIST} AND kind = 'reply'
        AND state NOT IN ('waiting', 'dropped')"""
    return fetch(db, _action, sql, platform, listed(targets))


def answered(db: Database, found: Sequence[Comment]) -> set[int]:
    """The ids of those that have their answer, or have it on its way."""
    sql = f"SELECT comment_id FROM actions WHERE +stands AND comment_id {IN_LIST}"
    return {*column(db, sql, listed(c.id for c in found)), *replied_and_forgotten(db, found)}


def replied_and_forgotten(db: Database, found: Sequence[Comment]) -> set[int]:
    marks = {_mark(comment.source, comment.source_id): comment.id for comment in found}
    return {
        marks[m]
        for m in column(db, f"SELECT mark FROM replied WHERE mark {IN_LIST}", listed(marks))
    }


def between(db: Database, after_id: int, last_id: int) -> list[Action]:
    return fetch(db, _action, "SELECT * FROM actions WHERE id > ? AND id <= ?", after_id, last_id)


def last_id(db: Database) -> int:
    return int(scalar(db, "SELECT max(id) FROM actions") or 0)


def due_lanes(db: Database) -> list[Lane]:
    sql = """SELECT DISTINCT kind, state, platform FROM actions
        WHERE due_at IS NOT NULL AND due_at <= ?"""
    return sorted(
        fetch(db, Lane, sql, time.time()),
        key=lambda lane: (
            list(ActionKind).index(ActionKind(lane.kind)),
            list(State).index(State(lane.state)),
        ),
    )


def due(db: Database, lane: Lane, limit: int) -> list[Action]:
    """The newest comment first."""
    sql = """SELECT * FROM actions WHERE due_at IS NOT NULL AND due_at <= ?
        AND +kind = ? AND +state = ? AND platform = ? ORDER BY asked_at DESC LIMIT ?"""
    return fetch(db, _action, sql, time.time(), *lane, limit)


def waiting_of(db: Database, person_id: int) -> list[Action]:
    sql = f"SELECT * FROM actions WHERE {_OPEN} AND state = 'waiting' AND person_id = ?"
    return fetch(db, _action, sql, person_id)


def for_owner_to_settle(db: Database) -> list[Action]:
    sql = f"SELECT * FROM actions WHERE {_OPEN} AND state = 'unknown' AND due_at IS NULL"
    return fetch(db, _action, f"{sql} ORDER BY asked_at DESC")


def reply_counts(db: Database) -> dict[str, int]:
    """By state, with `hidden` apart from `done`."""
    sql = """SELECT iif(hidden, 'hidden', state), count(*) FROM actions
        WHERE kind = 'reply' AND stands GROUP BY 1"""
    return dict(rows(db, sql))


def waiting_count(db: Database, platform: str | None = None) -> int:
    """Of those that the bot is to send."""
    sql = f"""SELECT count(*) FROM actions WHERE {_OPEN} AND state = 'waiting' AND kind != 'copy'
        AND platform = coalesce(?, platform)"""
    return int(scalar(db, sql, platform))


def next_retraction_at(db: Database, platform: str) -> float | None:
    sql = f"""SELECT min(+due_at) FROM actions WHERE {_OPEN} AND state = 'waiting'
        AND kind = 'retract' AND platform = ?"""
    moment: float | None = scalar(db, sql, platform)
    return moment


def replies_sent_since(db: Database, platform: str, since: float) -> list[tuple[str, str, float]]:
    """Each one's clip, text and time."""
    sql = """SELECT clip, text, sent_at FROM actions
        WHERE sent_at >= ? AND platform = ? AND kind = 'reply'"""
    return rows(db, sql, since, platform)


def automatic_since(db: Database, since: float) -> list[Action]:
    """With those that have yet to go."""
    sql = f"""SELECT * FROM actions WHERE automatic AND sent_at >= ? AND state != 'dropped'
        UNION SELECT * FROM actions WHERE automatic AND {_OPEN} AND state = 'waiting' ORDER BY id"""
    return fetch(db, _action, sql, since)


def posted_with(db: Database, wording_ids: Iterable[int]) -> list[Action]:
    """Replies that hold one of these wordings, or will once their edit has gone out."""
    sql = f"""SELECT * FROM actions WHERE kind = 'reply' AND stands AND remote_id IN (
        SELECT remote_id FROM actions WHERE (stands OR state = 'waiting') AND EXISTS
        (SELECT 1 FROM json_each(wording_ids) AS used WHERE used.value {IN_LIST}))"""
    return fetch(db, _action, sql, listed(wording_ids))


def waiting_with(db: Database, wording_ids: Iterable[int]) -> list[Action]:
    """Replies and messages that hold one of these wordings, and that the bot has yet to send."""
    sql = f"""SELECT * FROM actions WHERE {_OPEN} AND state = 'waiting'
        AND +kind IN ('reply', 'message') AND EXISTS
        (SELECT 1 FROM json_each(wording_ids) AS used WHERE used.value {IN_LIST})"""
    return fetch(db, _action, sql, listed(wording_ids))


def queue(db: Database, proposed: Action, wait_seconds: float) -> int:
    values = asdict(proposed) | {
        "state": State.WAITING,
        "queued_at": (now := time.time()),
        "due_at": now + wait_seconds,
        "wording_ids": listed(proposed.wording_ids),
        "question_ids": listed(proposed.question_ids),
    }
    del values["id"], values["stands"]
    return insert(db, "actions", **values)


def postpone(db: Database, action: Action, until: float) -> None:
    change(
        db, "UPDATE actions SET due_at = ? WHERE id = ? AND due_at IS NOT NULL", until, action.id
    )


def postpone_all(db: Database, platform: str, until: float) -> None:
    sql = (
        "UPDATE actions SET due_at = ?1 WHERE due_at IS NOT NULL AND due_at < ?1 AND platform = ?2"
    )
    change(db, sql, until, platform)


def drop(db: Database, action: Action, reason: str) -> bool:
    """False if it is too late."""
    return _move(db, action, [State.WAITING], state=State.DROPPED, reason=reason, due_at=None)


def mark_sending(db: Database, action: Action) -> bool:
    return _move(db, action, [State.WAITING], state=State.SENDING, sent_at=time.time())


def mark_unsent(db: Database, action: Action) -> None:
    """It is certain that it did not arrive."""
    _move(db, action, [State.SENDING], state=State.WAITING, sent_at=None)


def mark_unconfirmed(db: Database, action: Action, retry_at: float) -> None:
    """It may have arrived, and doing it twice would be harmless. It keeps the time of this try."""
    _move(db, action, [State.SENDING], state=State.WAITING, due_at=retry_at)


def mark_unknown(db: Database, action: Action, look_at: float) -> None:
    _move(db, action, [State.SENDING], state=State.UNKNOWN, due_at=look_at)


def mark_done(
    db: Database, action: Action, remote_id: str | None = None, check_at: float | None = None
) -> bool:
    before = [State.WAITING, State.SENDING, State.UNKNOWN]
    remote_id = remote_id or action.remote_id
    return _move(db, action, before, state=State.DONE, remote_id=remote_id, due_at=check_at)


def mark_hidden(db: Database, reply: Action) -> None:
    """Viewers do not see it, as far as anyone can tell. It is never posted again."""
    _move(db, reply, [State.DONE, State.UNKNOWN], state=State.DONE, hidden=True, due_at=None)


def stop_looking(db: Database, reply: Action) -> None:
    _move(db, reply, [State.DONE, State.UNKNOWN], due_at=None)


def send_again(db: Database, reply: Action, person_id: int) -> None:
    values = {"due_at": time.time(), "sent_at": None, "person_id": person_id, "automatic": False}
    _move(db, reply, [State.UNKNOWN], state=State.WAITING, **values)


def mark_edited(db: Database, reply: Action, edit: Action) -> None:
    values = {"wording_ids": listed(edit.wording_ids), "comment_revision": edit.comment_revision}
    _move(db, reply, [State.DONE], text=edit.text, **values)


def mark_retracted(db: Database, reply: Action) -> None:
    _move(db, reply, [State.DONE], retracted=True, due_at=None)


def reattach(db: Database, collection_id: int, platform: str, targets: Iterable[str]) -> None:
    """To comments that were read again under new ids, as after a restore.

    A reply retracted meanwhile has left a refusal under the old id, which moves with it.
    """
    values = collection_id, platform, listed(targets)
    sql = f"""UPDATE OR REPLACE judgements SET comment_id = comments.id
        FROM actions CROSS JOIN comments
        WHERE collection_id = ? AND source_id = target AND platform = ? AND target {IN_LIST}
        AND judgements.comment_id = actions.comment_id AND actions.comment_id != comments.id"""
    change(db, sql, *values)
    sql = f"""UPDATE actions SET comment_id = (SELECT id FROM comments
        WHERE collection_id = ? AND source_id = target) WHERE platform = ? AND target {IN_LIST}"""
    change(db, sql, *values)


def erase_on(db: Database, clip: Collection) -> None:
    """Leaves only marks, by which a comment is known to have had its reply if it is read again."""
    on_clip = """FROM actions WHERE clip = ? AND (platform = ?
        OR comment_id IN (SELECT id FROM comments WHERE collection_id = ?))"""
    values = clip.key, clip.platform, clip.id
    sql = f"SELECT platform, target {on_clip} AND kind = 'reply' AND stands AND state != 'waiting'"
    remember_replied(db, rows(db, sql, *values))
    change(db, f"DELETE {on_clip}", *values)


def remember_replied(db: Database, targets: Iterable[tuple[str, str]]) -> None:
    """Of platforms and comment ids."""
    marks = listed(_mark(*target) for target in targets)
    change(db, "INSERT OR IGNORE INTO replied SELECT value FROM json_each(?)", marks)


def _move(db: Database, action: Action, before: Sequence[State], **values: object) -> bool:
    """False, and nothing changes, unless it is in one of those states."""
    columns = ", ".join(f"{name} = ?" for name in values)
    sql = f"UPDATE actions SET {columns} WHERE id = ? AND state {IN_LIST}"
    return bool(change(db, sql, *values.values(), action.id, listed(before)))


def _mark(platform: str, target: str) -> str:
    return hashlib.sha256(f"{platform} {target}".encode()).hexdigest()[:32]


def _action(**row: Any) -> Action:
    return Action(
        **{name: json.loads(v) if name.endswith("_ids") else v for name, v in row.items()}
    )
