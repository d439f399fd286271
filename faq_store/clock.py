"""Mends the times that were stored while the clock ran ahead."""

import time

from faq_store.database import Database, change, transaction

_DAY = 86_400
_LONGEST_WAIT = 7 * _DAY
"""A snooze, or an invitation."""

_MENDS = (
    # What recurs falls due at once, and what was put off may be tried again.
    "UPDATE feeds SET polled_at = 1 WHERE polled_at > ?1",
    "UPDATE feeds SET listed_at = 1 WHERE listed_at > ?1",
    "UPDATE feeds SET retry_at = 0 WHERE retry_at > ?1",
    """DELETE FROM preferences WHERE cast(value AS REAL) > ?1
        AND (key LIKE 'reading_held_until %' OR key LIKE 'threads_checked_at %')""",
    f"""UPDATE preferences SET value = ?1 - {_DAY}
        WHERE key = 'last_digest_at' AND cast(value AS REAL) > ?1""",
    # What has happened did so no later than now.
    "UPDATE collections SET counted_at = 1 WHERE counted_at > ?1",
    "UPDATE collections SET swept_at = ?1 WHERE swept_at > ?1",
    "UPDATE collections SET sweep_started_at = ?1 WHERE sweep_started_at > ?1",
    """UPDATE comments SET fetched_at = ?1 WHERE NOT imported AND fetched_at > ?1
        AND source IN (SELECT platform FROM collections)""",
    "UPDATE problems SET since = ?1 WHERE since > ?1",
    "UPDATE drafts SET at = ?1 WHERE at > ?1",
    "UPDATE changes SET at = ?1 WHERE at > ?1",
    # An action keeps the wait that it was given.
    f"""UPDATE actions SET queued_at = min(queued_at, ?1),
        due_at = ?1 + max(0, min(due_at - max(queued_at, coalesce(sent_at, 0)), {_DAY}))
        WHERE due_at IS NOT NULL AND max(queued_at, coalesce(sent_at, 0)) > ?1""",
    f"UPDATE actions SET due_at = ?1 WHERE due_at IS NOT NULL AND due_at > ?1 + {_DAY}",
    "UPDATE actions SET sent_at = ?1 - 60 WHERE sent_at > ?1",
    f"""UPDATE groups SET snoozed_until = ?1 + {_LONGEST_WAIT}
        WHERE snoozed_until > ?1 + {_LONGEST_WAIT}""",
    f"DELETE FROM invitations WHERE expires_at > ?1 + {_LONGEST_WAIT}",
)


def pull_back(db: Database) -> None:
    with transaction(db):
        for sql in _MENDS:
            change(db, sql, time.time())
