"""The owner's taps that queue an action. Each can be undone until the action has gone out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from faq_store import actions, answers, collections, comments, groups, preferences, questions, undo
from faq_store.actions import Action, ActionKind, State
from faq_store.answers import Wording
from faq_store.database import Database, transaction
from faq_store.people import Person
from jobs.curation import arranging
from jobs.curation.greeting import PLACEHOLDER, greeted
from jobs.errors import RefusedError, existing
from jobs.install import Install
from jobs.posting import outcomes
from jobs.posting.deciding import Verb, next_step
from jobs.posting.facts import Facts
from jobs.posting.gathering import Gatherer
from jobs.posting.offers import Offer, facts_of
from jobs.posting.rules import UNDO_SECONDS

PASTE_SECONDS = 86_400
"""How long a copied reply is waited for."""


@dataclass
class Queued:
    actions: list[Action] = field(default_factory=list)
    out_of_date: int = 0
    change_id: int | None = None
    """What Undo takes back."""


def accept(
    install: Install, by: Person, offers: Sequence[Offer], unticked: Sequence[Offer] = ()
) -> Queued:
    """An offer whose comment or answer has changed, or that was accepted before, does nothing.

    Only an offer that was shown alone teaches anything: nobody reads each line of a list.
    """
    db, queued, gatherer = install.db, Queued(), Gatherer(install)
    is_alone = len(offers) + len(unticked) == 1
    shown = comments.several(db, [offer.comment_id for offer in offers[:1]])
    with undo.recording(
        db, by, "reply", shown[0].text if shown and len(offers) == 1 else ""
    ) as tap:
        for offer in offers:
            facts = facts_of(gatherer, offer, by.id)
            if facts and queue(db, facts, queued):
                _place(db, by, facts, confirmed=is_alone)
            else:
                queued.out_of_date += 1
        questions.pass_over(
            db, [n for offer in unticked if not offer.cautions for n in offer.question_ids]
        )
    return replace(queued, change_id=tap.change_id)


def queue(db: Database, facts: Facts, queued: Queued) -> bool:
    """The only way from proposed to waiting. Call it in the transaction that gathered the facts."""
    action, outlet = facts.action, facts.outlet
    if next_step(facts).verb != Verb.OFFER:
        return False
    if outlet and action.kind != ActionKind.COPY and len(action.text) > outlet.traits.longest_text:
        raise RefusedError("too-long", limit=outlet.traits.longest_text)
    if (
        action.kind != ActionKind.COPY
        and facts.builds_on
        and (earlier := facts.history.latest_version)
    ):
        if action.question_ids:  # it adds an answer to those that the reply has
            action = replace(action, wording_ids=[*earlier.wording_ids, *action.wording_ids])
        if actions.drop(db, earlier, "superseded"):
            action = replace(action, question_ids=[*earlier.question_ids, *action.question_ids])
    wait = PASTE_SECONDS if action.kind == ActionKind.COPY else UNDO_SECONDS
    queued.actions.append(existing(actions.get(db, actions.queue(db, action, wait))))
    questions.close(db, action.question_ids)
    return True


def stop_outdated(db: Database, retired_ids: Sequence[int]) -> int:
    """Returns how many. Left to the poster, each would be dropped with a notice of its own."""
    with transaction(db):
        outdated = actions.waiting_with(db, retired_ids)
        return sum(outcomes.stop(db, action, "answer-changed") for action in outdated)


def correctable(install: Install, replaced_ids: Sequence[int], wording_id: int) -> list[Facts]:
    """Proposed edits of the posted replies that hold one of the replaced wordings."""
    db, gatherer = install.db, Gatherer(install)
    old, new = answers.several(db, replaced_ids), existing(answers.get(db, wording_id))
    found = []
    for reply in actions.posted_with(db, replaced_ids) if replaced_ids else ():
        latest = outcomes.history_of(db, reply).latest_version or reply
        asked = comments.get(db, reply.comment_id or 0)
        edit = _corrected(latest, old, new, asked.author if asked else None)
        facts = gatherer.facts(edit, builds_on=latest.id)
        if edit.text != latest.text and next_step(facts).verb == Verb.OFFER:
            found.append(facts)
    return found


def correct_posted(
    install: Install, by: Person, replaced_ids: Sequence[int], wording_id: int
) -> Queued:
    queued = Queued()
    with undo.recording(install.db, by, "update") as tap:
        for facts in correctable(install, replaced_ids, wording_id):
            queue(install.db, replace(facts, action=replace(facts.action, person_id=by.id)), queued)
    return replace(queued, change_id=tap.change_id)


def retract(install: Install, by: Person, reply_id: int) -> Queued:
    """Deletes it from the platform. Its answer stops replying by itself, and is ruled out there."""
    db, queued = install.db, Queued()
    with undo.recording(db, by, "retract", existing(actions.get(db, reply_id)).text) as tap:
        reply = existing(actions.get(db, reply_id))
        if reply.kind != ActionKind.REPLY or not reply.stands:
            raise RefusedError("reply-not-posted")
        if not outcomes.stop(db, reply, "retracted"):
            retraction = replace(
                _following(reply, ActionKind.RETRACT), text="", wording_ids=[], person_id=by.id
            )
            if not queue(db, Gatherer(install).facts(retraction), queued):
                raise RefusedError("reply-not-posted")
        _refuse_its_answers(db, by, reply)
    return replace(queued, change_id=tap.change_id)


def settle_unknown(db: Database, by: Person, reply_id: int, *, send_again: bool) -> None:
    """The owner has looked at the thread. Only they can send an unknown reply again."""
    with transaction(db):
        reply = existing(actions.get(db, reply_id))
        if reply.state != State.UNKNOWN or reply.due_at is not None:
            raise RefusedError("reply-settled")
        if send_again:
            actions.send_again(db, reply, by.id)
        else:
            actions.mark_hidden(db, reply)


def mark_pasted(db: Database, by: Person, action_ids: Iterable[int]) -> None:
    """The owner says so. One that was given up on meanwhile stops waiting all the same."""
    with undo.recording(db, by, "pasted"):
        for action in (existing(actions.get(db, action_id)) for action_id in action_ids):
            if action.reason == "not-pasted":
                questions.dismiss(db, action.question_ids)
            elif action.kind == ActionKind.COPY:
                outcomes.finish(db, action)


def pause(db: Database) -> None:
    preferences.POSTING_PAUSED.set(db, True)


def resume(db: Database) -> int:
    """Returns how many actions wait to go."""
    preferences.POSTING_PAUSED.set(db, False)
    return actions.waiting_count(db)


def _place(db: Database, by: Person, facts: Facts, *, confirmed: bool) -> None:
    action = facts.action
    for question_id, wording_id in zip(action.question_ids, action.wording_ids, strict=False):
        question, group = (
            facts.questions[question_id],
            facts.groups[facts.wordings[wording_id].group_id],
        )
        if confirmed:
            arranging.confirm(db, by, question, group, accepted=True)
            collections.ask_rematch(db, question.collection_id)
        else:
            questions.place(db, question.id, group.id)


def _following(earlier: Action, kind: ActionKind) -> Action:
    """A proposal about the same reply."""
    return replace(
        earlier,
        id=0,
        kind=kind,
        state=State.PROPOSED,
        question_ids=[],
        automatic=False,
        sent_at=None,
        hidden=False,
    )


def _corrected(latest: Action, old: Sequence[Wording], new: Wording, author: str | None) -> Action:
    text, used = f"\n{latest.text}\n", {w.id: w for w in old if w.id in latest.wording_ids}
    for wording in used.values():
        # The owner has seen this viewer's name only if the reply already holds it.
        name = (
            author
            if greeted(wording.text, author) in text and PLACEHOLDER in wording.text
            else None
        )
        text = text.replace(
            f"\n{greeted(wording.text, name)}\n", f"\n{greeted(new.text, name)}\n", 1
        )
    ids = [new.id if wording_id in used else wording_id for wording_id in latest.wording_ids]
    return replace(_following(latest, ActionKind.EDIT), text=text[1:-1], wording_ids=ids)


def _refuse_its_answers(db: Database, by: Person, reply: Action) -> None:
    asked = questions.of_comments(db, filter(None, [reply.comment_id]))
    for group in groups.several(db, {w.group_id for w in answers.several(db, reply.wording_ids)}):
        groups.stop_automatic(db, group.id)
        about = [q.text for q in asked if q.group_id == group.id] or [q.text for q in asked[:1]]
        for text in (about or [""]) if reply.comment_id else ():
            arranging.refuse(db, by, reply.comment_id, text, group)
