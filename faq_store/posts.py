"""Posts pulled for a keyword, whose text may be kept only briefly."""

import json
from collections.abc import Iterable, Sequence

from faq_store.comments import Comment
from faq_store.database import IN_LIST, Database, change, fetch, listed, rows

_IN_STREAMS = "collection_id IN (SELECT id FROM collections WHERE kind = 'stream')"
_SHORTEST_QUOTE, _LONGEST_COPY = 6, 1_000_000
_COPIES = {
    "drafts": "SELECT rowid, content AS copy FROM drafts WHERE at >= ?1",
    "changes": "SELECT rowid, journal || about AS copy FROM changes WHERE at >= ?1",
    "prompts": "SELECT rowid, call AS copy FROM prompts",
    "cards": f"""SELECT rowid, on_reply AS copy FROM cards
        WHERE subject IN (SELECT 'group:' || id FROM groups WHERE {_IN_STREAMS})""",
}


def labelled_by_people(db: Database, platform: str, limit: int) -> list[Comment]:
    """Newest first."""
    sql = """SELECT * FROM comments WHERE source = ? AND NOT imported AND +labelled_by != 'model'
        ORDER BY published_at DESC LIMIT ?"""
    return fetch(db, Comment, sql, platform, limit)


def keep_count_of(db: Database, comment_ids: Iterable[int]) -> None:
    sql = f"""INSERT INTO post_counts
        SELECT collection_id, cast(published_at / 900 AS INTEGER) * 900, count(*) FROM comments
        WHERE id {IN_LIST} AND label != 'irrelevant' GROUP BY 1, 2
        ON CONFLICT DO UPDATE SET posts = posts + excluded.posts"""
    change(db, sql, listed(comment_ids))


def erase_quotes_of(db: Database, leaving: Sequence[Comment]) -> None:
    """Wherever else their words stand. A group keeps its answer, under the keyword as a title."""
    ids = listed(post.id for post in leaving)
    asked = rows(db, f"SELECT text, focus FROM questions WHERE comment_id {IN_LIST}", ids)
    quotes = {post.text for post in leaving} | {text for pair in asked for text in pair}
    _erase_copies(db, quotes, since=min(post.published_at for post in leaving))
    sql = f"""DELETE FROM questions WHERE {_IN_STREAMS} AND +comment_id IS NULL
        AND (text {IN_LIST} OR focus {IN_LIST})"""
    change(db, sql, listed(quotes), listed(quotes))
    sql = f"""UPDATE groups SET stale = merged_into IS NULL, titled_by_person = 0,
        title = (SELECT title FROM collections WHERE id = collection_id)
        WHERE {_IN_STREAMS} AND (NOT titled_by_person OR title {IN_LIST})"""
    change(db, sql, listed(quotes))
    sql = f"""UPDATE judgements SET compared_with = ''
        WHERE group_id IN (SELECT id FROM groups WHERE {_IN_STREAMS})"""
    change(db, sql)


def _erase_copies(db: Database, quotes: set[str], since: float) -> None:
    """What a screen showed, or an undo would bring back, is kept as JSON."""
    forms = {
        json.dumps(quote, ensure_ascii=escaped)[1:-1]
        for quote in quotes
        for escaped in (True, False)
        if len(quote) >= _SHORTEST_QUOTE
    }
    for table, copies in _COPIES.items():
        found = rows(db, f"SELECT * FROM ({copies}) WHERE length(copy) < ?2", since, _LONGEST_COPY)
        quoting = [row for row, text in found if any(form in text for form in forms)]
        change(db, f"DELETE FROM {table} WHERE rowid {IN_LIST}", listed(quoting))
