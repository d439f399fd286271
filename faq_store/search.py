"""Finding comments and answers by their words, which come from `search_words`."""

from collections.abc import Iterable, Sequence

from faq_store.comments import Comment
from faq_store.database import Database, change, column, fetch, rows
from faq_store.search_terms import word_query

_NEWEST = """FROM comments WHERE id IN (SELECT rowid FROM comment_search(?)
    ORDER BY rowid DESC LIMIT ? OFFSET ?) ORDER BY id DESC"""


def find_comments(db: Database, words: Sequence[str], limit: int, offset: int = 0) -> list[Comment]:
    """Every word must occur."""
    query = " AND ".join(map(word_query, words))
    return fetch(db, Comment, f"SELECT * {_NEWEST}", query, limit, offset) if words else []


def texts_with_any(db: Database, whole_words: Iterable[str], limit: int) -> list[str]:
    query = " OR ".join(f'"{word}"' for word in whole_words)
    return column(db, f"SELECT text {_NEWEST}", query, limit, 0)


def answer_texts(db: Database) -> list[tuple[int, str, str]]:
    """Each answered group, the most asked first, with its title and its wordings."""
    sql = """SELECT groups.id, title, group_concat(text, ' ') FROM wordings
        CROSS JOIN groups ON groups.id = group_id WHERE retired_at IS NULL
        GROUP BY groups.id ORDER BY asked DESC"""
    return rows(db, sql)


def purge_index(db: Database) -> None:
    """The index keeps a deleted comment's words until it is next merged."""
    change(db, "INSERT INTO comment_search (comment_search) VALUES ('optimize')")
