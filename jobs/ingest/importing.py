"""Imports files: all of them, or nothing."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from faq_store import answers, collections, comments, groups, questions, votes
from faq_store.collections import Kind
from faq_store.comments import Comment, LabelledBy, Source
from faq_store.database import Database, transaction
from faq_store.people import Person
from faq_store.questions import AWAITS_ASKING_PART
from jobs.errors import RefusedError
from jobs.ingest.storing import store
from jobs.platforms.incoming import Incoming
from nlp.labels import GENERAL, asks_something
from nlp.language import language_of
from nlp.posts import is_relayed, post_fingerprint
from nlp.text import fingerprint, normalise

LabelFinder = Callable[[str], str]
"""From a label as someone wrote it to its key; raises if there is no such label."""


def import_comments(
    db: Database, by: Person, files: Iterable[Sequence[Incoming]], find_label: LabelFinder
) -> Counter[str]:
    """Counts `new`, `edited`, `known`, `relayed` (posts left out) and `answers`."""
    tally: Counter[str] = Counter()
    batches: dict[tuple[Kind, str], dict[str, Incoming]] = defaultdict(dict)
    for rows in files:
        kept = without_relayed_posts(rows)
        tally["relayed"] += len(rows) - len(kept)
        for row in _with_ids(kept):
            batch = batches[Kind.STREAM if row.is_post else Kind.CLIP, row.clip or ""]
            if batch.setdefault(row.id or "", row).text != row.text:
                raise RefusedError("file-same-id", id=row.id or "", clip=row.clip or "")
    written = {row.label for batch in batches.values() for row in batch.values() if row.label}
    label_keys = {name: find_label(name) for name in written}
    with transaction(db):
        for (kind, key), batch in batches.items():
            title = next((row.title for row in batch.values() if row.title), None)
            collection_id = collections.ensure(db, kind, key, title)
            tally += store(db, collection_id, Source.FILE, list(batch.values()))
            judged = [row.id or "" for row in batch.values() if row.label or row.answer]
            known_answers = answers.groups_by_text(db, collection_id)
            for comment in comments.by_source_ids(db, collection_id, judged):
                row = batch[comment.source_id]
                if row.label and (asks_something(label_keys[row.label]) or not row.answer):
                    _take_label(db, by, comment, label_keys[row.label])
                if row.answer:
                    tally["answers"] += _take_answer(db, by, comment, row.answer, known_answers)
    return tally


def import_training_rows(db: Database, rows: Sequence[Incoming], find_label: LabelFinder) -> int:
    """Labelled texts to learn from that are nobody's comments. Returns how many were new."""
    if unlabelled := next((row for row in rows if not row.label), None):
        raise RefusedError("file-needs-label", text=unlabelled.text[:60])
    keys = {name: find_label(name) for name in {row.label or "" for row in rows}}
    with transaction(db):
        return sum(votes.add_training_row(db, row.text, keys[row.label or ""]) for row in rows)


def without_relayed_posts(rows: Sequence[Incoming], seen: Iterable[str] = ()) -> list[Incoming]:
    """Drops retweets, links to the news, and posts that repeat one another or a text in `seen`."""
    fingerprints = set(map(post_fingerprint, seen))
    kept = []
    for row in rows:
        if row.is_post:
            if is_relayed(row.text) or (mark := post_fingerprint(row.text)) in fingerprints:
                continue
            fingerprints.add(mark)
        kept.append(row)
    return kept


def _with_ids(rows: Sequence[Incoming]) -> Iterable[Incoming]:
    occurrences: Counter[tuple[str | None, str]] = Counter()
    for row in rows:
        if row.id:
            yield row
        else:
            digest = hashlib.sha256(normalise(row.text).encode()).hexdigest()[:16]
            occurrences[row.clip, digest] += 1
            yield replace(row, id=f"{digest}-{occurrences[row.clip, digest]}")


def _take_label(db: Database, by: Person, comment: Comment, label: str) -> None:
    """An old file, imported again, does not undo what the owner has said since."""
    if comment.labelled_by != LabelledBy.OWNER:
        votes.cast(db, comment.id, by, label)
        comments.edit(db, comment.id, label=label, labelled_by=LabelledBy.OWNER, pending=True)


def _take_answer(
    db: Database, by: Person, comment: Comment, answer: str, known: dict[str, int]
) -> bool:
    """Whether the answer is new. A second answer to one question is a second group."""
    held = questions.of_comments(db, [comment.id])
    if answer in known and any(question.confirmed for question in held):
        return False
    text = normalise(comment.text)
    if is_new := answer not in known:
        known[answer] = groups.add(db, comment.collection_id, text, GENERAL)
        answers.add(db, known[answer], language_of(answer), answer, by)
    questions.delete(db, [question.id for question in held])
    questions.add(
        db,
        collection_id=comment.collection_id,
        comment_id=comment.id,
        position=AWAITS_ASKING_PART,
        text=text,
        focus=text,
        fingerprint=fingerprint(text),
        label=GENERAL,
        asked_at=comment.published_at,
        group_id=known[answer],
        confirmed=True,
        waiting=False,
    )
    comments.edit(db, comment.id, pending=True)
    collections.ask_rematch(db, comment.collection_id)
    return is_new
