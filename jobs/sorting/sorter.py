"""Works off whatever is pending. One sorter runs at a time, across the bot and the command line."""

from collections.abc import Callable

from faq_store import answers, collections, comments, groups, preferences, questions
from faq_store.database import Database, transaction
from jobs.install import Install
from jobs.sorting.grouping import group_new_questions, refresh_stale_groups
from jobs.sorting.labelling import label_comments
from jobs.sorting.matching import match_waiting_questions
from nlp.language import UNKNOWN_LANGUAGE, language_of

_COMMENTS_AT_ONCE = 400
_BATCHES_BEFORE_GROUPING = 10
_MATCH_BATCHES_A_ROUND = 10


def sort_pending(install: Install, progress: Callable[[int], object] = lambda _: None) -> None:
    """`progress` is told how many comments each batch held."""
    busy = True
    while busy and not install.stopping.is_set():
        with install.lock("sorter"):
            notice_new_models(install)
            busy = _sort_a_round(install, progress) or _resort_a_batch(install)


def resort_everything(db: Database) -> None:
    """After the model changes. It happens a batch at a time, whenever nothing newer is pending."""
    preferences.RESORT_BELOW.set(db, comments.last_id(db) + 1)
    collections.ask_rematch(db, None)


def _sort_a_round(install: Install, progress: Callable[[int], object]) -> bool:
    busy = False
    for _ in range(_BATCHES_BEFORE_GROUPING):
        if install.stopping.is_set() or not (
            batch := comments.pending(install.db, _COMMENTS_AT_ONCE)
        ):
            break
        label_comments(install, batch)
        progress(len(batch))
        busy = True
    while not install.stopping.is_set() and (
        refresh_stale_groups(install) or group_new_questions(install)
    ):
        busy = True
    for _ in range(_MATCH_BATCHES_A_ROUND):
        if install.stopping.is_set() or not match_waiting_questions(install):
            break
        busy = True
    return busy


def _resort_a_batch(install: Install) -> bool:
    if not (below := preferences.RESORT_BELOW.get(install.db)):
        return False
    batch = comments.below(install.db, below, _COMMENTS_AT_ONCE)
    label_comments(install, batch)
    with transaction(install.db):
        if preferences.RESORT_BELOW.get(install.db) == below:
            preferences.RESORT_BELOW.set(install.db, batch[-1].id if batch else 0)
    return True


def notice_new_models(install: Install) -> None:
    """After an upgrade, all that the old models made is made again from the stored facts."""
    db, version = install.db, install.models_version
    if (earlier := preferences.MODELS_VERSION.get(db)) == version:
        return
    # A wording in any other language was told by its script, or named by the owner.
    doubtful = answers.with_languages(db, ["en", UNKNOWN_LANGUAGE])
    found = {wording.id: language_of(wording.text) for wording in doubtful}
    with transaction(db):
        preferences.MODELS_VERSION.set(db, version)
        for wording_id, code in found.items():
            answers.set_language(db, wording_id, code)
        if earlier:
            groups.mark_all_stale(db)
            questions.forget_matches(db)
            resort_everything(db)
