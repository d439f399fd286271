"""The recurring jobs. Each runs in a thread, and a failing one tells the owner once."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from sqlite3 import OperationalError

from apscheduler.schedulers.asyncio import AsyncIOScheduler
from apscheduler.triggers.interval import IntervalTrigger
from telegram import Bot

from bot.chat.connecting import keep_signed_in
from bot.chat.notifying import deliver_notices
from faq_store import conversation, notices
from jobs.curation.linking import propose_links
from jobs.drafting.changed_lines import tell_of_changed_lines
from jobs.drafting.surveying import survey_channel
from jobs.errors import RefusedError
from jobs.ingest.pulling import pull
from jobs.install import Install
from jobs.learning import retraining
from jobs.posting.automatic import queue_automatic_replies
from jobs.posting.poster import post_due
from jobs.publishing.faq import remind_of_stale_faqs
from jobs.reports import digest, follow_ups
from jobs.sorting.sorter import sort_pending
from jobs.triage.gathering import gather_concerns
from jobs.upkeep.backups import back_up_daily

_MINUTE, _HOUR = 60, 3600
_PULL_ROUND_SECONDS = 30
_WATCH_SECONDS = 1
_ONE_RUN_HOWEVER_LATE = {"coalesce": True, "max_instances": 1, "misfire_grace_time": None}
logger = logging.getLogger(__name__)


def _sort(install: Install) -> None:
    sort_pending(install)
    gather_concerns(install)


def _report(install: Install) -> None:
    install.mind_the_clock()
    queue_automatic_replies(install)
    digest.announce_finished_backfills(install.db)
    propose_links(install.db)
    follow_ups.tell_of_follow_ups(install.db)
    digest.send_digest_if_due(install.db)


def _prepare_drafts(install: Install) -> None:
    tell_of_changed_lines(install.db)
    survey_channel(install)


def _retrain(install: Install) -> None:
    with suppress(RefusedError):  # the owner has just started one
        if retraining.has_something_new(install) and (
            version := retraining.retrain(install).version
        ):
            notices.tell_owners(install.db, "retrained", version=version)


def _relearn(install: Install) -> None:
    if retraining.awaits_relearning(install):
        _retrain(install)


def _keep_house(install: Install) -> None:
    conversation.tidy(install.db)
    back_up_daily(install)


JOBS: dict[str, tuple[Callable[[Install], object], float, float]] = {
    # name: what, seconds between runs, seconds until the first
    "pull": (partial(pull, seconds=_PULL_ROUND_SECONDS), 2, 0.5),
    "sort": (_sort, 1, 0.2),
    "report": (_report, 3, 1),
    "post": (post_due, 2, 1),
    "sign-in": (keep_signed_in, _MINUTE, 1),
    "drafts": (_prepare_drafts, 20, 5),
    "remind": (lambda install: remind_of_stale_faqs(install.db), _HOUR, 10 * _MINUTE),
    "retrain": (_retrain, 24 * _HOUR, 30 * _MINUTE),
    "relearn": (_relearn, _HOUR, 5),
    "backup": (_keep_house, _HOUR, _MINUTE),
}


def run_job(install: Install, name: str) -> bool:
    """Whether it went well."""
    try:
        JOBS[name][0](install)
        notices.clear_problem(install.db, f"job {name}")
    except Exception:
        logger.exception("The %s job failed", name)
        with suppress(OperationalError):  # with a full disk the log is all there is
            notices.report_problem(install.db, f"job {name}", "job-failed", name)
        return False
    return True


async def keep_schedule(install: Install, bot: Bot, stop: asyncio.Event) -> None:
    """Until `stop`, and then until the jobs that are running have ended."""
    scheduler = AsyncIOScheduler(timezone=UTC, job_defaults=_ONE_RUN_HOWEVER_LATE)
    running: set[asyncio.Task[object] | None] = set()

    async def run(work: Callable[[], Awaitable[bool]]) -> None:
        running.add(task := asyncio.current_task())
        try:
            if not (stop.is_set() or await work()):
                await _rest(stop, _MINUTE)
        finally:
            running.remove(task)

    def every(seconds: float, first: float, name: str, work: Callable[[], Awaitable[bool]]) -> None:
        start = datetime.now(UTC) + timedelta(seconds=first)
        trigger = _FromNow(seconds=seconds, timezone=UTC)
        scheduler.add_job(run, trigger, [work], name=name, next_run_time=start)

    every(0.5, 0.1, "notify", partial(_notify, install, bot))
    for name, (_, seconds, first) in JOBS.items():
        every(seconds, first, name, partial(asyncio.to_thread, run_job, install, name))
    scheduler.start()
    await _follow_the_clock(scheduler, stop)
    scheduler.pause()
    await asyncio.gather(*filter(None, running))
    scheduler.shutdown()


class _FromNow(IntervalTrigger):  # type: ignore[misc]
    """APScheduler lists missed runs before it coalesces them, and a year holds millions."""

    def get_next_fire_time(self, previous_fire_time: datetime | None, now: datetime) -> datetime:
        return now + timedelta(seconds=self.interval_length)


async def _follow_the_clock(scheduler: AsyncIOScheduler, stop: asyncio.Event) -> None:
    """APScheduler goes by the wall clock, so a jump back would hold every job up for as long."""
    offset = time.time() - time.monotonic()
    while not stop.is_set():
        await _rest(stop, _WATCH_SECONDS)
        before, offset = offset, time.time() - time.monotonic()
        if abs(offset - before) > _WATCH_SECONDS:
            for job in scheduler.get_jobs():
                latest = job.trigger.get_next_fire_time(None, datetime.now(UTC))
                job.modify(next_run_time=min(job.next_run_time, latest))


async def _rest(stop: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(stop.wait(), seconds)


async def _notify(install: Install, bot: Bot) -> bool:
    try:
        await deliver_notices(install, bot)
    except Exception:
        logger.exception("Could not deliver the notices")
        return False
    return True
