"""YouTube as it really behaves."""

import pytest

from faq_store import collections, feeds
from faq_store.collections import Kind
from jobs.ingest import watching
from jobs.ingest.pulling import pull
from jobs.platforms.errors import PlatformError
from jobs.platforms.youtube.platform import YouTubePlatform
from tests.fakes.youtube import CHANNEL, CLIP, HANDLE, Video, error
from tests.helpers import BUTTER, OIL, catch_up, notices_of, sign_in, stored, watch


def many(youtube, count, video=CLIP):
    return [youtube.comment(f"Nice {number}", video, days_ago=number) for number in range(count)]


def fail(youtube, fault, when):
    def before(request):
        if when(request.query):
            raise fault

    youtube.before = before


@pytest.mark.parametrize("pages_in_the_loop", [1, 3])
def test_a_page_token_seen_before_ends_the_reading(install, youtube, later, pages_in_the_loop):
    many(youtube, 450)
    served = []

    def go_round(request):
        if request.path.endswith("commentThreads") and "videoId" in request.query:
            served.append(request.query.get("pageToken"))
            if (
                len(set(served)) > pages_in_the_loop
                and served[-1] == list(dict.fromkeys(served))[-1]
            ):
                del request.query["pageToken"]

    youtube.before = go_round
    watch(install)
    assert len(served) == pages_in_the_loop + 1
    assert not feeds.gaps(install.db, feeds.chosen(install.db)[0].id)
    youtube.before = lambda _: None
    later(days=8)
    catch_up(install)
    assert len(stored(install)) == 450


def test_a_sweep_that_goes_round_or_ends_early_deletes_nothing(install, youtube, later):
    many(youtube, 250)
    watch(install)
    youtube.before = lambda request: request.query.pop("pageToken", None)
    later(days=8)
    youtube.calls.clear()
    catch_up(install)
    assert youtube.calls["GET", "commentThreads"] < 6
    assert not feeds.due_for_sweep(
        install.db, "youtube", stored(install).popitem()[1].fetched_at - 60
    )
    assert len(stored(install)) == 250


def test_tokens_that_are_always_refused_do_not_use_up_the_quota(install, youtube):
    many(youtube, 150)
    fail(youtube, error(400, "invalidPageToken"), lambda query: "pageToken" in query)
    watch(install)
    assert youtube.units < 10


@pytest.mark.parametrize("calls_before", [0, 1, 2])
def test_an_empty_page_without_a_token_loses_nothing(install, youtube, later, calls_before):
    many(youtube, 250)
    youtube.blank_call = calls_before + 1
    watch(install)
    later(130)
    catch_up(install)
    assert len(stored(install)) == 250


def test_replies_that_cannot_be_listed_whole_are_not_taken_for_all(install, youtube):
    top = youtube.comment(BUTTER[0])
    for number in range(230):
        youtube.comment(f"Me too {number}", to=top)
    youtube.before = lambda request: request.query.pop("pageToken", None)
    sign_in(install)
    watch(install)
    assert youtube.calls["GET", "comments"] == 2
    platform = YouTubePlatform(install)
    with pytest.raises(PlatformError):
        platform.whole(*platform.threads([top.id], as_owner=True), as_owner=True)


def test_one_clip_that_fails_does_not_stop_the_sweep(install, youtube, later):
    keys = [CLIP, "waffles0001"]
    youtube.videos[keys[1]] = Video("Waffles")
    old = [youtube.comment("Lovely!", key, days_ago=900) for key in keys]
    many(youtube, 150)
    watch(install, HANDLE)
    broken, sound = (youtube.comment(BUTTER[0], to=top) for top in old)
    fail(youtube, error(400, "processingFailure"), lambda query: query.get("videoId") == CLIP)
    later(days=8)
    catch_up(install)
    assert sound.id in stored(install)
    assert broken.id not in stored(install)
    youtube.before = lambda _: None
    later(3700)
    catch_up(install)
    assert broken.id in stored(install)


def test_a_batch_that_cannot_be_refreshed_does_not_stop_the_sweep(install, youtube, later):
    top = youtube.comment("Lovely!", days_ago=900)
    many(youtube, 150)
    watch(install)
    late = youtube.comment(BUTTER[0], to=top)
    fail(youtube, error(400, "processingFailure"), lambda query: "Ugx" in query.get("id", ""))
    later(days=26)
    catch_up(install)
    assert late.id in stored(install)


def test_one_thread_that_fails_does_not_hold_up_its_page(install, youtube):
    top = youtube.comment("Lovely!")
    for number in range(9):
        youtube.comment(f"Yes {number}", to=top)
    asked = youtube.comment(BUTTER[0])
    fail(youtube, error(400, "processingFailure"), lambda query: "parentId" in query)
    watch(install)
    assert asked.id in stored(install)


@pytest.mark.parametrize("link", [HANDLE, "youtube.com/playlist?list=PLkids"])
def test_forty_clips_with_comments_off_make_one_message(install, youtube, later, link):
    youtube.playlists["PLkids"] = keys = [f"kids{number:07}" for number in range(40)]
    youtube.videos |= {key: Video(f"Song {key}", comments_off=True) for key in keys}
    watching.watch(install, link)
    calls = []

    def stop_part_way(request):
        calls.append(request)
        if len(calls) % 15 == 0:
            install.stopping.set()

    youtube.before = stop_part_way
    for days in (0, 8, 8):
        later(days=days)
        for _ in range(5):
            install.stopping.clear()
            pull(install)
    [notice] = notices_of(install, "problem")
    assert "youtube-comments-off" in notice
    assert '"clips": 40' in notice


def test_a_members_only_clip_waits_for_the_sign_in_and_then_stays(install, youtube, later):
    youtube.videos[CLIP].members_only = True
    asked = youtube.comment(BUTTER[0])
    [(problem, _)] = watch(install).problems
    assert problem.reason == "youtube-forbidden"
    sign_in(install)
    for _ in range(3):
        catch_up(install)
        assert asked.id in stored(install)
        later(days=26)


def test_only_a_reply_that_viewers_could_see_is_looked_for_as_a_viewer(install, youtube):
    youtube.videos["members0001"] = Video("For members", members_only=True)
    for_members, filtered = (
        youtube.comment(OIL, to=youtube.comment(BUTTER[0], key), author=HANDLE)
        for key in ("members0001", CLIP)
    )
    filtered.seen_only_by_author = True
    sign_in(install)
    found = YouTubePlatform(install).comments([for_members.id, filtered.id])
    assert [comment.id for comment in found] == [for_members.id]


def test_channels_among_search_results_are_left_out(install, youtube):
    youtube.videos |= {f"cake{number:07}": Video(f"Kitchen cake {number}") for number in range(9)}
    assert [clip.key[:4] for _, clip in watching.search(install, "kitchen")] == ["cake"] * 5


@pytest.mark.parametrize(
    "link", ["youtube.com/MyKitchen", "youtube.com/OldName", "ช่องนี้youtube.com/@MyKitchenค่ะ"]
)
def test_a_channel_is_found_by_any_of_its_names(install, youtube, link):
    youtube.usernames["OldName"] = CHANNEL
    assert watching.watch(install, link).key == CHANNEL
    watching.unwatch_named(install, link)
    assert not feeds.chosen(install.db)
    assert not collections.by_key(install.db, Kind.CLIP, CHANNEL)


def test_a_comment_held_in_studio_leaves_although_the_sign_in_is_shown_it(install, youtube, later):
    asked = youtube.comment(BUTTER[0])
    sign_in(install)
    watch(install)
    asked.status, asked.hidden = "heldForReview", True
    later(3601)
    catch_up(install)
    assert not stored(install)


def test_the_doctor_counts_what_cannot_be_read(install, youtube, clipfaq):
    assert "watching: nothing yet" in clipfaq("doctor", fails=True)
    youtube.videos[CLIP].comments_off = True
    watch(install)
    assert "watching: 1 chosen; 1 cannot be read" in clipfaq("doctor", fails=True)
