"""What viewers may see: the answers that the owner has published, and nothing else."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from faq_store import (
    answers,
    collections,
    groups,
    notices,
    publications,
    undo,
)
from faq_store.answers import Wording
from faq_store.collections import Collection
from faq_store.database import Database, transaction
from faq_store.groups import Group
from faq_store.people import Person
from jobs.curation.greeting import nameless
from jobs.errors import RefusedError, existing

TOKEN_PREFIX = "faq-"
COMMENT_CHARACTERS, DESCRIPTION_BYTES = 10_000, 5_000


@dataclass(frozen=True)
class Entry:
    group: Group
    wordings: list[Wording]


class Previewed(NamedTuple):
    """An entry as the owner was shown it."""

    group_id: int
    title: str
    edition: int
    withheld: bool


def wordings_for_all(db: Database, group: Group) -> list[Wording]:
    """An FAQ greets nobody by name."""
    return [replace(w, text=nameless(w.text)) for w in answers.current(db, group.id)]


def entries(db: Database, collection_id: int) -> list[Entry]:
    return [
        Entry(group, wordings_for_all(db, group))
        for group in groups.answered_for(db, collection_id)
    ]


def public_entries(db: Database, clip: Collection) -> list[Entry]:
    """Each under the title that the owner ticked."""
    decided = publications.on_clip(db, clip.id) if clip.public_token else {}
    return [
        Entry(replace(group, title=found.title), wordings_for_all(db, group))
        for group in groups.answered_for(db, clip.id)
        if (found := decided.get(group.id)) and found.shown
    ]


def preview(db: Database, collection_id: int) -> list[Previewed]:
    withheld = {
        n for n, found in publications.on_clip(db, collection_id).items() if not found.shown
    }
    return [
        Previewed(group.id, group.title, group.edition, group.id in withheld)
        for group in groups.answered_for(db, collection_id)
    ]


def publish(
    db: Database,
    by: Person,
    collection_id: int,
    ticked: Sequence[Previewed],
    unticked: Sequence[Previewed] = (),
) -> Collection:
    """On this clip alone. A tick counts only for the entry as it was previewed."""
    clip = existing(collections.get(db, collection_id))
    with undo.recording(db, by, "publish", clip.title):
        now = {entry.group_id: entry for entry in preview(db, clip.id)}
        for seen in ticked:
            entry = now.get(seen.group_id)
            if not entry or entry.edition != seen.edition or entry.withheld > seen.withheld:
                raise RefusedError("old-button")
            group = existing(groups.get(db, seen.group_id))
            title = group.title if group.titled_by_person else seen.title
            groups.rename(db, group.id, title)
            publications.show(db, clip.id, group.id, title)
        for seen in unticked:
            if seen.group_id in now:
                publications.withhold(db, clip.id, seen.group_id)
        token = existing(collections.get(db, clip.id)).public_token
        token = token or TOKEN_PREFIX + secrets.token_urlsafe(9)
        collections.set_published(db, clip.id, token, _digest(db, clip.id))
        return existing(collections.get(db, clip.id))


def unpublish(db: Database, collection_id: int) -> None:
    """The old link stays dead if the clip is published again."""
    with transaction(db):
        collections.set_published(db, collection_id, None, None)
        publications.clear(db, collection_id)


def remind_of_stale_faqs(db: Database) -> None:
    """Once for each time that the owner publishes."""
    for clip in collections.published(db):
        if clip.published_digest and clip.published_digest != _digest(db, clip.id):
            with transaction(db):
                collections.set_published(db, clip.id, clip.public_token, None)
                notices.tell_owners(db, "stale_faq", collection_id=clip.id)


def pasteable(found: Sequence[Entry], *, for_description: bool) -> tuple[str, int]:
    """As many whole entries as a comment or a description takes, and how many that is.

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


def _digest(db: Database, collection_id: int) -> str:
    state = sorted(
        (e.group.id, [wording.id for wording in e.wordings]) for e in entries(db, collection_id)
    )
    return hashlib.sha256(repr(state).encode()).hexdigest()
