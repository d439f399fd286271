"""Dates as exports and spreadsheets write them. One that could be two days is not guessed."""

import re
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from dateutil import parser

Order = tuple[str, int]
"""Which of day, month and year comes where, and what is added to a two-digit year."""

_BUDDHIST = 543
ORDERS: Sequence[Order] = [
    (order, century) for order in ("dmy", "mdy", "ymd") for century in (2000, 2500 - _BUDDHIST)
]
_FIRST_YEAR, _LATEST = 2005, 4_000_000_000
_SPREADSHEET_DAYS, _SPREADSHEET_EPOCH = (30_000, 80_000), datetime(1899, 12, 30, tzinfo=UTC)
_NO_YEAR = datetime(1, 1, 1)
_NUMERIC = re.compile(r"(\d{1,4}) ?[-/.] ?(\d{1,2}) ?[-/.] ?(\d{1,4})(?!\d)\.?(.*)")
_KOREAN = re.compile(r"(?:20)?(\d\d)년 ?(\d+)월 ?(\d+)일")
_THAI = re.compile(r"(\d+) ?([ก-๎.]+) ?(?:พ\.ศ\.|ค\.ศ\.)? ?(\d{4}|\d\d)")
_THAI_MONTHS = (
    "มค|มกรา กพ|กุมภา มีค|มีนา เมย|เมษา พค|พฤษภา มิย|มิถุนา "
    "กค|กรกฎา สค|สิงหา กย|กันยา ตค|ตุลา พย|พฤศจิกา ธค|ธันวา"
)


def column_orders(sample: Sequence[str], *, year_first: bool) -> Sequence[Order]:
    """Those that fit the whole column: 13/05/2026 settles 05/06/2026. Korea's is year first."""
    numeric = [text for text in sample if _NUMERIC.match(text) and _readings(text, ORDERS)]
    fitting = [order for order in ORDERS if all(_readings(text, [order]) for text in numeric)]
    preferred = [order for order in fitting if year_first and order[0] == "ymd"]
    return preferred or fitting or ORDERS


def moment(written: str, orders: Sequence[Order] = ORDERS) -> float | None:
    if re.fullmatch(r"\d{13}", written):  # milliseconds
        written = written[:-3]
    if re.fullmatch(r"\d{5}(\.\d*)?|\d{9,10}(\.\d*)?", written):
        if _SPREADSHEET_DAYS[0] < (seconds := float(written)) < _SPREADSHEET_DAYS[1]:
            seconds = (_SPREADSHEET_EPOCH + timedelta(days=seconds)).timestamp()
    elif len(found := _readings(written, orders) or _readings(written, ORDERS)) == 1:
        [seconds] = found
    else:
        return None
    return seconds if _SPREADSHEET_DAYS[1] < seconds < _LATEST else None


def _readings(written: str, orders: Sequence[Order]) -> set[float]:
    if len(written) > 60:
        return set()
    found = set()
    for spelling in _spellings(written, orders):
        with suppress(ValueError, OverflowError):
            date = _parsed(spelling)
            if date.year > _NO_YEAR.year:
                found.add(date.replace(tzinfo=date.tzinfo or UTC).timestamp())
    return found


def _parsed(written: str) -> datetime:
    try:
        return datetime.fromisoformat(written)
    except ValueError:
        return parser.parse(written, default=_NO_YEAR, tzinfos=lambda _, offset: offset or 0)


def _spellings(written: str, orders: Sequence[Order]) -> set[str]:
    """Year first, and in the common era."""
    if not written.isascii():
        written = re.sub(r"\d", lambda digit: str(int(digit[0])), written)
        written = _KOREAN.sub(r"20\1-\2-\3", written)
        written = re.sub(
            r"(오전|오후) ?([\d:]+)", lambda m: m[2] + ("pm" if m[1] == "오후" else "am"), written
        )
        written = re.sub(r"เวลา|น\.$|\(.\)", "", written).strip()
        if (thai := _THAI.match(written)) and (month := _thai_month(thai[2])):
            written = f"{thai[1]}/{month}/{thai[3]}{written[thai.end() :]}"
            orders = [order for order in ORDERS if order[0] == "dmy"]
    if not (numbers := _NUMERIC.match(written)):
        return {written}
    if len(numbers[1]) == 4:
        orders = [("ymd", 0)]
    spellings = set()
    for order, century in orders:
        year, month, day = (int(numbers[order.index(part) + 1]) for part in "ymd")
        if year < 100 and not _FIRST_YEAR <= (year := year + century) <= time.gmtime().tm_year:
            continue
        if month <= 12 and day <= 31:
            year -= _BUDDHIST if year > 2400 else 0
            spellings.add(f"{year}-{month:02}-{day:02}{numbers[4]}")
    return spellings


def _thai_month(name: str) -> int | None:
    months = enumerate(_THAI_MONTHS.split(), 1)
    return next((n for n, names in months if re.match(names, name.replace(".", ""))), None)
