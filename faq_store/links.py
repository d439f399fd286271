"""Clips that are the same clip in different places, and so share groups and answers."""

import secrets
import time
from collections.abc import Iterable

from faq_store.collections import Collection, linked_to
from faq_store.database import IN_LIST, Database, change, column, fetch, listed, rows, scalar

_HOME = "(SELECT collection_id FROM groups WHERE id = group_id AND NOT everywhere)"


def family(db: Database, collection_id: int) -> list[Collection]:
    """It and those linked to it, the one with the most comments first."""
    sql = f"SELECT * FROM collections WHERE id IN {linked_to('?1')} ORDER BY comments DESC, id"
    return fetch(db, Collection, sql, collection_id)


def holders(db: Database, links: Iterable[int | None]) -> list[int]:
    sql = f"SELECT id FROM collections WHERE link IS NOT NULL AND link {IN_LIST}"
    return column(db, sql, listed(links))


def join(db: Database, one: Collection, other: Collection) -> None:
    """With all that either is linked to already."""
    sql = f"""UPDATE collections SET link = ?3, linked_at = coalesce(linked_at, ?4)
        WHERE id IN {linked_to("?1")} OR id IN {linked_to("?2")}"""
    change(db, sql, one.id, other.id, one.link or other.link or secrets.randbits(52), time.time())


def leave(db: Database, clip: Collection) -> None:
    """One that is left alone is no longer linked either."""
    sql = """UPDATE collections SET link = NULL, linked_at = NULL
        WHERE id = ?1 OR link = ?2 AND (SELECT count(*) FROM collections WHERE link = ?2) <= 2"""
    change(db, sql, clip.id, clip.link)


def candidates(db: Database) -> list[Collection]:
    sql = "SELECT * FROM collections WHERE kind = 'clip' AND platform != '' AND NOT muted"
    return fetch(db, Collection, sql)


def newest_clip(db: Database) -> int:
    return int(scalar(db, "SELECT max(id) FROM collections") or 0)


def platform_count(db: Database) -> int:
    return int(scalar(db, "SELECT count(DISTINCT platform) FROM feeds WHERE kind != 'keyword'"))


def propose(db: Database, pairs: Iterable[tuple[int, int]]) -> int:
    """Returns how many had not been proposed before, and are not linked."""
    sql = f"""INSERT OR IGNORE INTO link_proposals (one, other) SELECT a.id, b.id
        FROM collections AS a, collections AS b
        WHERE a.id = ?1 AND b.id = ?2 AND b.id NOT IN {linked_to("?1")}"""
    return sum(change(db, sql, *pair) for pair in pairs)


def refuse(db: Database, one_id: int, other_id: int) -> None:
    change(db, "REPLACE INTO link_proposals VALUES (min(?1, ?2), max(?1, ?2), 1)", one_id, other_id)


def proposed(db: Database, limit: int) -> list[tuple[int, int]]:
    """Those with the most comments first. A refusal holds against the whole of both families."""
    sql = f"""SELECT one, other FROM link_proposals
        JOIN collections AS a ON a.id = one JOIN collections AS b ON b.id = other
        WHERE NOT (refused OR a.muted OR b.muted) AND coalesce(a.link != b.link, 1)
        AND NOT EXISTS (SELECT 1 FROM link_proposals AS no WHERE no.refused AND (
            no.one IN {linked_to("a.id")} AND no.other IN {linked_to("b.id")}
            OR no.one IN {linked_to("b.id")} AND no.other IN {linked_to("a.id")}))
        ORDER BY a.comments + b.comments DESC, one, other LIMIT ?"""
    return rows(db, sql, limit)


def loosen(db: Database, collection_id: int) -> None:
    """The sorter groups its questions afresh, but for those in groups that a person has seen."""
    sql = """UPDATE questions SET group_id = NULL, matched = 0 WHERE NOT confirmed AND group_id IN
        (SELECT id FROM groups WHERE collection_id = ? AND merged_into IS NULL AND NOT fixed)"""
    change(db, sql, collection_id)


def part(db: Database, collection_id: int, others: Iterable[int]) -> None:
    """Takes its questions out of those clips' groups, and their answers off its page."""
    values = collection_id, listed(others)
    sql = f"""UPDATE questions SET group_id = NULL, confirmed = 0
        WHERE collection_id = ? AND comment_id IS NOT NULL AND {_HOME} {IN_LIST}"""
    change(db, sql, *values)
    sql = f"""UPDATE placements SET group_id = NULL, confirmed = 0 WHERE comment_id IN (
        SELECT id FROM comments WHERE collection_id = ?1
        UNION ALL SELECT comment_id FROM departures WHERE collection_id = ?1)
        AND {_HOME} {IN_LIST}"""
    change(db, sql, *values)
    sql = f"UPDATE publications SET shown = 0 WHERE collection_id = ? AND {_HOME} {IN_LIST}"
    change(db, sql, *values)
    sql = """UPDATE questions SET matched = 0, match_id = NULL, match_chance = 0
        WHERE collection_id = ? AND match_id IS NOT NULL"""
    change(db, sql, collection_id)


def stop_automatic(db: Database, collection_ids: Iterable[int]) -> None:
    sql = f"""UPDATE groups SET auto_reply_by = NULL
        WHERE answered AND auto_reply_by IS NOT NULL AND collection_id {IN_LIST}"""
    change(db, sql, listed(collection_ids))


def stop_automatic_everywhere(db: Database) -> None:
    change(db, "UPDATE groups SET auto_reply_by = NULL WHERE everywhere")


def hand_over(db: Database, clip_id: int, heir_id: int) -> None:
    """The groups that have an answer, or that a linked clip has questions in."""
    shared = """SELECT id FROM groups WHERE collection_id = ?1 AND (
        EXISTS (SELECT 1 FROM wordings WHERE group_id = groups.id)
        OR EXISTS (SELECT 1 FROM questions WHERE group_id = groups.id AND collection_id != ?1))"""
    sql = f"""UPDATE questions SET collection_id = ?2
        WHERE comment_id IS NULL AND group_id IN ({shared})"""
    change(db, sql, clip_id, heir_id)
    sql = f"""UPDATE groups SET collection_id = ?2, auto_reply_by = NULL
        WHERE id IN ({shared}) OR collection_id = ?1 AND merged_into IN ({shared})"""
    change(db, sql, clip_id, heir_id)


def was_sent_on(db: Database, wording_id: int, collection_id: int) -> bool:
    """By a tap, and not taken back."""
    sql = """SELECT 1 FROM wordings CROSS JOIN questions USING (group_id)
        CROSS JOIN actions ON actions.comment_id = questions.comment_id
        WHERE wordings.id = ?1 AND +questions.collection_id = ?2 AND +stands AND NOT automatic
        AND ?1 IN (SELECT value FROM json_each(wording_ids)) LIMIT 1"""
    return bool(scalar(db, sql, wording_id, collection_id))


def asked_on(db: Database, group_id: int) -> dict[str, int]:
    """How many of the group's questions come from each source, the most first."""
    sql = """SELECT platform, count(*) FROM questions
        JOIN collections ON collections.id = collection_id
        WHERE group_id = ? AND comment_id IS NOT NULL GROUP BY platform ORDER BY 2 DESC"""
    return dict(rows(db, sql, group_id))
