"""Applies what the owner changed in a sheet of exported answers."""

from collections.abc import Iterator, Sequence

from rapidfuzz.distance import Indel

from faq_store import answers, collections, groups, sheets
from faq_store.answers import Wording
from faq_store.database import Database
from faq_store.groups import Group
from faq_store.people import Person
from jobs.files.answer_ids import answer_id, parse_answer_id
from jobs.files.cells import as_cell
from jobs.ingest.answer_rows import Change, Outcome, reword
from jobs.ingest.answer_rules import compete
from jobs.platforms.incoming import Incoming


def take_edits(
    db: Database, by: Person, rows: Sequence[Incoming], outcome: Outcome
) -> Iterator[Incoming]:
    """Yields the rows that are new entries: copied, written over, or from another install."""
    found = [(row, _exported_from(db, row)) for row in rows]
    # Of a row and its copies, the one that is most as it was exported is the original.
    found.sort(
        key=lambda pair: (not pair[1] or pair[1][2], not pair[1] or _is_edited(pair[0], pair[1][1]))
    )
    taken: set[int] = set()
    for row, origin in found:
        if not origin or origin[1].id in taken or _is_written_over(row, *origin):
            yield row
            continue
        group, wording, renamed = origin
        taken.add(wording.id)
        if renamed and row.text != group.title:
            sheets.retitle(db, group.id, row.text)
            outcome.changes.append(Change("renamed", row.text, group.title))
        if change := _take_wording(db, by, row, wording):
            outcome.changes.append(change)
            collections.ask_rematch(db, None if group.everywhere else group.collection_id)
        elif not renamed:
            outcome.tally["unchanged"] += 1


def _exported_from(db: Database, row: Incoming) -> tuple[Group, Wording, bool] | None:
    """With whether the row's question has been changed."""
    if not (written := parse_answer_id(row.answer_id or "")):
        return None
    wording = answers.get(db, written.wording_id)
    if not wording or (now := answer_id(wording, row.text)).wording_mark != written.wording_mark:
        return None
    group = groups.get(db, wording.group_id)
    clip = collections.get(db, group.collection_id) if group else None
    if not (group and clip and clip.key == row.clip):
        return None
    return group, wording, now.question_mark != written.question_mark


def _is_edited(row: Incoming, wording: Wording) -> bool:
    return row.answer != as_cell(wording.text)


def _is_written_over(row: Incoming, group: Group, wording: Wording, renamed: bool) -> bool:
    """A new question with a new answer must not inherit the old question's viewers."""
    resembles = Indel.normalized_similarity(row.text.casefold(), group.title.casefold()) >= 0.85
    return renamed and not resembles and bool(row.answer) and _is_edited(row, wording)


def _take_wording(db: Database, by: Person, row: Incoming, wording: Wording) -> Change | None:
    history = answers.history(db, wording.group_id)[::-1]
    alike = [other for other in history if as_cell(other.text) == row.answer]
    is_current = any(not other.retired_at for other in alike)
    if not wording.retired_at:
        old = [wording] if _is_edited(row, wording) else []
    elif is_current:
        return None
    elif not _is_edited(row, wording):
        return Change("outdated", row.text, wording.text)
    else:  # the sheet has been edited twice, or the answer was changed in the chat meanwhile
        old = _successor(wording, history)
    if not (old or (wording.retired_at and row.answer)):
        return None
    reword(db, by, wording.group_id, old, None if is_current else row.answer)
    kind = "replaced" if row.answer else "deleted"
    return Change(kind, row.text, (old or [wording])[0].text, row.answer or "")


def _successor(wording: Wording, history: Sequence[Wording]) -> list[Wording]:
    """What stands in its place now. A replacement is written as the old wording is retired."""
    while (retired_at := wording.retired_at) and (
        near := [w for w in history if w.id > wording.id and abs(w.written_at - retired_at) < 1]
    ):
        wording = min(near, key=lambda later: abs(later.written_at - retired_at))
    if not wording.retired_at:
        return [wording]
    return [
        w
        for w in history
        if not w.retired_at and w.id > wording.id and compete(w.text, wording.text)
    ]
