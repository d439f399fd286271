"""Replying without a tap: for one answer at a time, on the owner's express consent."""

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
from faq_store.database import Database, transaction
from faq_store.groups import Group
from faq_store.people import Person
from jobs.errors import RefusedError, existing
from jobs.install import Install
from jobs.platforms.protocol import Account
from jobs.platforms.youtube import access as youtube_access
from jobs.posting.offers import Offer, offers_for
from jobs.posting.outbox import accept, can_post
from nlp import thresholds

ACCEPTED_IN_A_ROW = 5
MOST_A_DAY = 20
_CONSIDERED = 200


def has_earned_it(db: Database, group: Group) -> bool:
    """Whether the answer, as it is worded now, was accepted several times running."""
    if not (wordings := answers.current(db, group.id)):
        return False
    since = max(wording.written_at for wording in wordings)
    verdicts = judgements.latest_verdicts(db, group.id, since, ACCEPTED_IN_A_ROW)
    return sum(verdicts) == ACCEPTED_IN_A_ROW


def should_offer(db: Database, group: Group) -> bool:
    """True once for each wording that earns it."""
    if group.auto_reply_by or not has_earned_it(db, group):
        return False
    return notices.is_first_time(db, f"automatic offered {answers.current(db, group.id)[-1].id}")


def switch_on(db: Database, by: Person, group_id: int, seen_wording_id: int) -> None:
    with transaction(db):
        group = existing(groups.get(db, group_id))
        if not has_earned_it(db, group):
            raise RefusedError("auto-not-earned", count=ACCEPTED_IN_A_ROW)
        if answers.current(db, group.id)[-1].id != seen_wording_id:
            raise RefusedError("old-button")
        groups.edit(db, group.id, auto_reply_by=by.id)


def switch_off(db: Database, group_id: int) -> None:
    groups.edit(db, existing(groups.get(db, group_id)).id, auto_reply_by=None)


def queue_automatic_replies(install: Install) -> None:
    db, account = install.db, youtube_access.account(install)
    if not account or preferences.POSTING_PAUSED.get(db):
        return
    sure = questions.sure_of_automatic_answers(db, thresholds.AUTO_REPLY, _CONSIDERED)
    for offer in offers_for(db, sure):
        with transaction(db):
            if len(replies.automatic_since(db, time.time() - 86_400)) >= MOST_A_DAY:
                return
            if consenting := _consent_for(db, account, offer):
                accept(db, consenting, account, [offer], automatic=True)


def _consent_for(db: Database, account: Account, offer: Offer) -> Person | None:
    comment = comments.get(db, offer.comment_id)
    clip = comment and collections.get(db, comment.collection_id)
    if not (comment and clip and can_post(comment, clip, account)):
        return None
    # Inside a thread a question may be meant for another viewer.
    if (
        offer.cautions
        or offer.chance < thresholds.AUTO_REPLY
        or comment.parent
        or comment.revision > 1
    ):
        return None
    answered = groups.several(
        db, {wording.group_id for wording in answers.several(db, offer.wording_ids)}
    )
    consents = [group.auto_reply_by for group in answered]
    return people.get(db, consents[0] or 0) if consents and all(consents) else None
