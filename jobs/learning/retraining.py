"""Retraining and rollback. The model in use changes in one transaction, or not at all."""

import hashlib
import multiprocessing
import os
import secrets
import shutil
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import dataclass

from filelock import Timeout

from faq_store import flag_votes, model_versions, preferences, votes
from faq_store.database import Database, transaction
from jobs.errors import RefusedError
from jobs.install import Install
from jobs.learning.review import judged_pairs
from jobs.learning.trainer import Trial, train_candidate
from jobs.sorting.sorter import resort_everything

VERSIONS_KEPT = 10


@dataclass(frozen=True)
class Retrained:
    trial: Trial
    version: int | None
    """None if the candidate was worse, and was thrown away."""


def has_anything_to_learn(install: Install) -> bool:
    return bool(_state_of_teaching(install))


def has_something_new(install: Install) -> bool:
    return _state_of_teaching(install) not in ("", preferences.TRAINED_ON.get(install.db))


def awaits_relearning(install: Install) -> bool:
    """Whether an upgrade has replaced the models that the version in use was taught on."""
    version = model_versions.active(install.db)
    return bool(version and version.built_on != install.models_version) and has_something_new(
        install
    )


def retrain(install: Install) -> Retrained:
    try:
        with install.lock("trainer").acquire(blocking=False):
            return _retrain(install)
    except Timeout:
        raise RefusedError("already-retraining") from None


def use_version(install: Install, version_id: int) -> None:
    """Version 0 is the model that ships."""
    usable = {
        v.id for v in model_versions.every(install.db) if v.built_on == install.models_version
    }
    if version_id and version_id not in usable:
        raise RefusedError("no-such-version", version=version_id)
    _activate(install.db, version_id)


def stop_retraining() -> None:
    for child in multiprocessing.active_children():
        child.terminate()


def _retrain(install: Install) -> Retrained:
    db, state = install.db, _state_of_teaching(install)
    if not state:
        raise RefusedError("nothing-taught")
    name = secrets.token_hex(6)
    try:
        with ProcessPoolExecutor(
            1, multiprocessing.get_context("spawn"), initializer=_step_back
        ) as child:
            trial = child.submit(
                train_candidate,
                install.settings,
                install.make_networks,
                install.version_folder(name),
            ).result()
    except BrokenExecutor:
        raise RefusedError("retraining-stopped") from None
    version = None
    with transaction(db):
        preferences.TRAINED_ON.set(db, state)
        if trial.improves:
            version = model_versions.add(db, name, install.models_version, trial.examples)
            _activate(db, version)
        model_versions.keep_latest(db, VERSIONS_KEPT)
    kept = {version.folder for version in model_versions.every(db)}
    for folder in install.version_folder(name).parent.iterdir():
        if folder.name not in kept:
            shutil.rmtree(folder)
    return Retrained(trial, version)


def _step_back() -> None:
    """In the child: yields the processor to the bot, and ends if the parent is killed."""
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _activate(db: Database, version_id: int) -> None:
    with transaction(db):
        preferences.ACTIVE_MODEL.set(db, version_id)
        resort_everything(db)


def _state_of_teaching(install: Install) -> str:
    """Empty if there is nothing to learn or to unlearn."""
    taught = [(row.text, row.label) for row in votes.taught(install.db)], judged_pairs(install.db)
    flagged = flag_votes.taught(install.db)
    if not (any(taught) or flagged or install.active_folder()):
        return ""
    return hashlib.sha256(repr((install.models_version, taught, flagged)).encode()).hexdigest()
