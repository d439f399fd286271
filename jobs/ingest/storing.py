"""Stores comments under their source's ids, so that storing them again is harmless."""

import hashlib
import time
from collections import Counter
from collections.abc import Sequence

from faq_store import (
    actions,
    comments,
    departures,
    erasing,
    judgements,
    placements,
    questions,
    votes,
)
from faq_store.comments import Comment, Source
from faq_store.database import Database, transaction
from faq_store.departures import Departure
from jobs.ingest.threads import Message, owner_replies, without_mention
from jobs.platforms.incoming import Incoming
from nlp.language import UNKNOWN_LANGUAGE
from nlp.text import fingerprint, normalise

_THREAD_FACTS = ("parent", "author", "author_id", "by_owner", "reply_count")


def store(
    db: Database,
    collection_id: int,
    source: str,
    batch: Sequence[Incoming],
    *,
    history: bool = False,
) -> Counter[str]:
    """Counts them as `new`, `edited` or `known`."""
    erased = erasing.kept_out(db, source, (n for c in batch for n in (c.id, c.author_id)))
    by_id = {c.id or "": c for c in batch if c.id not in erased and c.author_id not in erased}
    with transaction(db):
        known = {c.source_id: c for c in comments.by_source_ids(db, collection_id, by_id)}
        new = [incoming for source_id, incoming in by_id.items() if source_id not in known]
        tally = Counter(_update(db, c, source, by_id[c.source_id]) for c in known.values())
        tally["new"] = len(new)
        _add(db, collection_id, source, new, history=history)
        if source != Source.FILE:
            comments.mark_fetched(db, [comment.id for comment in known.values()])
        for top in {incoming.parent for incoming in batch if incoming.parent and incoming.by_owner}:
            _note_owner_replies(db, source, comments.thread(db, collection_id, top))
    return tally


def _add(
    db: Database, collection_id: int, source: str, new: Sequence[Incoming], *, history: bool
) -> None:
    now, ids = time.time(), [incoming.id or "" for incoming in new]

    def record(incoming: Incoming) -> dict[str, object]:
        return {
            "collection_id": collection_id,
            "source": source,
            "source_id": incoming.id,
            "id_is_number": incoming.id_is_number,
            "imported": source == Source.FILE,
            "is_history": history,
            "text": incoming.text,
            "language": UNKNOWN_LANGUAGE,
            "published_at": incoming.published_at or now,
            **{name: getattr(incoming, name) for name in _THREAD_FACTS},
        }

    away = departures.take(db, collection_id, ids)
    comments.add(db, (record(incoming) for incoming in new if incoming.id not in away))
    for incoming in (incoming for incoming in new if incoming.id in away):
        _take_back_in(db, record(incoming), incoming.text, away[incoming.id or ""])
    if source not in tuple(Source):
        actions.reattach(db, collection_id, source, ids)


def _take_back_in(db: Database, record: dict[str, object], text: str, earlier: Departure) -> None:
    is_same = earlier.mark == _mark(text)
    kept = {
        "id": earlier.comment_id,
        "revision": earlier.revision + (not is_same),
        "label": earlier.label,
        "labelled_by": earlier.labelled_by,
        "reply_reviewed": earlier.reply_reviewed,
        "is_history": is_same,
    }
    comments.add(db, [record | kept])
    if is_same:
        judgements.quote_again(db, earlier.comment_id, normalise(text))
    else:
        _start_over(db, earlier.comment_id)


def _update(db: Database, comment: Comment, source: str, incoming: Incoming) -> str:
    if source == Source.FILE and comment.source != Source.FILE:
        return "known"  # the service itself knows better than an old export
    facts = {name: getattr(incoming, name) for name in (*_THREAD_FACTS, "published_at")}
    comments.take_thread_facts(db, comment, source, **facts)
    if incoming.text == comment.text:
        return "known"
    comments.rewrite(db, comment.id, incoming.text)
    # Until it is sorted again, nothing may be suggested for what it used to say.
    questions.clear_matches(db, [q.id for q in questions.of_comments(db, [comment.id])])
    if _mark(incoming.text) != _mark(comment.text):
        _start_over(db, comment.id)
    return "edited"


def _start_over(db: Database, comment_id: int) -> None:
    """It says something else now, so its label and its place go. Refusals and its reply stay."""
    comments.leave_to_model(db, comment_id)
    votes.discard(db, comment_id)
    placements.discard(db, comment_id)


def _mark(text: str) -> str:
    return hashlib.sha256(fingerprint(normalise(text)).encode()).hexdigest()[:16]


def _note_owner_replies(db: Database, source: str, thread: Sequence[Comment]) -> None:
    messages = [
        Message(c.published_at, c.source_id, c.author or "", c.text, c.by_owner, not c.parent)
        for c in thread
    ]
    answered = owner_replies(messages)
    # The outbox keeps its own account of the replies that it sent.
    ours = actions.sent_replies(db, source, [c.source_id for c in thread])
    our_texts = {reply.remote_id or reply.posted_text for reply in ours}
    for comment in thread:
        reply = answered.get(comment.source_id)
        if reply and comment.owner_reply is None and not our_texts & {reply.text, reply.id}:
            comments.note_owner_reply(db, comment.id, without_mention(reply.text, comment.author))
            questions.close(db, [q.id for q in questions.of_comments(db, [comment.id])])


def let_go(db: Database, leaving: Sequence[Comment], *, may_return: bool) -> None:
    """Their text is erased. What people decided about them is kept, in case they are read again."""
    departures.depart(db, {c.id: _mark(c.text) for c in leaving}, may_return=may_return)
