"""Comments in their threads: replies between viewers, and follow-ups to the owner's replies."""

from faq_store import feeds
from faq_store.comments import Comment
from faq_store.database import Database, fetch, rows, scalar
from faq_store.preferences import Preference

REPLIED_CHECKED_AT = Preference("replied_threads_checked_at", 0.0)
FOLLOW_UPS_TOLD_UP_TO = Preference("follow_ups_told_up_to", 0)

_OWNER_SPOKE_BEFORE = """EXISTS (SELECT 1 FROM comments AS said INDEXED BY comments_by_thread
    WHERE said.parent = comments.parent AND said.collection_id = comments.collection_id
    AND said.by_owner AND (said.published_at, said.id) < (comments.published_at, comments.id))"""


def replies_to_group(db: Database, group_id: int, limit: int) -> list[Comment]:
    """What other viewers wrote under the comments that wait in it."""
    sql = """SELECT reply.* FROM questions CROSS JOIN comments AS asked ON asked.id = comment_id
        CROSS JOIN comments AS reply INDEXED BY comments_by_thread ON reply.parent = asked.source_id
        WHERE group_id = ? AND +waiting AND reply.collection_id = asked.collection_id
        AND NOT reply.by_owner AND reply.label = 'other'
        AND coalesce(reply.author != asked.author, 1) LIMIT ?"""
    return fetch(db, Comment, sql, group_id, limit)


def follows_owner(db: Database, comment_id: int | None) -> bool:
    """Whether the owner had replied in its thread before it was written."""
    sql = f"SELECT 1 FROM comments WHERE id = ? AND {_OWNER_SPOKE_BEFORE}"
    return bool(scalar(db, sql, comment_id))


def follow_ups(db: Database, after_id: int, up_to_id: int, since: float) -> list[Comment]:
    """Those that came as news and have had no reply, oldest first."""
    sql = f"""SELECT * FROM comments NOT INDEXED WHERE id > ? AND id <= ? AND published_at > ?
        AND parent IS NOT NULL AND NOT (by_owner OR is_history OR imported)
        AND owner_reply IS NULL AND {_OWNER_SPOKE_BEFORE} ORDER BY published_at, id"""
    return fetch(db, Comment, sql, after_id, up_to_id, since)


def sorted_up_to(db: Database) -> int:
    """The comment id up to which every one has been read by the sorter."""
    sql = """SELECT coalesce((SELECT min(id) - 1 FROM comments WHERE pending),
        (SELECT max(id) FROM comments), 0)"""
    return int(scalar(db, sql))


def replied_in_since(db: Database, platform: str, since: float, limit: int) -> list[str]:
    """The watched threads that the owner has replied in, from here or there; the latest first."""
    sql = """SELECT thread, collection_id FROM (
            SELECT thread, sent_at AS at, collection_id FROM actions
            JOIN comments ON comments.id = comment_id
            WHERE sent_at > ?2 AND +platform = ?1 AND +stands
            UNION ALL SELECT parent, published_at, collection_id FROM comments
            WHERE by_owner AND parent IS NOT NULL AND source = ?1 AND published_at > ?2
        ) GROUP BY thread ORDER BY max(at) DESC LIMIT ?3"""
    found = rows(db, sql, platform, since, limit)
    watched = {clip for clip in {clip for _, clip in found} if feeds.is_watched(db, clip)}
    return [thread for thread, clip in found if clip in watched]
