"""YouTube's daily allowance, and how it is shared out."""

import math
import time
from dataclasses import dataclass
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from faq_store import feeds, spending
from jobs.install import Install
from jobs.services.youtube.api import WRITE_UNITS

REPLY_UNITS = WRITE_UNITS + 2
"""A reply, the reading of its thread before, and the check after."""
_PACIFIC = ZoneInfo("America/Los_Angeles")
_POLLING_SHARE, _BACKGROUND_SHARE, _SWEEP_SHARE = 0.25, 0.5, 0.08
_SPARE_UNITS = 300


@dataclass(frozen=True)
class Quota:
    allowance: int
    spent: int
    swept: int
    poll_seconds: float
    polls_to_come: int

    @property
    def replies_left(self) -> int:
        """After keeping back enough to go on polling until the day ends."""
        return max(
            0, (self.allowance - self.spent - self.polls_to_come - _SPARE_UNITS) // REPLY_UNITS
        )

    @property
    def allows_background(self) -> bool:
        """History and refreshing stop at half, leaving the rest for replies and new comments."""
        return self.spent < self.allowance * _BACKGROUND_SHARE

    @property
    def allows_sweep(self) -> bool:
        return self.allows_background and self.swept < self.allowance * _SWEEP_SHARE


def quota_day() -> str:
    return datetime.now(_PACIFIC).date().isoformat()


def next_quota_day_at() -> float:
    return (
        (datetime.now(_PACIFIC) + timedelta(days=1)).replace(hour=0, minute=0, second=5).timestamp()
    )


def current_quota(install: Install) -> Quota:
    db, allowance = install.db, install.settings.number("YOUTUBE_QUOTA")
    polled = len(feeds.polled(db))
    # The first few feeds are polled as often as asked; many share a fixed part of the allowance.
    shared = 86_400 * polled / (allowance * _POLLING_SHARE) if polled > 3 else 0
    poll_seconds = max(install.settings.number("POLL_SECONDS"), shared)
    polls_to_come = math.ceil(polled * (next_quota_day_at() - time.time()) / poll_seconds)
    spent, swept = (spending.spent(db, service, quota_day()) for service in ("youtube", "sweep"))
    return Quota(
        allowance, spent, swept, poll_seconds, min(polls_to_come, int(allowance * _POLLING_SHARE))
    )
