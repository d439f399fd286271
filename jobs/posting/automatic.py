"""Replying without a tap: for one answer at a time, on the owner's express consent."""

from collections.abc import Iterable

from faq_store import answers, groups, judgements, notices, questions, undo
from faq_store.actions import Action, ActionKind
from faq_store.database import Database, transaction
from faq_store.groups import Group
from faq_store.people import Person
from jobs.errors import RefusedError, existing
from jobs.install import Install
from jobs.posting.gathering import Gatherer
from jobs.posting.offers import facts_of, offers_for
from jobs.posting.outbox import Queued, queue
from nlp import thresholds

ACCEPTED_IN_A_ROW = 5
_CONSIDERED = 200


def earned_group(db: Database, group_id: int) -> Group:
    """Refuses unless the answer, as it is worded now, has earned it."""
    group = existing(groups.get(db, group_id))
    if not _has_earned_it(db, group):
        raise RefusedError("auto-not-earned", count=ACCEPTED_IN_A_ROW)
    return group


def claim_newly_earned(db: Database, queued: Iterable[Action]) -> list[Group]:
    """Among the answers just used. Each edition of an answer is given once."""
    used = [n for action in queued if action.kind == ActionKind.REPLY for n in action.wording_ids]
    return [
        group
        for group in groups.several(db, {wording.group_id for wording in answers.several(db, used)})
        if not group.auto_reply_by
        and _has_earned_it(db, group)
        and notices.claim_first_time(db, f"automatic offered {group.id} {group.edition}")
    ]


def switch_on(db: Database, by: Person, group_id: int, seen_edition: int) -> None:
    with transaction(db):
        group = earned_group(db, group_id)
        if group.edition != seen_edition:
            raise RefusedError("old-button")
        with undo.recording(db, by, "automatic", group.title):
            groups.start_automatic(db, group.id, by.id)


def switch_off(db: Database, group_id: int) -> None:
    groups.stop_automatic(db, existing(groups.get(db, group_id)).id)


def queue_automatic_replies(install: Install) -> None:
    db = install.db
    sure = questions.sure_of_automatic_answers(db, thresholds.AUTO_REPLY, _CONSIDERED)
    # A name is the viewer's own text, so none goes out unseen.
    if not (
        offers := [offer for offer in offers_for(install, sure, greet=False) if not offer.cautions]
    ):
        return
    with transaction(db):
        gatherer = Gatherer(install)
        for offer in offers:
            wording = answers.get(db, offer.wording_ids[0])
            group = wording and groups.get(db, wording.group_id)
            if (
                group
                and group.auto_reply_by
                and (facts := facts_of(gatherer, offer, group.auto_reply_by, automatic=True))
            ):
                queue(db, facts, Queued())


def _has_earned_it(db: Database, group: Group) -> bool:
    """By that many decisions running, each on a single comment."""
    return sum(judgements.latest_verdicts(db, group, ACCEPTED_IN_A_ROW)) == ACCEPTED_IN_A_ROW
