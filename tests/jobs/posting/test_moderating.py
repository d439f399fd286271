import pytest

from faq_store import actions, people, spending
from faq_store.actions import ActionKind
from faq_store.people import Role
from jobs.errors import RefusedError
from jobs.platforms.youtube.quota import quota_day
from jobs.posting import outbox
from jobs.posting.moderating import Shown, show_again, take_down
from jobs.posting.offers import own_words
from jobs.posting.poster import post_due
from jobs.posting.undoing import undo_last
from tests.fakes.youtube import HANDLE, Video, error
from tests.helpers import BUTTER, OWNER, notices_of, question_of, sign_in, stored, watch

CALL = "POST", "comments/setModerationStatus"


@pytest.fixture
def tap(install):
    def run(*found, kind=ActionKind.HIDE):
        sign_in(install)
        for video in {comment.video for comment in found}:
            watch(install, f"youtu.be/{video}")
        known = stored(install)
        shown = [Shown(known[c.id].id, known[c.id].revision) for c in found]
        return take_down(install, OWNER, kind, shown)

    return run


@pytest.fixture
def go(install, later):
    def run(seconds=21):
        later(seconds)
        post_due(install)
        post_due(install)

    return run


@pytest.fixture
def spam(youtube):
    return youtube.comment("Win a phone at example.com")


def states(install, queued):
    return [actions.get(install.db, action.id).state for action in queued.actions]


def test_fifty_are_hidden_with_one_call(youtube, tap, go):
    found = [youtube.comment(f"Win a phone {n}") for n in range(60)]
    tap(*found)
    go(5)
    assert not any(comment.hidden for comment in found)
    before = youtube.units
    go()
    assert {comment.status for comment in found} == {"heldForReview"}
    assert (youtube.calls[CALL], youtube.units - before) == (2, 102)


@pytest.mark.parametrize("kind", [ActionKind.REMOVE, ActionKind.BAN])
def test_only_a_ban_bans(youtube, spam, tap, go, kind):
    tap(spam, kind=kind)
    go()
    assert spam.status == "rejected"
    assert youtube.banned == ({spam.author} if kind == ActionKind.BAN else set())


@pytest.mark.parametrize(
    "stop",
    [
        lambda db: undo_last(db, OWNER),
        outbox.pause,
        lambda db: people.demote(db, OWNER.id, Role.VIEWER),
    ],
)
def test_undo_pause_and_a_lost_phone_stop_it(install, spam, tap, go, stop):
    tap(spam, kind=ActionKind.BAN)
    stop(install.db)
    go()
    assert not spam.hidden


def test_a_comment_that_was_edited_meanwhile_is_left(install, youtube, spam, tap, go):
    other = youtube.comment("Buy followers")
    tap(spam, other)
    spam.text = "Sorry, my account was stolen"
    go()
    assert (spam.hidden, other.hidden) == (False, True)
    assert len(notices_of(install, "not_moderated")) == 1


def test_a_deleted_comment_costs_nothing_and_is_no_news(install, youtube, spam, tap, go):
    queued = tap(spam)
    youtube.delete(spam)
    go()
    assert states(install, queued) == ["dropped"]
    assert not youtube.calls[CALL]
    assert not notices_of(install, "not_moderated")


def test_own_comments_and_other_channels_are_never_touched(youtube, tap):
    youtube.videos["elsewhere01"] = Video("Not mine", channel="UCsomeoneelse00000000000")
    queued = tap(youtube.comment("Mine", author=HANDLE), youtube.comment("Spam", "elsewhere01"))
    assert (queued.actions, queued.out_of_date) == ([], 2)


def test_another_account_does_not_carry_it_out(install, spam, tap, go):
    tap(spam)
    install.settings.save(OAUTH_CHANNEL="UCsomeoneelse00000000000")
    go()
    assert not spam.hidden


def test_it_waits_for_the_next_days_quota(install, spam, tap, go):
    tap(spam)
    spending.spend(install.db, "youtube", quota_day(), 9_800)
    go()
    assert not spam.hidden
    assert "moderation-spent" in str(notices_of(install, "problem"))
    go(86_400)
    assert spam.hidden


@pytest.mark.parametrize("fault", ["before", "after"])
def test_a_call_without_an_answer_is_settled_by_looking(install, youtube, spam, tap, go, fault):
    def fail(request):
        if request.path.endswith("Status"):
            setattr(youtube, fault, lambda _: None)
            raise error(503, "backendError")

    queued = tap(spam)
    setattr(youtube, fault, fail)
    go()
    go(61)
    assert (states(install, queued), spam.hidden, youtube.calls[CALL]) == (["done"], True, 1)


def test_a_hidden_question_gets_no_reply_until_it_is_shown_again(install, youtube, tap, go):
    comment = youtube.comment(BUTTER[0])
    [hide] = tap(comment).actions
    assert not show_again(install, OWNER, [hide.id]).actions
    go()
    known = stored(install)[comment.id]
    assert not question_of(install, known).waiting
    with pytest.raises(RefusedError):
        own_words(install, known.id, "Yes")
    assert not tap(comment).actions
    show_again(install, OWNER, [hide.id])
    go()
    assert not comment.hidden
    assert question_of(install, known).waiting


def test_a_hidden_comment_can_still_be_removed_but_then_never_shown(install, spam, tap, go):
    [hide] = tap(spam).actions
    go()
    tap(spam, kind=ActionKind.BAN)
    go()
    assert spam.status == "rejected"
    assert not show_again(install, OWNER, [hide.id]).actions


def test_one_that_has_gone_does_not_keep_the_rest_hidden(install, youtube, tap, go):
    gone, *rest = found = [youtube.comment(f"Win a phone {n}") for n in range(4)]
    hides = [action.id for action in tap(*found).actions]
    go()
    youtube.delete(gone)
    show_again(install, OWNER, hides)
    go()
    assert not any(comment.hidden for comment in rest)
