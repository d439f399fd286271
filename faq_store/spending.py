"""Units used of each outside service's daily allowance."""

from faq_store.database import Database, change, scalar


def spend(db: Database, service: str, day: str, units: int) -> None:
    sql = """INSERT INTO spending VALUES (?, ?, ?)
        ON CONFLICT (service, day) DO UPDATE SET units = units + excluded.units"""
    change(db, sql, service, day, units)


def spent(db: Database, service: str, day: str) -> int:
    return int(
        scalar(db, "SELECT units FROM spending WHERE service = ? AND day = ?", service, day) or 0
    )
