"""Gives comments their label, and stores the questions found in them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from faq_store import collections, comments, questions
from faq_store.collections import Kind
from faq_store.comments import Comment, LabelledBy, Source
from faq_store.database import Database, transaction
from faq_store.questions import AWAITS_ASKING_PART, StoredQuestion
from jobs.install import Install
from nlp.labels import IRRELEVANT, OTHER, asks_something
from nlp.reader import Part, Reading
from nlp.text import fingerprint, normalise


def label_comments(install: Install, batch: Sequence[Comment]) -> None:
    db, ids = install.db, [comment.id for comment in batch]
    placed = {q.comment_id for q in questions.of_comments(db, ids) if q.confirmed}
    known = {comment.id for comment in batch if comment.id in placed or _called_a_question(comment)}
    readings = _read(install, batch, known)
    with transaction(db):
        # Reading took a while; a comment edited or relabelled meanwhile is left for next time.
        unchanged = {_state(comment) for comment in comments.several(db, ids)}
        held = defaultdict(list)
        for question in questions.of_comments(db, ids):
            held[question.comment_id].append(question)
        for comment, reading in zip(batch, readings, strict=True):
            if _state(comment) in unchanged:
                _store(db, comment, _overruled(comment, reading), held[comment.id])


def _state(comment: Comment) -> tuple[object, ...]:
    return comment.id, comment.revision, comment.label, comment.labelled_by


def _called_a_question(comment: Comment) -> bool:
    if comment.labelled_by == LabelledBy.MODEL:
        return comment.source == Source.VIEWER
    return asks_something(comment.label)


def _read(install: Install, batch: Sequence[Comment], known: set[int]) -> list[Reading]:
    models = install.models
    texts = {comment.id: "" if comment.by_owner else normalise(comment.text) for comment in batch}
    streams = collections.ids_of_kind(install.db, Kind.STREAM)
    posts = [
        c.id for c in batch if c.collection_id in streams and c.labelled_by == LabelledBy.MODEL
    ]
    relevance = dict(
        zip(posts, models.relevance.chances([texts[n] for n in posts]).tolist(), strict=True)
    )
    wanted = [n for n, text in texts.items() if text and (relevance.get(n, 1) >= 0.5 or n in known)]
    positions = [position for position, n in enumerate(wanted) if n in known]
    found = dict(
        zip(wanted, models.reader.read([texts[n] for n in wanted], positions), strict=True)
    )
    for n, chance in relevance.items():
        reading = found.get(n, Reading(IRRELEVANT, 1 - chance, ()))
        found[n] = replace(reading, confidence=min(reading.confidence, max(chance, 1 - chance)))
    return [found.get(comment.id, Reading(OTHER, 1, ())) for comment in batch]


def _overruled(comment: Comment, reading: Reading) -> Reading:
    """People outrank the model."""
    if comment.labelled_by == LabelledBy.MODEL:
        return replace(reading, label=reading.parts[0].label) if reading.parts else reading
    if not (asks_something(comment.label) and reading.parts):
        return Reading(comment.label, 1, ())
    main, *rest = reading.parts
    main = Part(replace(main.question, asks=1), comment.label)
    return Reading(comment.label, 1, (main, *rest))


def _store(db: Database, comment: Comment, reading: Reading, held: list[StoredQuestion]) -> None:
    comments.edit(db, comment.id, label=reading.label, confidence=reading.confidence, pending=False)
    awaiting = next((q for q in held if q.position == AWAITS_ASKING_PART), None)
    if not comment.pending and any(q.confirmed or not q.waiting for q in held):
        return  # a new model does not reopen what a person has dealt with
    spare = {question.text: question for question in held if question is not awaiting}
    for position, part in enumerate(reading.parts):
        text = part.question.text
        values = {"position": position, "label": part.label, "asks": part.question.asks}
        wording = {"text": text, "focus": part.question.focus, "fingerprint": fingerprint(text)}
        if awaiting and not position:
            questions.edit(db, awaiting.id, **values, **wording)
        elif same := spare.pop(text, None):
            questions.edit(db, same.id, **values)
        else:
            questions.add(
                db,
                collection_id=comment.collection_id,
                comment_id=comment.id,
                asked_at=comment.published_at,
                waiting=comment.owner_reply is None and all(q.waiting for q in held),
                **values,
                **wording,
            )
    if spare:
        questions.delete(db, [question.id for question in spare.values()])
