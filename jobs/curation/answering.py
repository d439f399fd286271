"""Writing, changing and deleting answers. Every wording stays in the history."""

from dataclasses import dataclass

from faq_store import answers, collections, groups
from faq_store.answers import Wording
from faq_store.collections import Collection, Kind
from faq_store.database import Database, transaction
from faq_store.groups import Group
from faq_store.people import Person
from jobs.curation.arranging import add_example, changing, check_title, send_visitors_home
from jobs.curation.greeting import nameless
from jobs.errors import RefusedError, existing
from jobs.platforms.secrets import looks_secret
from nlp.labels import GENERAL
from nlp.language import UNKNOWN_LANGUAGE, language_of

MOST_WORDINGS = 12


@dataclass(frozen=True)
class Saved:
    group: Group
    wording_id: int
    replaced: list[Wording]
    text: str


def check_answer(text: str) -> None:
    if looks_secret(text):
        raise RefusedError("secret")
    if text and not nameless(text):
        raise RefusedError("only-a-name")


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
    check_answer(text)
    language = language or language_of(nameless(text))
    with transaction(db):
        group = existing(groups.get(db, group_id))
        current = answers.current(db, group.id)
        if same := next((w for w in current if (w.language, w.text) == (language, text)), None):
            return Saved(group, same.id, [], text)
        if instead_of:
            replaced = [wording for wording in current if wording.id == instead_of]
        else:
            replaced = [
                w for w in current if not alongside and w.language == language != UNKNOWN_LANGUAGE
            ]
        if len(current) - len(replaced) >= MOST_WORDINGS:
            raise RefusedError("too-many-wordings", limit=MOST_WORDINGS)
        with changing(db, by, "answer", group.id):
            # In this order it is never without an answer, which would withhold it from viewers.
            wording_id = answers.add(db, group.id, language, text, by)
            answers.retire(db, [wording.id for wording in replaced])
            groups.bring_back(db, group.id)
            if not group.answered:
                add_example(db, group, seen_question or group.title)
        return Saved(existing(groups.get(db, group.id)), wording_id, replaced, text)


def open_channel_faq(db: Database) -> None:
    """So that it can be picked before it has an entry."""
    collections.channel_wide(db)


def write_entry(
    db: Database, by: Person, collection_id: int | None, question: str, answer: str
) -> Saved:
    """An FAQ entry that nobody has asked for yet. With no collection it is channel-wide."""
    with transaction(db):
        collection = existing(collections.get(db, collection_id or collections.channel_wide(db)))
        group_id = groups.answered_by_title(db, collection.id).get(question)
        return save_answer(db, by, group_id or _add_entry(db, collection, question), answer)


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
                send_visitors_home(db, group)
        return existing(groups.get(db, group.id))


def _add_entry(db: Database, collection: Collection, question: str) -> int:
    check_title(question)
    everywhere = collection.kind == Kind.CHANNEL
    return groups.add(
        db, collection.id, question, GENERAL, titled_by_person=True, everywhere=everywhere
    )
