"""Backups of the database, and restoring one without winding back what really happened."""

import math
import time
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from pathlib import Path

from filelock import Timeout

from faq_store import backups, preferences, restoring
from faq_store.database import open_database
from faq_store.search import purge_index
from jobs.errors import RefusedError
from jobs.ingest.posts import erase_posts
from jobs.install import Install

DAYS_KEPT = 7
_DAY = 86_400


def back_up(install: Install, target: Path | None = None) -> Path:
    """The file appears whole or not at all. It holds no keys, tokens or pulled posts."""
    target = target or _folder(install) / f"manual-{_stamp()}.db"
    if target.exists():
        raise RefusedError("file-exists", name=str(target))
    draft = target.with_name(f"{target.name}.partial")
    try:
        draft.unlink(missing_ok=True)
        backups.copy(install.db, draft)
        _leave_out_posts(draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
    return target


def back_up_daily(install: Install) -> None:
    """Old ones go only once today's is safe."""
    today = _folder(install) / f"daily-{datetime.now(UTC):%Y-%m-%d}.db"
    if not today.exists():
        back_up(install, today)
    # One dated after today was made while the clock ran ahead, and must not push out the rest.
    daily = sorted(_folder(install).glob("daily-*.db"), key=lambda path: (path <= today, path))
    for old in daily[:-DAYS_KEPT]:
        old.unlink()


def latest_backup_age(install: Install) -> float | None:
    """In days."""
    times = [path.stat().st_mtime for path in _folder(install).glob("*.db")]
    return (time.time() - max(times)) / _DAY if times else None


def restore(install: Install, backup: Path) -> Path | None:
    """Returns where the database that it replaced was put."""
    if not backups.is_sound(backup):
        raise RefusedError("not-a-backup", name=str(backup))
    with ExitStack() as held:
        try:
            for name in ("run", "puller", "sorter", "poster", "trainer"):
                held.enter_context(install.lock(name).acquire(blocking=False))
        except Timeout:
            raise RefusedError("stop-first") from None
        current, draft = install.database_file, install.home / "restoring.db"
        held.callback(_remove, draft)
        _remove(draft)
        backups.copy_file(backup, draft)
        sound = current.exists() and backups.is_sound(current)
        if sound:
            open_database(current).close()  # brings its schema level with the draft's
        with closing(open_database(draft)) as db:
            restoring.carry_over(db, current if sound else None)
            preferences.POSTING_PAUSED.set(db, True)
        install.close()
        replaced = _folder(install) / f"replaced-{_stamp()}.db" if current.exists() else None
        if replaced and sound:
            backups.copy_file(current, replaced)
            backups.copy_file(draft, current)
        else:
            for suffix in ("", "-wal", "-shm"):
                if replaced and (part := Path(f"{current}{suffix}")).exists():
                    part.rename(f"{replaced}{suffix}")
            draft.replace(current)
        return replaced


def _leave_out_posts(copy: Path) -> None:
    """A backup is kept longer than their text may be."""
    with closing(open_database(copy)) as db:
        if erase_posts(db, math.inf):
            purge_index(db)
        db.disable_wal()


def _remove(database: Path) -> None:
    for suffix in ("", "-wal", "-shm"):
        Path(f"{database}{suffix}").unlink(missing_ok=True)


def _folder(install: Install) -> Path:
    folder = install.home / "backups"
    folder.mkdir(exist_ok=True)
    return folder


def _stamp() -> str:
    return f"{datetime.now(UTC):%Y-%m-%d-%H%M%S}"
