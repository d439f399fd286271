"""Finishing with questions without replying, and skipping them for now."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Literal
from zoneinfo import ZoneInfo

from faq_store import dismissals, groups, inbox, preferences, questions, undo
from faq_store.database import Database, transaction
from faq_store.dismissals import Scope
from faq_store.people import Person
from jobs.errors import RefusedError, existing
from nlp import thresholds

_BUDDHIST_ERA = 543


@dataclass(frozen=True)
class Dismissed:
    count: int
    change_id: int | None
    for_now: bool


def dismiss(db: Database, by: Person, scope: Scope, *, for_now: bool = False) -> Dismissed:
    """Their groups stay, and return to the inbox when someone asks anew."""
    with transaction(db):
        with undo.recording(db, by, "dismiss-several") as tap:
            dismissal_id = dismissals.add(db, for_now=for_now)
        # Outside the record, which would otherwise hold a copy of every question.
        if not (count := dismissals.apply(db, dismissal_id, scope)):
            raise RefusedError("nothing-to-dismiss")
    return Dismissed(count, tap.change_id, for_now)


def all_but_suggestions(up_to_id: int) -> Scope:
    return Scope(up_to_id, below_chance=thresholds.SUGGEST)


def dismiss_group(db: Database, by: Person, group_id: int, up_to_id: int) -> Dismissed:
    return dismiss(db, by, Scope(up_to_id, group_id=existing(groups.get(db, group_id)).id))


def dismiss_comment(db: Database, by: Person, comment_id: int) -> Dismissed:
    asked = questions.of_comments(db, [comment_id])
    return dismiss(db, by, Scope(question_ids=[question.id for question in asked]))


def bring_back(db: Database, by: Person, question_ids: Sequence[int]) -> int:
    with undo.recording(db, by, "bring-back"):
        if not (count := dismissals.bring_back(db, question_ids)):
            raise RefusedError("already-handled")
    return count


def bring_back_group(db: Database, by: Person, group_id: int) -> int:
    return bring_back(db, by, dismissals.in_group(db, existing(groups.get(db, group_id)).id))


def start_of_day(db: Database, written: str) -> float:
    """Of a date typed as year, month, day; a Thai year is understood."""
    try:
        year, month, day = map(int, written.translate(str.maketrans("-/.", "   ")).split())
        typed = date(year - _BUDDHIST_ERA * (year > 2400), month, day)
    except (ValueError, OverflowError):
        raise RefusedError("not-a-day") from None
    if typed.year < 2000:
        raise RefusedError("not-a-day")
    return datetime.combine(typed, time(), ZoneInfo(preferences.TIME_ZONE.get(db))).timestamp()


def remember_ticks(db: Database, unticked: Iterable[int], ticked: Iterable[int]) -> None:
    """By question id, so that a list opened again starts as the owner left it."""
    with transaction(db):
        questions.pass_over(db, unticked)
        inbox.stop_passing_over(db, ticked)


def skip(db: Database, by: Person, kind: Literal["group", "comment"], subject_id: int) -> None:
    inbox.skip(db, by.id, kind, subject_id)


def start_over(db: Database, by: Person) -> None:
    """What they skipped comes up again."""
    inbox.forget_skips(db, by.id)
