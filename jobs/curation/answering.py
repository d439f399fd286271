"""Writing, changing and deleting answers. Every wording stays in the history."""

from collections.abc import Sequence
from dataclasses import dataclass

from faq_store import answers, collections, groups
from faq_store.answers import Wording
from faq_store.collections import Kind
from faq_store.database import Database, transaction
from faq_store.groups import Group
from faq_store.people import Person
from jobs.curation.arranging import add_example, changing, check_title, send_visitors_home
from jobs.errors import RefusedError, existing
from nlp.labels import GENERAL
from nlp.language import ANY_LANGUAGE, language_of

MOST_WORDINGS = 12


@dataclass(frozen=True)
class Saved:
    group: Group
    wording_id: int
    replaced: list[Wording]


def save_answer(
    db: Database,
    by: Person,
    group_id: int,
    text: str,
    *,
    seen_question: str | None = None,
    language: str | None = None,
    alongside: bool = False,
    instead_of: int | None = None,
) -> Saved:
    """Replaces the wordings in that language or, with `alongside`, joins them.

    `seen_question` is what the owner was looking at, which is what the answer is known to fit.
    """
    language = language or language_of(text)
    with transaction(db):
        group = existing(groups.get(db, group_id))
        current = answers.current(db, group.id)
        if same := next((w for w in current if (w.language, w.text) == (language, text)), None):
            return Saved(group, same.id, [])
        if alongside and len(current) >= MOST_WORDINGS:
            raise RefusedError("too-many-wordings", limit=MOST_WORDINGS)
        # A wording with no language, such as "180°", is used for every viewer.
        replaced = [
            w
            for w in current
            if not alongside and (ANY_LANGUAGE in (w.language, language) or w.language == language)
        ]
        if instead_of:
            replaced = [wording for wording in current if wording.id == instead_of]
        with changing(db, by, "answer", group.id):
            answers.retire(db, [wording.id for wording in replaced])
            wording_id = answers.add(db, group.id, language, text, by)
            # Consent to reply automatically was given for the words as they were.
            groups.edit(db, group.id, auto_reply_by=None, snoozed_until=0, ignored=False)
            if not group.answered:
                add_example(db, group, seen_question or group.title)
        return Saved(existing(groups.get(db, group.id)), wording_id, replaced)


def write_entry(
    db: Database, by: Person, collection_id: int | None, question: str, answer: str
) -> Saved:
    """An FAQ entry that nobody has asked for yet. With no collection it is channel-wide."""
    check_title(question)
    with transaction(db):
        collection = existing(collections.get(db, collection_id or collections.channel_wide(db)))
        same = [
            group.id
            for group in groups.answered_for(db, collection.id)
            if (group.title, group.collection_id) == (question, collection.id)
        ]
        everywhere = collection.kind == Kind.CHANNEL
        group_id = (
            same[0]
            if same
            else groups.add(
                db, collection.id, question, GENERAL, titled_by_person=True, everywhere=everywhere
            )
        )
        return save_answer(db, by, group_id, answer)


def replace_wording(db: Database, by: Person, wording_id: int, text: str) -> Saved:
    """Leaves the group's other wordings in that language as they are."""
    return save_answer(
        db, by, existing(answers.get(db, wording_id)).group_id, text, instead_of=wording_id
    )


def reuse_wording(db: Database, by: Person, group_id: int, wording_id: int) -> Saved:
    """From the group's own history, or a draft taken from another clip."""
    wording = existing(answers.get(db, wording_id))
    return save_answer(db, by, group_id, wording.text, language=wording.language)


def delete_wording(db: Database, by: Person, wording_id: int) -> Group:
    with transaction(db):
        wording = existing(answers.get(db, wording_id))
        with changing(db, by, "delete-answer", wording.group_id) as group:
            answers.retire(db, [wording.id])
            if not answers.current(db, group.id):
                groups.edit(db, group.id, auto_reply_by=None, public=False)
                send_visitors_home(db, group)
        return existing(groups.get(db, group.id))


def write_entries(db: Database, by: Person, entries: Sequence[tuple[str, str]]) -> int:
    """Channel-wide, from questions and answers. Questions with the same answer share a group."""
    with transaction(db):
        known = answers.groups_by_text(db, collections.channel_wide(db))
        before = len(known)
        for question, answer in entries:
            if answer not in known:
                known[answer] = write_entry(db, by, None, question, answer).group.id
            add_example(db, existing(groups.get(db, known[answer])), question)
    return len(known) - before
