"""What needs the owner, in the order in which it is put to them."""

import time
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from faq_store.database import (
    IN_LIST,
    Database,
    change,
    column,
    fetch,
    fetch_one,
    listed,
    rows,
    scalar,
)
from faq_store.groups import IN_INBOX, MOST_WAITING_FIRST, Group
from faq_store.questions import StoredQuestion

_REPEATED = "NOT answered AND asked > 1"
_SKIPPED = "(SELECT subject_id FROM skips WHERE person_id = ? AND kind = ?)"
_SHOWN = """CROSS JOIN groups ON groups.id = group_id
    WHERE questions.waiting AND NOT ignored AND snoozed_until < ?"""
_ABOUT_HEALTH = f"""comments INDEXED BY comments_sensitive CROSS JOIN questions
    ON comment_id = comments.id {_SHOWN} AND sensitive"""


@dataclass(frozen=True)
class Tally:
    waiting: int
    repeated: int
    """Of them, those in unanswered groups that were asked more than once."""


def tally(db: Database) -> Tally:
    sql = f"""SELECT coalesce(sum(waiting), 0), coalesce(sum(waiting * ({_REPEATED})), 0)
        FROM groups WHERE {IN_INBOX}"""
    return Tally(*rows(db, sql, time.time())[0])


def repeated(db: Database, limit: int, *, unskipped_by: int | None = None) -> list[Group]:
    """Unanswered groups that were asked more than once."""
    sql = f"""SELECT * FROM groups WHERE {IN_INBOX} AND {_REPEATED} AND id NOT IN {_SKIPPED}
        {MOST_WAITING_FIRST} LIMIT ?"""
    return fetch(db, Group, sql, time.time(), unskipped_by, "group", limit)


def next_alone(db: Database, person_id: int) -> StoredQuestion | None:
    """One about health or harm, or else the newest that no new answer would share with others."""
    values = time.time(), person_id, "comment"
    for source in (
        _ABOUT_HEALTH,
        f"questions INDEXED BY questions_waiting {_SHOWN} AND NOT ({_REPEATED})",
    ):
        sql = f"""SELECT questions.* FROM {source} AND comment_id NOT IN {_SKIPPED}
            ORDER BY asked_at DESC LIMIT 1"""
        if found := fetch_one(db, StoredQuestion, sql, *values):
            return found
    return None


def health_count(db: Database) -> int:
    return int(scalar(db, f"SELECT count(DISTINCT comment_id) FROM {_ABOUT_HEALTH}", time.time()))


def waiting_in(db: Database, group_id: int, limit: int) -> list[StoredQuestion]:
    """The newest."""
    sql = """SELECT * FROM questions WHERE id IN (SELECT id FROM questions
        WHERE group_id = ? AND +waiting ORDER BY +asked_at DESC LIMIT ?) ORDER BY asked_at DESC"""
    return fetch(db, StoredQuestion, sql, group_id, limit)


def open_to_an_answer(db: Database, group: Group, since: float, limit: int) -> list[StoredQuestion]:
    """The clip's newest that wait in other groups, or were put aside in any."""
    sql = """SELECT questions.* FROM questions INDEXED BY questions_by_age
        CROSS JOIN groups ON groups.id = group_id
        WHERE questions.collection_id = ?1 AND asked_at > ?3 AND NOT passed_over
        AND NOT ignored AND snoozed_until < ?4 AND (group_id = ?2 OR NOT confirmed)
        AND (questions.waiting AND group_id != ?2
            OR dismissed AND (SELECT for_now FROM dismissals WHERE id = dismissal_id))
        ORDER BY asked_at DESC LIMIT ?5"""
    return fetch(db, StoredQuestion, sql, group.collection_id, group.id, since, time.time(), limit)


def stop_passing_over(db: Database, ids: Iterable[int]) -> None:
    change(db, f"UPDATE questions SET passed_over = 0 WHERE id {IN_LIST}", listed(ids))


def skip(db: Database, person_id: int, kind: Literal["group", "comment"], subject_id: int) -> None:
    change(db, "REPLACE INTO skips VALUES (?, ?, ?)", person_id, kind, subject_id)


def forget_skips(db: Database, person_id: int) -> None:
    # Looking first keeps the inbox from waiting for a job that is writing.
    if scalar(db, "SELECT 1 FROM skips WHERE person_id = ? LIMIT 1", person_id):
        change(db, "DELETE FROM skips WHERE person_id = ?", person_id)


def latest_calls(db: Database, chat_id: int, limit: int) -> list[str]:
    """What would take a reply to each of the chat's last cards, newest first."""
    sql = "SELECT on_reply FROM cards WHERE chat_id = ? ORDER BY message_id DESC LIMIT ?"
    return list(filter(None, column(db, sql, chat_id, limit)))


@dataclass(frozen=True)
class Progress:
    is_reading: bool
    stored: int
    unsorted: int


def progress(db: Database) -> Progress | None:
    """None once every history is read, and every viewer's comment sorted."""
    reading = """SELECT 1 FROM feeds JOIN feeds AS chosen
        ON chosen.id = coalesce(feeds.parent_id, feeds.id)
        WHERE NOT chosen.announced AND feeds.retry_at < ?
        AND (iif(feeds.kind = 'playlist', feeds.listed_at, feeds.polled_at) = 0
            OR feeds.kind != 'keyword' AND feeds.id IN (SELECT feed_id FROM gaps)) LIMIT 1"""
    unsorted = """SELECT (SELECT count(*) FROM comments WHERE pending)
        - (SELECT count(*) FROM comments INDEXED BY comments_by_owner
            WHERE by_owner AND parent IS NOT NULL AND pending)
        + (SELECT count(*) FROM questions WHERE group_id IS NULL)"""
    is_reading, left = bool(scalar(db, reading, time.time())), scalar(db, unsorted)
    if not (is_reading or left):
        return None
    stored = scalar(db, "SELECT coalesce(sum(comments), 0) FROM collections")
    return Progress(is_reading, stored, min(left, stored))
