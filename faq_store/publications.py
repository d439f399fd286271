"""Which answers viewers may see on which clip. Only a tick shows one; many things withhold it."""

from dataclasses import dataclass

from faq_store.database import Database, change, fetch, rows


@dataclass(frozen=True)
class Publication:
    collection_id: int
    group_id: int
    shown: bool
    title: str


def on_clip(db: Database, collection_id: int) -> dict[int, Publication]:
    """By group id. The owner has not been asked about the rest."""
    sql = "SELECT * FROM publications WHERE collection_id = ?"
    return {found.group_id: found for found in fetch(db, Publication, sql, collection_id)}


def withheld(db: Database) -> set[tuple[int, int]]:
    """Clip and group ids."""
    return set(rows(db, "SELECT collection_id, group_id FROM publications WHERE NOT shown"))


def show(db: Database, collection_id: int, group_id: int, title: str) -> None:
    sql = """INSERT INTO publications VALUES (?, ?, 1, ?)
        ON CONFLICT DO UPDATE SET shown = 1, title = excluded.title"""
    change(db, sql, collection_id, group_id, title)


def withhold(db: Database, collection_id: int, group_id: int) -> None:
    sql = "INSERT INTO publications VALUES (?, ?, 0, '') ON CONFLICT DO UPDATE SET shown = 0"
    change(db, sql, collection_id, group_id)


def withhold_everywhere(db: Database, group_id: int) -> None:
    change(db, "UPDATE publications SET shown = 0 WHERE group_id = ?", group_id)


def withhold_unless_shown_too(db: Database, group_id: int, other_id: int) -> None:
    sql = """UPDATE publications SET shown = 0 WHERE group_id = ? AND collection_id NOT IN
        (SELECT collection_id FROM publications WHERE group_id = ? AND shown)"""
    change(db, sql, group_id, other_id)


def retitle(db: Database, group_id: int, title: str) -> None:
    change(db, "UPDATE publications SET title = ? WHERE group_id = ? AND shown", title, group_id)


def clear(db: Database, collection_id: int) -> None:
    """What was withheld stays so."""
    change(db, "DELETE FROM publications WHERE collection_id = ? AND shown", collection_id)
