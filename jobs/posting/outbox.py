"""Accepting offers, and everything else that puts a row in the outbox or takes one out."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from faq_store import (
    answers,
    collections,
    comments,
    groups,
    judgements,
    notices,
    questions,
    replies,
    subscriptions,
)
from faq_store.answers import Wording
from faq_store.collections import Collection
from faq_store.comments import Comment, Source
from faq_store.database import Database, transaction
from faq_store.people import Person
from faq_store.replies import Reply, State
from jobs.curation.arranging import place_by_hand
from jobs.errors import RefusedError, existing
from jobs.ingest.threads import mention
from jobs.platforms.protocol import Account
from jobs.posting.offers import Offer

UNDO_SECONDS = 20
LONGEST_REPLY = 9_900
_PUBLIC = (State.POSTED, State.HIDDEN)


@dataclass
class Accepted:
    queued: list[int] = field(default_factory=list)
    """Reply ids."""
    to_copy: list[Offer] = field(default_factory=list)
    told_viewers: int = 0
    out_of_date: int = 0


def can_post(comment: Comment, clip: Collection, account: Account | None) -> bool:
    """Only on the connected account's own clips."""
    return (
        comment.source == clip.platform
        and account is not None
        and clip.channel_id == account.channel_id
    )


def accept(
    db: Database,
    by: Person,
    account: Account | None,
    offers: Sequence[Offer],
    *,
    automatic: bool = False,
) -> Accepted:
    """An offer whose comment or answer has changed, or that was accepted before, does nothing."""
    accepted = Accepted()
    with transaction(db):
        for offer in offers:
            comment = comments.get(db, offer.comment_id)
            if not comment or not _is_current(db, offer, comment):
                accepted.out_of_date += 1
                continue
            clip = existing(collections.get(db, comment.collection_id))
            if comment.source == Source.VIEWER:
                accepted.told_viewers += _tell_viewer(db, comment, offer)
            elif not can_post(comment, clip, account):
                accepted.to_copy.append(offer)
            elif reply_id := _queue(db, by, clip, comment, offer, automatic=automatic):
                accepted.queued.append(reply_id)
            else:
                accepted.out_of_date += 1
                continue
            if not automatic:
                _learn_from(db, by, offer, clip)
            questions.set_waiting(db, offer.question_ids, waiting=False)
            answers.count_use(db, offer.wording_ids)
    return accepted


def cancel(db: Database, reply_ids: Iterable[int]) -> int:
    """Returns how many were stopped in time. Their questions wait again."""
    with transaction(db):
        found = filter(None, (replies.get(db, reply_id) for reply_id in reply_ids))
        stopped = [reply for reply in found if replies.delete_unsent(db, reply.id)]
        for reply in stopped:
            _reopen(db, reply)
    return len(stopped)


def correctable(db: Database, replaced_ids: Iterable[int]) -> list[Reply]:
    return [
        reply
        for reply in replies.using(db, replaced_ids)
        if reply.state in _PUBLIC and reply.new_text != ""
    ]


def correct_posted(db: Database, replaced_ids: Sequence[int], wording_id: int) -> int:
    """Queues an update of each posted reply that used one of the replaced wordings."""
    with transaction(db):
        new = existing(
            next((w for w in answers.several(db, [wording_id]) if not w.retired_at), None)
        )
        old = answers.several(db, replaced_ids)
        return sum(_correct(db, reply, old, new) for reply in correctable(db, replaced_ids))


def retract(db: Database, by: Person, reply_id: int) -> None:
    """Deletes it from YouTube. Its answer stops replying by itself, and is ruled out there."""
    with transaction(db):
        reply = existing(replies.get(db, reply_id))
        if not (
            cancel(db, [reply.id])
            or (reply.state in _PUBLIC and replies.move(db, reply, new_text="", due_at=time.time()))
        ):
            raise RefusedError("reply-not-posted")
        for group in groups.several(
            db, {w.group_id for w in answers.several(db, reply.wording_ids)}
        ):
            groups.edit(db, group.id, auto_reply_by=None)
            for question in questions.several(db, reply.question_ids):
                judgements.record(db, question, group, by, same=False)
                questions.release(db, question.id)


def settle_unknown(db: Database, by: Person, reply_id: int, *, send_again: bool) -> None:
    """The owner has looked at the thread. Only they can send an unknown reply again."""
    with transaction(db):
        reply = existing(replies.get(db, reply_id))
        if reply.state != State.UNKNOWN or reply.due_at is not None:
            raise RefusedError("reply-settled")
        if send_again:
            replies.move(
                db, reply, state=State.QUEUED, due_at=time.time(), person_id=by.id, automatic=False
            )
        else:
            replies.move(db, reply, state=State.HIDDEN)


def finish_retraction(db: Database, reply: Reply) -> None:
    with transaction(db):
        if replies.move(db, reply, state=State.RETRACTED, new_text=None, due_at=None):
            _reopen(db, reply)


def _reopen(db: Database, reply: Reply) -> None:
    comment = comments.get(db, reply.comment_id or 0)
    if comment and comment.owner_reply is None:
        questions.set_waiting(
            db, [q.id for q in questions.of_comments(db, [comment.id])], waiting=True
        )
    answers.count_use(db, reply.wording_ids, -1)


def _is_current(db: Database, offer: Offer, comment: Comment) -> bool:
    asked = questions.several(db, offer.question_ids)
    wordings = answers.several(db, offer.wording_ids)
    return (
        comment.revision == offer.revision
        and sum(question.waiting for question in asked) == len(offer.question_ids)
        and sum(not wording.retired_at for wording in wordings) == len(set(offer.wording_ids))
        and judgements.refusals(db, [comment.id])[comment.id].isdisjoint(
            w.group_id for w in wordings
        )
    )


def _learn_from(db: Database, by: Person, offer: Offer, clip: Collection) -> None:
    wordings = {wording.id: wording for wording in answers.several(db, offer.wording_ids)}
    for question_id, wording_id in zip(offer.question_ids, offer.wording_ids, strict=False):
        group = existing(groups.get(db, wordings[wording_id].group_id))
        place_by_hand(db, by, existing(questions.get(db, question_id)), group)
        collections.ask_rematch(db, clip.id)


def _tell_viewer(db: Database, comment: Comment, offer: Offer) -> int:
    if viewer_id := subscriptions.take(db, comment.id):
        notices.tell(db, viewer_id, "answered", question=comment.text, answer=offer.text)
    return bool(viewer_id)


def _queue(
    db: Database, by: Person, clip: Collection, comment: Comment, offer: Offer, *, automatic: bool
) -> int | None:
    if len(offer.text) > LONGEST_REPLY:
        raise RefusedError("too-long", limit=LONGEST_REPLY)
    earlier = replies.to(db, comment.source_id)
    if earlier and earlier.state != State.RETRACTED:
        return _extend(db, earlier, offer) if offer.question_ids and not automatic else None
    if comment.owner_reply is not None or (earlier and automatic):
        return None
    return replies.add(
        db,
        target=comment.source_id,
        thread=comment.parent or comment.source_id,
        clip=clip.key,
        comment_id=comment.id,
        comment_revision=comment.revision,
        asked_at=comment.published_at,
        text=offer.text,
        mention=mention(comment.author) if comment.parent else "",
        wording_ids=offer.wording_ids,
        question_ids=offer.question_ids,
        person_id=by.id,
        automatic=automatic,
        due_at=time.time() + UNDO_SECONDS,
    )


def _extend(db: Database, reply: Reply, offer: Offer) -> int | None:
    """The answer to a comment's other question joins the reply that it already has."""
    is_editable = reply.state == State.QUEUED or (
        reply.state in _PUBLIC and reply.youtube_id and reply.new_text != ""
    )
    text = reply.new_text or reply.text
    if not is_editable or offer.text in text:
        return None
    replies.move(
        db,
        reply,
        **{"text" if reply.state == State.QUEUED else "new_text": f"{text}\n\n{offer.text}"},
        wording_ids=reply.wording_ids + offer.wording_ids,
        question_ids=reply.question_ids + offer.question_ids,
        due_at=time.time() + UNDO_SECONDS,
    )
    return reply.id


def _correct(db: Database, reply: Reply, old: Sequence[Wording], new: Wording) -> bool:
    text, used = reply.new_text or reply.text, [w for w in old if w.id in reply.wording_ids]
    for wording in used:
        text = f"\n\n{text}\n\n".replace(f"\n\n{wording.text}\n\n", f"\n\n{new.text}\n\n", 1)[2:-2]
    ids = [new.id if any(w.id == n for w in used) else n for n in reply.wording_ids]
    return bool(reply.youtube_id) and replies.move(
        db, reply, new_text=text, wording_ids=ids, due_at=time.time()
    )
