"""Works off the actions that are due, so that one comment never gets two replies.

No platform has an idempotency key. So an action is marked `sending` on disk before it is sent,
and anything short of a clear answer makes a reply `unknown`.
"""

import time
from collections.abc import Callable

from faq_store import actions, notices
from faq_store.actions import Action, ActionKind, State
from faq_store.database import Database, transaction
from jobs.errors import RefusedError, existing
from jobs.ingest.clips import store_threads
from jobs.install import Install
from jobs.platforms.errors import PlatformError, Trouble, problem_key
from jobs.platforms.protocol import ClipPlatform
from jobs.platforms.registry import clip_platform
from jobs.posting import outcomes
from jobs.posting.deciding import Step, Verb, next_step
from jobs.posting.facts import Sight
from jobs.posting.gathering import Gatherer

_AT_ONCE = 50
_LOOK_SOON_SECONDS, _RETRY_SECONDS, _HOUR, _DAY = 60, 120, 3600, 86_400
_REFUSED_FOR_GOOD = (Trouble.GONE, Trouble.FORBIDDEN, Trouble.COMMENTS_OFF)
_HOLDS_TOLD = ("same-text", "replies-spent")
_WRITES: dict[str, Callable[[ClipPlatform, Action], str | None]] = {
    ActionKind.REPLY: lambda platform, a: platform.reply(a.thread, a.posted_text),
    ActionKind.EDIT: lambda platform, a: platform.edit(a.remote_id or "", a.posted_text),
    ActionKind.RETRACT: lambda platform, a: platform.delete(a.remote_id or ""),
}


def post_due(install: Install) -> None:
    """Retractions go first, and among replies the newest comment's."""
    db, out_of_reach = install.db, set()
    with install.lock("poster"):
        install.mind_the_clock()
        for lane in actions.due_lanes(db):
            for action in actions.due(db, lane, _AT_ONCE):
                if install.stopping.is_set() or lane.platform in out_of_reach:
                    break
                try:
                    if not _advance(install, action):
                        break
                except PlatformError as error:
                    if not _recover(install, action, error):
                        out_of_reach.add(lane.platform)
                except RefusedError:  # the platform has nothing to read with yet
                    actions.postpone(db, action, time.time() + _HOUR)


def _advance(install: Install, action: Action, sight: Sight | None = None) -> bool:
    """False if the others of its kind are held up too."""
    db = install.db
    with transaction(db):
        if actions.get(db, action.id) != action:
            return True  # someone has stopped or changed it since it was listed
        step = next_step(Gatherer(install).facts(action, sight=sight))
        _apply(db, action, step)
    if step.verb == Verb.LOOK:
        return _advance(install, action, _look(install, action))
    if step.verb == Verb.SEND and action.kind in _WRITES:
        _write(install, action, sight)
    return step.verb != Verb.HOLD or step.until is not None


def _apply(db: Database, action: Action, step: Step) -> None:
    match step.verb:
        case Verb.DROP:
            outcomes.give_up(db, action, step.reason)
        case Verb.HOLD:
            if step.until:
                actions.postpone(db, action, step.until)
            key = f"{step.reason} {action.platform}"
            if step.reason in _HOLDS_TOLD and notices.claim_once_in(db, key, _DAY):
                notices.tell_owners(db, "problem", reason=step.reason, about="")
        case Verb.SEND:
            actions.mark_sending(db, action)
            if action.kind not in _WRITES:
                outcomes.finish(db, action)
        case Verb.INTERRUPTED:
            _lost_track(db, action)
        case Verb.ARRIVED:
            outcomes.finish(db, action, step.remote_id)
        case Verb.ASK_OWNER:
            actions.stop_looking(db, action)
            notices.tell_owners(db, "unknown_reply", reply_id=action.id)
        case Verb.HIDDEN:
            actions.mark_hidden(db, action)
            notices.tell_owners(db, "hidden_reply", reply_id=action.id)
        case Verb.SETTLED:
            actions.stop_looking(db, action)


def _look(install: Install, action: Action) -> Sight:
    """Stores the thread too, which is how edits and the owner's other replies come to light."""
    platform = existing(clip_platform(install, action.platform))
    if action.state == State.DONE:  # a spam filter hides a reply from everyone but its author
        return Sight(reply_is_public=bool(platform.comments([action.remote_id or ""])))
    as_owner = action.kind != ActionKind.COPY
    found = platform.threads([action.thread], as_owner=as_owner)
    threads = [platform.whole(thread, as_owner=as_owner) for thread in found]
    store_threads(install.db, platform, threads)
    return Sight(next(iter(threads), None))


def _write(install: Install, action: Action, sight: Sight | None) -> None:
    db, platform = install.db, existing(clip_platform(install, action.platform))
    try:
        outcomes.finish(db, action, _WRITES[action.kind](platform, action))
    except PlatformError as error:
        # With its whole thread out of sight, a reply that is not found may well still be there.
        is_gone = error.trouble == Trouble.GONE and sight and sight.thread
        if is_gone and action.kind == ActionKind.RETRACT:
            outcomes.finish(db, action)
        elif error.trouble == Trouble.NO_ANSWER:
            _lost_track(db, action)
        else:
            actions.mark_unsent(db, action)
            raise


def _lost_track(db: Database, action: Action) -> None:
    """Only a reply does harm by arriving twice."""
    with transaction(db):
        if action.kind == ActionKind.REPLY:
            actions.mark_unknown(db, action, time.time() + _LOOK_SOON_SECONDS)
        else:
            actions.mark_unsent(db, action)
            actions.postpone(db, action, time.time() + _LOOK_SOON_SECONDS)


def _recover(install: Install, action: Action, error: PlatformError) -> bool:
    """Whether the platform's other actions are still worth trying."""
    db, trouble = install.db, error.trouble
    problem = problem_key(action.platform, trouble)
    if trouble in _REFUSED_FOR_GOOD:
        is_gone = trouble == Trouble.GONE and action.kind == ActionKind.REPLY
        steps: dict[str, Step] = {
            State.WAITING: Step(Verb.DROP, "gone" if is_gone else "refused"),
            State.UNKNOWN: Step(Verb.ASK_OWNER),
            State.DONE: Step(Verb.HIDDEN),
        }
        with transaction(db):
            _apply(db, action, steps[action.state])
        return True
    if trouble == Trouble.KEY:  # only checks need the key
        actions.postpone(db, action, time.time() + _HOUR)
        return True
    if trouble == Trouble.SIGN_IN:
        notices.report_problem(db, problem, error.reason)
        return False
    if trouble == Trouble.QUOTA:
        resets_at = existing(clip_platform(install, action.platform)).allowance().resets_at
        notices.report_problem(db, f"{problem} {resets_at:.0f}", error.reason)
    actions.postpone_all(db, action.platform, error.retry_at or time.time() + _RETRY_SECONDS)
    return False
