import asyncio
import threading
from contextlib import asynccontextmanager
from unittest.mock import AsyncMock

import pytest

from bot.chat import schedule


@pytest.fixture
def scheduled(monkeypatch):
    """The real scheduler, with jobs that touch no database."""
    monkeypatch.setattr(schedule, "deliver_notices", AsyncMock())
    monkeypatch.setattr(schedule, "run_job", lambda _, name: not schedule.JOBS[name][0](None))

    @asynccontextmanager
    async def run(**jobs):
        monkeypatch.setattr(schedule, "JOBS", jobs)
        stop = asyncio.Event()
        kept = asyncio.create_task(schedule.keep_schedule(None, None, stop))
        try:
            yield
        finally:
            stop.set()
            await kept

    return run


async def until(holds):
    async with asyncio.timeout(60):
        while not holds():
            await asyncio.sleep(0.02)


@pytest.mark.parametrize(("days", "hourly_runs"), [(400, 2), (-400, 1)])
async def test_jobs_carry_on_when_the_clock_jumps(scheduled, later, days, hourly_runs):
    often, hourly = [], []
    async with scheduled(often=(often.append, 0.05, 0), hourly=(hourly.append, 3600, 0)):
        await until(lambda: len(often) > 3 and hourly)
        later(days=days)
        before = len(often)
        await until(lambda: len(often) > before + 3 and len(hourly) >= hourly_runs)
        await asyncio.sleep(0.2)
        assert len(hourly) == hourly_runs
        later(3601)
        await until(lambda: len(hourly) > hourly_runs)


async def test_a_slow_job_runs_once_at_a_time_and_is_waited_for(scheduled):
    often, slow, may_end = [], [], threading.Event()

    def slowly(_):
        slow.append("began")
        may_end.wait(60)
        slow.append("ended")

    async with scheduled(often=(often.append, 0.05, 0), slow=(slowly, 0.01, 0)):
        await until(lambda: slow and len(often) > 3)
        asyncio.get_running_loop().call_later(0.2, may_end.set)
    assert slow == ["began", "ended"]
