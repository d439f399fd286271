"""What happens next to an action. Nothing here reads or writes anything."""

from dataclasses import dataclass
from enum import Enum, auto

from faq_store.actions import TAKING_DOWN, ActionKind, State
from jobs.posting import rules
from jobs.posting.facts import Facts

CHECK_AFTER_SECONDS = 600
_LOOK_AGAIN_SECONDS, _HOUR = 180, 3600


class Verb(Enum):
    OFFER = auto()
    """It may be put to the owner, ticked if it has no cautions; or, if automatic, queued."""
    DROP = auto()
    HOLD = auto()
    """Until the time given or, with none, together with all others of its kind."""
    LOOK = auto()
    """The platform must be read first."""
    SEND = auto()
    INTERRUPTED = auto()
    ARRIVED = auto()
    ASK_OWNER = auto()
    HIDDEN = auto()
    SETTLED = auto()


@dataclass(frozen=True)
class Step:
    verb: Verb
    reason: str = ""
    cautions: tuple[str, ...] = ()
    until: float | None = None
    remote_id: str | None = None


def next_step(facts: Facts) -> Step:
    action = facts.action
    if action.state == State.PROPOSED:
        is_our_idea = action.wording_ids or action.kind in TAKING_DOWN
        cautions = rules.reasons(rules.CAUTIONS, facts) if is_our_idea else []
        return _objection(facts) or Step(Verb.OFFER, cautions=tuple(cautions))
    if action.state == State.WAITING:
        return _copied(facts) if action.kind == ActionKind.COPY else _waiting(facts)
    if action.state == State.SENDING:  # only a poster that was killed leaves one
        return Step(Verb.INTERRUPTED)
    if action.state == State.UNKNOWN:
        return _unknown(facts)
    if not facts.sight:
        return Step(Verb.LOOK)
    return Step(Verb.SETTLED if facts.sight.reply_is_public else Verb.HIDDEN)


def _objection(facts: Facts) -> Step | None:
    if found := rules.reasons(rules.OBJECTIONS, facts):
        return Step(Verb.DROP, found[0])
    if facts.action.automatic and rules.reasons((*rules.NOT_UNSEEN, *rules.CAUTIONS), facts):
        return Step(Verb.DROP, "not-unseen")
    return None


def _waiting(facts: Facts) -> Step:
    if facts.action.kind in TAKING_DOWN and facts.action.sent_at and rules.has_left_view(facts):
        return Step(Verb.ARRIVED)  # the try that got no answer
    if objection := _objection(facts):
        return objection
    if holds := rules.reasons(rules.HOLDS, facts):
        return Step(
            Verb.HOLD, holds[0], until=facts.now + _HOUR if holds[0] == "same-text" else None
        )
    return Step(Verb.LOOK if facts.outlet and not facts.sight else Verb.SEND)


def _copied(facts: Facts) -> Step:
    if facts.comment and facts.comment.owner_reply is not None:
        return Step(Verb.ARRIVED)
    if facts.outlet and facts.outlet.can_read and not facts.sight:
        return Step(Verb.LOOK)
    return Step(Verb.DROP, "not-pasted")


def _unknown(facts: Facts) -> Step:
    """It is never sent again on our own: a reply that was hidden looks the same as a lost one."""
    if "signed-out" in rules.reasons(rules.HOLDS, facts):
        return Step(Verb.HOLD, "signed-out")
    if not facts.sight:
        return Step(Verb.LOOK)
    if remote_id := rules.own_reply_saying(facts, facts.action.posted_text):
        return Step(Verb.ARRIVED, remote_id=remote_id)
    if (facts.action.sent_at or 0) > facts.now - CHECK_AFTER_SECONDS:
        return Step(Verb.HOLD, until=facts.now + _LOOK_AGAIN_SECONDS)
    return Step(Verb.ASK_OWNER)
