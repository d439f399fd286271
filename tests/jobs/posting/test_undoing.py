import pytest

from faq_store import actions, groups, questions
from jobs.curation import arranging
from jobs.curation.answering import save_answer
from jobs.ingest.storing import let_go
from jobs.install import Install
from jobs.learning.review import relabel
from jobs.posting import automatic, outbox
from jobs.posting.offers import offer_for, offers_for
from jobs.posting.undoing import undo_last
from jobs.publishing import faq
from jobs.sorting.sorter import sort_pending
from tests.helpers import BUTTER, FREEZE, OIL, OWNER, catch_up, sign_in, stored, watch
from tests.machine.home import KEYWORD_MODELS

KEEPS = "They keep for a month in the freezer."


@pytest.fixture(autouse=True)
def _keyword_models(monkeypatch):
    monkeypatch.setattr(Install, "models", KEYWORD_MODELS)


@pytest.fixture
def half_answered(install, youtube):
    """A comment that asks two things, with a reply to the first on its way."""
    comment = youtube.comment(f"{BUTTER[0]}\n\n{FREEZE[0]}")
    sign_in(install)
    watch(install)
    first, second = questions.of_comments(install.db, [1])
    save_answer(install.db, OWNER, first.group_id, OIL)
    outbox.accept(install, OWNER, offers_for(install, [first], from_own_group=True))
    return comment, second


def test_undoing_a_second_answer_lets_the_first_go_out(install, youtube, half_answered, drain):
    comment, second = half_answered
    save_answer(install.db, OWNER, second.group_id, KEEPS)
    [both] = outbox.accept(install, OWNER, [offer_for(install, second.id)]).actions
    assert OIL in both.text and KEEPS in both.text
    undo_last(install.db, OWNER)
    drain()
    assert youtube.owner_replies(comment) == [OIL]
    assert [q.waiting for q in questions.of_comments(install.db, [1])] == [False, True]


@pytest.mark.parametrize("how", ["out of sight", "labelled other"])
def test_the_unanswered_question_still_waits_when_its_comment_returns(
    install, half_answered, drain, later, how
):
    drain()
    if how == "out of sight":
        let_go(install.db, list(stored(install).values()), may_return=True)
        later(3601)
    else:
        relabel(install.db, OWNER, [1], "other")
        relabel(install.db, OWNER, [1], "ingredients")
    catch_up(install)
    assert [q.waiting for q in questions.of_comments(install.db, [1])] == [False, True]


@pytest.fixture
def switched_on(install, youtube, approve):
    youtube.comment(BUTTER[0])
    approve()
    for _ in range(automatic.ACCEPTED_IN_A_ROW):
        youtube.comment(BUTTER[0])
        catch_up(install)
        outbox.accept(install, OWNER, [offer_for(install, questions.last_id(install.db))])
    automatic.switch_on(install.db, OWNER, 1, groups.get(install.db, 1).edition)
    assert groups.get(install.db, 1).auto_reply_by


def test_undo_switches_automatic_replies_off(install, switched_on):
    assert undo_last(install.db, OWNER).change.kind == "automatic"
    assert not groups.get(install.db, 1).auto_reply_by


def test_undo_never_switches_automatic_replies_back_on(install, switched_on):
    arranging.snooze(install.db, OWNER, 1)
    automatic.switch_off(install.db, 1)
    assert undo_last(install.db, OWNER).change.kind == "snooze"
    group = groups.get(install.db, 1)
    assert not group.snoozed_until and not group.auto_reply_by


def test_undoing_done_on_a_copied_reply_waits_for_it_again(install, youtube, drain):
    sign_in(install)
    install.settings.save(OAUTH_REFRESH_TOKEN="", OAUTH_CHANNEL="")
    youtube.comment(BUTTER[0])
    watch(install)
    save_answer(install.db, OWNER, 1, OIL)
    [copy] = outbox.accept(install, OWNER, [offer_for(install, 1)]).actions
    outbox.mark_pasted(install.db, OWNER, [copy.id])
    assert undo_last(install.db, OWNER).change.kind == "pasted"
    drain(rounds=1, seconds=outbox.PASTE_SECONDS + 1)
    assert actions.get(install.db, copy.id).reason == "not-pasted"
    assert questions.get(install.db, 1).waiting


def test_undoing_a_merge_of_published_groups_shows_no_more_than_was_ticked(install, youtube):
    db = install.db
    youtube.comment(BUTTER[0])
    youtube.comment(FREEZE[0])
    sign_in(install)
    watch(install)
    kept, merged = (save_answer(db, OWNER, n, text).group for n, text in ((1, OIL), (2, KEEPS)))
    clip = faq.publish(db, OWNER, 1, faq.preview(db, 1))
    arranging.merge(db, OWNER, merged.id, kept.id)
    undo_last(db, OWNER)
    sort_pending(install)
    assert {w.text for entry in faq.entries(db, 1) for w in entry.wordings} == {OIL, KEEPS}
    assert [entry.group.id for entry in faq.public_entries(db, clip)] == [kept.id]
