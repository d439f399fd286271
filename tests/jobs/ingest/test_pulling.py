import pytest

from faq_store import answers, feeds, groups
from faq_store.people import COMMAND_LINE
from jobs.curation.answering import save_answer
from jobs.ingest.pulling import pull
from jobs.platforms.youtube.quota import current_quota
from tests.fakes.server import Dropped
from tests.fakes.youtube import CLIP, HANDLE, Video, error
from tests.helpers import (
    BUTTER,
    FREEZE,
    OIL,
    add_comments,
    catch_up,
    group_of,
    notices_of,
    question_of,
    sign_in,
    stored,
    watch,
)


def fail_with(fault, when=lambda _: True):
    def before(request):
        if when(request):
            raise fault

    return before


def test_a_pinned_comment_does_not_hide_a_burst_of_5000(install, youtube, later):
    youtube.videos[CLIP].pinned = youtube.comment("Recipe in the description", days_ago=90)
    watch(install)
    later(130)
    for number in range(5000):
        youtube.comment(f"Nice {number}")
    assert pull(install).new == 5000
    assert stored(install).keys() == youtube.comments.keys()


def test_empty_pages_are_read_past(install, youtube, later):
    youtube.empty_pages = True
    for round_ in range(2):
        for number in range(250):
            youtube.comment(f"Nice {round_} {number}")
        watch(install)
        later(130)
    assert len(stored(install)) == 500


def test_every_reply_is_read_and_a_question_inside_a_thread_counts(install, youtube):
    top = youtube.comment("Lovely, thank you!")
    for number in range(120):
        youtube.comment(f"So good {number}", to=top)
    inside = youtube.comment(BUTTER[0], to=top)
    watch(install)
    assert len(stored(install)) == 122
    assert group_of(install, stored(install)[inside.id]).waiting == 1


def test_a_backfill_goes_newest_first_and_resumes_where_it_broke(install, youtube):
    made = [youtube.comment(f"Nice {number}", days_ago=number) for number in range(450)]
    youtube.before = fail_with(Dropped, lambda _: youtube.calls["GET", "commentThreads"] == 2)
    assert watch(install).problems
    assert stored(install).keys() == {comment.id for comment in made[:200]}
    youtube.before = lambda _: None
    catch_up(install)
    assert len(stored(install)) == 450
    assert youtube.calls["GET", "commentThreads"] == 6


def test_a_page_token_that_has_lapsed_starts_over(install, youtube):
    for number in range(250):
        youtube.comment(f"Nice {number}", days_ago=number)
    youtube.before = fail_with(Dropped, lambda request: "pageToken" in request.query)
    watch(install)
    install.db.execute("UPDATE gaps SET page_token = 'lapsed'")
    youtube.before = lambda _: None
    catch_up(install)
    assert len(stored(install)) == 250


def test_a_channel_costs_one_call_and_brings_new_uploads(install, youtube, later):
    for number in range(500):
        youtube.videos[f"clip{number:07}"] = Video(f"Clip {number}")
    watch(install, HANDLE)
    youtube.videos["newupload01"] = Video("New upload")
    asked = youtube.comment(BUTTER[0], "newupload01")
    later(130)
    youtube.calls.clear()
    pull(install)
    assert asked.id in stored(install)
    assert youtube.calls["GET", "commentThreads"] == 1


def test_an_unlisted_clip_is_found_through_the_owners_sign_in(install, youtube):
    youtube.videos["unlisted001"] = Video("For members", privacy="unlisted")
    asked = youtube.comment(BUTTER[0], "unlisted001")
    sign_in(install)
    watch(install, HANDLE)
    assert asked.id in stored(install)


def test_within_the_hour_edits_deletions_and_app_replies_reach_the_inbox(install, youtube, later):
    edited, deleted, replied = (youtube.comment(text, days_ago=3) for text in BUTTER)
    for number in range(150):
        youtube.comment(f"Nice {number}")
    watch(install)
    edited.text = FREEZE[0]
    youtube.delete(deleted)
    youtube.comment(OIL, to=replied, author=HANDLE)
    later(3601)
    catch_up(install)
    now = stored(install)
    assert deleted.id not in now
    assert (now[edited.id].label, now[replied.id].owner_reply) == ("how_to", OIL)
    assert [group.title for group in groups.inbox(install.db, 9)] == [FREEZE[0]]


def test_the_weekly_sweep_finds_late_approvals_and_replies_on_old_threads(install, youtube, later):
    old, held = youtube.comment("Lovely!", days_ago=50), youtube.comment(BUTTER[0], days_ago=40)
    held.hidden = True
    for number in range(150):
        youtube.comment(f"Nice {number}")
    watch(install, HANDLE)
    held.hidden = False
    late = {held.id, youtube.comment(FREEZE[0], to=old).id}
    later(days=1)
    catch_up(install)
    assert late.isdisjoint(stored(install))
    later(days=7)
    catch_up(install)
    assert late <= stored(install).keys()


def test_after_downtime_comments_are_refreshed_before_any_is_deleted(install, youtube, later):
    kept, gone = youtube.comment(BUTTER[0]), youtube.comment(FREEZE[0])
    watch(install)
    youtube.delete(gone)
    later(days=60)
    youtube.before = fail_with(Dropped)
    catch_up(install)
    assert len(stored(install)) == 2
    youtube.before = lambda _: None
    catch_up(install)
    assert stored(install).keys() == {kept.id}


def test_what_cannot_be_refreshed_goes_by_day_30_but_answers_and_files_stay(
    install, youtube, later
):
    youtube.comment(BUTTER[0])
    watch(install)
    group = group_of(install, *stored(install).values())
    save_answer(install.db, COMMAND_LINE, group.id, OIL)
    [imported] = add_comments(install, FREEZE[0])
    install.settings.save(YOUTUBE_KEY="")
    for days in (25, 5):
        later(1, days=days)
        catch_up(install)
    assert stored(install).keys() == {imported.source_id}
    assert [wording.text for wording in answers.current(install.db, group.id)] == [OIL]
    [repeat] = add_comments(install, BUTTER[1], clip=CLIP)
    assert question_of(install, repeat).match_id == group.id


@pytest.mark.parametrize(
    ("status", "reason", "told"),
    [(403, "quotaExceeded", "youtube-quota"), (400, "keyInvalid", "youtube-key")],
)
def test_trouble_with_the_account_is_told_once_and_not_hammered(
    install, youtube, later, status, reason, told
):
    watch(install)
    attempts = []
    youtube.before = fail_with(error(status, reason), lambda request: not attempts.append(request))
    for _ in range(20):
        later(130)
        pull(install)
    assert len(attempts) <= 2
    assert told in notices_of(install, "problem")[0]
    assert len(notices_of(install, "problem")) <= len(attempts)
    youtube.before = lambda _: None
    asked = youtube.comment(BUTTER[0])
    later(days=1)
    pull(install)
    assert asked.id in stored(install)


@pytest.mark.parametrize("trouble", ["comments-off", "gone"])
def test_one_clips_trouble_is_told_once_and_the_others_carry_on(install, youtube, later, trouble):
    youtube.videos["waffles0001"] = Video("Waffles")
    watch(install)
    watch(install, "youtu.be/waffles0001")
    if trouble == "gone":
        del youtube.videos[CLIP]
    else:
        youtube.videos[CLIP].comments_off = True
    youtube.calls.clear()
    for number in range(5):
        youtube.comment(f"Nice {number}", "waffles0001")
        later(130)
        pull(install)
    [notice] = notices_of(install, "problem")
    assert f"youtube-{trouble}" in notice
    assert len(stored(install)) == 5
    assert youtube.calls["GET", "commentThreads"] == 6


def test_an_hour_without_network_loses_nothing(install, youtube, later):
    watch(install)
    youtube.before = fail_with(Dropped)
    for number in range(32):
        youtube.comment(f"Nice {number}")
        later(130)
        pull(install)
    youtube.before = lambda _: None
    later(130)
    pull(install)
    assert len(stored(install)) == 32
    assert len(notices_of(install, "problem")) == 1


def test_history_leaves_half_the_quota_for_replies_and_goes_on_next_day(install, youtube, later):
    install.settings.save(YOUTUBE_QUOTA="12")
    for number in range(900):
        youtube.comment(f"Nice {number}", days_ago=number)
    watch(install)
    assert 12 - current_quota(install).left == youtube.units == 6
    later(days=1)
    catch_up(install)
    assert len(stored(install)) == 900
    assert not feeds.gaps(install.db, feeds.chosen(install.db)[0].id)
