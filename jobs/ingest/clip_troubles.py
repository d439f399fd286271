"""Tells the owner of trouble with clips: one message for each kind, however many clips have it."""

import time
from collections import defaultdict

from faq_store import collections, notices
from faq_store.collections import Kind
from faq_store.database import Database, transaction

_LONGEST_SILENCE = 600


def note(db: Database, platform: str, key: str, reason: str) -> None:
    with transaction(db):
        if notices.claim_first_time(db, f"feed {platform} {key}"):
            notices.note_problem(db, f"untold {platform} {reason} {key}")


def tell(db: Database, platform: str, *, more_may_come: bool) -> None:
    untold = notices.problems_under(db, f"untold {platform}")
    if not untold or (more_may_come and min(untold.values()) > time.time() - _LONGEST_SILENCE):
        return
    keys = defaultdict(list)
    for problem in untold:
        _, _, reason, key = problem.split(" ", 3)
        keys[reason].append(key)
    with transaction(db):
        for reason, found in keys.items():
            title = getattr(collections.by_key(db, Kind.CLIP, found[0], platform), "title", "")
            notices.tell_owners(db, "problem", reason=reason, about=title, clips=len(found))
        notices.clear_problem(db, *untold)
