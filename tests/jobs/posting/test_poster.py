import time
from collections import Counter

import pytest

from faq_store import actions, groups, preferences
from jobs.ingest.pulling import pull
from jobs.platforms.registry import TRAITS
from jobs.platforms.youtube.quota import next_quota_day_at
from jobs.upkeep.backups import back_up, restore
from tests.fakes.server import Dropped
from tests.fakes.youtube import HANDLE, error
from tests.helpers import BUTTER, FREEZE, OIL, notices_of, sign_in


@pytest.fixture(autouse=True)
def _early_in_the_quota_day(later):
    later(next_quota_day_at() - time.time())


def test_a_reply_to_a_reply_addresses_its_author(youtube, approve, drain):
    inside = youtube.comment(BUTTER[0], to=youtube.comment("Lovely!"), author="@sam")
    approve()
    drain()
    assert youtube.owner_replies(inside) == [f"@sam {OIL}"]


def test_two_askers_in_one_thread_each_get_one_reply(youtube, approve, drain):
    top = youtube.comment(BUTTER[0], days_ago=1)
    youtube.comment(BUTTER[1], to=top, author="@sam")
    approve()
    drain()
    assert youtube.owner_replies(top) == [f"@sam {OIL}", OIL]


@pytest.mark.parametrize("fault", [Dropped(), error(503, "backendError")])
def test_a_failure_after_youtube_took_it_is_not_sent_again(install, youtube, approve, drain, fault):
    comment = youtube.comment(BUTTER[0])

    def fail(request):
        if request.method == "POST":
            raise fault

    youtube.after = fail
    approve()
    drain(rounds=8, seconds=200)
    assert youtube.owner_replies(comment) == [OIL]
    assert actions.reply_counts(install.db) == {"done": 1}


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda youtube, c: youtube.comment("Use ghee.", to=c, author=HANDLE), "already-replied"),
        (lambda youtube, c: youtube.delete(c), "gone"),
        (lambda _, c: setattr(c, "text", FREEZE[0]), "edited"),
        (lambda _, c: setattr(c, "can_reply", False), "closed"),
    ],
)
def test_the_thread_is_read_before_each_post(install, youtube, approve, drain, change, reason):
    comment = youtube.comment(BUTTER[0])
    approve()
    change(youtube, comment)
    drain()
    assert not youtube.calls["POST", "comments"]
    [notice] = notices_of(install, "not_posted")
    assert reason in notice


def test_one_text_is_capped_for_the_day(youtube, approve, drain):
    for _ in range(20):
        youtube.comment(BUTTER[0])
    approve()
    drain(rounds=30)
    assert youtube.calls["POST", "comments"] == TRAITS["youtube"].same_text_a_day
    drain(rounds=1, seconds=86_400)
    drain(rounds=6)
    assert youtube.calls["POST", "comments"] == 20


def test_several_wordings_take_turns(youtube, approve, drain):
    asked = [youtube.comment(BUTTER[0]) for _ in range(4)]
    approve(OIL, "Try 80 ml of oil.")
    drain(rounds=5)
    assert Counter(text for c in asked for text in youtube.owner_replies(c)) == {
        OIL: 2,
        "Try 80 ml of oil.": 2,
    }


def test_replies_cannot_starve_polling_and_carry_over_to_tomorrow(
    install, youtube, approve, drain, later
):
    install.settings.save(YOUTUBE_QUOTA="800")
    for _ in range(8):
        youtube.comment(BUTTER[0])
    approve()
    drain(rounds=10)
    assert youtube.calls["POST", "comments"] == 5
    assert len(notices_of(install, "problem")) == 1
    youtube.comment(FREEZE[0])
    assert not pull(install).problems
    later(days=1)
    drain()
    assert youtube.calls["POST", "comments"] == 8


@pytest.mark.parametrize("database_lost", [False, True])
def test_restoring_a_backup_does_not_post_again(install, youtube, approve, drain, database_lost):
    comment = youtube.comment(BUTTER[0])
    youtube.hides_replies = True
    approve()
    backup = back_up(install)
    drain()
    if database_lost:
        install.close()
        install.database_file.unlink()
    restore(install, backup)
    assert preferences.POSTING_PAUSED.get(install.db)
    preferences.POSTING_PAUSED.set(install.db, False)
    sign_in(install)
    assert not groups.inbox(install.db, 1)
    drain(rounds=8, seconds=200)
    assert youtube.owner_replies(comment) == [OIL]
