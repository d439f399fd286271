"""Whether a comment asks what a group asks, as people have said: Use, Not this, moves, votes."""

import time
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from faq_store.database import IN_LIST, Database, change, column, fetch, listed, rows
from faq_store.groups import Group
from faq_store.people import Person

_COUNTED = "(by_owner OR person_id IN (SELECT id FROM people WHERE role = 'helper'))"


@dataclass(frozen=True)
class Judgement:
    id: int
    comment_id: int
    group_id: int
    person_id: int
    by_owner: bool
    same: bool
    question: str
    compared_with: str
    at: float
    accepted_edition: int | None


def record(
    db: Database,
    comment_id: int | None,
    question: str,
    group: Group,
    by: Person,
    *,
    same: bool,
    accepted: bool = False,
) -> None:
    """`accepted` says that the owner sent the group's answer, having looked at this one comment."""
    if by.is_owner:  # owners speak with one voice: the latest word stands
        sql = """DELETE FROM judgements WHERE comment_id = ?1 AND by_owner
            AND group_id IN (SELECT id FROM groups WHERE id = ?2 OR merged_into = ?2)"""
        change(db, sql, comment_id, group.id)
    change(
        db,
        "REPLACE INTO judgements VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(comment_id, group.id, by.id, by.is_owner, same),
        *(question, group.title, time.time(), group.edition if accepted else None),
    )


def quote_again(db: Database, comment_id: int, question: str) -> None:
    """For a comment that has returned, so that retraining learns from it again."""
    sql = "UPDATE judgements SET question = ? WHERE comment_id = ? AND question = ''"
    change(db, sql, question, comment_id)


def refusals(db: Database, comment_ids: Iterable[int | None]) -> dict[int | None, set[int]]:
    """By comment, the groups that the owner has ruled out, followed through merges."""
    sql = f"""SELECT comment_id, coalesce(merged_into, group_id) FROM judgements
        JOIN groups ON groups.id = group_id WHERE by_owner AND NOT same AND comment_id {IN_LIST}"""
    refused = defaultdict(set)
    for comment_id, group_id in rows(db, sql, listed(comment_ids)):
        refused[comment_id].add(group_id)
    return refused


def refusals_between(db: Database, group_ids: Iterable[int]) -> list[tuple[int, int]]:
    """Pairs of groups where a member of the first was ruled out of the second."""
    sql = f"""SELECT questions.group_id, coalesce(merged_into, groups.id) AS refused FROM judgements
        CROSS JOIN groups ON groups.id = judgements.group_id CROSS JOIN questions USING (comment_id)
        WHERE by_owner AND NOT same AND refused {IN_LIST}"""
    return rows(db, sql, listed(group_ids))


def latest_verdicts(db: Database, group: Group, limit: int) -> list[bool]:
    """On its suggestions, newest first: whether each was an acceptance of the present edition."""
    sql = """SELECT accepted_edition IS ? FROM judgements WHERE group_id = ? AND by_owner
        AND (NOT same OR accepted_edition IS NOT NULL) ORDER BY id DESC LIMIT ?"""
    return column(db, sql, group.edition, group.id, limit)


def counted(db: Database) -> list[Judgement]:
    """For retraining. A keyword's posts are not kept long enough to be compared."""
    sql = f"""SELECT * FROM judgements WHERE {_COUNTED} AND question != '' AND group_id NOT IN (
            SELECT groups.id FROM collections JOIN groups ON collection_id = collections.id
            WHERE kind = 'stream') ORDER BY id"""
    return fetch(db, Judgement, sql)


def next_in_doubt(
    db: Database, by: Person, chances: tuple[float, float], skip: int
) -> tuple[int, int] | None:
    """A question and its nearest answered group, where the model cannot tell."""
    sql = """SELECT id, match_id FROM questions INDEXED BY questions_by_chance
        WHERE waiting AND match_id IS NOT NULL AND match_chance BETWEEN ? AND ?
        AND (SELECT source FROM comments WHERE id = questions.comment_id) != 'viewer'
        AND NOT EXISTS (SELECT 1 FROM judgements WHERE comment_id = questions.comment_id
            AND group_id = match_id AND (by_owner OR person_id = ?))
        ORDER BY match_chance DESC LIMIT 1 OFFSET ?"""
    return next(iter(rows(db, sql, *chances, by.id, skip)), None)
