"""The ends that an action can come to, with what follows from each."""

import time

from faq_store import actions, comments, notices, placements, questions, subscriptions
from faq_store.actions import MODERATING, Action, ActionKind
from faq_store.database import Database, transaction
from jobs.ingest.storing import let_go
from jobs.posting.deciding import CHECK_AFTER_SECONDS
from jobs.posting.facts import History

_DAY = 86_400
_ONE_TAP_SECONDS = 60


def history_of(db: Database, action: Action) -> History:
    return History(actions.about(db, action.comment_id, action.platform, action.target))


def stop(db: Database, action: Action, reason: str) -> bool:
    """False if it is too late. Otherwise its questions wait again."""
    with transaction(db):
        if not actions.drop(db, action, reason):
            return False
        _reopen(db, action)
        return True


def withdraw_approvals(db: Database, person_id: int) -> None:
    """At once, since the same account may be made an owner again before posting resumes."""
    for action in actions.waiting_of(db, person_id):
        stop(db, action, "withdrawn")


def give_up(db: Database, action: Action, reason: str) -> None:
    """Stops it, and tells the owner why."""
    with transaction(db):
        if not stop(db, action, reason):
            return
        found = comments.several(db, filter(None, [action.comment_id]))
        if reason in ("closed", "already-replied"):
            questions.dismiss(db, action.question_ids)
        elif reason == "gone":
            let_go(db, [comment for comment in found if not comment.imported], may_return=True)
        if action.kind == ActionKind.COPY:
            if notices.claim_once_in(db, "not pasted", _DAY):
                notices.tell_owners(db, "not_pasted")
        elif action.kind in MODERATING:
            is_news = reason not in ("gone", "taken-down") or action.kind == ActionKind.SHOW
            if is_news and notices.claim_once_in(db, f"not moderated {reason}", _ONE_TAP_SECONDS):
                notices.tell_owners(db, "not_moderated", reason=reason)
        elif reason == "refused" and action.kind != ActionKind.REPLY:
            notices.tell_owners(
                db, "not_changed", reply_id=(history_of(db, action).reply or action).id
            )
        elif reason != "not-unseen":
            notices.tell_owners(
                db, "not_posted", reason=reason, comment_id=action.comment_id, action=action.kind
            )


def finish(db: Database, action: Action, remote_id: str | None = None) -> None:
    with transaction(db):
        check_at = time.time() + CHECK_AFTER_SECONDS if action.kind == ActionKind.REPLY else None
        if not actions.mark_done(db, action, remote_id, check_at):
            return
        reply = history_of(db, action).reply
        if reply and action.kind == ActionKind.EDIT:
            actions.mark_edited(db, reply, action)
        elif reply and action.kind == ActionKind.RETRACT:
            actions.mark_retracted(db, reply)
            _reopen(db, reply)
            _erase_stored_copy(db, reply)
        elif action.kind == ActionKind.MESSAGE:
            _tell_viewer(db, action)
        elif action.kind == ActionKind.SHOW:
            _reopen(db, action)


def _reopen(db: Database, action: Action) -> None:
    if action.kind == ActionKind.RETRACT or history_of(db, action).taken_down_by:
        return
    placements.mark_reopened(db, action.comment_id)
    for comment in comments.several(db, filter(None, [action.comment_id])):
        if comment.owner_reply is not None:
            return
        if actions.answered(db, [comment]):
            questions.reopen(db, action.question_ids)
        else:  # it may have been read again since, which gives its questions new ids
            questions.reopen(db, [q.id for q in questions.of_comments(db, [comment.id])])


def _erase_stored_copy(db: Database, reply: Action) -> None:
    """Left in its thread, it would be taken for the comment's answer."""
    for comment in comments.several(db, filter(None, [reply.comment_id])):
        stored = comments.by_source_ids(db, comment.collection_id, [reply.remote_id or ""])
        let_go(db, stored, may_return=False)


def _tell_viewer(db: Database, action: Action) -> None:
    viewer_id = subscriptions.viewer_of(db, action.comment_id)
    for comment in comments.several(db, filter(None, [action.comment_id])):
        if viewer_id:
            notices.tell(
                db,
                viewer_id,
                "answered",
                question=comment.text,
                answer=action.text,
                collection_id=comment.collection_id,
            )
