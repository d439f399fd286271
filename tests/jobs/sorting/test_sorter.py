from contextlib import closing

import numpy as np
import pytest

from faq_store import collections, comments, groups, questions
from faq_store.people import COMMAND_LINE
from jobs.curation.answering import save_answer
from jobs.ingest.forgetting import erase_leftovers
from jobs.install import Install
from jobs.sorting.sorter import notice_new_models, sort_pending
from nlp import UnavailableError, thresholds
from tests.fakes.networks import LOOK_ALIKE, stand_ins
from tests.helpers import BUTTER, FREEZE, OIL, add_comments, group_of, question_of


def test_no_text_is_encoded_twice_and_plain_praise_not_at_all(install):
    add_comments(install, BUTTER[0], BUTTER[0], "Made these on Sunday and they were delicious.")
    add_comments(install, BUTTER[0], clip="scones")
    assert install.raw_networks.encoder.encoded == [BUTTER[0]]


def test_clips_do_not_share_groups_or_answers(install):
    [here] = add_comments(install, BUTTER[0])
    save_answer(install.db, COMMAND_LINE, group_of(install, here).id, OIL)
    [there] = add_comments(install, BUTTER[0], clip="scones")
    assert not group_of(install, there).answered
    assert question_of(install, there).match_id is None


def test_a_new_encoder_rebuilds_the_vectors_and_keeps_groups_and_answers(install):
    first, _ = add_comments(install, BUTTER[0], FREEZE[0])
    group = group_of(install, first)
    save_answer(install.db, COMMAND_LINE, group.id, OIL)
    with closing(Install(install.settings, lambda: stand_ins(name="newer"))) as upgraded:
        sort_pending(upgraded)
        assert set(upgraded.raw_networks.encoder.encoded) == {BUTTER[0], FREEZE[0]}
        [repeat] = add_comments(upgraded, BUTTER[1])
        assert question_of(upgraded, repeat).match_id == group.id


def test_the_same_question_in_other_spelling_joins_its_twin(install):
    added = add_comments(install, "Is it ok with 2 eggs?")
    added += add_comments(install, "IS IT OK WITH ２ EGGS ???")
    assert [group.asked for group in groups.inbox(install.db, 9)] == [2]
    assert len(questions.of_comments(install.db, [comment.id for comment in added])) == 2


def answer_butter(install):
    [first] = add_comments(install, BUTTER[0])
    return save_answer(install.db, COMMAND_LINE, group_of(install, first).id, OIL).group


def test_a_member_of_an_answered_group_is_not_suggested_unless_the_verifier_agrees(install):
    group = answer_butter(install)
    added = add_comments(install, BUTTER[1], f"Can I use butter {LOOK_ALIKE}?")
    repeat, look_alike = (question_of(install, comment) for comment in added)
    assert repeat.match_id == look_alike.match_id == group.id
    assert repeat.match_chance >= thresholds.SUGGEST > look_alike.match_chance
    assert {pairing.answer for pairing in install.raw_networks.verifier.verified} == {OIL}


def test_only_shortlisted_pairs_are_verified_and_each_once(install):
    group = answer_butter(install)
    add_comments(install, BUTTER[1], FREEZE[0])
    erase_leftovers(install)
    collections.ask_rematch(install.db, group.collection_id)
    sort_pending(install)
    asked = [pairing.asked for pairing in install.raw_networks.verifier.verified]
    assert asked.count(BUTTER[1]) == 1
    assert FREEZE[0] not in asked


def test_a_verdict_is_erased_with_its_question(install):
    answer_butter(install)
    sort_pending(install)
    erase_leftovers(install)
    before = install.db["vectors"].count
    [repeat] = add_comments(install, BUTTER[1])
    assert install.db["vectors"].count == before + 2
    questions.delete(install.db, [question_of(install, repeat).id])
    erase_leftovers(install)
    assert install.db["vectors"].count == before


def test_an_upgrade_drops_the_old_models_matches_before_anything_else_runs(install):
    answer_butter(install)
    [repeat] = add_comments(install, BUTTER[1])
    with closing(Install(install.settings, lambda: stand_ins(name="newer"))) as upgraded:
        notice_new_models(upgraded)
        assert question_of(upgraded, repeat).match_chance == 0
        sort_pending(upgraded)
        assert question_of(upgraded, repeat).match_chance >= thresholds.SUGGEST


def test_what_a_damaged_model_gives_is_never_stored(install, monkeypatch):
    with monkeypatch.context() as damaged, pytest.raises(UnavailableError):
        damaged.setattr(
            install.raw_networks.encoder, "encode", lambda texts: np.full((len(texts), 9), np.nan)
        )
        add_comments(install, BUTTER[0])
    assert not install.db["vectors"].count
    sort_pending(install)
    assert not comments.pending_count(install.db)
