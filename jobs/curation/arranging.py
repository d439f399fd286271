"""The owner's changes to groups. They outlast regrouping, and each can be undone."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from faq_store import answers, collections, groups, judgements, questions, undo
from faq_store.database import Database, transaction
from faq_store.groups import Group
from faq_store.people import Person
from faq_store.questions import StoredQuestion
from jobs.errors import RefusedError, existing
from nlp.text import fingerprint, normalise

SNOOZE_DAYS = 7
LONGEST_TITLE = 300


@contextmanager
def changing(
    db: Database,
    by: Person,
    kind: str,
    group_id: int,
    comment_ids: Sequence[int] = (),
    also: int = 0,
) -> Iterator[Group]:
    """A transaction on a group, recorded for /undo. `also` is a second group that it touches."""
    with transaction(db):
        group = existing(groups.get(db, group_id))
        undo.remember(db, by.id, kind, [group.id, also], comment_ids)
        groups.edit(db, group.id, fixed=True)
        yield group
        rematch(db, group)


def rematch(db: Database, group: Group) -> None:
    collections.ask_rematch(db, None if group.everywhere else group.collection_id)


def add_example(db: Database, group: Group, text: str) -> None:
    """A question that stands for the group on the owner's word, whatever happens to comments."""
    text = normalise(text)
    mark = fingerprint(text)
    if all(question.fingerprint != mark for question in questions.written(db, group.id)):
        questions.add(
            db,
            collection_id=group.collection_id,
            text=text,
            focus=text,
            fingerprint=mark,
            label=group.label,
            asked_at=time.time(),
            group_id=group.id,
            confirmed=True,
            waiting=False,
        )


def check_title(title: str) -> None:
    if len(title) > LONGEST_TITLE:
        raise RefusedError("too-long", limit=LONGEST_TITLE)


def rename(db: Database, by: Person, group_id: int, title: str) -> None:
    check_title(title)
    with changing(db, by, "rename", group_id) as group:
        groups.edit(db, group.id, title=title, titled_by_person=True)
        add_example(db, group, title)


def set_ignored(db: Database, by: Person, group_id: int, *, ignored: bool) -> None:
    with changing(db, by, "ignore", group_id) as group:
        groups.edit(db, group.id, ignored=ignored, snoozed_until=0)


def snooze(db: Database, by: Person, group_id: int) -> None:
    with changing(db, by, "snooze", group_id) as group:
        groups.edit(db, group.id, snoozed_until=time.time() + SNOOZE_DAYS * 86_400)


def set_everywhere(db: Database, by: Person, group_id: int, *, everywhere: bool) -> None:
    with changing(db, by, "everywhere", group_id) as group:
        groups.edit(db, group.id, everywhere=everywhere, auto_reply_by=None)
        collections.ask_rematch(db, None)
        if not everywhere:
            send_visitors_home(db, group)


def send_visitors_home(db: Database, group: Group) -> None:
    """Waiting questions from other clips, once the group's answer no longer holds there."""
    questions.drop_matches(db, group.id)
    for question in questions.members(db, group.id):
        if question.waiting and question.collection_id != group.collection_id:
            questions.release(db, question.id)


def merge(db: Database, by: Person, source_id: int, target_id: int) -> Group:
    """The target's answer stands. The source's fills in missing languages; the rest is history."""
    with transaction(db):
        source, target = existing(groups.get(db, source_id)), existing(groups.get(db, target_id))
        if source.id == target.id:
            return target
        if source.answered and not target.answered:
            source, target = target, source
        with changing(db, by, "merge", target.id, also=source.id):
            have = {wording.language for wording in answers.current(db, target.id)}
            answers.retire(db, [w.id for w in answers.current(db, source.id) if w.language in have])
            answers.move(db, source.id, target.id)
            questions.drop_matches(db, source.id)
            groups.merge(db, source.id, target.id)
            groups.edit(db, target.id, auto_reply_by=None)
            for group in (source, target):
                add_example(db, target, group.title)
        return existing(groups.get(db, target.id))


def move(db: Database, by: Person, question_id: int, group_id: int) -> Group:
    with transaction(db):
        question = existing(questions.get(db, question_id))
        with changing(
            db, by, "move", group_id, [question.comment_id or 0], question.group_id or 0
        ) as group:
            if question.group_id != group.id:
                _leave_group(db, by, question)
            place_by_hand(db, by, question, group)
    return group


def place_by_hand(db: Database, by: Person, question: StoredQuestion, group: Group) -> None:
    judgements.record(db, question, group, by, same=True)
    questions.confirm(db, question.id, group.id)


def rule_out(db: Database, by: Person, question_id: int, group_id: int) -> None:
    """That group's answer is never offered for this comment again."""
    with transaction(db):
        question = existing(questions.get(db, question_id))
        with changing(db, by, "rule-out", group_id, [question.comment_id or 0]) as group:
            judgements.record(db, question, group, by, same=False)
            if question.group_id == group.id:
                questions.release(db, question.id)
            else:
                questions.edit(db, question.id, matched=False, match_id=None, match_chance=0)


def split(db: Database, by: Person, group_id: int, question_ids: Sequence[int]) -> Group:
    """The chosen questions become a group of their own, with no answer yet."""
    with transaction(db):
        old = existing(groups.get(db, group_id))
        if not (
            leaving := [q for q in questions.several(db, question_ids) if q.group_id == old.id]
        ):
            raise RefusedError("gone")
        first = leaving[0]
        new_id = groups.add(db, first.collection_id, first.text, first.label, fixed=True)
        with changing(db, by, "split", old.id, [q.comment_id or 0 for q in leaving]):
            for question in leaving:
                _leave_group(db, by, question)
                questions.confirm(db, question.id, new_id)
        return existing(groups.get(db, new_id))


def dismiss(db: Database, by: Person, question_id: int) -> None:
    """It needs no reply, and stops waiting."""
    with transaction(db):
        question = existing(questions.get(db, question_id))
        undo.remember(db, by.id, "dismiss", [], [question.comment_id or 0])
        questions.set_waiting(db, [question.id], waiting=False)


def _leave_group(db: Database, by: Person, question: StoredQuestion) -> None:
    if question.group_id and (group := groups.get(db, question.group_id)):
        judgements.record(db, question, group, by, same=False)
