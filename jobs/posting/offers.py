"""An offer is one reply to one comment, exactly as the owner is shown it."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from faq_store import answers, comments, judgements, questions
from faq_store.answers import Wording
from faq_store.comments import Comment
from faq_store.database import Database
from faq_store.groups import Group
from faq_store.questions import StoredQuestion
from jobs.install import Install
from jobs.sorting.matching import match_questions
from nlp import thresholds
from nlp.cautions import mentions_health
from nlp.language import ANY_LANGUAGE

OLD_AFTER_DAYS = 30


class Caution(StrEnum):
    """Why an offer starts unticked, and is never sent automatically."""

    HEALTH = "health"
    DOUBTFUL = "doubtful"
    LANGUAGE = "language"
    OLD = "old"
    ASKS_MORE = "asks-more"


@dataclass(frozen=True)
class Offer:
    comment_id: int
    revision: int
    text: str
    question_ids: list[int]
    wording_ids: list[int]
    """One for each question; none for a reply written for this comment alone."""
    chance: float
    cautions: list[str]


def offers_for(
    db: Database, wanted: Sequence[StoredQuestion], *, from_own_group: bool = False
) -> list[Offer]:
    """One for each comment, joining the answers to its questions.

    With `from_own_group`, a wanted question is offered its group's answer however doubtful.
    """
    asked = {question.id for question in wanted}
    order = list(dict.fromkeys(question.comment_id or 0 for question in wanted))
    by_id = {comment.id: comment for comment in comments.several(db, order) if not comment.pending}
    refused = judgements.refusals(db, order)
    turns: Counter[int] = Counter()
    offers = []
    for comment in (by_id[comment_id] for comment_id in order if comment_id in by_id):
        waiting = [
            question for question in questions.of_comments(db, [comment.id]) if question.waiting
        ]
        chosen: dict[StoredQuestion, tuple[Wording, float]] = {}
        for question in waiting:
            group_id, chance = _answer_for(
                question, own_group=from_own_group and question.id in asked
            )
            if (
                group_id
                and group_id not in refused[comment.id]
                and (wordings := answers.current(db, group_id))
            ):
                again = next((w for w, _ in chosen.values() if w.group_id == group_id), None)
                chosen[question] = again or next_wording(wordings, comment.language, turns), chance
        if asked.intersection(question.id for question in chosen):
            offers.append(_offer(comment, chosen, asks_more=len(chosen) < len(waiting)))
    return offers


def offers_to_waiting(install: Install, group: Group, limit: int, offset: int = 0) -> list[Offer]:
    """The group's answer for its own waiting comments, judged now rather than by the next sort."""
    waiting = [
        question
        for question in questions.members(install.db, group.id, limit, offset)
        if question.waiting
    ]
    match_questions(install, waiting)
    members = {
        question.id: question for question in questions.several(install.db, [q.id for q in waiting])
    }
    return offers_for(
        install.db, [members[q.id] for q in waiting if q.id in members], from_own_group=True
    )


def suggested_offers(db: Database, limit: int, after_question: int = 0) -> list[Offer]:
    return offers_for(db, questions.suggested(db, thresholds.SUGGEST, limit, after_question))


def own_words(db: Database, comment: Comment, text: str) -> Offer:
    """A reply for one person, which is not saved as an answer."""
    waiting = [
        question.id for question in questions.of_comments(db, [comment.id]) if question.waiting
    ]
    return Offer(comment.id, comment.revision, text, waiting, [], 1, [])


def next_wording(
    wordings: Sequence[Wording], language: str, turns: Counter[int] | None = None
) -> Wording:
    """In the comment's language if there is one; several take turns."""
    turns = Counter() if turns is None else turns
    fitting = [wording for wording in wordings if wording.language == language]
    fitting = fitting or [wording for wording in wordings if wording.language == ANY_LANGUAGE]
    fitting = fitting or [
        wording for wording in wordings if wording.language == wordings[0].language
    ]
    wording = min(fitting, key=lambda wording: wording.uses + turns[wording.id])
    turns[wording.id] += 1
    return wording


def _answer_for(question: StoredQuestion, *, own_group: bool) -> tuple[int | None, float]:
    if question.confirmed and question.match_id in (None, question.group_id):
        return question.group_id, 1
    if own_group:
        return (
            question.group_id,
            question.match_chance if question.match_id == question.group_id else 0,
        )
    return (
        question.match_id if question.match_chance >= thresholds.SUGGEST else None,
        question.match_chance,
    )


def _offer(
    comment: Comment, chosen: dict[StoredQuestion, tuple[Wording, float]], *, asks_more: bool
) -> Offer:
    wordings = [wording for wording, _ in chosen.values()]
    chance = min(chance for _, chance in chosen.values())
    cautions = {
        Caution.HEALTH: mentions_health(comment.text),
        Caution.DOUBTFUL: chance < thresholds.SUGGEST,
        Caution.LANGUAGE: any(w.language not in (comment.language, ANY_LANGUAGE) for w in wordings),
        Caution.OLD: comment.published_at < time.time() - OLD_AFTER_DAYS * 86_400,
        Caution.ASKS_MORE: asks_more,
    }
    return Offer(
        comment.id,
        comment.revision,
        "\n\n".join(dict.fromkeys(wording.text for wording in wordings)),
        [question.id for question in chosen],
        [wording.id for wording in wordings],
        chance,
        [caution for caution, applies in cautions.items() if applies],
    )
