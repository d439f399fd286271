"""Dates as exports and spreadsheets write them."""

import re
from datetime import UTC, datetime, timedelta

from dateutil import parser

_LATEST = 4_000_000_000
_SPREADSHEET_DAYS, _SPREADSHEET_EPOCH = (30_000, 80_000), datetime(1899, 12, 30, tzinfo=UTC)
_NO_YEAR = datetime(1, 1, 1)


def moment(written: str) -> float | None:
    """None for what is no date, and for 05/06/2026, which could be either of two."""
    if re.fullmatch(r"\d{13}", written):  # milliseconds
        written = written[:-3]
    try:
        if not re.fullmatch(r"\d{5}(\.\d*)?|\d{9,10}(\.\d*)?", written):
            [date] = _readings(written)
            seconds = date.replace(tzinfo=date.tzinfo or UTC).timestamp()
        elif _SPREADSHEET_DAYS[0] < (seconds := float(written)) < _SPREADSHEET_DAYS[1]:
            seconds = (_SPREADSHEET_EPOCH + timedelta(days=seconds)).timestamp()
    except (ValueError, OverflowError):
        return None
    return seconds if _SPREADSHEET_DAYS[1] < seconds < _LATEST else None


def _readings(written: str) -> set[datetime]:
    orders = (False,) if re.match(r"\d{4}", written) else (False, True)
    return {parser.parse(written, default=_NO_YEAR, dayfirst=day_first) for day_first in orders}
