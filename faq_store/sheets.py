"""What importing and exporting read and change."""

from collections.abc import Iterable
from dataclasses import dataclass

from faq_store import publications
from faq_store.answers import Wording
from faq_store.database import IN_LIST, Database, change, column, fetch, listed, rows
from faq_store.groups import Group

# A sheet for all clips also speaks of the answers that began on one clip and hold on all.
_GROUPS = """SELECT id FROM groups WHERE collection_id = ?1 AND merged_into IS NULL
    UNION SELECT id FROM groups WHERE everywhere AND merged_into IS NULL
        AND (SELECT kind FROM collections WHERE id = ?1) = 'channel'"""


@dataclass(frozen=True)
class Placed:
    """A question that a person put in a group."""

    id: int
    group_id: int
    comment_id: int | None
    fingerprint: str
    text: str
    by_a_tap: bool


@dataclass(frozen=True)
class Twin:
    """A viewer's question, with the answered group that it is matched to or else lies in."""

    id: int
    group_id: int
    comment_id: int
    fingerprint: str
    is_sure: bool
    """A person put it there, or the bot would offer it that group's answer."""


def twins(
    db: Database, collection_id: int, fingerprints: Iterable[str], least_chance: float
) -> list[Twin]:
    """The surest come last."""
    sql = f"""WITH answering AS (SELECT id FROM groups WHERE id IN ({_GROUPS}) AND answered),
        found AS (
            SELECT id, group_id, comment_id, fingerprint, confirmed AS is_sure FROM questions
            WHERE group_id IN answering
            UNION ALL SELECT id, match_id, comment_id, fingerprint, 1 FROM questions
            WHERE match_id IN answering AND +match_chance >= ?2 AND +collection_id = ?1)
        SELECT * FROM found WHERE comment_id IS NOT NULL AND +fingerprint {IN_LIST}
        ORDER BY is_sure, id"""
    return fetch(db, Twin, sql, collection_id, least_chance, listed(fingerprints))


def wordings(db: Database, collection_id: int) -> list[Wording]:
    """Retired ones too."""
    sql = f"SELECT * FROM wordings WHERE group_id IN ({_GROUPS}) ORDER BY id"
    return fetch(db, Wording, sql, collection_id)


def placed(db: Database, collection_id: int) -> list[Placed]:
    sql = f"""SELECT id, group_id, comment_id, fingerprint, text, EXISTS (SELECT 1 FROM judgements
            WHERE judgements.comment_id = questions.comment_id AND by_owner) AS by_a_tap
        FROM questions WHERE group_id IN ({_GROUPS}) AND confirmed ORDER BY id"""
    return fetch(db, Placed, sql, collection_id)


def imported_texts(db: Database, collection_id: int, longest_id: int) -> list[tuple[str, str]]:
    """Ids and texts, the oldest first."""
    sql = """SELECT source_id, text FROM comments WHERE collection_id = ? AND source = 'file'
        AND length(source_id) <= ? ORDER BY id"""
    return rows(db, sql, collection_id, longest_id)


def answered_groups(db: Database, collection_id: int) -> list[Group]:
    """The collection's own, the most asked first."""
    sql = "SELECT * FROM groups WHERE collection_id = ? AND answered ORDER BY asked DESC, id"
    return fetch(db, Group, sql, collection_id)


def authors(db: Database, collection_id: int) -> list[str]:
    sql = "SELECT DISTINCT author FROM comments WHERE collection_id = ? AND author IS NOT NULL"
    return column(db, sql, collection_id)


def askers(db: Database, group_id: int, limit: int) -> list[str]:
    """Those whose question a person placed come first: the title is one of theirs."""
    sql = """SELECT author FROM questions JOIN comments ON comments.id = comment_id
        WHERE group_id = ? AND author IS NOT NULL
        ORDER BY confirmed DESC, questions.id DESC LIMIT ?"""
    return column(db, sql, group_id, limit)


def release_guesses(db: Database, group_ids: list[int]) -> None:
    """The model placed them, perhaps by a question that has since left the group."""
    sql = f"""UPDATE questions SET group_id = NULL, matched = 0, match_id = NULL, match_chance = 0
        WHERE waiting AND NOT confirmed AND group_id {IN_LIST}"""
    change(db, sql, listed(group_ids))


def describe(db: Database, collection_id: int, description: str) -> None:
    """A platform knows its own clip's description better than an old export."""
    sql = """UPDATE collections SET description = ?2, rematch = 1
        WHERE id = ?1 AND description != ?2 AND '' IN (platform, description)"""
    change(db, sql, collection_id, description)


def retitle(db: Database, group_id: int, title: str) -> None:
    change(db, "UPDATE groups SET title = ?, titled_by_person = 1 WHERE id = ?", title, group_id)
    publications.retitle(db, group_id, title)
