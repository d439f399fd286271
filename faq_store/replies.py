"""The outbox. One row for each YouTube comment, which is what keeps replies from doubling."""

import json
import time
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from faq_store.database import (
    IN_LIST,
    Database,
    change,
    fetch,
    fetch_one,
    insert,
    listed,
    rows,
    scalar,
)


class State(StrEnum):
    QUEUED = "queued"
    SENDING = "sending"
    UNKNOWN = "unknown"
    """It may or may not have arrived; only the owner can have it sent again."""
    POSTED = "posted"
    HIDDEN = "hidden"
    RETRACTED = "retracted"


@dataclass(frozen=True)
class Reply:
    id: int
    target: str
    thread: str
    clip: str
    comment_id: int | None
    comment_revision: int
    asked_at: float
    text: str
    new_text: str | None
    mention: str
    wording_ids: list[int]
    question_ids: list[int]
    person_id: int
    automatic: bool
    state: str
    due_at: float | None
    """When the poster should next look at it."""
    queued_at: float
    sent_at: float | None
    youtube_id: str | None

    @property
    def posted_text(self) -> str:
        return self.addressed(self.text)

    def addressed(self, text: str) -> str:
        return f"{self.mention} {text}" if self.mention else text


def get(db: Database, reply_id: int) -> Reply | None:
    return fetch_one(db, _reply, "SELECT * FROM replies WHERE id = ?", reply_id)


def to(db: Database, target: str) -> Reply | None:
    return fetch_one(db, _reply, "SELECT * FROM replies WHERE target = ?", target)


def in_thread(db: Database, targets: Iterable[str]) -> list[Reply]:
    return fetch(db, _reply, f"SELECT * FROM replies WHERE target {IN_LIST}", listed(targets))


def add(db: Database, **values: object) -> int:
    change(db, "DELETE FROM replies WHERE target = ? AND state = 'retracted'", values["target"])
    return insert(db, "replies", state=State.QUEUED, queued_at=time.time(), **_encoded(values))


def move(db: Database, reply: Reply, **values: object) -> bool:
    """False, and nothing changes, if someone else has changed it since it was read."""
    columns = ", ".join(f"{name} = ?" for name in values)
    sql = f"UPDATE replies SET {columns} WHERE id = ? AND state = ? AND text = ? AND new_text IS ?"
    return bool(
        change(
            db, sql, *_encoded(values).values(), reply.id, reply.state, reply.text, reply.new_text
        )
    )


def delete_unsent(db: Database, reply_id: int) -> bool:
    return bool(change(db, "DELETE FROM replies WHERE id = ? AND state = 'queued'", reply_id))


def due(db: Database, limit: int = 200) -> list[Reply]:
    sql = """SELECT * FROM replies WHERE due_at IS NOT NULL AND due_at <= ?
        ORDER BY +asked_at DESC LIMIT ?"""
    return fetch(db, _reply, sql, time.time(), limit)


def in_state(db: Database, state: State) -> list[Reply]:
    return fetch(db, _reply, "SELECT * FROM replies WHERE state = ? ORDER BY asked_at DESC", state)


def counts(db: Database) -> dict[str, int]:
    return dict(rows(db, "SELECT state, count(*) FROM replies GROUP BY state"))


def queued_count(db: Database) -> int:
    return int(
        scalar(db, "SELECT count(*) FROM replies WHERE due_at IS NOT NULL AND state = 'queued'")
    )


def last_sent_at(db: Database) -> float:
    return float(scalar(db, "SELECT max(sent_at) FROM replies") or 0)


def same_text_since(db: Database, reply: Reply, since: float) -> int:
    sql = "SELECT count(*) FROM replies WHERE sent_at >= ? AND clip = ? AND text = ?"
    return int(scalar(db, sql, since, reply.clip, reply.text))


def automatic_since(db: Database, since: float) -> list[Reply]:
    sql = "SELECT * FROM replies WHERE automatic AND (sent_at >= ? OR state = 'queued') ORDER BY id"
    return fetch(db, _reply, sql, since)


def using(db: Database, wording_ids: Iterable[int]) -> list[Reply]:
    sql = f"""SELECT * FROM replies WHERE EXISTS
        (SELECT 1 FROM json_each(wording_ids) AS used WHERE used.value {IN_LIST})"""
    return fetch(db, _reply, sql, listed(wording_ids))


def _encoded(values: dict[str, object]) -> dict[str, object]:
    return {name: json.dumps(v) if name.endswith("_ids") else v for name, v in values.items()}


def _reply(**row: Any) -> Reply:
    return Reply(**{name: json.loads(v) if name.endswith("_ids") else v for name, v in row.items()})


def delete_unsent_on(db: Database, clip: str) -> None:
    change(db, "DELETE FROM replies WHERE clip = ? AND state = 'queued'", clip)


def postpone_due(db: Database, until: float) -> None:
    change(db, "UPDATE replies SET due_at = ?1 WHERE due_at IS NOT NULL AND due_at < ?1", until)
