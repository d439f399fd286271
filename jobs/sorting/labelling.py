"""Gives comments their label, and stores the questions found in them."""

import hashlib
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, replace

from faq_store import actions, collections, comments, flag_votes, notices, placements, questions
from faq_store.collections import Kind
from faq_store.comments import Comment, LabelledBy, Source
from faq_store.database import Database, transaction
from faq_store.placements import Placement
from faq_store.questions import AWAITS_ASKING_PART, StoredQuestion
from jobs.install import Install
from nlp.flags import Flag
from nlp.labels import IRRELEVANT, OTHER, asks_something
from nlp.language import language_of
from nlp.reader import Part, Reading
from nlp.text import fingerprint, normalise

_DAY = 86_400
_FRESH_SECONDS = 3 * _DAY


def label_comments(install: Install, batch: Sequence[Comment]) -> None:
    db, ids = install.db, [comment.id for comment in batch]
    placed = {q.comment_id for q in questions.of_comments(db, ids) if q.confirmed}
    placed |= {key[0] for key, put in placements.of_comments(db, ids).items() if put.confirmed}
    known = {comment.id for comment in batch if comment.id in placed or _called_a_question(comment)}
    readings = _read(install, batch, known)
    languages = {comment.id: language_of(comment.text) for comment in batch}
    with transaction(db):
        # Reading took a while; a comment edited or relabelled meanwhile is left for next time.
        unchanged = {_state(comment): comment for comment in comments.several(db, ids)}
        answered, put_away = actions.answered(db, batch), placements.of_comments(db, ids)
        streams = collections.ids_of_kind(db, Kind.STREAM)
        held = defaultdict(list)
        for question in questions.of_comments(db, ids):
            held[question.comment_id].append(question)
        for as_read, guessed in zip(batch, readings, strict=True):
            if not (comment := unchanged.get(_state(as_read))):
                continue
            reading = _overruled(comment, guessed)
            comments.record_reading(
                db,
                comment.id,
                reading.label,
                reading.confidence,
                languages[comment.id],
                reading.flags,
                sensitive=reading.sensitive,
            )
            _store(
                db, comment, reading, held[comment.id], put_away, answered=comment.id in answered
            )
            if Flag.HARM in reading.flags and comment.collection_id not in streams:
                _raise_alarm(db, comment)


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
    found = dict(zip(wanted, models.read([texts[n] for n in wanted], positions), strict=True))
    for n, chance in relevance.items():
        reading = found.get(n, Reading(IRRELEVANT, 1 - chance, ()))
        found[n] = replace(reading, confidence=min(reading.confidence, max(chance, 1 - chance)))
    return [found.get(comment.id, Reading(OTHER, 1, ())) for comment in batch]


def _overruled(comment: Comment, reading: Reading) -> Reading:
    """People outrank the model."""
    if comment.labelled_by == LabelledBy.MODEL:
        return replace(reading, label=reading.parts[0].label) if reading.parts else reading
    if not (asks_something(comment.label) and reading.parts):
        return replace(reading, label=comment.label, confidence=1, parts=())
    main, *rest = reading.parts
    main = Part(replace(main.question, asks=1), comment.label)
    return replace(reading, label=comment.label, confidence=1, parts=(main, *rest))


def _store(
    db: Database,
    comment: Comment,
    reading: Reading,
    held: list[StoredQuestion],
    put_away: dict[tuple[int, int], Placement],
    *,
    answered: bool,
) -> None:
    awaiting = next((q for q in held if q.position == AWAITS_ASKING_PART), None)
    if not comment.pending and any(q.confirmed or not q.waiting for q in held):
        return  # a new model does not reopen what a person has dealt with
    if held and not reading.parts:
        placements.put_away(db, [comment.id])
        return
    spare = {question.text: question for question in held if question is not awaiting}
    is_open = not answered and comment.owner_reply is None and all(q.waiting for q in held)
    inherited = Placement(
        dismissed=any(q.dismissed for q in held),
        passed_over=any(q.passed_over for q in held),
        reopened=any(q.reopened for q in held),
    )
    for position, part in enumerate(reading.parts):
        text, focus, asks = part.question.text, part.question.focus, part.question.asks
        if awaiting and not position:
            questions.reword(db, awaiting.id, text, focus, fingerprint(text))
            questions.record_reading(db, awaiting.id, position, part.label, asks)
        elif same := spare.pop(text, None):
            questions.record_reading(db, same.id, position, part.label, asks)
        else:
            placement = put_away.get((comment.id, position), inherited)
            questions.add(
                db,
                collection_id=comment.collection_id,
                comment_id=comment.id,
                position=position,
                text=text,
                focus=focus,
                fingerprint=fingerprint(text),
                label=part.label,
                asks=asks,
                asked_at=comment.published_at,
                waiting=is_open and not placement.dismissed,
                **asdict(placement),
            )
    if spare:
        questions.delete(db, [question.id for question in spare.values()])
    if reading.parts and (comment.id, 0) in put_away:
        placements.discard(db, comment.id)


def _raise_alarm(db: Database, comment: Comment) -> None:
    """For news only, and once a day for each viewer. A flag that people have settled is no news."""
    is_news = (
        comment.pending
        and Flag.HARM not in comment.flags.split()
        and not flag_votes.settled(db, [comment.id])
        and not (comment.is_history or comment.source == Source.FILE)
        and (comment.revision > 1 or comment.published_at > time.time() - _FRESH_SECONDS)
    )
    viewer = f"{comment.source} {comment.author_id or comment.author or comment.id}"
    key = f"hazard {hashlib.sha256(viewer.encode()).hexdigest()[:16]}"
    if is_news and notices.claim_once_in(db, key, _DAY):
        notices.tell_owners(db, "hazard", comment_id=comment.id)
