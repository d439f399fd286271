"""Gives each row of a file the id that it is stored under.

A short id may be only a row's number in that week's file. It then names no comment, and the row
is known by its text, as one without an id is.
"""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from rapidfuzz.distance import Indel

from jobs.errors import RefusedError
from jobs.files.rows import THE_COMMENT_ABOVE
from jobs.platforms.incoming import Incoming
from nlp.text import fingerprint, normalise

LONGEST_SHORT_ID = 15
_ROW_NUMBER = re.compile(r"#?\d{1,7}(?:\.0?)?")


def is_row_number(source_id: str) -> bool:
    return bool(_ROW_NUMBER.fullmatch(source_id))


def is_short(source_id: str) -> bool:
    return is_row_number(source_id) or (
        len(source_id) <= LONGEST_SHORT_ID and not source_id.isdecimal()
    )


def is_real(source_id: str) -> bool:
    """Neither a row's number nor one of our own making."""
    return not (is_row_number(source_id) or re.fullmatch(r"[\da-f]{16}-\d+", source_id))


def compare(source_id: str, stored: str, written: str) -> str:
    """`same`, an `edit`, or another comment under the same `number` or `name`."""
    if stored == written:
        return "same"
    old, new = fingerprint(normalise(stored)), fingerprint(normalise(written))
    if new.startswith(old) or old.startswith(new) or Indel.normalized_similarity(old, new) >= 0.9:
        return "edit"
    return "number" if is_row_number(source_id) else "name"


def is_numbered_afresh(compared: Counter[str]) -> bool:
    """Whether a clip's ids mostly name other comments than they did."""
    others = compared["number"] + compared["name"]
    return others >= compared["same"] and (compared["number"] > 0 or others > 1)


def with_ids(
    rows: Iterable[Incoming], renumbered: Mapping[str, Iterable[tuple[str, str]]]
) -> Iterator[Incoming]:
    """`renumbered` has the stored ids and texts of the clips whose short ids name nothing."""
    # Hashes, because a file may have millions of rows.
    texts: dict[int, int] = {}
    occurrences: Counter[int] = Counter()
    stored: dict[int, list[str]] = defaultdict(list)
    for clip, found in renumbered.items():
        for source_id, text in found:
            if is_short(source_id):
                stored[hash((clip, _digest(text)))].append(source_id)
    now_called: dict[int, str] = {}
    above = None
    for row in rows:
        if row.id and (key := hash((row.clip, row.id))) in texts:
            if texts[key] != hash(row.text):
                raise RefusedError("file-same-id", id=row.id, clip=row.clip or "")
            above = above if row.parent else now_called.get(key, row.id)
            continue
        if row.id:
            texts[key] = hash(row.text)
        if not row.id or (row.clip in renumbered and is_short(row.id)):
            digest = _digest(row.text)
            same = hash((row.clip, digest))
            occurrences[same] += 1
            count, earlier = occurrences[same], stored.get(same, ())
            new_id = (
                earlier[count - 1] if count <= len(earlier) else f"{digest}-{count - len(earlier)}"
            )
            if row.id:
                now_called[key] = new_id
            row = replace(row, id=new_id, id_is_number=False)
        if row.parent == THE_COMMENT_ABOVE:
            row = replace(row, parent=above)
        elif row.parent and row.clip in renumbered and is_short(row.parent):
            row = replace(row, parent=now_called.get(hash((row.clip, row.parent))))
        above = row.parent or row.id
        yield row


def _digest(text: str) -> str:
    return hashlib.sha256(normalise(text).encode()).hexdigest()[:16]
