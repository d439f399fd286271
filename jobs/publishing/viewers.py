"""Questions that viewers type into a published FAQ."""

import hashlib
import time
from collections.abc import Sequence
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
from nlp.courtesy import is_courtesy
from nlp.flags import Flag
from nlp.protocols import Question
from nlp.text import normalise

LONGEST_QUESTION, OPEN_QUESTIONS_A_DAY = 500, 5
_NEAREST_SHOWN, _SAMPLES_EACH = 3, 3
_FOR_THE_OWNER = {Flag.HARM, Flag.MISTAKE}


@dataclass(frozen=True)
class PassedOn:
    is_waiting: bool
    answer: str | None = None
    """What they were told when they asked the same before."""


@dataclass(frozen=True)
class Found:
    """With none of these, the question goes straight to the owner."""

    is_courtesy: bool = False
    answer: Entry | None = None
    nearest: Sequence[Entry] = ()


def answer_viewer(install: Install, token: str, text: str) -> Found:
    if len(text) > LONGEST_QUESTION:
        raise RefusedError("too-long", limit=LONGEST_QUESTION)
    clip = open_faq(install.db, token)
    if is_courtesy(text):
        return Found(is_courtesy=True)
    asked, reading = read_typed(install, text)
    if reading.sensitive or reading.flags & _FOR_THE_OWNER:
        return Found()
    public = public_entries(install.db, clip)
    # Unpublished answers compete too, so that a published look-alike does not win by default.
    [best] = suggest(install, [asked], groups.answered_for(install.db, clip.id))
    best_id = best.group.id if best else None
    answer = next((entry for entry in public if entry.group.id == best_id), None)
    if answer and best and best.chance >= thresholds.SHOW_TO_VIEWER:
        return Found(answer=answer)
    return Found(nearest=_nearest(install, asked, public, best_id))


def _nearest(
    install: Install, asked: Question, public: Sequence[Entry], best_id: int | None
) -> list[Entry]:
    """After the best match, by how near its title or a question placed in it comes."""
    ids = [entry.group.id for entry in public]
    samples = questions.samples(install.db, ids, _SAMPLES_EACH, confirmed=True)
    texts = [(entry.group.id, normalise(entry.group.title)) for entry in public]
    texts += [(sample.group_id or 0, sample.text) for sample in samples]
    nearness: dict[int, float] = {}
    vectors = install.encoder.encode([text for _, text in texts])
    for (group_id, _), vector in zip(texts, vectors, strict=True):
        nearness[group_id] = max(float(vector @ asked.vector), nearness.get(group_id, -1))
    ranked = sorted(public, key=lambda e: (e.group.id != best_id, -nearness[e.group.id]))
    return ranked[:_NEAREST_SHOWN]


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
