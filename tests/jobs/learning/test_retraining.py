import multiprocessing
import random
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.chat.schedule import JOBS
from faq_store import model_versions, people, preferences, votes
from faq_store.people import Person, Role
from jobs.errors import RefusedError
from jobs.learning.retraining import retrain
from jobs.learning.review import relabel
from jobs.learning.trainer import is_held_back
from jobs.sorting.sorter import sort_pending
from tests.helpers import BUTTER, FREEZE, OWNER, add_comments, notices_of, stored


def teach(install, rows):
    for text, label in rows:
        votes.add_training_row(install.db, text, label)


def test_corrections_carry_to_similar_comments_on_the_schedule(install):
    *taught, similar, unlike = add_comments(
        install,
        *(f"Can I freeze {what}?" for what in ("them", "the batter", "half", "these", "it")),
        BUTTER[0],
    )
    relabel(install.db, OWNER, [comment.id for comment in taught], "general")
    for _ in range(2):
        JOBS["retrain"][0](install)
    sort_pending(install)
    assert [stored(install)[c.source_id].label for c in (similar, unlike)] == [
        "general",
        "ingredients",
    ]
    assert len(notices_of(install, "retrained")) == len(model_versions.every(install.db)) == 1
    assert {path.suffix for path in (install.home / "models").rglob("*.*")} == {
        ".safetensors",
        ".txt",
    }


def test_a_worse_candidate_is_thrown_away(install):
    texts = [f"Can I freeze batch {number}?" for number in range(100)]
    teach(install, [(text, "how_to" if is_held_back(text) else "tools") for text in texts])
    result = retrain(install)
    assert result.trial.after.macro.f1 < result.trial.before.macro.f1
    assert result.version is None
    assert not list((install.home / "models").iterdir())


def test_a_kill_mid_training_leaves_the_old_model_in_use(install):
    teach(install, [(FREEZE[0], "tools")])
    retrain(install)
    teach(install, [(FREEZE[1], "general")])
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(retrain, install)
        while not (children := multiprocessing.active_children()):
            time.sleep(0.01)
        with pytest.raises(RefusedError, match="already-retraining"):
            retrain(install)
        children[0].kill()
        with pytest.raises(RefusedError, match="retraining-stopped"):
            running.result()
    assert preferences.ACTIVE_MODEL.get(install.db) == 1
    assert install.models.reader.lessons
    assert retrain(install).version == 2


def test_helpers_with_a_bad_record_cannot_outvote_good_ones(install):
    added = add_comments(install, *(f"Can I freeze batch {number}?" for number in range(9)))
    helpers = [Person(10 + number, "Helper", Role.HELPER) for number in range(6)]
    for helper in helpers:
        people.admit(install.db, helper, Role.HELPER)
    relabel(install.db, OWNER, [comment.id for comment in added[:8]], "how_to")
    for helper in random.Random(0).sample(helpers, 6):
        relabel(
            install.db,
            helper,
            [comment.id for comment in added],
            "how_to" if helper.id < 12 else "tools",
        )
    last = stored(install)[added[8].source_id]
    assert (last.label, last.labelled_by) == ("how_to", "crowd")
