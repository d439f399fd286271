"""Questions that viewers type into a published FAQ."""

import hashlib
import time
from dataclasses import dataclass

from faq_store import actions, comments, groups, people, questions, subscriptions
from faq_store.actions import State
from faq_store.comments import Comment, Source
from faq_store.database import Database, transaction
from faq_store.people import Person, Role
from jobs.curation.lookup import read_typed
from jobs.errors import RefusedError
from jobs.ingest.storing import store
from jobs.install import Install
from jobs.platforms.incoming import Incoming
from jobs.publishing.faq import Entry, open_faq, public_entries
from jobs.sorting.matching import suggest
from nlp import thresholds

LONGEST_QUESTION, OPEN_QUESTIONS_A_DAY = 500, 5


@dataclass(frozen=True)
class PassedOn:
    is_waiting: bool
    answer: str | None = None
    """What they were told when they asked the same before."""


def answer_viewer(install: Install, token: str, text: str) -> Entry | None:
    if len(text) > LONGEST_QUESTION:
        raise RefusedError("too-long", limit=LONGEST_QUESTION)
    clip = open_faq(install.db, token)
    asked, reading = read_typed(install, text)
    # Unpublished answers compete too, so that a published look-alike does not win by default.
    [best] = suggest(install, [asked], groups.answered_for(install.db, clip.id))
    if not best or best.chance < thresholds.SHOW_TO_VIEWER or reading.sensitive:
        return None
    return next((e for e in public_entries(install.db, clip) if e.group.id == best.group.id), None)


def pass_on_question(db: Database, viewer: Person, token: str, text: str) -> PassedOn:
    """It joins the inbox, and the viewer is told when the owner replies."""
    with transaction(db):
        clip = open_faq(db, token)
        source_id = hashlib.sha256(f"{viewer.id} {text}".encode()).hexdigest()[:16]
        for earlier in comments.by_source_ids(db, clip.id, [source_id]):
            return _how_it_stands(db, earlier)
        if subscriptions.open_count(db, viewer.id, time.time() - 86_400) >= OPEN_QUESTIONS_A_DAY:
            raise RefusedError("too-many-questions", limit=OPEN_QUESTIONS_A_DAY)
        people.admit(db, viewer, Role(viewer.role))
        asked = Incoming(text, source_id, author=viewer.name, author_id=str(viewer.id))
        store(db, clip.id, Source.VIEWER, [asked])
        [comment] = comments.by_source_ids(db, clip.id, [source_id])
        subscriptions.add(db, comment.id, viewer.id)
        return PassedOn(is_waiting=True)


def _how_it_stands(db: Database, comment: Comment) -> PassedOn:
    standing = [action for action in actions.on_comment(db, comment) if action.stands]
    if told := [action.text for action in standing if action.state == State.DONE]:
        return PassedOn(is_waiting=False, answer="\n\n".join(told))
    waiting = [question for question in questions.of_comments(db, [comment.id]) if question.waiting]
    ignored = {g.id for g in groups.several(db, [q.group_id or 0 for q in waiting]) if g.ignored}
    return PassedOn(
        bool(comment.pending or standing or any(q.group_id not in ignored for q in waiting))
    )
