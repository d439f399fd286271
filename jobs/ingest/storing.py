"""Stores comments under their source's ids, so that storing them again is harmless."""

import time
from collections import Counter
from collections.abc import Sequence

from faq_store import comments, notices, questions, replies, votes
from faq_store.comments import Comment, LabelledBy, Source
from faq_store.database import Database, transaction
from faq_store.replies import State
from jobs.ingest.threads import Message, owner_replies, without_mention
from jobs.platforms.incoming import Incoming
from nlp.cautions import reports_hazard
from nlp.language import language_of
from nlp.text import fingerprint, normalise

_FRESH_SECONDS = 3 * 86_400


def store(
    db: Database,
    collection_id: int,
    source: str,
    batch: Sequence[Incoming],
    *,
    history: bool = False,
) -> Counter[str]:
    """Counts them as `new`, `edited` or `known`."""
    by_id = {incoming.id or "": incoming for incoming in batch}
    with transaction(db):
        known = {c.source_id: c for c in comments.by_source_ids(db, collection_id, by_id)}
        new = [incoming for source_id, incoming in by_id.items() if source_id not in known]
        tally = Counter(_update(db, c, source, by_id[c.source_id]) for c in known.values())
        tally["new"] = len(new)
        _add(db, collection_id, source, new, history=history)
        if source != Source.FILE:
            comments.mark_fetched(db, [comment.id for comment in known.values()])
        for top in {incoming.parent for incoming in batch if incoming.parent and incoming.by_owner}:
            _note_owner_replies(db, comments.thread(db, collection_id, top))
    return tally


def _add(
    db: Database, collection_id: int, source: str, new: Sequence[Incoming], *, history: bool
) -> None:
    now = time.time()
    comments.add(
        db,
        (
            {
                "collection_id": collection_id,
                "source": source,
                "source_id": incoming.id,
                "id_is_number": incoming.id_is_number,
                "imported": source == Source.FILE,
                "is_history": history,
                "text": incoming.text,
                "language": language_of(incoming.text),
                "published_at": incoming.published_at or now,
                **_thread_facts(incoming),
            }
            for incoming in new
        ),
    )
    hazards = [
        incoming.id or ""
        for incoming in (new if source != Source.FILE else ())
        if (incoming.published_at or now) > now - _FRESH_SECONDS
        and not (incoming.by_owner or incoming.is_post)
        and reports_hazard(incoming.text)
    ]
    for comment in comments.by_source_ids(db, collection_id, hazards):
        notices.tell_owners(db, "hazard", comment_id=comment.id)


def _update(db: Database, comment: Comment, source: str, incoming: Incoming) -> str:
    if source == Source.FILE and comment.source != Source.FILE:
        return "known"  # the service itself knows better than an old export
    facts = {"source": source, **_thread_facts(incoming)}
    if changed := {k: v for k, v in facts.items() if v and v != getattr(comment, k)}:
        comments.edit(
            db, comment.id, **changed, published_at=incoming.published_at or comment.published_at
        )
    if incoming.text == comment.text:
        return "known"
    language = language_of(incoming.text)
    comments.edit(
        db,
        comment.id,
        text=incoming.text,
        language=language,
        revision=comment.revision + 1,
        pending=True,
    )
    # Until it is sorted again, nothing may be suggested for what it used to say.
    for question in questions.of_comments(db, [comment.id]):
        questions.edit(db, question.id, matched=False, match_id=None, match_chance=0)
    if fingerprint(normalise(incoming.text)) != fingerprint(normalise(comment.text)):
        comments.edit(db, comment.id, labelled_by=LabelledBy.MODEL)
        votes.discard(db, comment.id)
    return "edited"


def _thread_facts(incoming: Incoming) -> dict[str, object]:
    names = ("parent", "author", "author_id", "by_owner", "reply_count")
    return {name: getattr(incoming, name) for name in names}


def _note_owner_replies(db: Database, thread: Sequence[Comment]) -> None:
    messages = [
        Message(c.published_at, c.source_id, c.author or "", c.text, c.by_owner, not c.parent)
        for c in thread
    ]
    answered = owner_replies(messages)
    # The outbox keeps its own account of the replies that it sent.
    ours = [
        reply
        for reply in replies.in_thread(db, [c.source_id for c in thread])
        if reply.state != State.QUEUED
    ]
    our_texts = {text for reply in ours for text in (reply.posted_text, reply.youtube_id)}
    for comment in thread:
        reply = answered.get(comment.source_id)
        if reply and comment.owner_reply is None and not our_texts & {reply.text, reply.id}:
            comments.edit(db, comment.id, owner_reply=without_mention(reply.text, comment.author))
            questions.set_waiting(
                db, [q.id for q in questions.of_comments(db, [comment.id])], waiting=False
            )
