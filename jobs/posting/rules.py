"""The rules for what goes out, each written once. Nothing here reads or writes anything.

An objection drops an action, whenever it is found. A caution makes an offer start unticked, and is
an objection to sending it unseen. A hold only delays.
"""

from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import NamedTuple

from faq_store.actions import MODERATING, TAKING_DOWN, ActionKind, State
from faq_store.answers import Wording
from faq_store.questions import StoredQuestion
from jobs.posting.elsewhere import may_not_fit
from jobs.posting.facts import Facts
from nlp import thresholds
from nlp.flags import Flag
from nlp.language import ANY_LANGUAGE, UNKNOWN_LANGUAGE
from nlp.text import fingerprint, normalise

UNDO_SECONDS = 20
OLD_AFTER_DAYS = 30
MOST_AUTOMATIC_A_DAY = 20

_REPLY, _EDIT, _RETRACT = ActionKind.REPLY, ActionKind.EDIT, ActionKind.RETRACT
_ANSWERING = frozenset({_REPLY, _EDIT, ActionKind.MESSAGE, ActionKind.COPY})
ON_PLATFORM = MODERATING | {_REPLY, _EDIT, _RETRACT}
_ALL = frozenset(ActionKind)


class Caution(StrEnum):
    HEALTH = "health"
    DOUBTFUL = "doubtful"
    LANGUAGE = "language"
    OLD = "old"
    ASKS_MORE = "asks-more"
    COMBINED = "combined"
    PASSED_OVER = "passed-over"
    ELSEWHERE = "elsewhere"
    FOLLOW_UP = "follow-up"
    SPAM = "spam"
    MAY_MATTER = "may-matter"


class Rule(NamedTuple):
    reason: str
    """An objection's message is not-posted-REASON, and a caution's is caution-REASON."""
    kinds: Iterable[str]
    applies: Callable[[Facts], object]


def reasons(rules: Iterable[Rule], facts: Facts) -> list[str]:
    return [r.reason for r in rules if facts.action.kind in r.kinds and r.applies(facts)]


def chance_of(question: StoredQuestion, group_id: int) -> float:
    """That the group's answer fits. Being in the group counts for nothing."""
    if question.confirmed and question.group_id == group_id:
        return 1
    return question.match_chance if question.matched and question.match_id == group_id else 0


def least_chance(f: Facts) -> float:
    pairs = zip(f.action.question_ids, f.action.wording_ids, strict=False)
    return min(
        (
            chance_of(f.questions[q], f.wordings[w].group_id)
            if q in f.questions and w in f.wordings
            else 0
            for q, w in pairs
        ),
        default=1,
    )


def can_read(language: str, wording: Wording) -> bool:
    """Whether someone who wrote in that language can."""
    return (
        ANY_LANGUAGE in (language, wording.language)
        or language == wording.language != UNKNOWN_LANGUAGE
    )


def own_reply_saying(f: Facts, text: str) -> str | None:
    """Its id, if the thread holds one. A platform may change the spacing."""
    thread, account = f.sight and f.sight.thread, f.outlet and f.outlet.account
    for found in thread.replies if thread and account else ():
        if account and found.author_id == account.channel_id and _reads_the_same(found.text, text):
            return found.id
    return None


def has_left_view(f: Facts) -> bool:
    """Whether a comment that is to be taken down has gone, other than by our hiding it."""
    is_missing = not f.comment or bool(f.sight and f.action.target not in f.sight.in_view)
    return is_missing and not f.history.is_hidden


def _flags(f: Facts) -> set[str]:
    return set(f.comment.flags.split() if f.comment else ())


def _is_taken_down_already(f: Facts) -> bool:
    """A hidden comment can still be removed."""
    earlier = f.history.taken_down_by
    return bool(earlier and (earlier.kind != ActionKind.HIDE or f.action.kind == ActionKind.HIDE))


def _reads_the_same(one: str, other: str) -> bool:
    return fingerprint(normalise(one)) == fingerprint(normalise(other))


def _asked(f: Facts) -> list[StoredQuestion]:
    return [f.questions[n] for n in f.action.question_ids if n in f.questions]


def _new_wording_ids(f: Facts) -> set[int]:
    """An edit need not answer for the parts of the reply that it leaves alone."""
    reply = f.history.reply if f.action.kind == _EDIT else None
    return set(f.action.wording_ids) - set(reply.wording_ids if reply else ())


def _answer_groups(f: Facts) -> set[int]:
    return {f.wordings[n].group_id for n in _new_wording_ids(f) if n in f.wordings}


def _is_proposed(f: Facts) -> bool:
    return f.action.state == State.PROPOSED


def _is_out_of_sight(f: Facts) -> bool:
    thread = f.sight and f.sight.thread
    shown = [found.id for found in (thread.top, *thread.replies)] if thread else []
    return bool(f.sight) and f.action.target not in shown


def _has_other_reply(f: Facts) -> bool:
    """A proposal may take the place of a reply that has not gone out yet."""
    reply = f.history.reply
    return bool(reply and not (reply.id == f.builds_on and reply.state == State.WAITING))


def _has_nothing_to_change(f: Facts) -> bool:
    reply = f.history.reply
    return not (reply and reply.remote_id and reply.remote_id == f.action.remote_id)


def _is_built_on_old_version(f: Facts) -> bool:
    latest = f.history.latest_version
    is_current = latest and latest.id == f.builds_on and latest.state != State.SENDING
    return f.builds_on is not None and not is_current


def _was_changed_by_hand(f: Facts) -> bool:
    thread, reply = f.sight and f.sight.thread, f.history.reply
    return any(
        reply
        and found.id == reply.remote_id
        and not any(_reads_the_same(found.text, ours.posted_text) for ours in (reply, f.action))
        for found in (thread.replies if thread else ())
    )


def _shares_answers(f: Facts, home_id: int) -> bool:
    clip, home = f.clip, f.homes.get(home_id)
    return bool(clip and (clip.id == home_id or (home and clip.link and clip.link == home.link)))


def _may_not_fit_here(f: Facts) -> bool:
    captioned = bool(f.outlet and f.outlet.traits.has_captions)
    return any(
        f.clip and may_not_fit(wording, home, f.clip, captioned=captioned)
        for wording in f.wordings.values()
        if wording.id not in f.sent_here
        and (group := f.groups.get(wording.group_id))
        and (home := f.homes.get(group.collection_id))
    )


def _has_nameless_twin(f: Facts) -> bool:
    """It may be ours, so it is not repeated; it may be a viewer's, so it is never claimed."""
    thread = f.sight and f.sight.thread
    return any(
        not found.author_id and _reads_the_same(found.text, f.action.posted_text)
        for found in (thread.replies if thread else ())
    )


def _is_meant_for_another_clip(f: Facts) -> bool:
    return any(
        not group.everywhere and f.clip and not _shares_answers(f, group.collection_id)
        for group in f.groups.values()
        if group.id in _answer_groups(f)
        and not any(q.confirmed and q.group_id == group.id for q in f.questions.values())
    )


OBJECTIONS = (
    Rule("secret", _ANSWERING, lambda f: f.holds_secret),
    Rule("gone", _ANSWERING, lambda f: not f.comment or _is_out_of_sight(f)),
    Rule("gone", TAKING_DOWN, has_left_view),
    Rule("taken-down", {_REPLY, ActionKind.COPY}, lambda f: f.history.taken_down_by),
    Rule("taken-down", TAKING_DOWN, _is_taken_down_already),
    Rule("handled", {ActionKind.SHOW}, lambda f: not f.history.is_hidden),
    Rule("own-comment", TAKING_DOWN, lambda f: f.comment and f.comment.by_owner),
    Rule("already-replied", {_REPLY}, lambda f: f.comment and f.comment.owner_reply is not None),
    Rule("already-replied", {_REPLY}, _has_other_reply),
    Rule("already-replied", {_REPLY}, _has_nameless_twin),
    Rule("already-replied", {_REPLY}, lambda f: f.replied_and_forgotten),
    Rule("already-replied", {_REPLY}, lambda f: own_reply_saying(f, f.action.posted_text)),
    Rule(
        "handled", _ANSWERING, lambda f: _is_proposed(f) and not all(q.waiting for q in _asked(f))
    ),
    Rule("handled", {_REPLY, _EDIT}, _is_built_on_old_version),
    Rule("handled", {_EDIT, _RETRACT}, _has_nothing_to_change),
    Rule("handled", {_EDIT, _RETRACT}, lambda f: f.history.is_being_retracted),
    Rule("changed-by-hand", {_EDIT}, _was_changed_by_hand),
    Rule(
        "not-own-clip",
        {_REPLY, _EDIT},
        lambda f: f.outlet and f.outlet.account and not f.outlet.owns(f.clip),
    ),
    Rule(
        "not-own-clip",
        MODERATING,
        lambda f: f.clip and f.outlet and f.outlet.account and not f.outlet.owns(f.clip),
    ),
    Rule("not-own-clip", {_REPLY}, lambda f: not _is_proposed(f) and f.clip and f.clip.muted),
    Rule("cannot", ON_PLATFORM, lambda f: not f.outlet or f.action.kind not in f.outlet.traits.can),
    Rule(
        "too-long",
        {_REPLY, _EDIT},
        lambda f: (
            not _is_proposed(f) and f.outlet and len(f.action.text) > f.outlet.traits.longest_text
        ),
    ),
    Rule("closed", {_REPLY}, lambda f: f.sight and f.sight.thread and not f.sight.thread.can_reply),
    Rule(
        "edited",
        _ANSWERING | TAKING_DOWN,
        lambda f: f.comment and f.comment.revision != f.action.comment_revision,
    ),
    Rule(
        "answer-changed",
        _ANSWERING,
        lambda f: any(n not in f.wordings or f.wordings[n].retired_at for n in _new_wording_ids(f)),
    ),
    Rule("answer-changed", _ANSWERING, _is_meant_for_another_clip),
    Rule("withdrawn", _ALL, lambda f: not _is_proposed(f) and not f.approver_is_owner),
    Rule("withdrawn", _ANSWERING, lambda f: len(_asked(f)) < len(f.action.question_ids)),
    Rule("withdrawn", _ANSWERING, lambda f: f.refused & _answer_groups(f)),
)

CAUTIONS = (
    Rule(Caution.HEALTH, _ANSWERING, lambda f: f.comment and f.comment.sensitive),
    Rule(Caution.DOUBTFUL, _ANSWERING, lambda f: least_chance(f) < thresholds.SUGGEST),
    Rule(
        Caution.LANGUAGE,
        _ANSWERING,
        lambda f: (
            f.comment and not all(can_read(f.comment.language, w) for w in f.wordings.values())
        ),
    ),
    Rule(Caution.OLD, _ANSWERING, lambda f: f.action.asked_at < f.now - OLD_AFTER_DAYS * 86_400),
    Rule(
        Caution.ASKS_MORE,
        _ANSWERING,
        lambda f: any(
            q.waiting and q.id not in f.action.question_ids for q in f.questions.values()
        ),
    ),
    Rule(
        Caution.COMBINED,
        _ANSWERING,
        lambda f: f.builds_on or len({w.text for w in f.wordings.values()}) > 1,
    ),
    # Someone who asks again after the owner has replied is not helped by the same answer.
    Rule(Caution.FOLLOW_UP, _ANSWERING, lambda f: f.follows_owner),
    Rule(Caution.ELSEWHERE, _ANSWERING, _may_not_fit_here),
    Rule(Caution.PASSED_OVER, _ANSWERING, lambda f: any(q.passed_over for q in _asked(f))),
    Rule(Caution.SPAM, _ANSWERING, lambda f: Flag.SPAM in _flags(f)),
    Rule(
        Caution.MAY_MATTER,
        TAKING_DOWN,
        lambda f: (
            _flags(f) & {Flag.HARM, Flag.MISTAKE}
            or f.history.reply
            or (f.comment and f.comment.owner_reply is not None)
        ),
    ),
)

NOT_UNSEEN = (
    Rule("only-replies", _ALL - {_REPLY}, lambda f: True),
    Rule("no-consent", _ALL, lambda f: not f.approver_is_owner),
    Rule(
        "no-consent",
        _ALL,
        lambda f: (
            not f.wordings
            or any(g.auto_reply_by is None for g in f.groups.values() if g.id in _answer_groups(f))
        ),
    ),
    Rule(
        "set-aside", _ALL, lambda f: any(group.is_set_aside(f.now) for group in f.groups.values())
    ),
    Rule("not-sure", _ALL, lambda f: least_chance(f) < thresholds.AUTO_REPLY),
    # Inside a thread a question may be meant for another viewer.
    Rule("in-thread", _ALL, lambda f: f.action.thread != f.action.target),
    Rule("edited", _ALL, lambda f: f.action.comment_revision > 1),
    Rule("left-to-people", _ALL, lambda f: any(q.confirmed or q.reopened for q in _asked(f))),
    Rule("left-to-people", _ALL, lambda f: f.history.actions or f.refused),
    Rule("paused", _ALL, lambda f: _is_proposed(f) and f.paused),
    Rule(
        "enough-today",
        _ALL,
        lambda f: _is_proposed(f) and f.automatic_today >= MOST_AUTOMATIC_A_DAY,
    ),
)
"""With the cautions, why an automatic reply may not be queued, or may not go after all."""

HOLDS = (
    Rule("paused", _ALL, lambda f: f.paused),
    Rule(
        "signed-out",
        ON_PLATFORM,
        lambda f: f.outlet and (not f.outlet.account or f.outlet.sign_in_expired),
    ),
    Rule(
        "retraction-first",
        {_REPLY, _EDIT},
        lambda f: (
            f.outlet
            and (at := f.outlet.next_retraction_at) is not None
            and at <= f.now + UNDO_SECONDS
        ),
    ),
    Rule(
        "pace",
        {_REPLY},
        lambda f: (
            f.outlet
            and any(
                0 <= f.now - at < f.outlet.traits.pace_seconds for *_, at in f.outlet.sent_today
            )
        ),
    ),
    Rule("replies-spent", {_REPLY, _EDIT}, lambda f: f.outlet and not f.outlet.writes_left),
    Rule("moderation-spent", MODERATING, lambda f: f.outlet and not f.outlet.writes_left),
    Rule(
        "same-text",
        {_REPLY},
        lambda f: (
            f.outlet
            and f.outlet.traits.same_text_a_day
            <= sum(sent[:2] == (f.action.clip, f.action.text) for sent in f.outlet.sent_today)
        ),
    ),
)
