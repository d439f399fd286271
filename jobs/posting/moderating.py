"""Hiding viewers' comments, showing them again, removing them, and banning their authors."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from faq_store import actions, collections, comments, questions, undo
from faq_store.actions import Action, ActionKind, State
from faq_store.comments import Comment
from faq_store.people import Person
from jobs.errors import existing
from jobs.install import Install
from jobs.posting.deciding import Step, Verb, next_step
from jobs.posting.facts import Facts
from jobs.posting.gathering import Gatherer
from jobs.posting.outbox import Queued, queue


class Shown(NamedTuple):
    """A comment as the owner saw it."""

    comment_id: int
    revision: int


def proposal(gatherer: Gatherer, kind: ActionKind, comment: Comment) -> Step:
    """Whether it can be offered, and with which cautions."""
    facts = _facts(gatherer, kind, comment, comment.revision)
    return next_step(facts) if facts else Step(Verb.DROP, "cannot")


def take_down(install: Install, by: Person, kind: ActionKind, shown: Iterable[Shown]) -> Queued:
    """One that has been edited or dealt with since it was shown is left alone."""
    db, queued, gatherer = install.db, Queued(), Gatherer(install)
    with undo.recording(db, by, "take-down") as tap:
        for comment_id, revision in shown:
            comment = comments.get(db, comment_id)
            facts = comment and _facts(gatherer, kind, comment, revision, by.id)
            queued.out_of_date += not (facts and queue(db, facts, queued))
    return replace(queued, change_id=tap.change_id)


def show_again(install: Install, by: Person, hide_ids: Sequence[int]) -> Queued:
    """By the actions that hid them, since a hidden comment's text does not stay."""
    db, queued, gatherer = install.db, Queued(), Gatherer(install)
    with undo.recording(db, by, "show-again") as tap:
        for hide in filter(None, (actions.get(db, hide_id) for hide_id in hide_ids)):
            show = replace(
                hide,
                id=0,
                kind=ActionKind.SHOW,
                state=State.PROPOSED,
                question_ids=[],
                person_id=by.id,
                sent_at=None,
            )
            queued.out_of_date += not queue(db, gatherer.facts(show), queued)
    return replace(queued, change_id=tap.change_id)


def _facts(
    gatherer: Gatherer, kind: ActionKind, comment: Comment, revision: int, person_id: int = 0
) -> Facts | None:
    """None unless the signed-in account owns its clip."""
    db, outlet = gatherer.db, gatherer.outlet(comment.source)
    clip = existing(collections.get(db, comment.collection_id))
    if not (outlet and outlet.owns(clip)):
        return None
    proposed = Action(
        kind=kind,
        platform=comment.source,
        clip=clip.key,
        thread=comment.parent or comment.source_id,
        target=comment.source_id,
        comment_id=comment.id,
        comment_revision=revision,
        asked_at=comment.published_at,
        question_ids=[q.id for q in questions.of_comments(db, [comment.id]) if q.waiting],
        person_id=person_id,
    )
    return gatherer.facts(proposed)
