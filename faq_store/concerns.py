"""Comments that matter without being questions, and the themes that they fall into."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from faq_store.comments import Comment
from faq_store.database import (
    IN_LIST,
    Database,
    change,
    column,
    fetch,
    insert,
    listed,
    rows,
    scalar,
)

_WITH_COMMENTS = "concerns CROSS JOIN comments ON comments.id = concerns.comment_id"
_OPEN = "flagged AND state = 'open'"
_NEWS = "is_news AND (theme_id IS NOT NULL OR kind IN ('spam', 'impostor'))"
_VIEWER = "coalesce(author_id, author, comments.id)"
_SUSPECTS = f"""SELECT comment_id FROM concerns WHERE {_OPEN} AND kind IN ('spam', 'impostor')
    AND NOT EXISTS (SELECT 1 FROM actions WHERE comment_id = concerns.comment_id
        AND kind IN ('hide', 'remove', 'ban') AND state != 'dropped')"""
_HARM = f"""{_WITH_COMMENTS} WHERE {_OPEN} AND kind = 'harm' AND owner_reply IS NULL
    AND NOT EXISTS (SELECT 1 FROM actions WHERE comment_id = comments.id AND +stands)"""


class Concern(StrEnum):
    HARM = "harm"
    MISTAKE = "mistake"
    REQUEST = "request"
    SPAM = "spam"
    IMPOSTOR = "impostor"
    """Its author's name copies the channel's."""


class Closed(StrEnum):
    NOTED = "noted"
    """It has left the inbox, but is still ranked."""
    DONE = "done"


@dataclass(frozen=True)
class Theme:
    """What several viewers say alike: on one clip for a mistake, on any for a request."""

    id: int
    collection_id: int
    title: str
    viewers: int
    clips: int
    open: int


class Member(NamedTuple):
    comment_id: int
    theme_id: int | None
    collection_id: int
    text: str


def themes(
    db: Database, kind: Concern, limit: int, offset: int = 0, *, noted_too: bool = False
) -> list[Theme]:
    """Those that the most viewers share come first."""
    state = "flagged AND state != 'done'" if noted_too else _OPEN
    sql = f"SELECT DISTINCT theme_id FROM concerns WHERE {state} AND kind = ?"
    return several_themes(db, kind, column(db, sql, kind), limit, offset)


def several_themes(
    db: Database, kind: Concern, ids: Iterable[int], limit: int = -1, offset: int = 0
) -> list[Theme]:
    # SQLite takes a bare column from the row that holds the one max().
    sql = f"""SELECT id, collection_id, title, viewers, clips, open FROM (
        SELECT theme_id AS id, comments.collection_id, text AS title, max(leads),
            count(DISTINCT {_VIEWER}) AS viewers, count(DISTINCT comments.collection_id) AS clips,
            sum(state = 'open') AS open
        FROM {_WITH_COMMENTS} WHERE flagged AND kind = ? AND theme_id {IN_LIST} GROUP BY theme_id)
        ORDER BY viewers DESC, id DESC LIMIT ? OFFSET ?"""
    return fetch(db, Theme, sql, kind, listed(ids), limit, offset)


def open_theme_count(db: Database, kind: Concern) -> int:
    sql = f"SELECT count(DISTINCT theme_id) FROM concerns WHERE {_OPEN} AND kind = ?"
    return int(scalar(db, sql, kind))


def has_ideas(db: Database) -> bool:
    sql = "SELECT 1 FROM concerns WHERE flagged AND kind = 'request' AND state != 'done' LIMIT 1"
    return bool(scalar(db, sql))


def members(
    db: Database, kind: Concern, theme_id: int, limit: int = -1, offset: int = 0
) -> list[Comment]:
    """Newest first."""
    sql = f"""SELECT comments.* FROM {_WITH_COMMENTS} WHERE flagged AND kind = ? AND theme_id = ?
        ORDER BY published_at DESC, id DESC LIMIT ? OFFSET ?"""
    return fetch(db, Comment, sql, kind, theme_id, limit, offset)


def unclosed_ids(db: Database, kind: Concern, theme_id: int | None = None) -> list[int]:
    """Of comments: a theme's that are not done with or, with no theme, all that are open."""
    if theme_id:
        sql = """SELECT comment_id FROM concerns
            WHERE flagged AND kind = ? AND theme_id = ? AND state != 'done'"""
        return column(db, sql, kind, theme_id)
    sql = f"SELECT comment_id FROM concerns WHERE {_OPEN} AND kind = ? AND theme_id IS NOT NULL"
    return column(db, sql, kind)


def close(db: Database, kinds: Iterable[Concern], comment_ids: Iterable[int], how: Closed) -> None:
    sql = f"""UPDATE concerns SET state = ? WHERE state != 'done'
        AND +kind {IN_LIST} AND comment_id {IN_LIST}"""
    change(db, sql, how, listed(kinds), listed(comment_ids))


def unthemed(db: Database, kind: Concern, limit: int) -> list[Member]:
    sql = f"""SELECT comment_id, theme_id, comments.collection_id, text FROM {_WITH_COMMENTS}
        WHERE flagged AND kind = ? AND theme_id IS NULL ORDER BY concerns.collection_id LIMIT ?"""
    return fetch(db, Member, sql, kind, limit)


def samples(
    db: Database, kind: Concern, collection_id: int | None, each: int, limit: int
) -> list[Member]:
    """Up to `each` of a theme, its title first. The largest and then the newest themes are kept."""
    sql = f"""SELECT comment_id, theme_id, collection_id, text FROM (
        SELECT comment_id, theme_id, comments.collection_id, text, count(*) OVER theme AS size,
            row_number() OVER (theme ORDER BY leads DESC, comment_id) AS place
        FROM {_WITH_COMMENTS} WHERE flagged AND kind = ? AND theme_id IS NOT NULL
            AND concerns.collection_id = coalesce(?, concerns.collection_id)
        WINDOW theme AS (PARTITION BY theme_id))
        WHERE place <= ? ORDER BY size DESC, theme_id DESC, place LIMIT ?"""
    return fetch(db, Member, sql, kind, collection_id, each, limit)


def put_in_theme(
    db: Database, kind: Concern, comment_ids: Iterable[int], theme_id: int | None, lead_id: int
) -> None:
    """With no theme they start one. A mistake that the owner has replied to needs nothing more."""
    theme_id = theme_id or insert(db, "themes", kind=kind)
    sql = f"""UPDATE concerns SET theme_id = ?, state = iif(kind = 'mistake' AND
        (SELECT owner_reply FROM comments WHERE id = comment_id) IS NOT NULL, 'done', state)
        WHERE +kind = ? AND comment_id {IN_LIST}"""
    change(db, sql, theme_id, kind, listed(comment_ids))
    sql = "UPDATE concerns SET leads = comment_id = ? WHERE flagged AND kind = ? AND theme_id = ?"
    change(db, sql, lead_id, kind, theme_id)


def harm_reports(db: Database, limit: int, offset: int = 0) -> list[Comment]:
    """Those that have no reply and were not cleared, newest first."""
    sql = f"SELECT comments.* FROM {_HARM} ORDER BY published_at DESC, id DESC LIMIT ? OFFSET ?"
    return fetch(db, Comment, sql, limit, offset)


def harm_count(db: Database) -> int:
    return int(scalar(db, f"SELECT count(*) FROM {_HARM}"))


def suspects(db: Database, limit: int) -> list[Comment]:
    """Spam that nobody has dealt with: impostors first, then the newest."""
    sql = f"""SELECT * FROM comments WHERE id IN ({_SUSPECTS}) ORDER BY
        id IN (SELECT comment_id FROM concerns WHERE {_OPEN} AND kind = 'impostor') DESC, id DESC
        LIMIT ?"""
    return fetch(db, Comment, sql, limit)


def suspect_ids(db: Database) -> list[int]:
    return column(db, f"SELECT id FROM comments WHERE id IN ({_SUSPECTS})")


def impostors_among(db: Database, comment_ids: Iterable[int]) -> set[int]:
    sql = f"SELECT comment_id FROM concerns WHERE +kind = 'impostor' AND comment_id {IN_LIST}"
    return set(column(db, sql, listed(comment_ids)))


def add_impostor(db: Database, comment: Comment) -> None:
    """Unless the owner has said of another of that account's comments that it is no spam."""
    sql = f"""INSERT OR IGNORE INTO concerns (comment_id, kind, collection_id, is_news)
        SELECT id, 'impostor', collection_id, NOT is_history FROM comments
        WHERE id = ? AND NOT EXISTS (SELECT 1 FROM {_WITH_COMMENTS}
            CROSS JOIN settled_flags ON settled_flags.comment_id = comments.id
            WHERE flagged AND kind = 'impostor' AND flag != 'spam' AND author_id = ?)"""
    change(db, sql, comment.id, comment.author_id)


def hidden_since(db: Database, since: float, limit: int, offset: int = 0) -> list[int]:
    """The ids of the actions by which comments are hidden now, newest first."""
    sql = """SELECT id FROM actions WHERE sent_at > ? AND kind = 'hide' AND state = 'done'
        AND NOT EXISTS (SELECT 1 FROM actions AS later WHERE later.target = actions.target
            AND later.platform = actions.platform AND later.id > actions.id
            AND later.kind IN ('show', 'remove', 'ban') AND later.state != 'dropped')
        ORDER BY sent_at DESC LIMIT ? OFFSET ?"""
    return column(db, sql, since, limit, offset)


def news(db: Database) -> dict[str, list[int]]:
    """By kind, the themes of what is open and has been in no digest. Spam has none, and gives 0."""
    sql = f"""SELECT DISTINCT kind, coalesce(theme_id, 0) FROM concerns INDEXED BY concerns_new
        WHERE {_NEWS} AND {_OPEN}"""
    found: dict[str, list[int]] = {}
    for kind, theme_id in rows(db, sql):
        found.setdefault(kind, []).append(theme_id)
    return found


def mark_told(db: Database) -> None:
    change(db, f"UPDATE concerns SET is_news = 0 WHERE {_NEWS}")
