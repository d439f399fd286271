"""Deals out what is most worth a person's judgement."""

from contextlib import AbstractContextManager
from dataclasses import dataclass

from faq_store import comments, flag_votes, groups, judgements, notices, questions, undo, votes
from faq_store.comments import Comment, LabelledBy
from faq_store.database import Database, transaction
from faq_store.groups import Group
from faq_store.people import Person
from faq_store.questions import StoredQuestion
from jobs.curation import arranging
from jobs.errors import RefusedError, existing
from jobs.learning.crowd import cast_flag_vote, cast_votes, helper_weights
from nlp import thresholds, voting
from nlp.flags import Flag
from nlp.labels import asks_something

MOST_COUNTED = 500
_PAIR_EVERY, _FLAG_EVERY = 5, 3
_HOUR = 3600
_SURE_OF_LABEL, _LEAST_CHANCE_IN_DOUBT = 0.9, 0.25
_CHECKS_AT_FIRST, _CHECK_EVERY = 6, 4


@dataclass(frozen=True)
class Pair:
    question: StoredQuestion
    group: Group


@dataclass(frozen=True)
class Flagged:
    comment: Comment


@dataclass(frozen=True)
class Progress:
    given: int
    """Labels and flags, ever."""
    left: int
    """Comments in doubt that this person has not judged, counted up to MOST_COUNTED."""


def progress(db: Database, person: Person) -> Progress:
    doubtful = votes.least_sure(db, person, _SURE_OF_LABEL, 0, MOST_COUNTED)
    flagged = flag_votes.unsettled(db, person, MOST_COUNTED)
    return Progress(
        votes.count_by(db, person.id) + flag_votes.count_by(db, person.id),
        min(len(doubtful) + len(flagged), MOST_COUNTED),
    )


def next_to_review(
    db: Database, person: Person, dealt: int, skipped: int
) -> Comment | Pair | Flagged | None:
    """`dealt` counts the cards of this sitting, and `skipped` those passed over."""
    pair = _pair_in_doubt(db, person, skipped)
    if pair and dealt % _PAIR_EVERY == _PAIR_EVERY - 1:
        return pair
    flagged = next(map(Flagged, flag_votes.unsettled(db, person, 1, skipped)), None)
    if flagged and dealt % _FLAG_EVERY == _FLAG_EVERY - 1:
        return flagged
    if person.is_owner:
        first = votes.unsettled(db, person, voting.QUORUM, skipped)
        if not first:
            notices.clear_problem(db, "disputes")
    else:
        # Comments that the owner has labelled are slipped in, to build the helper's record.
        cast = votes.count_by(db, person.id)
        check = cast < _CHECKS_AT_FIRST or cast % _CHECK_EVERY == 0
        first = votes.owner_labelled(db, person, skipped) if check else []
    return next(
        iter(first or votes.least_sure(db, person, _SURE_OF_LABEL, skipped)), flagged or pair
    )


def relabel(db: Database, by: Person, comment_ids: list[int], label: str) -> bool:
    """Whether it took effect, which a helper's vote may not do yet."""
    if not (before := comments.several(db, comment_ids)):
        raise RefusedError("gone")
    with _labelling(db, by, before[0].text):
        found = [comment.id for comment in comments.several(db, comment_ids)]
        cast_votes(db, by, found, label)
        now = comments.several(db, found)
        for comment in now:
            if (
                comment.labelled_by == LabelledBy.MODEL
                and len(votes.on_comments(db, [comment.id])) >= voting.QUORUM
            ):
                notices.tell_owners_once(db, "disputes")
    return all(
        comment.label == label and comment.labelled_by != LabelledBy.MODEL for comment in now
    )


def reflag(db: Database, by: Person, comment_id: int, flag: str) -> bool:
    """Whether it took effect. Harm does not wait for a quorum before the owners hear of it."""
    comment = existing(comments.get(db, comment_id))
    with _labelling(db, by, comment.text, "flag"):
        if (
            flag == Flag.HARM
            and not by.is_owner
            and flag not in comment.flags.split()
            and notices.claim_once_in(db, f"hazard seen by {by.id}", _HOUR)
        ):
            notices.tell_owners(db, "hazard", comment_id=comment.id)
        return cast_flag_vote(db, by, comment.id, flag)


def relabel_group(db: Database, by: Person, group_id: int, label: str) -> bool:
    """A comment whose main question lies in another group keeps its label."""
    group = existing(groups.get(db, group_id))
    with _labelling(db, by, group.title):
        members = questions.members(db, group.id)
        main = [question.comment_id or 0 for question in members if question.position <= 0]
        took_effect = relabel(db, by, main, label) if main else by.is_owner
        if by.is_owner:
            seconds = [question.id for question in members if question.position > 0]
            if asks_something(label):
                groups.set_label(db, group.id, label)
                for question_id in seconds:
                    questions.set_label(db, question_id, label)
            else:
                questions.dismiss(db, seconds)
    return took_effect


def judge_pair(db: Database, by: Person, question_id: int, group_id: int, *, same: bool) -> None:
    """The owner's answer moves the question. Helpers' answers only teach the model."""
    if by.is_owner and same:
        arranging.move(db, by, question_id, group_id)
    elif by.is_owner:
        arranging.rule_out(db, by, question_id, group_id)
    else:
        question, group = (
            existing(questions.get(db, question_id)),
            existing(groups.get(db, group_id)),
        )
        judgements.record(db, question.comment_id, question.text, group, by, same=same)


def judged_pairs(db: Database) -> list[tuple[str, str, bool]]:
    """Two questions, and whether people hold that they ask the same thing."""
    by_pair: dict[tuple[int, int], list[judgements.Judgement]] = {}
    for judgement in (counted := judgements.counted(db)):
        by_pair.setdefault((judgement.comment_id, judgement.group_id), []).append(judgement)
    weights = helper_weights(db, (judgement.person_id for judgement in counted))
    pairs = []
    for found in by_pair.values():
        owners = [judgement.same for judgement in found if judgement.by_owner]
        same = (
            owners[-1] if owners else voting.decision((j.same, weights[j.person_id]) for j in found)
        )
        if same is not None and found[-1].question != found[-1].compared_with:
            pairs.append((found[-1].question, found[-1].compared_with, bool(same)))
    return pairs


def _pair_in_doubt(db: Database, person: Person, skipped: int) -> Pair | None:
    if not (
        ids := judgements.next_in_doubt(
            db, person, (_LEAST_CHANCE_IN_DOUBT, thresholds.SUGGEST), skipped
        )
    ):
        return None
    question, group = questions.get(db, ids[0]), groups.get(db, ids[1])
    return Pair(question, group) if question and group else None


def _labelling(
    db: Database, by: Person, about: str, kind: str = "relabel"
) -> AbstractContextManager[object]:
    return undo.recording(db, by, kind, about) if by.is_owner else transaction(db)
