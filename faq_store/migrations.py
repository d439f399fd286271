"""The schema's history: one SQL file a step, applied in order of name."""

from pathlib import Path

from sqlite_utils import Database, Migrations

_STEPS = sorted(Path(__file__).with_name("schema").glob("*.sql"))

migrations = Migrations("clipfaq")


def _register(step: Path) -> None:
    @migrations(name=step.stem)
    def apply(db: Database) -> None:
        db.executescript(step.read_text(encoding="utf-8"))


for _step in _STEPS:
    _register(_step)


def is_from_newer_version(db: Database) -> bool:
    return bool({step.name for step in migrations.applied(db)} - {step.stem for step in _STEPS})
