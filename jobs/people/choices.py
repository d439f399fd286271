"""What people choose in /settings."""

from functools import cache
from zoneinfo import available_timezones

from faq_store import people, preferences
from faq_store.database import Database
from faq_store.people import Person
from jobs.errors import RefusedError


def set_language(db: Database, person: Person, language: str, *, chosen: bool) -> None:
    """Unless chosen, it follows Telegram's from then on."""
    people.set_language(db, person.id, language, chosen=chosen)


def set_digest_pace(db: Database, minutes: int) -> None:
    preferences.DIGEST_MINUTES.set(db, minutes)


def set_zone(db: Database, name: str) -> None:
    if not (zone := _zones_by_name().get(name.casefold().replace(" ", "_"))):
        raise RefusedError("unknown-zone")
    preferences.TIME_ZONE.set(db, zone)


def set_quiet_hours(db: Database, start: int, end: int) -> None:
    preferences.QUIET_HOURS.set(db, [start, end])


def set_post_cap(db: Database, posts: int) -> None:
    preferences.POSTS_PER_DAY.set(db, posts)


@cache
def _zones_by_name() -> dict[str, str]:
    """Both Asia/Tokyo and Tokyo."""
    return {
        name.casefold(): zone
        for zone in sorted(available_timezones())
        for name in (zone.rpartition("/")[2], zone)
    }
