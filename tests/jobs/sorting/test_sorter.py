from contextlib import closing

from faq_store import groups, questions
from faq_store.people import COMMAND_LINE
from jobs.curation.answering import save_answer
from jobs.install import Install
from jobs.sorting.sorter import sort_pending
from tests.fakes.encoder import StandInEncoder
from tests.helpers import BUTTER, FREEZE, OIL, add_comments, group_of, question_of


def test_no_text_is_encoded_twice_and_plain_praise_not_at_all(install):
    add_comments(install, BUTTER[0], BUTTER[0], "Lovely, thank you!")
    add_comments(install, BUTTER[0], clip="scones")
    assert install.encoder.encoder.encoded == [BUTTER[0]]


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
    with closing(Install(install.settings, lambda: StandInEncoder("newer"))) as upgraded:
        sort_pending(upgraded)
        assert set(upgraded.encoder.encoder.encoded) == {BUTTER[0], FREEZE[0]}
        [repeat] = add_comments(upgraded, BUTTER[1])
        assert question_of(upgraded, repeat).match_id == group.id


def test_the_same_question_in_other_spelling_joins_its_twin(install):
    added = add_comments(install, "Is it ok with 2 eggs?")
    added += add_comments(install, "IS IT OK WITH ２ EGGS ???")
    assert [group.asked for group in groups.inbox(install.db, 9)] == [2]
    assert len(questions.of_comments(install.db, [comment.id for comment in added])) == 2
