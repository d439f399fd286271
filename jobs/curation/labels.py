"""Adding, renaming and retiring labels."""

import secrets

from faq_store import labels
from faq_store.database import Database, transaction
from jobs.errors import RefusedError, existing
from nlp.labels import GENERAL, IRRELEVANT, OTHER

MOST_LABELS, LONGEST_NAME = 16, 24


def add_label(db: Database, name: str) -> None:
    with transaction(db):
        _check(db, name)
        if len(labels.in_use(db)) >= MOST_LABELS:
            raise RefusedError("too-many-labels", limit=MOST_LABELS)
        key = "_".join(name.casefold().split())
        taken = key == IRRELEVANT or any(label.key == key for label in labels.every(db))
        labels.add(db, f"{key}_{secrets.token_hex(2)}" if taken else key, name)


def rename_label(db: Database, label_id: int, name: str) -> None:
    with transaction(db):
        _check(db, name)
        labels.rename(db, existing(labels.get(db, label_id)).key, name)


def set_retired(db: Database, label_id: int, *, retired: bool) -> None:
    """Its questions move to `general` until the model has sorted them again. Votes are kept."""
    from jobs.sorting.sorter import resort_everything

    label = existing(labels.get(db, label_id))
    if label.key in (GENERAL, OTHER):
        raise RefusedError("label-needed")
    with transaction(db):
        labels.set_retired(db, label.key, retired=retired)
        if retired:
            labels.reshelve(db, label.key, GENERAL)
        resort_everything(db)


def _check(db: Database, name: str) -> None:
    if len(name) > LONGEST_NAME:
        raise RefusedError("too-long", limit=LONGEST_NAME)
    if any(name.casefold() == (label.name or label.key).casefold() for label in labels.every(db)):
        raise RefusedError("label-taken", name=name)
