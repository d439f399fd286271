"""The owner's changes to groups. They outlast regrouping, and each can be undone."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from filelock import Timeout

from faq_store import answers, collections, groups, judgements, publications, questions, undo
from faq_store.database import Database, transaction
from faq_store.groups import Group
from faq_store.people import Person
from faq_store.questions import StoredQuestion
from jobs.errors import RefusedError, existing
from jobs.install import Install
from jobs.sorting.grouping import group_new_questions, refresh_stale_groups
from nlp.text import fingerprint, normalise

SNOOZE_DAYS = 7
LONGEST_TITLE = 300


@contextmanager
def changing(db: Database, by: Person, kind: str, group_id: int) -> Iterator[Group]:
    """A transaction on a group, recorded for /undo."""
    with transaction(db):
        group = existing(groups.get(db, group_id))
        with undo.recording(db, by, kind, group.title):
            groups.fix(db, group.id)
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
        groups.rename(db, group.id, title)
        publications.retitle(db, group.id, title)
        add_example(db, group, title)


def set_ignored(db: Database, by: Person, group_id: int, *, ignored: bool) -> None:
    with changing(db, by, "ignore", group_id) as group:
        (groups.ignore if ignored else groups.bring_back)(db, group.id)


def snooze(db: Database, by: Person, group_id: int) -> None:
    with changing(db, by, "snooze", group_id) as group:
        groups.snooze(db, group.id, time.time() + SNOOZE_DAYS * 86_400)


def set_everywhere(db: Database, by: Person, group_id: int, *, everywhere: bool) -> None:
    with changing(db, by, "everywhere", group_id) as group:
        groups.set_everywhere(db, group.id, everywhere=everywhere)
        collections.ask_rematch(db, None)
        if not everywhere:
            send_visitors_home(db, group)


def send_visitors_home(db: Database, group: Group) -> None:
    """Waiting questions from other clips, once the group's answer no longer holds there."""
    questions.drop_matches(db, group.id)
    for question_id in questions.waiting_visitors(db, group.id, group.collection_id):
        questions.regroup(db, question_id, None)


def merge(db: Database, by: Person, source_id: int, target_id: int) -> Group:
    """The target's answer stands. The source's fills in missing languages; the rest is history."""
    with transaction(db):
        source, target = existing(groups.get(db, source_id)), existing(groups.get(db, target_id))
        if source.id == target.id:
            return target
        if source.answered and not target.answered:
            source, target = target, source
        with changing(db, by, "merge", target.id):
            have = {wording.language for wording in answers.current(db, target.id)}
            brought = answers.current(db, source.id)
            if any(wording.language not in have for wording in brought):
                publications.withhold_unless_shown_too(db, target.id, source.id)
            answers.retire(db, [wording.id for wording in brought if wording.language in have])
            answers.move(db, source.id, target.id)
            groups.merge(db, source.id, target.id)
            groups.stop_automatic(db, target.id)
        return existing(groups.get(db, target.id))


def move(db: Database, by: Person, question_id: int, group_id: int) -> Group:
    with changing(db, by, "move", group_id) as group:
        question = existing(questions.get(db, question_id))
        if question.group_id != group.id and (old := groups.get(db, question.group_id or 0)):
            refuse(db, by, question.comment_id, question.text, old)
        confirm(db, by, question, group)
    return group


def confirm(
    db: Database, by: Person, question: StoredQuestion, group: Group, *, accepted: bool = False
) -> None:
    """Only for a pair that the person has looked at by itself."""
    judgements.record(
        db, question.comment_id, question.text, group, by, same=True, accepted=accepted
    )
    questions.confirm(db, question.id, group.id)


def refuse(db: Database, by: Person, comment_id: int | None, asked: str, group: Group) -> None:
    """The answer was wrong once, so it stops replying by itself too."""
    judgements.record(db, comment_id, asked, group, by, same=False)
    groups.stop_automatic(db, group.id)
    for question in questions.of_comments(db, [comment_id or 0]):
        if question.group_id == group.id and question.text == asked:
            questions.regroup(db, question.id, None)
        elif question.match_id == group.id:
            questions.clear_matches(db, [question.id])


def rule_out(db: Database, by: Person, question_id: int, group_id: int) -> None:
    """That group's answer is never offered for this comment again."""
    with changing(db, by, "rule-out", group_id) as group:
        question = existing(questions.get(db, question_id))
        refuse(db, by, question.comment_id, question.text, group)


def split(db: Database, by: Person, group_id: int, question_ids: Sequence[int]) -> Group:
    """The chosen questions become a group of their own, with no answer yet."""
    with changing(db, by, "split", group_id) as old:
        leaving = _still_in(db, old, question_ids)
        first = leaving[0]
        new_id = groups.add(db, first.collection_id, first.text, first.label, fixed=True)
        for question in leaving:
            refuse(db, by, question.comment_id, question.text, old)
            questions.regroup(db, question.id, new_id)
        questions.confirm(db, first.id, new_id)  # it is the group's title
        return existing(groups.get(db, new_id))


def take_out(
    install: Install, by: Person, group_id: int, question_ids: Sequence[int]
) -> list[Group]:
    """Each is grouped afresh, anywhere but there. Returns where they went, if that is known yet."""
    db = install.db
    with changing(db, by, "split", group_id) as old:
        for question in _still_in(db, old, question_ids):
            refuse(db, by, question.comment_id, question.text, old)
    with suppress(Timeout), install.lock("sorter").acquire(blocking=False):
        group_new_questions(install)
        refresh_stale_groups(install)
    return groups.several(db, {q.group_id or 0 for q in questions.several(db, question_ids)})


def _still_in(db: Database, group: Group, question_ids: Sequence[int]) -> list[StoredQuestion]:
    if not (found := [q for q in questions.several(db, question_ids) if q.group_id == group.id]):
        raise RefusedError("gone")
    return found


def dismiss(db: Database, by: Person, question_id: int) -> None:
    """It needs no reply, and stops waiting."""
    question = existing(questions.get(db, question_id))
    with undo.recording(db, by, "dismiss", question.text):
        questions.dismiss(db, [question.id])
