"""Finding comments and answers by their words."""

import unicodedata

from faq_store.comments import Comment
from faq_store.database import Database, change, fetch
from faq_store.groups import Group
from faq_store.search_terms import search_query


def find_comments(db: Database, words: str, limit: int, offset: int = 0) -> list[Comment]:
    if not (query := search_query(words)):
        return []
    sql = """SELECT * FROM comments WHERE id IN (SELECT rowid FROM comment_search(?)
        ORDER BY rowid DESC LIMIT ? OFFSET ?) ORDER BY id DESC"""
    return fetch(db, Comment, sql, query, limit, offset)


def find_answers(db: Database, words: str, limit: int) -> list[Group]:
    """Answers are few enough to read through."""
    wanted = unicodedata.normalize("NFC", words).lower().split()[:10]
    tests = " AND instr(lower(title || ' ' || text), ?)" * len(wanted)
    sql = f"""SELECT DISTINCT groups.* FROM wordings CROSS JOIN groups ON groups.id = group_id
        WHERE retired_at IS NULL {tests} ORDER BY asked DESC LIMIT ?"""
    return fetch(db, Group, sql, *wanted, limit)


def purge_index(db: Database) -> None:
    """The index keeps a deleted comment's words until it is next merged."""
    change(db, "INSERT INTO comment_search (comment_search) VALUES ('optimize')")
