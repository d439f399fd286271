"""Small facts about the whole install, each declared once with its type and default."""

import json
from dataclasses import dataclass
from typing import Generic, TypeVar

from faq_store.database import Database, change, scalar

Value = TypeVar("Value")


@dataclass(frozen=True)
class Preference(Generic[Value]):
    key: str
    default: Value

    def of(self, platform: str) -> "Preference[Value]":
        return Preference(f"{self.key} {platform}", self.default)

    def get(self, db: Database) -> Value:
        stored = scalar(db, "SELECT value FROM preferences WHERE key = ?", self.key)
        return self.default if stored is None else json.loads(stored)

    def set(self, db: Database, value: Value) -> None:
        change(db, "REPLACE INTO preferences VALUES (?, ?)", self.key, json.dumps(value))


BOT_NAME = Preference("bot_name", "")
TIME_ZONE = Preference("time_zone", "UTC")
DIGEST_MINUTES = Preference("digest_minutes", 60)
QUIET_HOURS = Preference("quiet_hours", [0, 0])
LAST_DIGEST_AT = Preference("last_digest_at", 0.0)
LAST_DIGEST_QUESTION = Preference("last_digest_question", 0)

POSTING_PAUSED = Preference("posting_paused", False)
READING_HELD_UNTIL = Preference("reading_held_until", 0.0)
THREADS_CHECKED_AT = Preference("threads_checked_at", 0.0)
HOURS_REFRESH_FAILED = Preference[list[int]]("hours_refresh_failed", [])
REVOKED_AT = Preference("revoked_at", 0.0)
"""What was read before then is read again without that sign-in, or erased."""
LAST_REFUSAL = Preference("last_refusal", "")
TRAIN_ON_POSTS = Preference("train_on_posts", False)
POSTS_PER_DAY = Preference("posts_per_day", 200)

MODELS_VERSION = Preference("models_version", "")
ACTIVE_MODEL = Preference("active_model", 0)
TRAINED_ON = Preference("trained_on", "")
RESORT_BELOW = Preference("resort_below", 0)
"""Comments with a smaller id were labelled by an earlier model."""
