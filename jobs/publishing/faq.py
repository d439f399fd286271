"""What viewers may see: the answers that the owner has published, and nothing else."""

import hashlib
import secrets
import time
from collections.abc import Collection as Container
from collections.abc import Sequence
from dataclasses import dataclass

from faq_store import answers, collections, comments, groups, notices, people, subscriptions
from faq_store.answers import Wording
from faq_store.collections import Collection
from faq_store.comments import Source
from faq_store.database import Database, transaction
from faq_store.groups import Group
from faq_store.people import Person, Role
from jobs.errors import RefusedError, existing
from jobs.ingest.storing import store
from jobs.install import Install
from jobs.platforms.incoming import Incoming
from nlp import thresholds
from nlp.cautions import mentions_health

TOKEN_PREFIX = "faq-"
COMMENT_CHARACTERS, DESCRIPTION_BYTES = 10_000, 5_000
LONGEST_QUESTION, OPEN_QUESTIONS_A_DAY = 500, 5


@dataclass(frozen=True)
class Entry:
    group: Group
    wordings: list[Wording]


def entries(db: Database, collection_id: int) -> list[Entry]:
    return [
        Entry(group, answers.current(db, group.id))
        for group in groups.answered_for(db, collection_id)
    ]


def public_entries(db: Database, clip: Collection) -> list[Entry]:
    return (
        [entry for entry in entries(db, clip.id) if entry.group.public] if clip.public_token else []
    )


def publish(
    db: Database, collection_id: int, shown: dict[int, str], left_out: Container[int] = ()
) -> Collection:
    """`shown` holds each group's title as the owner previewed it, which is then kept."""
    with transaction(db):
        clip = existing(collections.get(db, collection_id))
        for group in groups.answered_for(db, clip.id):
            if group.id in shown:
                title = group.title if group.titled_by_person else shown[group.id]
                groups.edit(db, group.id, public=True, title=title, titled_by_person=True)
            elif group.id in left_out:
                groups.edit(db, group.id, public=False)
        token = clip.public_token or TOKEN_PREFIX + secrets.token_urlsafe(9)
        collections.set_published(db, clip.id, token, _digest(db, clip.id))
        return existing(collections.get(db, clip.id))


def unpublish(db: Database, collection_id: int) -> None:
    """The old link stays dead if the clip is published again."""
    with transaction(db):
        collections.set_published(db, collection_id, None, None)
        for group in groups.answered_for(db, collection_id):
            if not group.everywhere:
                groups.edit(db, group.id, public=False)


def remind_of_stale_faqs(db: Database) -> None:
    """Once for each time that the owner publishes."""
    for clip in collections.published(db):
        if clip.published_digest and clip.published_digest != _digest(db, clip.id):
            with transaction(db):
                collections.set_published(db, clip.id, clip.public_token, None)
                notices.tell_owners(db, "stale_faq", collection_id=clip.id)


def pasteable(found: Sequence[Entry], *, for_description: bool) -> tuple[str, int]:
    """As many whole entries as YouTube takes, and how many that is.

    A description may hold no angle brackets, and its limit may be in bytes; half is left free.
    """
    blocks: list[str] = []
    for entry in found:
        wordings = {wording.language: wording.text for wording in reversed(entry.wordings)}
        block = "\n".join(
            [f"Q: {entry.group.title}", *(f"A: {text}" for text in reversed(wordings.values()))]
        )
        if for_description:
            block = block.replace("<", "\u2039").replace(">", "\u203a")
        text = "\n\n".join([*blocks, block])
        if (
            len(text.encode()) <= DESCRIPTION_BYTES // 2
            if for_description
            else len(text.encode("utf-16-le")) // 2 <= COMMENT_CHARACTERS
        ):
            blocks.append(block)
    return "\n\n".join(blocks), len(blocks)


def open_faq(db: Database, token: str) -> Collection:
    if not (clip := collections.by_public_token(db, token)):
        raise RefusedError("not-published")
    return clip


def answer_viewer(install: Install, token: str, text: str) -> Entry | None:
    from jobs.curation.lookup import read_question
    from jobs.sorting.matching import suggest

    if len(text) > LONGEST_QUESTION:
        raise RefusedError("too-long", limit=LONGEST_QUESTION)
    clip = open_faq(install.db, token)
    # Unpublished answers compete too, so that a published look-alike does not win by default.
    [best] = suggest(
        install, [read_question(install, text)], groups.answered_for(install.db, clip.id)
    )
    if (
        not best
        or not best.group.public
        or best.chance < thresholds.SHOW_TO_VIEWER
        or mentions_health(text)
    ):
        return None
    return Entry(best.group, answers.current(install.db, best.group.id))


def pass_on_question(db: Database, viewer: Person, token: str, text: str) -> None:
    """It joins the inbox, and the viewer is told when the owner replies."""
    with transaction(db):
        clip = open_faq(db, token)
        source_id = hashlib.sha256(f"{viewer.id} {text}".encode()).hexdigest()[:16]
        if comments.by_source_ids(db, clip.id, [source_id]):
            return
        if subscriptions.open_count(db, viewer.id, time.time() - 86_400) >= OPEN_QUESTIONS_A_DAY:
            raise RefusedError("too-many-questions", limit=OPEN_QUESTIONS_A_DAY)
        people.admit(db, viewer, Role(viewer.role))
        store(db, clip.id, Source.VIEWER, [Incoming(text, source_id, author=viewer.name)])
        [comment] = comments.by_source_ids(db, clip.id, [source_id])
        subscriptions.add(db, comment.id, viewer.id)


def _digest(db: Database, collection_id: int) -> str:
    state = sorted(
        (e.group.id, [wording.id for wording in e.wordings]) for e in entries(db, collection_id)
    )
    return hashlib.sha256(repr(state).encode()).hexdigest()
