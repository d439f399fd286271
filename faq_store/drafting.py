"""What drafts are made from: earlier descriptions, past replies and questions that recur."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from faq_store.database import (
    IN_LIST,
    Database,
    change,
    column,
    fetch,
    listed,
    rows,
    scalar,
    transaction,
)
from faq_store.groups import Group

_OPEN = "waiting > 0 AND NOT answered AND NOT ignored AND merged_into IS NULL"
_ON_A_CLIP = "(SELECT kind FROM collections WHERE id = groups.collection_id) = 'clip'"


class Source(NamedTuple):
    """One of the two is set."""

    group_id: int | None
    comment_id: int | None


@dataclass(frozen=True)
class Said:
    """A saved answer or a reply to one comment, with the question that it was for."""

    group_id: int | None
    comment_id: int | None
    collection_id: int
    question: str
    focus: str
    text: str
    asker: str | None


@dataclass(frozen=True)
class Theme:
    group_id: int
    title: str
    clips: int
    waiting: int


def earlier_descriptions(db: Database) -> list[tuple[int, str]]:
    return rows(db, "SELECT collection_id, text FROM earlier_descriptions LIMIT 50")


def drop_earlier_description(db: Database, collection_id: int) -> None:
    change(db, "DELETE FROM earlier_descriptions WHERE collection_id = ?", collection_id)


def latest_wordings(db: Database, language: str, limit: int, longest: int) -> list[str]:
    sql = """SELECT text FROM wordings WHERE retired_at IS NULL AND length(text) <= ?
        ORDER BY language = ? DESC, id DESC LIMIT ?"""
    return column(db, sql, longest, language, limit)


def open_groups(db: Database, limit: int) -> list[Group]:
    """The most asked of those that have no answer."""
    sql = f"""SELECT * FROM groups WHERE {_OPEN} AND title != '' AND {_ON_A_CLIP}
        ORDER BY asked DESC, id DESC LIMIT ?"""
    return fetch(db, Group, sql, limit)


def saved_answers(db: Database, limit: int) -> list[Said]:
    """The newest. Those that hold on every clip are suggested there, and need no draft."""
    sql = """SELECT id AS group_id, NULL AS comment_id, collection_id, title AS question,
            title AS focus, NULL AS asker,
            (SELECT text FROM wordings WHERE group_id = groups.id AND retired_at IS NULL) AS text
        FROM groups INDEXED BY groups_answered WHERE answered AND NOT everywhere
        ORDER BY id DESC LIMIT ?"""
    return fetch(db, Said, sql, limit)


def past_replies(db: Database, limit: int) -> list[Said]:
    """Under the newest comments that ask one thing, where no saved answer has taken their place."""
    sql = """SELECT NULL AS group_id, comment_id, comments.collection_id, focus, author AS asker,
            questions.text AS question, owner_reply AS text
        FROM (SELECT * FROM comments WHERE owner_reply IS NOT NULL ORDER BY id DESC LIMIT ?)
            AS comments
        CROSS JOIN questions ON comment_id = comments.id
        CROSS JOIN groups ON groups.id = questions.group_id
        WHERE NOT answered GROUP BY comment_id HAVING count(*) = 1 AND max(position) = 0"""
    return fetch(db, Said, sql, limit)


def precedents_checked(db: Database, group_ids: Iterable[int]) -> dict[int, str]:
    sql = f"SELECT group_id, checked FROM precedents WHERE group_id {IN_LIST}"
    return dict(rows(db, sql, listed(group_ids)))


def record_precedents(db: Database, group_id: int, checked: str, found: Sequence[Source]) -> None:
    sql = "REPLACE INTO precedents SELECT id, ?, ? FROM groups WHERE id = ?"
    change(db, sql, checked, json.dumps(found), group_id)


def precedents(db: Database, group_id: int) -> list[Source]:
    found = scalar(db, "SELECT found FROM precedents WHERE group_id = ?", group_id)
    return [Source(*pair) for pair in json.loads(found or "[]")]


def record_recurrences(db: Database, themes: Mapping[int, int]) -> None:
    """By group id, in place of all that were known."""
    with transaction(db):
        change(db, "DELETE FROM recurrences")
        sql = """INSERT INTO recurrences SELECT groups.id, value FROM json_each(?)
            CROSS JOIN groups ON groups.id = CAST(key AS INTEGER)"""
        change(db, sql, json.dumps(themes))


def recurring_with(db: Database, group_id: int) -> list[Group]:
    """Those of its theme that are still open, itself included; the most waiting first."""
    sql = f"""SELECT groups.* FROM recurrences CROSS JOIN groups ON id = group_id
        WHERE theme = (SELECT theme FROM recurrences WHERE group_id = ?) AND {_OPEN}
        ORDER BY waiting DESC, id"""
    return fetch(db, Group, sql, group_id)


def themes(db: Database, limit: int, offset: int = 0) -> list[Theme]:
    """Each under the title of its most asked group."""
    sql = f"""SELECT group_id, title, clips, waiting FROM (
            SELECT group_id, title, max(asked), count(DISTINCT collection_id) AS clips,
                sum(waiting) AS waiting
            FROM recurrences CROSS JOIN groups ON id = group_id WHERE {_OPEN} GROUP BY theme)
        WHERE clips > 1 ORDER BY waiting DESC, group_id LIMIT ? OFFSET ?"""
    return fetch(db, Theme, sql, limit, offset)
