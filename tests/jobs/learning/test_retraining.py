import multiprocessing
import random
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice
from pathlib import Path

import pytest

from bot.chat.schedule import JOBS
from faq_store import model_versions, people, preferences, votes
from faq_store.people import Person, Role
from jobs.errors import RefusedError
from jobs.learning.comparison import Comparison, fold_of
from jobs.learning.retraining import retrain, use_version
from jobs.learning.review import judge_pair, relabel
from jobs.learning.scores import score
from jobs.people import access
from jobs.sorting.sorter import sort_pending
from tests.helpers import BUTTER, FREEZE, OWNER, add_comments, notices_of, question_of, stored

RELEASED = sorted(Path(__file__).with_name("released").iterdir())


def teach(install, rows):
    for text, label in rows:
        votes.add_training_row(install.db, text, label)


def in_fold(fold, how_many, pattern="Can I freeze batch {}?"):
    texts = (pattern.format(number) for number in count())
    return list(islice((text for text in texts if fold_of(text) == fold), how_many))


def teach_contradictions(install):
    """Each fold teaches the wrong label for the other."""
    teach(install, [(text, "how_to") for text in in_fold(0, 15)])
    teach(install, [(text, "tools") for text in in_fold(1, 15)])


def admit_helpers(install, how_many):
    helpers = [Person(10 + number, "Helper", Role.HELPER) for number in range(how_many)]
    for helper in helpers:
        people.admit(install.db, helper, Role.HELPER)
    return helpers


def have_helpers_judge_all_alike(install):
    helpers = admit_helpers(install, 3)
    oven, *frozen = add_comments(install, "Which oven is that?", *in_fold(0, 10), *in_fold(1, 10))
    group_id = question_of(install, oven).group_id
    for comment in frozen:
        for helper in helpers:
            judge_pair(install.db, helper, question_of(install, comment).id, group_id, same=True)
    return helpers


def label_of(install, text):
    return install.models.reader.classify([text])[0]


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
        ".json",
    }


def test_a_label_that_was_held_back_for_the_trial_is_still_learnt(install):
    teach(install, [(f"Can I freeze batch {number}?", "how_to") for number in range(50)])
    teach(install, [(text, "soundtrack") for text in in_fold(0, 3, "What is the music at {}?")])
    before, after = retrain(install).trial.comparison
    assert before.macro.examples == after.macro.examples == 53
    assert after.by_label["soundtrack"].recall == 0
    assert label_of(install, "What is the music at the end?") == "soundtrack"


def test_a_worse_candidate_is_thrown_away(install):
    teach_contradictions(install)
    result = retrain(install)
    before, after = result.trial.comparison
    assert after.macro.f1 < before.macro.f1
    assert after.right < before.right
    assert result.version is None
    assert not list((install.home / "models").iterdir())


def test_the_model_in_use_gets_no_credit_for_labels_that_it_was_trained_on(install):
    teach(install, [(f"Can I freeze batch {number}?", "how_to") for number in range(20)])
    teach(install, [("What is the music?", "soundtrack")])
    retrain(install)
    assert label_of(install, "What is the music?") == "soundtrack"
    teach(install, [(BUTTER[0], "ingredients")])
    result = retrain(install)
    assert result.trial.comparison.before.right == 21
    assert result.trial.comparison.before.macro.examples == 22
    assert result.version == 2


@pytest.mark.parametrize(
    ("tools", "no_worse"), [(3, True), (10, False)], ids=["too rare to tell", "common enough"]
)
def test_more_labels_right_do_not_excuse_losing_a_label(tools, no_worse):
    true = ["tools"] * tools + ["how_to"] * 100 + ["other"] * 100
    before = ["tools"] * tools + ["how_to"] * 115 + ["other"] * 85
    after = ["how_to"] * (tools + 100) + ["other"] * 100
    assert Comparison(score(true, before), score(true, after)).is_no_worse == no_worse


def test_a_ban_unteaches_labels_even_when_the_candidate_loses(install):
    helpers = admit_helpers(install, 3)
    spoilt = [comment.id for comment in add_comments(install, *BUTTER)]
    for helper in helpers:
        relabel(install.db, helper, spoilt, "general")
    retrain(install)
    assert label_of(install, BUTTER[0]) == "general"
    teach_contradictions(install)
    assert retrain(install).version is None
    access.remove(install.db, helpers[0].id)
    retrain(install)
    assert label_of(install, BUTTER[0]) == "ingredients"


def test_a_ban_unteaches_what_counts_as_the_same_question(install):
    helpers = have_helpers_judge_all_alike(install)
    retrain(install)
    assert install.models.judge.lessons
    access.remove(install.db, helpers[0].id)
    retrain(install)
    assert not install.models.judge.lessons


def test_a_new_version_is_not_shown_with_the_scores_of_a_part_that_it_left_out(install):
    have_helpers_judge_all_alike(install)
    teach_contradictions(install)
    result = retrain(install)
    assert result.version == 1
    assert not install.models.reader.lessons
    assert result.trial.comparison.after == result.trial.comparison.before


@pytest.mark.parametrize("released", RELEASED, ids=lambda path: path.name)
def test_a_released_model_stays_in_use_and_is_tested_only_on_what_it_never_saw(install, released):
    """It learnt that these are `tools`, from all but a fifth of them."""
    texts = [f"Can I freeze batch {number}?" for number in range(100)]
    teach(install, [(text, "tools") for text in texts])
    shutil.copytree(released, install.version_folder("released"))
    version = model_versions.add(install.db, "released", install.models_version, len(texts))
    use_version(install, version)
    assert label_of(install, FREEZE[0]) == "tools"
    result = retrain(install)
    assert result.trial.comparison.before.right == sum(fold_of(text) == 0 for text in texts)
    assert result.version == version + 1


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
    helpers = admit_helpers(install, 6)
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
