"""Keeps inside the rate limits, which Meta states only as percentages in its answers' headers."""

import hashlib
import json
import time
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from faq_store import notices, spending
from faq_store.preferences import Preference
from jobs.install import Install
from jobs.platforms.errors import Trouble, problem_key
from jobs.platforms.meta.errors import MetaError
from jobs.platforms.protocol import Allowance

WRITES_A_DAY = 300
"""Ours: Meta states no safe pace."""
_SWEEP_BELOW, _HISTORY_BELOW, _POLL_BELOW, _WRITE_BELOW = 40, 60, 80, 95
_SLOWER_WHEN_BUSY = 5
_BELIEVED_SECONDS, _HOUR, _DAY = 900, 3600, 86_400
_USED = Preference[list[float]]("percent_used", [0, 0])
_HOLD = Preference[dict[str, Any]]("calls_held", {})


def usage_in(headers: Mapping[str, str]) -> tuple[float, float]:
    """The highest percentage used, and the seconds until access returns. Either header may lack."""
    try:
        by_object = json.loads(headers.get("x-business-use-case-usage", "{}"))
        meters = [json.loads(headers.get("x-app-usage", "{}"))]
        meters += [meter for found in by_object.values() for meter in found]
        names = ("call_count", "total_cputime", "total_time")
        return (
            max(float(meter.get(name, 0)) for meter in meters for name in names),
            60 * max(float(meter.get("estimated_time_to_regain_access", 0)) for meter in meters),
        )
    except (ValueError, TypeError, AttributeError):
        return 0, 0  # the answer itself, perhaps a posted reply's id, still counts


@dataclass(frozen=True)
class Meter:
    install: Install
    name: str

    def allowance(self) -> Allowance:
        db, now = self.install.db, time.time()
        read_at, used = _USED.of(self.name).get(db)
        # Only a call brings a new figure, so an old one must not stop all calls for good.
        used = used if 0 <= now - read_at < _BELIEVED_SECONDS else 0
        writes_left = max(0, WRITES_A_DAY - spending.spent(db, self.name, _today()))
        slower = _SLOWER_WHEN_BUSY if used >= _HISTORY_BELOW else 1
        return Allowance(
            left=max(0, 100 - int(used)),
            total=100,
            resets_at=now - now % _DAY + _DAY,
            poll_seconds=self.install.settings.number("POLL_SECONDS") * slower,
            writes_left=writes_left if used < _WRITE_BELOW else 0,
            allows_polling=used < _POLL_BELOW,
            allows_background=used < _HISTORY_BELOW,
            allows_sweep=used < _SWEEP_BELOW,
        )

    def admit(self, token: str, *, writes: bool) -> None:
        """Refuses while a call is pointless. Past a rate limit, each one would prolong it."""
        hold = _HOLD.of(self.name).get(self.install.db)
        if hold and hold["at"] <= time.time() < hold["until"]:
            trouble = Trouble(hold["trouble"])
            if trouble == Trouble.QUOTA or hold["token"] == _mark(token):
                raise MetaError(self.name, trouble, retry_at=hold["until"])
        if writes:
            spending.spend(self.install.db, self.name, _today(), 1)

    def note(self, token: str, headers: Mapping[str, str], error: MetaError | None) -> None:
        db, now = self.install.db, time.time()
        used, wait = usage_in(headers)
        read_at, before = _USED.of(self.name).get(db)
        if used and (used != before or not 0 <= now - read_at < _BELIEVED_SECONDS / 2):
            _USED.of(self.name).set(db, [now, used])
        if error and error.trouble in (Trouble.QUOTA, Trouble.SIGN_IN):
            error.retry_at = now + min(wait or _HOUR, _DAY)
            if not error.cause:  # a block on posting leaves reading alone
                self._hold(token, error.trouble, error.retry_at)
        elif wait:
            self._hold(token, Trouble.QUOTA, now + min(wait, _DAY))
        elif not error and (hold := _HOLD.of(self.name).get(db)):
            _HOLD.of(self.name).set(db, {})
            notices.clear_problem(db, problem_key(self.name, Trouble(hold["trouble"])))

    def _hold(self, token: str, trouble: Trouble, until: float) -> None:
        hold = {"at": time.time(), "until": until, "trouble": trouble, "token": _mark(token)}
        _HOLD.of(self.name).set(self.install.db, hold)


def _mark(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()[:12]


def _today() -> str:
    return datetime.now(UTC).date().isoformat()
