"""Works off the actions that are due, so that one comment never gets two replies.

No platform has an idempotency key. So an action is marked `sending` on disk before it is sent,
and anything short of a clear answer makes a reply `unknown`.
"""

import time
from collections import deque
from collections.abc import Sequence

from faq_store import actions, comments, notices
from faq_store.actions import MODERATING, Action, ActionKind, Lane, State
from faq_store.database import Database, transaction
from jobs.errors import RefusedError, existing
from jobs.ingest.clips import store_threads
from jobs.ingest.storing import store
from jobs.install import Install
from jobs.platforms.errors import PlatformError, Trouble, problem_key
from jobs.platforms.protocol import ClipPlatform
from jobs.platforms.registry import clip_platform
from jobs.posting import outcomes
from jobs.posting.deciding import Step, Verb, next_step
from jobs.posting.facts import Sight
from jobs.posting.gathering import Gatherer
from jobs.posting.rules import ON_PLATFORM

_AT_ONCE = 50
_LOOK_SOON_SECONDS, _RETRY_SECONDS, _HOUR, _DAY = 60, 120, 3600, 86_400
_REFUSED_FOR_GOOD = (Trouble.GONE, Trouble.FORBIDDEN, Trouble.COMMENTS_OFF)
_HOLDS_TOLD = ("same-text", "replies-spent", "moderation-spent")


def post_due(install: Install) -> None:
    """Retractions go first, and among replies the newest comment's."""
    out_of_reach: set[str] = set()
    with install.lock("poster"):
        install.mind_the_clock()
        for lane in actions.due_lanes(install.db):
            if lane.platform not in out_of_reach and not _work_off(install, lane):
                out_of_reach.add(lane.platform)


def _work_off(install: Install, lane: Lane) -> bool:
    """Whether the platform's other actions are still worth trying."""
    db, platform = install.db, clip_platform(install, lane.platform)
    size = platform.traits.moderated_at_once if platform and lane.kind in MODERATING else 1
    due = actions.due(db, lane, _AT_ONCE)
    calls = deque(due[start : start + size] for start in range(0, len(due), size))
    while calls and not install.stopping.is_set():
        batch = calls.popleft()
        try:
            if not _advance(install, batch):
                break
        except PlatformError as error:
            if error.trouble == Trouble.GONE and (half := len(batch) // 2):
                calls += batch[:half], batch[half:]  # one comment that has gone fails the call
            elif not all(_recover(install, action, error) for action in batch):
                return False
        except RefusedError:  # the platform has nothing to read with yet
            for action in batch:
                actions.postpone(db, action, time.time() + _HOUR)
    return True


def _advance(install: Install, batch: Sequence[Action], sight: Sight | None = None) -> bool:
    """Of actions that can go in one call. False if the others of their kind are held up too."""
    db, steps = install.db, []
    with transaction(db):
        gatherer = Gatherer(install)
        for action in batch:
            if actions.get(db, action.id) == action:  # nobody has stopped or changed it since
                steps.append((action, step := next_step(gatherer.facts(action, sight=sight))))
                _apply(db, action, step)
    if unseen := [action for action, step in steps if step.verb == Verb.LOOK]:
        return _advance(install, unseen, _look(install, unseen))
    if sending := [a for a, step in steps if step.verb == Verb.SEND and a.kind in ON_PLATFORM]:
        _write(install, sending, sight)
    return all(step.verb != Verb.HOLD or step.until is not None for _, step in steps)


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
            if action.kind not in ON_PLATFORM:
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


def _look(install: Install, batch: Sequence[Action]) -> Sight:
    """Stores the thread too, which is how edits and the owner's other replies come to light."""
    action = batch[0]
    platform = existing(clip_platform(install, action.platform))
    if action.kind in MODERATING:
        return _look_at_comments(install.db, platform, batch)
    if action.state == State.DONE:  # a spam filter hides a reply from everyone but its author
        return Sight(reply_is_public=bool(platform.comments([action.remote_id or ""])))
    as_owner = action.kind != ActionKind.COPY
    found = platform.threads([action.thread], as_owner=as_owner)
    threads = [platform.whole(thread, as_owner=as_owner) for thread in found]
    store_threads(install.db, platform, threads)
    return Sight(next(iter(threads), None))


def _look_at_comments(db: Database, platform: ClipPlatform, batch: Sequence[Action]) -> Sight:
    shown = {found.id or "": found for found in platform.comments([a.target for a in batch])}
    with transaction(db):
        for comment in comments.several(db, [action.comment_id or 0 for action in batch]):
            if comment.source_id in shown:
                store(db, comment.collection_id, platform.traits.name, [shown[comment.source_id]])
    return Sight(in_view=shown.keys())


def _write(install: Install, batch: Sequence[Action], sight: Sight | None) -> None:
    db, platform = install.db, existing(clip_platform(install, batch[0].platform))
    try:
        remote_id = _call(platform, batch)
    except PlatformError as error:
        # With its whole thread out of sight, a reply that is not found may well still be there.
        is_gone = error.trouble == Trouble.GONE and sight and sight.thread
        if is_gone and batch[0].kind == ActionKind.RETRACT:
            outcomes.finish(db, batch[0])
        elif error.trouble == Trouble.NO_ANSWER:
            for action in batch:
                _lost_track(db, action)
        else:
            for action in batch:
                actions.mark_unsent(db, action)
            raise
    else:
        with transaction(db):
            for action in batch:
                outcomes.finish(db, action, remote_id)


def _call(platform: ClipPlatform, batch: Sequence[Action]) -> str | None:
    """Returns a new reply's id."""
    action = batch[0]
    if action.kind == ActionKind.REPLY:
        return platform.reply(action.thread, action.posted_text)
    if action.kind == ActionKind.EDIT:
        platform.edit(action.remote_id or "", action.posted_text)
    elif action.kind == ActionKind.RETRACT:
        platform.delete(action.remote_id or "")
    else:
        platform.moderate(action.kind, [action.target for action in batch])
    return None


def _lost_track(db: Database, action: Action) -> None:
    """Only a reply does harm by arriving twice."""
    mark = actions.mark_unknown if action.kind == ActionKind.REPLY else actions.mark_unconfirmed
    mark(db, action, time.time() + _LOOK_SOON_SECONDS)


def _recover(install: Install, action: Action, error: PlatformError) -> bool:
    """Whether the platform's other actions are still worth trying."""
    db, trouble = install.db, error.trouble
    problem = problem_key(action.platform, trouble)
    if trouble in _REFUSED_FOR_GOOD:
        is_gone = trouble == Trouble.GONE and action.kind in (ActionKind.REPLY, *MODERATING)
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
