"""Reading by changed counts, inside the limits, and past the ways that Meta fails silently."""

import json
import time

import pytest

from faq_store import actions, collections, feeds, people
from faq_store.people import Role
from jobs.errors import RefusedError
from jobs.ingest import watching
from jobs.ingest.pulling import pull
from jobs.platforms.meta import bookmarks, links
from jobs.platforms.meta.usage import usage_in
from jobs.posting import outbox
from jobs.posting.offers import own_words
from jobs.posting.poster import post_due
from tests.fakes import meta
from tests.fakes.server import Answer, Dropped
from tests.fakes.stages import STAGES, on_disk
from tests.helpers import BUTTER, OIL, OWNER, catch_up, notices_of, stored


@pytest.fixture(params=["facebook", "instagram"])
def stage(request, install, later):
    people.admit(install.db, OWNER, Role.OWNER)
    return STAGES[request.param](install, request.getfixturevalue(request.param))


@pytest.fixture
def page(install, facebook, later):
    return STAGES["facebook"](install, facebook)


def reasons(install):
    return [json.loads(details)["reason"] for details in notices_of(install, "problem")]


def approve(install, comment):
    catch_up(install)
    offer = own_words(install, stored(install)[comment.id].id, OIL)
    return outbox.accept(install, OWNER, [offer]).actions[0]


def drain(install, later, rounds=6):
    for _ in range(rounds):
        later(200)
        post_due(install)


def test_only_a_clip_whose_count_changed_is_read_and_only_its_newest_page(stage, install, later):
    fake, posts = stage.fake, [stage.fake.publish(f"Dish {n}") for n in range(5)]
    for post in posts:
        for number in range(120):
            fake.comment(f"Old {number}", post, days_ago=1)
    stage.watch()
    fake.calls.clear()
    pull(install, now=True)
    assert not fake.calls["GET", "comments"]
    fake.comment("New", posts[2])
    assert pull(install, now=True).new == 1
    assert fake.calls["GET", "comments"] == 1


def test_a_reply_on_an_old_thread_is_found_by_the_count(stage, install, later):
    oldest, *_ = (stage.fake.comment(f"Old {n}", days_ago=9 - n / 100) for n in range(220))
    stage.watch()
    reply = stage.ask("Does that work?", to=oldest)
    pull(install, now=True)
    assert stored(install)[reply.id].parent == oldest.id


def test_comments_that_never_come_do_not_make_each_poll_read_everything(stage, install):
    stage.fake.most_a_page, stage.fake.posts[stage.clip].withheld = 5, 3
    for number in range(100):
        stage.fake.comment(f"Old {number}", days_ago=1)
    stage.watch()
    stage.fake.calls.clear()
    stage.ask("New")
    pull(install, now=True)
    assert stage.fake.calls["GET", "comments"] == 11
    assert not reasons(install)


def test_a_new_comment_masked_by_a_deletion_is_found_within_the_hour(stage, install, later):
    first = stage.ask("Lovely")
    stage.watch()
    stage.fake.delete(first)
    masked = stage.ask("Great")
    later(3601)
    pull(install)
    assert masked.id in stored(install)


def test_old_clips_are_counted_hourly_and_their_past_is_history(stage, install, later):
    stage.fake.most_a_page = 3
    *_, oldest = (stage.fake.publish(f"Dish {n}", days_ago=n + 1) for n in range(8))
    past = stage.fake.comment("Past", oldest)
    stage.watch()
    news = stage.fake.comment("News", oldest)
    later(3601)
    pull(install)
    assert [stored(install)[c.id].is_history for c in (past, news)] == [True, False]


@pytest.mark.parametrize("event", ["restart", "cursor lapses"])
def test_no_cursor_is_stored_and_a_reading_that_loses_its_place_starts_over(
    stage, install, later, event
):
    stage.fake.most_a_page = 5
    made = [stage.ask(f"Comment {number}") for number in range(20)]
    stage.fake.before = lambda request: (
        (_ for _ in ()).throw(Dropped) if "after" in request.query else None
    )
    feed = stage.watch()
    assert len(stored(install)) == 5
    assert feeds.gaps(install.db, feed.id)
    assert b"cursor-" not in on_disk(install)
    stage.fake.before = lambda request: None
    if event == "restart":
        bookmarks._kept.clear()
    else:
        stage.fake.delete(made[-5])
        stage.fake.posts[stage.clip].withheld = 1
    pull(install, now=True)
    assert len(stored(install)) == 20


def test_the_address_of_the_next_page_is_never_followed(stage):
    stage.fake.most_a_page = 2
    for number in range(5):
        stage.ask(f"Comment {number}")
    stage.watch()
    assert stage.fake.calls["GET", "comments"] >= 3
    assert not stage.fake.calls["GET", "next"]


def test_a_deleted_clip_does_not_hold_up_the_others(stage, install):
    stage.watch()
    doomed = stage.fake.publish("Soon gone")
    stage.fake.comment("First", doomed)
    kept = stage.ask("Second")
    stage.fake.before = lambda request: setattr(doomed, "private", "comments" in request.path)
    pull(install, now=True)
    assert list(stored(install)) == [kept.id]
    assert not reasons(install)


def test_hidden_comments_are_left_out(stage, install):
    shown = stage.ask("Lovely")
    stage.ask("Buy followers").hidden = stage.ask("Buy likes", to=shown).hidden = True
    stage.watch()
    assert list(stored(install)) == [shown.id]


@pytest.mark.parametrize(
    ("fault", "cause"), [("in_development", "development"), ("may_read", "permission")]
)
def test_silence_deletes_nothing_is_named_once_and_is_caught_up_on(
    stage, install, later, fault, cause
):
    first = stage.ask(BUTTER[0])
    stage.watch()
    catch_up(install)
    setattr(stage.fake, fault, not getattr(stage.fake, fault))
    for _ in range(3):
        later(days=8)
        pull(install)
    assert list(stored(install)) == [first.id]
    assert reasons(install) == [f"{stage.name}-{cause}"]
    setattr(stage.fake, fault, not getattr(stage.fake, fault))
    later(3601)
    stage.ask("Lovely")
    assert pull(install).new == 1


def test_what_was_counted_during_the_silence_is_read_after_it(stage, install, later):
    stage.fake.in_development = True
    comment = stage.ask("Lovely")
    stage.watch()
    stage.fake.in_development = False
    later(601)
    pull(install)
    assert list(stored(install)) == [comment.id]


def test_a_reply_waits_while_its_thread_is_withheld(stage, install, later):
    comment = stage.ask(BUTTER[0])
    stage.watch()
    approve(install, comment)
    stage.fake.in_development = True
    drain(install, later)
    stage.fake.in_development = False
    later(3600)
    drain(install, later)
    assert stage.fake.owner_replies(comment) == [OIL]


def test_a_user_token_in_place_of_the_pages_is_named(page, install):
    page.ask("Lovely")
    page.connect()
    watching.watch(install, page.link)
    install.settings.save(FACEBOOK_TOKEN=meta.USER_TOKEN)
    pull(install, now=True)
    assert reasons(install) == ["facebook-user-token"]


def test_without_authors_our_own_reply_is_still_not_taken_for_a_viewers(stage, install, later):
    stage.fake.names_authors = stage.fake.names_owner = False
    comment = stage.ask(BUTTER[0])
    stage.watch()
    approve(install, comment)
    drain(install, later)
    catch_up(install)
    assert [(c.author, c.by_owner) for c in stored(install).values()] == [(None, 0), (None, 1)]


def test_a_nameless_reply_in_our_words_is_neither_repeated_nor_claimed(stage, install, later):
    stage.fake.names_owner = False
    comment = stage.ask(BUTTER[0])
    stage.watch()
    reply = approve(install, comment)
    stage.fake.after = lambda request: (
        (_ for _ in ()).throw(Dropped) if request.method == "POST" else None
    )
    drain(install, later)
    assert actions.get(install.db, reply.id).remote_id is None
    outbox.settle_unknown(install.db, OWNER, reply.id, send_again=True)
    drain(install, later)
    assert stage.fake.owner_replies(comment) == [OIL]


def test_a_lapsed_permission_holds_a_reply_until_the_next_token(stage, install, later):
    comment, stage.fake.may_write = stage.ask(BUTTER[0]), False
    stage.watch()
    approve(install, comment)
    drain(install, later)
    assert reasons(install) == [f"{stage.name}-permission"]
    stage.fake.may_write = True
    stage.connect()
    drain(install, later)
    assert stage.fake.owner_replies(comment) == [OIL]


def test_a_reply_that_the_next_token_cannot_post_either_stops_blocking(stage, install, later):
    comment, stage.fake.may_write = stage.ask(BUTTER[0]), False
    stage.watch()
    reply = approve(install, comment)
    drain(install, later)
    stage.connect()
    drain(install, later)
    assert actions.get(install.db, reply.id).reason == "refused"


def test_no_call_is_made_until_a_rate_limit_has_ended(stage, install, later):
    comment = stage.ask(BUTTER[0])
    stage.watch()
    approve(install, comment)
    stage.fake.limited_until = time.time() + 7200
    for _ in range(35):
        later(200)
        pull(install, now=True)
        post_due(install)
    assert stage.fake.calls_while_limited == 1
    assert set(reasons(install)) == {f"{stage.name}-quota"}
    drain(install, later)
    assert stage.fake.owner_replies(comment) == [OIL]


def test_a_block_on_posting_leaves_reading_alone(stage, install, later):
    comment = stage.ask(BUTTER[0])
    stage.watch()
    approve(install, comment)
    stage.fake.before = lambda request: (
        (_ for _ in ()).throw(meta.error(368)) if request.method == "POST" else None
    )
    drain(install, later, rounds=1)
    stage.ask("Lovely")
    assert pull(install).new == 1
    assert reasons(install) == [f"{stage.name}-blocked"]


def test_as_the_allowance_fills_history_stops_and_then_polling_but_not_for_good(
    stage, install, later
):
    stage.ask("Past")
    stage.fake.used = 70
    stage.watch()
    assert not stored(install)
    stage.fake.used = 85
    pull(install, now=True)
    stage.fake.calls.clear()
    pull(install, now=True)
    assert not stage.fake.calls
    stage.fake.used = 5
    later(901)
    assert pull(install).new == 1


def test_a_dead_token_is_tried_hourly_and_not_every_round(stage, install, later):
    stage.watch()
    stage.end_sign_in()
    stage.fake.calls.clear()
    for _ in range(10):
        later(200)
        pull(install)
    assert stage.fake.calls.total() == 1


@pytest.mark.parametrize(
    "answer", [Answer(200, {}), Answer(200, []), Answer(502, b"<html>"), Answer(200, {"data": 1})]
)
def test_an_answer_that_is_not_metas_is_not_an_empty_list(stage, install, answer):
    stage.watch()
    stage.ask("Lovely")
    stage.fake.before = lambda request: (
        (_ for _ in ()).throw(answer) if request.path.endswith("/comments") else None
    )
    assert pull(install, now=True).problems
    stage.fake.before = lambda request: None
    assert pull(install, now=True).new == 1


@pytest.mark.parametrize(
    ("headers", "expected"),
    [
        ({}, (0, 0)),
        ({"x-app-usage": '{"call_count": 3, "total_time": 61}'}, (61, 0)),
        (
            {"x-business-use-case-usage": '{"9": [{"estimated_time_to_regain_access": 2}]}'},
            (0, 120),
        ),
        ({"x-app-usage": "nonsense"}, (0, 0)),
    ],
)
def test_usage_is_the_highest_figure_in_either_header(headers, expected):
    assert usage_in(headers) == expected


def test_a_video_and_the_post_that_carries_it_are_one_clip(page, install):
    fake = page.fake
    made = [fake.publish("Caption", kind="video", title="Ramen"), fake.publish("Menu", kind="post")]
    for post in made:
        fake.comment("Lovely", post)
    page.watch()
    clips = {c.title: c.comments for c in collections.on_platform(install.db, "facebook")}
    assert clips == {"Fluffy pancakes": 0, "Ramen": 1, "Menu": 1}


def test_where_that_is_not_said_a_comment_is_still_stored_once(page, install):
    video = page.fake.publish("Ramen", kind="video")
    video.names_its_post = False
    page.fake.comment("Lovely", video)
    page.watch()
    assert collections.comment_count(install.db) == 1


def test_posts_are_read_if_the_video_lists_are_refused_and_keep_their_keys_after(page, install):
    page.fake.lists_videos = False
    page.fake.comment("Lovely", page.fake.publish("Ramen", kind="video"))
    page.watch()
    page.fake.lists_videos = True
    pull(install, now=True)
    clips = collections.on_platform(install.db, "facebook")
    assert sorted((c.title, c.comments) for c in clips) == [("Fluffy pancakes", 0), ("Ramen", 1)]


def test_a_reply_to_a_reply_belongs_to_the_first_comments_thread(page, install):
    top = page.ask("Lovely")
    deepest = page.ask("Which flour?", to=page.ask("Agreed", to=top))
    page.watch()
    assert stored(install)[deepest.id].parent == top.id


def test_a_post_without_a_caption_goes_by_its_date(install, instagram):
    instagram.gives_captions = False
    STAGES["instagram"](install, instagram).watch()
    [clip] = collections.on_platform(install.db, "instagram")
    assert clip.title == meta.written(instagram.posts[meta.MEDIA].at)[:10]


@pytest.mark.parametrize(
    ("text", "clip", "account"),
    [
        ("https://www.facebook.com/MyPage/videos/how-to-bake/123/", "123", "mypage"),
        ("ดูfacebook.com/watch/?v=123นะ", "123", "watch"),
        ("https://m.facebook.com/permalink.php?story_fbid=123&id=9", "123", "9"),
        ("https://facebook.com/profile.php?id=9", None, "9"),
        ("(https://www.facebook.com/reel/123)", "123", "reel"),
    ],
)
def test_links(text, clip, account):
    assert links.target_in("facebook", text) == (clip, account, False)


@pytest.mark.parametrize("text", ["notfacebook.com/reel/1", "facebook.com.example/1", "a@fb.com"])
def test_these_are_not_links(text):
    assert not links.target_in("facebook", text)


@pytest.mark.parametrize(
    ("link", "reason"),
    [
        ("https://www.facebook.com/share/r/1AbC/", "meta-share-link"),
        ("https://fb.watch/abc/", "meta-share-link"),
        ("https://www.facebook.com/reel/999", "meta-not-own"),
        ("https://www.facebook.com/SomeoneElse", "meta-not-own"),
        ("https://www.instagram.com/reel/abc/", "instagram-not-connected"),
    ],
)
def test_a_link_that_cannot_be_watched_says_why(page, install, link, reason):
    page.connect()
    with pytest.raises(RefusedError, match=reason):
        watching.watch(install, link)
