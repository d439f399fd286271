"""Offers a page at a time, since each question on a page has to be verified."""

import time
from collections.abc import Sequence

from faq_store import questions
from faq_store.groups import Group
from faq_store.questions import StoredQuestion
from jobs.curation import reaching
from jobs.install import Install
from jobs.posting.offers import Offer, offers_for
from jobs.posting.rules import OLD_AFTER_DAYS
from jobs.sorting.matching import match_questions
from nlp import thresholds

AT_ONCE = 10
_LOOKED_THROUGH, _MOST_VERIFIED = 200, 20


def line_up(install: Install, group: Group, *, reach: bool) -> list[int]:
    """The ids of the questions to offer the group's answer to. `reach` looks beyond the group."""
    since = _old_before()
    if reach:
        reaching.reach_repeats(install, group, since)
    return reaching.waiting_in_turn(install, group, since)


def page_of(install: Install, group: Group, question_ids: Sequence[int]) -> list[Offer]:
    """For those that still wait in the group. The ticked come first."""
    waiting = [q for q in _in_order(install, question_ids) if q.waiting and q.group_id == group.id]
    if waiting:
        match_questions(install, waiting)
    offers = offers_for(install, _in_order(install, [q.id for q in waiting]), from_own_group=True)
    return sorted(offers, key=lambda offer: bool(offer.cautions))


def suggestions(install: Install) -> list[Offer]:
    """One page. Those that start ticked take it first."""
    found, since = (
        questions.suggested(install.db, thresholds.SUGGEST, _LOOKED_THROUGH),
        _old_before(),
    )
    found.sort(key=lambda q: (q.passed_over, q.asked_at < since, not q.matched))
    offers: dict[int, Offer] = {}
    verified = 0
    for start in range(0, len(found), AT_ONCE):
        batch = found[start : start + AT_ONCE]
        if unmatched := [question for question in batch if not question.matched]:
            match_questions(install, unmatched)
            verified += len(unmatched)
        for offer in offers_for(install, _in_order(install, [q.id for q in batch])):
            offers.setdefault(offer.comment_id, offer)
        ticked = sum(not offer.cautions for offer in offers.values())
        only_unticked_follow = batch[-1].passed_over or batch[-1].asked_at < since
        if (len(offers) if only_unticked_follow else ticked) >= AT_ONCE or (
            offers and verified >= _MOST_VERIFIED
        ):
            break
    return sorted(offers.values(), key=lambda offer: bool(offer.cautions))[:AT_ONCE]


def _old_before() -> float:
    return time.time() - OLD_AFTER_DAYS * 86_400


def _in_order(install: Install, ids: Sequence[int]) -> list[StoredQuestion]:
    return sorted(questions.several(install.db, ids), key=lambda question: ids.index(question.id))
