"""Turns votes into labels and flags. The owner's word is final; helpers need a quorum."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from faq_store import comments, flag_votes, groups, placements, questions, votes
from faq_store.comments import Comment, LabelledBy
from faq_store.database import Database, transaction
from faq_store.people import Person
from faq_store.votes import Vote
from nlp import voting
from nlp.labels import asks_something


def cast_votes(db: Database, by: Person, comment_ids: Sequence[int], label: str) -> None:
    with transaction(db):
        for comment_id in comment_ids:
            votes.cast(db, comment_id, by, label)
        _recount(db, comment_ids)
        if by.is_owner:  # it has just added to these helpers' records
            recount_votes_of(
                db, {v.person_id for v in votes.on_comments(db, comment_ids) if not v.by_owner}
            )


def cast_flag_vote(db: Database, by: Person, comment_id: int, flag: str) -> bool:
    """Whether the flag stands now."""
    with transaction(db):
        flag_votes.cast(db, comment_id, by, flag)
        return _recount_flag(db, comment_id) == flag


def recount_votes_of(db: Database, helper_ids: Collection[int]) -> None:
    _recount(db, votes.voted_on_by_helpers(db, helper_ids))
    for comment_id in flag_votes.voted_on_by_helpers(db, helper_ids):
        _recount_flag(db, comment_id)


def helper_weights(db: Database, helper_ids: Iterable[int]) -> dict[int, float]:
    ids = set(helper_ids)
    records = votes.records(db, ids)
    return {helper: voting.weight(*records.get(helper, (0, 0))) for helper in ids}


def _recount_flag(db: Database, comment_id: int) -> str | None:
    cast = flag_votes.on_comment(db, comment_id)
    weights = helper_weights(db, (vote.person_id for vote in cast))
    owners = [vote.flag for vote in cast if vote.by_owner]
    flag = owners[-1] if owners else voting.decision((v.flag, weights[v.person_id]) for v in cast)
    if flag:
        flag_votes.settle(db, comment_id, flag)
    else:
        flag_votes.leave_to_model(db, comment_id)
    return flag


def _recount(db: Database, comment_ids: Sequence[int]) -> None:
    cast: dict[int, list[Vote]] = defaultdict(list)
    for vote in votes.on_comments(db, comment_ids):
        cast[vote.comment_id].append(vote)
    weights = helper_weights(
        db, (v.person_id for found in cast.values() for v in found if not v.by_owner)
    )
    touched: set[int] = set()
    for comment in comments.several(db, comment_ids):
        if owners := [vote for vote in cast[comment.id] if vote.by_owner]:
            touched |= _apply(db, comment, owners[-1].label, LabelledBy.OWNER)
        elif label := voting.decision(
            (vote.label, weights[vote.person_id]) for vote in cast[comment.id]
        ):
            touched |= _apply(db, comment, label, LabelledBy.CROWD)
        elif comment.labelled_by != LabelledBy.MODEL:
            comments.leave_to_model(db, comment.id)
    for group_id in touched:
        groups.shelve(db, group_id)


def _apply(db: Database, comment: Comment, label: str, by: LabelledBy) -> set[int]:
    """Returns the groups that may now belong on another shelf."""
    if (comment.label, comment.labelled_by) == (label, by):
        return set()
    held = questions.of_comments(db, [comment.id])
    if by == LabelledBy.CROWD and not asks_something(label) and any(q.confirmed for q in held):
        return set()  # the owner has placed it in a group, which says that it is a question
    comments.set_label(db, comment.id, label, by)
    if not asks_something(label):
        placements.put_away(db, [comment.id])
    elif held:
        questions.set_label(db, held[0].id, label)
    else:
        comments.read_again(db, comment.id)
    return {question.group_id for question in held if question.group_id}
