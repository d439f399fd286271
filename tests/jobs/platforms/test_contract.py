"""What the rest of the program assumes of a platform, checked against each one's fake."""

import pytest

from bot.chat.catalogue import SCREEN_LANGUAGES, Words
from faq_store import actions, collections, feeds, people
from faq_store.actions import State
from faq_store.collections import Kind
from faq_store.feeds import FeedKind
from faq_store.people import Role
from jobs.errors import RefusedError
from jobs.ingest import forgetting, watching
from jobs.ingest.pulling import pull
from jobs.platforms.errors import PlatformError, Trouble, problem_key
from jobs.platforms.registry import TRAITS, comment_link, recognising
from jobs.platforms.secrets import holds_secret
from jobs.posting import outbox
from jobs.posting.offers import own_words
from jobs.posting.poster import post_due
from tests.fakes.server import Dropped
from tests.fakes.stages import EVERY, STAGES, WITH_CLIPS, on_disk
from tests.helpers import OIL, OWNER, catch_up, notices_of, stored

QUESTION = "Can I use oil instead of butter?"


def staged(request, install):
    people.admit(install.db, OWNER, Role.OWNER)
    return STAGES[request.param](install, request.getfixturevalue(request.param))


@pytest.fixture(params=EVERY)
def any_stage(request, install, later):
    return staged(request, install)


@pytest.fixture(params=WITH_CLIPS)
def stage(request, install, later):
    return staged(request, install)


@pytest.fixture
def drain(install, later):
    def run():
        for _ in range(6):
            later(200)
            post_due(install)

    return run


def texts(install):
    return sorted(comment.text for comment in stored(install).values())


def approve(install, comment, text=OIL):
    catch_up(install)
    offer = own_words(install, stored(install)[comment.id].id, text)
    return outbox.accept(install, OWNER, [offer]).actions[0]


def clip_of(stage):
    return collections.by_key(stage.install.db, Kind.CLIP, stage.clip, stage.name)


def test_every_platform_is_checked_here():
    assert set(EVERY) == TRAITS.keys()
    assert set(WITH_CLIPS) == {t.name for t in TRAITS.values() if FeedKind.CLIP in t.feeds}


def test_each_comment_is_stored_once_as_it_was_written(any_stage, install):
    first, second = "ใช้แป้งอะไรคะ <3 & ㅋㅋ?", "Which oven did you use for the second batch?"
    any_stage.ask(first)
    any_stage.watch()
    any_stage.ask(second)
    assert [pull(install, now=True).new for _ in range(2)] == [1, 0]
    assert texts(install) == sorted([first, second])
    found = sorted(stored(install).values(), key=lambda comment: comment.id)
    assert [(c.source, c.is_history) for c in found] == [(any_stage.name, n) for n in (True, False)]


def test_a_comment_has_an_address_on_its_own_platform(any_stage, install):
    any_stage.ask(QUESTION)
    any_stage.watch()
    [comment] = stored(install).values()
    clip = collections.get(install.db, comment.collection_id)
    assert any_stage.name in comment_link(install, clip, comment.source_id).split("/")[2]


def test_its_secret_is_known_and_stays_out_of_the_database(any_stage, install):
    any_stage.ask(QUESTION)
    any_stage.watch()
    assert holds_secret(install.settings, f"try {any_stage.secret}")
    assert any_stage.secret.encode() not in on_disk(install)


def test_being_out_of_reach_is_a_passing_trouble_with_a_message(any_stage, install):
    feed = any_stage.watch()
    any_stage.fake.close()
    any_stage.fake.before = lambda request: (_ for _ in ()).throw(Dropped)
    with pytest.raises(PlatformError) as raised:
        any_stage.platform.poll(feeds.get(install.db, feed.id))
    assert raised.value.trouble in (Trouble.UNREACHABLE, Trouble.NO_ANSWER)
    assert raised.value.__cause__ is None  # which would hold the address, and so the secret
    named = problem_key(any_stage.name, Trouble.UNREACHABLE), any_stage.platform.traits.not_set_up
    for reason in (raised.value.reason, *named):
        assert all(Words(code).refusal(RefusedError(reason)) for code in SCREEN_LANGUAGES)


def test_a_clip_is_watched_and_unwatched_by_its_link(stage, install):
    stage.connect()
    stage.describe("Fluffy pancakes\n200 g flour")
    stage.ask(QUESTION)
    assert recognising(install, f"see {stage.clip_link}").traits.name == stage.name
    assert watching.watch(install, stage.clip_link).key == stage.clip
    pull(install, now=True)
    clip = clip_of(stage)
    assert (clip.title, clip.description) == ("Fluffy pancakes", "Fluffy pancakes\n200 g flour")
    assert clip.channel_id == stage.platform.account().channel_id
    watching.unwatch_named(install, stage.clip_link)
    stage.ask("And with olive oil?")
    pull(install, now=True)
    assert texts(install) == [QUESTION]


@pytest.mark.parametrize("empty_pages", [False, True])
def test_long_histories_and_bursts_are_read_to_their_end(stage, install, later, empty_pages):
    stage.fake.empty_pages = empty_pages
    for number in range(230):
        stage.ask(f"Old {number}")
    later(7200)
    stage.watch()
    for number in range(230):
        stage.ask(f"New {number}")
    later(7200)
    pull(install, now=True)
    assert stored(install).keys() == stage.fake.comments.keys()


def test_a_thread_comes_whole_and_the_owners_reply_is_known_as_theirs(stage, install):
    top = stage.ask(QUESTION)
    stage.answer_by_hand(top, OIL)
    for number in range(120):
        stage.ask(f"Me too {number}", to=top)
    stage.watch()
    [thread] = map(stage.platform.whole, stage.platform.threads([top.id]))
    assert (thread.id, thread.clip, thread.top.text) == (top.id, stage.clip, QUESTION)
    assert [reply.parent for reply in thread.replies] == [top.id] * 121
    assert len(stored(install)) == 122
    assert stored(install)[top.id].owner_reply == OIL


def test_the_sweep_finds_edits_deletions_and_replies_on_old_threads(stage, install, later):
    kept, edited, deleted = (stage.ask(text) for text in ("Lovely", "Nice", "Great"))
    stage.watch()
    edited.text = "Very nice"
    stage.fake.delete(deleted)
    stage.ask("Agreed", to=kept)
    later(days=8)
    pull(install, now=True)
    assert texts(install) == ["Agreed", "Lovely", "Very nice"]


def test_a_reply_is_posted_and_can_be_retracted(stage, install, drain):
    comment = stage.ask(QUESTION)
    stage.watch()
    reply = approve(install, comment, "น้ำมัน 80 ml & 100% ok\n좋아요")
    drain()
    assert stage.fake.owner_replies(comment) == ["น้ำมัน 80 ml & 100% ok\n좋아요"]
    assert not actions.get(install.db, reply.id).hidden
    outbox.retract(install, OWNER, reply.id)
    drain()
    assert list(stage.fake.comments) == [comment.id]


def test_the_longest_text_fits_even_inside_a_thread(stage, install, drain):
    inner = stage.ask(QUESTION, to=stage.ask("Lovely"))
    inner.author = "@" + "n" * 29 if stage.name == "youtube" else "n" * 30
    stage.watch()
    text = "x" * stage.platform.traits.longest_text
    approve(install, inner, text)
    drain()
    assert stage.fake.owner_replies(inner) == [f"@{inner.author.lstrip('@')} {text}"]


def test_it_edits_only_if_it_says_that_it_can(stage):
    comment = stage.ask(QUESTION)
    stage.watch()
    reply_id = stage.platform.reply(comment.id, "Before")
    if "edit" in stage.platform.traits.can:
        stage.platform.edit(reply_id, "After")
        assert stage.fake.owner_replies(comment) == ["After"]
    else:
        with pytest.raises(PlatformError):
            stage.platform.edit(reply_id, "After")
        assert stage.fake.owner_replies(comment) == ["Before"]


@pytest.mark.parametrize("when", ["before", "after"])
@pytest.mark.parametrize("fault", ["dropped", "server error"])
def test_a_reply_without_a_clear_answer_is_never_sent_again(stage, install, drain, when, fault):
    comment, writes = stage.ask(QUESTION), []
    stage.watch()
    reply = approve(install, comment)

    def strike(request):
        if request.method == "POST":
            writes.append(request)
            raise Dropped if fault == "dropped" else stage.server_error()

    setattr(stage.fake, when, strike)
    drain()
    assert len(writes) == 1
    assert stage.fake.owner_replies(comment) == [OIL] * (when == "after")
    assert actions.get(install.db, reply.id).state == (
        State.DONE if when == "after" else State.UNKNOWN
    )


@pytest.mark.parametrize("event", ["already-replied", "edited", "gone", "closed"])
def test_what_happened_since_the_tap_stops_the_reply(stage, install, drain, event):
    comment = stage.ask(QUESTION)
    stage.watch()
    reply = approve(install, comment)
    if event == "already-replied":
        stage.answer_by_hand(comment, "By hand")
    elif event == "edited":
        comment.text = "Is it safe for a baby?"
    elif event == "gone":
        stage.fake.delete(comment)
    else:
        comment.can_reply, comment.hidden = False, stage.name == "instagram"
    drain()
    assert OIL not in stage.fake.owner_replies(comment)
    assert actions.get(install.db, reply.id).reason == event


def test_a_reply_that_viewers_cannot_see_is_reported_and_not_repeated(stage, install, drain):
    comment, stage.fake.hides_replies = stage.ask(QUESTION), True
    stage.watch()
    approve(install, comment)
    drain()
    assert len(notices_of(install, "hidden_reply")) == 1
    assert stage.fake.owner_replies(comment) == [OIL]


def test_replies_wait_through_a_lapsed_sign_in_and_the_owner_is_told_once(stage, install, drain):
    comment = stage.ask(QUESTION)
    stage.watch()
    reply = approve(install, comment)
    stage.end_sign_in()
    drain()
    pull(install, now=True)
    assert actions.get(install.db, reply.id).state == State.WAITING
    [told] = notices_of(install, "problem")
    assert problem_key(stage.name, Trouble.SIGN_IN) in told


def test_replies_wait_through_a_limit_and_then_go_out(stage, install, drain, later):
    comment = stage.ask(QUESTION)
    stage.watch()
    approve(install, comment)
    stage.fake.before = lambda request: (_ for _ in ()).throw(stage.limit_error())
    drain()
    stage.fake.before = lambda request: None
    later(days=1)
    drain()
    assert stage.fake.owner_replies(comment) == [OIL]


def test_a_forgotten_clip_stays_away_and_if_watched_again_gets_no_second_reply(
    stage, install, drain, later
):
    comment = stage.ask(QUESTION)
    stage.watch()
    approve(install, comment)
    drain()
    forgetting.forget(install, clip_of(stage).id)
    stage.ask("Lovely")
    later(days=8)
    pull(install, now=True)
    assert not stored(install)
    comment.replies[0].hidden = True
    watching.watch(install, stage.clip_link)
    later(days=8)
    catch_up(install)
    with pytest.raises(RefusedError, match="already-handled"):
        approve(install, comment)
