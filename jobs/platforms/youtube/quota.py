"""YouTube's daily allowance, and how it is shared out."""

import math
import time
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from faq_store import feeds, spending
from jobs.install import Install
from jobs.platforms.protocol import Allowance
from jobs.platforms.youtube.api import WRITE_UNITS

REPLY_UNITS = WRITE_UNITS + 2
"""A reply, the reading of its thread before, and the check after."""
_PACIFIC = ZoneInfo("America/Los_Angeles")
_POLLING_SHARE, _BACKGROUND_SHARE, _SWEEP_SHARE = 0.25, 0.5, 0.08
_SPARE_UNITS = 300


def quota_day() -> str:
    return datetime.now(_PACIFIC).date().isoformat()


def next_quota_day_at() -> float:
    return (
        (datetime.now(_PACIFIC) + timedelta(days=1))
        .replace(hour=0, minute=0, second=5, microsecond=0)
        .timestamp()
    )


def current_quota(install: Install) -> Allowance:
    db, total = install.db, install.settings.number("YOUTUBE_QUOTA")
    polled, resets_at = len(feeds.polled(db, "youtube")), next_quota_day_at()
    # The first few feeds are polled as often as asked; many share a fixed part of the allowance.
    shared = 86_400 * polled / (total * _POLLING_SHARE) if polled > 3 else 0
    poll_seconds = max(install.settings.number("POLL_SECONDS"), shared)
    polls_to_come = math.ceil(polled * (resets_at - time.time()) / poll_seconds)
    kept_back = min(polls_to_come, int(total * _POLLING_SHARE)) + _SPARE_UNITS
    spent, swept = (spending.spent(db, service, quota_day()) for service in ("youtube", "sweep"))
    # History and refreshing stop at half, leaving the rest for replies and new comments.
    has_room = spent < total * _BACKGROUND_SHARE
    return Allowance(
        left=max(0, total - spent),
        total=total,
        resets_at=resets_at,
        poll_seconds=poll_seconds,
        writes_left=max(0, (total - spent - kept_back) // REPLY_UNITS),
        allows_background=has_room,
        allows_sweep=has_room and swept < total * _SWEEP_SHARE,
    )
