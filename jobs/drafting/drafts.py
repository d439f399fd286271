"""The drafts that a card can show at once, and taking one up."""

from dataclasses import dataclass
from enum import StrEnum

from faq_store import answers, comments, drafting, groups, judgements
from faq_store.database import Database, transaction
from faq_store.people import Person
from jobs.curation.answering import Saved, save_answer
from jobs.drafting import subjects
from jobs.drafting.subjects import About, Subject
from jobs.errors import RefusedError
from jobs.install import Install
from jobs.posting.offers import Offer, next_wording, own_words
from nlp.quoting import first_quote

MOST_PRECEDENTS = 2


class Origin(StrEnum):
    DESCRIPTION = "description"
    ANSWER = "answer"
    REPLY = "reply"
    MODEL = "model"


@dataclass(frozen=True)
class Draft:
    text: str
    origin: str
    clip_id: int | None = None
    """The other clip that it was said on."""
    language: str | None = None


@dataclass(frozen=True)
class Shown:
    """A draft, and the state of what it was shown for."""

    about: str
    id: int
    version: int
    question: str
    draft: Draft


def drafts_for(db: Database, subject: Subject) -> list[Draft]:
    clip = subject.clip
    quote = first_quote(clip.description, clip.title, subject.asking)
    quoted = [Draft(quote, Origin.DESCRIPTION)] if quote else []
    borrowed = {draft.text: draft for draft in _precedents(db, subject) if draft.text != quote}
    return [*quoted, *list(borrowed.values())[:MOST_PRECEDENTS]]


def save_as_answer(db: Database, by: Person, shown: Shown) -> Saved:
    with transaction(db):
        _check_still_holds(db, shown)
        text, language = shown.draft.text, shown.draft.language
        return save_answer(db, by, shown.id, text, seen_question=shown.question, language=language)


def as_reply(install: Install, shown: Shown) -> Offer:
    _check_still_holds(install.db, shown)
    return own_words(install, shown.id, shown.draft.text)


def _check_still_holds(db: Database, shown: Shown) -> None:
    """Its question, its source or the group's answer may have changed since it was shown."""
    subject = subjects.find(db, shown.about, shown.id)
    if (subject.id, subject.version) != (shown.id, shown.version) or (
        shown.draft.origin != Origin.MODEL and shown.draft not in drafts_for(db, subject)
    ):
        raise RefusedError("old-button")


def _precedents(db: Database, subject: Subject) -> list[Draft]:
    """As their sources read now, so what has been changed or erased since is never offered."""
    is_comment = subject.about == About.COMMENT
    refused = judgements.refusals(db, [subject.id])[subject.id] if is_comment else set()
    found = []
    for source in (s for g in subject.group_ids for s in drafting.precedents(db, g)):
        if source.group_id:
            group = groups.get(db, source.group_id)
            if group and group.answered and group.id not in refused:
                wording = next_wording(answers.current(db, group.id), subject.language)
                found.append(
                    Draft(wording.text, Origin.ANSWER, group.collection_id, wording.language)
                )
        elif (comment := comments.get(db, source.comment_id or 0)) and comment.owner_reply:
            found.append(Draft(comment.owner_reply, Origin.REPLY, comment.collection_id))
    return found
