"""Works off the outbox, so that one comment never gets two replies.

YouTube has no idempotency key. So a reply is marked `sending` on disk before it is sent, and
anything short of a clear answer makes it `unknown`, which is never sent again on our own.
"""

import time

from faq_store import (
    answers,
    collections,
    comments,
    groups,
    judgements,
    notices,
    people,
    preferences,
    questions,
    replies,
)
from faq_store.collections import Kind
from faq_store.database import Database, transaction
from faq_store.replies import Reply, State
from jobs.errors import RefusedError
from jobs.ingest.clips import store_threads
from jobs.install import Install
from jobs.platforms.errors import Trouble
from jobs.platforms.protocol import Account, Thread
from jobs.platforms.youtube import access as youtube_access
from jobs.platforms.youtube.errors import YouTubeError
from jobs.platforms.youtube.platform import YouTubePlatform
from jobs.platforms.youtube.quota import current_quota, quota_day
from jobs.posting.outbox import cancel, finish_retraction
from nlp.text import fingerprint, normalise

PACE_SECONDS = 15
SAME_TEXT_A_DAY = 15
"""On one clip; more looks like spam to YouTube and to viewers."""
_CHECK_AFTER_SECONDS = 600
_LOOK_AGAIN_SECONDS, _RETRY_SECONDS, _HOUR, _DAY = 60, 120, 3600, 86_400
_REFUSED_FOR_GOOD = (Trouble.GONE, Trouble.FORBIDDEN, Trouble.COMMENTS_OFF)


def post_due(install: Install) -> None:
    """Sends at most one new reply a call, newest comment first."""
    db = install.db
    with install.lock("poster"):
        for reply in replies.due(db):
            if reply.state == State.SENDING:  # only a poster that was killed leaves one
                replies.move(db, reply, state=State.UNKNOWN)
        account = youtube_access.account(install)
        if not account or notices.problem_since(db, "youtube-sign-in"):
            return
        for reply in replies.due(db):
            if install.stopping.is_set():
                return
            try:
                _attend(install, account, reply)
            except YouTubeError as error:
                if not _recover(db, reply, error.trouble):
                    return
            except RefusedError:  # no key to check with yet
                replies.move(db, reply, due_at=time.time() + _HOUR)


def _attend(install: Install, account: Account, reply: Reply) -> None:
    db = install.db
    if reply.state == State.UNKNOWN:
        _look_for(install, account, reply)
    elif reply.new_text == "":
        _retract(install, reply)
    elif reply.state != State.QUEUED and reply.new_text is None:
        _check_visible(install, reply)
    elif preferences.POSTING_PAUSED.get(db):
        return
    elif reply.new_text and reply.youtube_id:
        if _has_quota(install):
            youtube_access.signed_in(install).update_reply(
                reply.youtube_id, reply.addressed(reply.new_text)
            )
            replies.move(db, reply, text=reply.new_text, new_text=None, due_at=None)
    elif replies.last_sent_at(db) <= time.time() - PACE_SECONDS and _has_quota(install):
        if replies.same_text_since(db, reply, time.time() - _DAY) >= SAME_TEXT_A_DAY:
            replies.move(db, reply, due_at=time.time() + _HOUR)
            notices.report_problem(db, f"same text {reply.clip} {quota_day()}", "same-text")
        else:
            _send(install, account, reply)


def _has_quota(install: Install) -> bool:
    if current_quota(install).writes_left:
        return True
    notices.report_problem(install.db, f"replies spent {quota_day()}", "replies-spent")
    return False


def _send(install: Install, account: Account, reply: Reply) -> None:
    db = install.db
    thread = _read_thread(install, reply)
    with transaction(db):
        if reason := _objection(db, account, reply, thread):
            _give_up(db, reply, reason)
            return
        now = time.time()
        if preferences.POSTING_PAUSED.get(db) or not replies.move(
            db, reply, state=State.SENDING, sent_at=now
        ):
            return
        sending = replies.get(db, reply.id) or reply
    try:
        youtube_id = youtube_access.signed_in(install).post_reply(reply.thread, reply.posted_text)
    except YouTubeError as error:
        if error.trouble == Trouble.NO_ANSWER:
            replies.move(db, sending, state=State.UNKNOWN, due_at=now + _LOOK_AGAIN_SECONDS)
            return
        replies.move(db, sending, state=State.QUEUED)
        raise
    replies.move(
        db, sending, state=State.POSTED, youtube_id=youtube_id, due_at=now + _CHECK_AFTER_SECONDS
    )


def _read_thread(install: Install, reply: Reply) -> Thread | None:
    """Stores it too, which is how edits and the owner's other replies come to light."""
    youtube = youtube_access.signed_in(install)
    threads = [youtube.with_all_replies(thread) for thread in youtube.threads_by_id([reply.thread])]
    store_threads(install.db, YouTubePlatform(install), threads)
    return next(iter(threads), None)


def _objection(db: Database, account: Account, reply: Reply, thread: Thread | None) -> str | None:
    """Why this reply must not go out now, though the owner approved it."""
    comment, clip = (
        comments.get(db, reply.comment_id or 0),
        collections.by_key(db, Kind.CLIP, reply.clip),
    )
    wordings = answers.several(db, reply.wording_ids)
    approver = people.get(db, reply.person_id)
    if not (
        thread and comment and any(c.id == reply.target for c in (thread.top, *thread.replies))
    ):
        return "gone"
    objections = {
        "already-replied": comment.owner_reply is not None
        or _find_in(thread, account, reply) is not None,
        "not-own-clip": not clip or clip.channel_id != account.channel_id or clip.muted,
        "closed": not thread.can_reply,
        "edited": comment.revision != reply.comment_revision,
        "answer-changed": any(wording.retired_at for wording in wordings),
        "withdrawn": not (approver and approver.is_owner)
        or len(questions.several(db, reply.question_ids)) < len(reply.question_ids)
        or not judgements.refusals(db, [comment.id])[comment.id].isdisjoint(
            w.group_id for w in wordings
        )
        or (
            reply.automatic
            and not all(g.auto_reply_by for g in groups.several(db, [w.group_id for w in wordings]))
        ),
    }
    return next((reason for reason, applies in objections.items() if applies), None)


def _find_in(thread: Thread, account: Account, reply: Reply) -> str | None:
    """The id of our reply, if the thread holds it. YouTube may change its spacing."""
    wanted = fingerprint(normalise(reply.posted_text))
    ours = (found for found in thread.replies if found.author_id == account.channel_id)
    return next((found.id for found in ours if fingerprint(normalise(found.text)) == wanted), None)


def _give_up(db: Database, reply: Reply, reason: str) -> None:
    with transaction(db):
        if cancel(db, [reply.id]):
            if reason in ("gone", "closed", "already-replied"):
                questions.set_waiting(db, reply.question_ids, waiting=False)
            notices.tell_owners(db, "not_posted", reason=reason, comment_id=reply.comment_id)


def _look_for(install: Install, account: Account, reply: Reply) -> None:
    db, thread = install.db, _read_thread(install, reply)
    if thread and (youtube_id := _find_in(thread, account, reply)):
        replies.move(
            db,
            reply,
            state=State.POSTED,
            youtube_id=youtube_id,
            due_at=time.time() + _CHECK_AFTER_SECONDS,
        )
    elif (reply.sent_at or 0) > time.time() - _CHECK_AFTER_SECONDS:
        replies.move(db, reply, due_at=time.time() + 3 * _LOOK_AGAIN_SECONDS)
    else:
        _stop_and_tell(db, reply, "unknown_reply")


def _check_visible(install: Install, reply: Reply) -> None:
    """With the key, not the sign-in: the spam filter hides a reply from everyone but its author."""
    if youtube_access.reader(install).comments_by_id([reply.youtube_id or ""]):
        replies.move(install.db, reply, due_at=None)
    else:
        _stop_and_tell(install.db, reply, "hidden_reply", state=State.HIDDEN)


def _retract(install: Install, reply: Reply) -> None:
    youtube_access.signed_in(install).delete_reply(reply.youtube_id or "")
    finish_retraction(install.db, reply)


def _stop_and_tell(db: Database, reply: Reply, notice: str, **values: object) -> None:
    with transaction(db):
        if replies.move(db, reply, due_at=None, **values):
            notices.tell_owners(db, notice, reply_id=reply.id)


def _recover(db: Database, reply: Reply, trouble: Trouble) -> bool:
    """Whether the other replies are still worth trying."""
    if trouble in _REFUSED_FOR_GOOD:
        if reply.state == State.QUEUED:
            _give_up(db, reply, "gone" if trouble == Trouble.GONE else "refused")
        elif reply.new_text == "" and trouble == Trouble.GONE:
            finish_retraction(db, reply)
        elif reply.state == State.UNKNOWN:
            _stop_and_tell(db, reply, "unknown_reply")
        else:
            _stop_and_tell(
                db,
                reply,
                "hidden_reply" if reply.new_text is None else "not_changed",
                new_text=None,
            )
        return True
    if trouble == Trouble.SIGN_IN:
        notices.report_problem(db, "youtube-sign-in", "youtube-sign-in")
    elif trouble == Trouble.QUOTA:
        notices.report_problem(db, f"{trouble} {quota_day()}", "youtube-quota")
    elif trouble == Trouble.KEY:  # only checks need the key
        replies.move(db, reply, due_at=time.time() + _HOUR)
        return True
    else:
        replies.postpone_due(db, time.time() + _RETRY_SECONDS)
    return False
