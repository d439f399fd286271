"""Connecting Facebook and Instagram, answering there, and erasing what they gave."""

import time

import pytest

from faq_store import answers, collections, groups, model_versions, preferences
from faq_store.actions import ActionKind
from jobs.platforms.meta import access
from jobs.posting import moderating
from tests.fakes import meta
from tests.fakes.stages import STAGES, on_disk
from tests.helpers import BUTTER, FREEZE, OIL, OWNER, catch_up, stored

TOKENS = {"facebook": meta.USER_TOKEN, "instagram": meta.INSTAGRAM_TOKEN}


@pytest.fixture(params=TOKENS)
def stage(request, install, later):
    return STAGES[request.param](install, request.getfixturevalue(request.param))


async def answer_and_post(owner, install, drain):
    catch_up(install)
    card = (await owner.say("/inbox"))[-1]
    await owner.say(OIL, to=card)
    await owner.tap("Reply to 1")
    await drain()
    return card


async def test_from_the_checklist_to_a_posted_reply(owner, install, telegram, stage, drain):
    comment = stage.ask(BUTTER[0])
    await owner.say("/connect")
    assert "Meta app of your own" in (await owner.tap(stage.platform.traits.title)).text
    assert "Its comments reach me" in (await owner.say(f" {TOKENS[stage.name]}\n")).text
    await answer_and_post(owner, install, drain)
    assert stage.fake.owner_replies(comment) == [OIL]
    assert stage.secret in install.settings.file.read_text()
    assert meta.USER_TOKEN not in install.settings.file.read_text()
    assert b"ForTestsOnly" not in on_disk(install)
    assert not [m for m in telegram.messages.values() if "ForTestsOnly" in m.text]
    assert "% of its allowance" in (await owner.say("/outbox")).text


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (
            lambda f: f.scopes.remove("pages_manage_engagement"),
            "lacks these permissions: pages_man",
        ),
        (lambda f: f.tokens.update({meta.USER_TOKEN: time.time() + 3600}), "would soon expire"),
        (lambda f: f.tokens.update({meta.USER_TOKEN: 1}), "does not accept the token"),
        (lambda f: f.pages.clear(), "business_management"),
        (lambda f: f.pages[0]["tasks"].remove("MODERATE"), "Your role"),
    ],
)
async def test_a_facebook_token_that_would_fail_is_refused_by_its_cause(
    owner, install, facebook, spoil, said
):
    spoil(facebook)
    assert said in (await owner.say(meta.USER_TOKEN)).text
    assert not access.account(install, "facebook")


async def test_an_account_that_is_no_tester_is_told_so(owner, install, instagram):
    instagram.is_tester = False
    assert "not yet a tester" in (await owner.say(meta.INSTAGRAM_TOKEN)).text
    assert not access.account(install, "instagram")


@pytest.mark.parametrize(
    ("fault", "said"), [("in_development", "still in development"), ("may_read", "permission")]
)
async def test_a_silent_failure_is_the_next_step_until_it_is_mended(
    bot, owner, install, stage, fault, said
):
    stage.ask(BUTTER[0])
    setattr(stage.fake, fault, not getattr(stage.fake, fault))
    assert said in (await owner.say(TOKENS[stage.name])).text
    assert said not in (await bot.work()).text
    await bot.restart()
    assert said in (await owner.tap("Check again")).text
    setattr(stage.fake, fault, not getattr(stage.fake, fault))
    assert "Its comments reach me" in (await owner.tap("Check again")).text
    await bot.work()
    assert len(stored(install)) == 1


async def test_with_no_comment_to_check_by_it_says_so(owner, stage):
    assert "could not check" in (await owner.say(TOKENS[stage.name])).text


async def test_of_several_pages_one_is_chosen_and_the_others_token_is_not_kept(
    owner, install, facebook
):
    facebook.pages.insert(
        0, facebook.pages[0] | {"id": "1", "name": "Other", "access_token": "zzz"}
    )
    [choice] = await owner.say(meta.USER_TOKEN)
    await owner.tap(meta.PAGE_NAME)
    assert "zzz" not in install.settings.file.read_text()
    assert "paste it again" in (await owner.tap("Other", choice)).text
    del facebook.pages[1]
    assert "another account" in (await owner.say(meta.USER_TOKEN)).text
    assert access.account(install, "facebook").channel_id == meta.PAGE


async def test_the_instagram_token_is_renewed_for_as_long_as_the_bot_runs(
    bot, owner, install, instagram, later
):
    await owner.say(meta.INSTAGRAM_TOKEN)
    for _ in range(75):
        later(days=2)
        await bot.work("sign-in")
    assert 15 < len(instagram.tokens) < 25
    instagram.comment("Lovely")
    assert catch_up(install).new == 1


async def test_renewal_that_keeps_failing_is_told_once_while_there_is_time(
    bot, owner, instagram, later
):
    await owner.say(meta.INSTAGRAM_TOKEN)
    instagram.is_tester, told = False, []
    for _ in range(10):
        later(days=5)
        told += await bot.work("sign-in")
    assert ["renew" in message.text for message in told] == [True]


async def test_an_update_of_posted_replies_is_offered_only_where_one_can_be_edited(
    owner, install, stage, drain
):
    comment = stage.ask(BUTTER[0])
    stage.watch()
    card = await answer_and_post(owner, install, drain)
    await owner.press(card, "ask_for_answer:1")
    labels = (await owner.say("Use 90 ml.")).labels
    assert ("Update those 1" in labels) == (stage.name == "facebook")
    if stage.name == "facebook":
        await owner.tap("Update those 1")
    await drain()
    assert stage.fake.owner_replies(comment) == ["Use 90 ml." if stage.name == "facebook" else OIL]


async def test_a_comment_is_hidden_shown_and_removed_but_nobody_is_banned(
    owner, install, stage, drain
):
    spam = stage.ask("Buy followers")
    stage.watch()
    catch_up(install)
    shown = [moderating.Shown(stored(install)[spam.id].id, 1)]
    assert not moderating.take_down(install, OWNER, ActionKind.BAN, shown).actions
    [hide] = moderating.take_down(install, OWNER, ActionKind.HIDE, shown).actions
    await drain()
    assert spam.hidden
    moderating.show_again(install, OWNER, [hide.id])
    await drain()
    assert not spam.hidden
    moderating.take_down(install, OWNER, ActionKind.REMOVE, shown)
    await drain()
    assert not stage.fake.comments


async def test_disconnecting_erases_comments_and_keeps_answers_and_no_reply_is_doubled(
    owner, install, stage, drain
):
    db, comment = install.db, stage.fake.comment(BUTTER[0], author="Zanzibar")
    stage.describe("Fluffy pancakes\nwith quince")
    stage.watch()
    await answer_and_post(owner, install, drain)
    stage.ask("Where is that marzipan mould from?")
    stage.fake.comment("Is that a kumquat?", stage.fake.publish("Rhubarb tart"))
    catch_up(install)
    preferences.ACTIVE_MODEL.set(db, model_versions.add(db, "v", install.encoder.name, 1))
    install.version_folder("v").mkdir(parents=True)
    db["votes"].insert({"comment_id": 1, "person_id": 1, "by_owner": 1, "label": "tools", "at": 0})
    assert "Your answers stay" in (await owner.say("/disconnect")).text
    assert stored(install)
    await owner.tap("Disconnect and erase")

    assert not stored(install)
    left = on_disk(install) + install.settings.file.read_bytes()
    for trace in ("Zanzibar", "marzipan", "kumquat", "Rhubarb", "quince", comment.id, stage.secret):
        assert trace.encode() not in left
    assert not (model_versions.every(db) or install.version_folder("v").exists())
    [clip] = collections.on_platform(db, stage.name)
    [group] = groups.answered_for(db, clip.id)
    assert [wording.text for wording in answers.current(db, group.id)] == [OIL]

    comment.replies[0].hidden, again = True, stage.ask(BUTTER[0])
    await owner.say(TOKENS[stage.name])
    catch_up(install)
    await owner.say("/suggestions")
    await owner.tap("Use")
    await drain()
    assert [stage.fake.owner_replies(c) for c in (comment, again)] == [[OIL], [OIL]]


async def test_with_several_accounts_disconnect_asks_which(owner, install, stage, youtube):
    other = STAGES["youtube"](install, youtube)
    kept, _ = other.ask(BUTTER[0]), stage.ask(BUTTER[0])
    other.watch()
    stage.watch()
    assert (await owner.say("/disconnect")).labels == ["YouTube", stage.platform.traits.title]
    await owner.tap(stage.platform.traits.title)
    await owner.tap("Disconnect and erase")
    assert other.platform.account()
    assert list(stored(install)) == [kept.id]


@pytest.mark.parametrize("named", [True, False])
async def test_a_viewer_is_erased_on_request_and_not_read_again(
    owner, install, stage, later, named
):
    stage.fake.names_authors = named
    first, second = (stage.fake.comment(t, author="Zanzibar") for t in ("Is it a kumquat?", "Nice"))
    other = stage.ask(FREEZE[0])
    stage.watch()
    catch_up(install)
    await owner.say(f"/forget #{stored(install)[first.id].id}")
    await owner.tap("Erase")
    assert b"kumquat" not in on_disk(install)
    later(days=8)
    catch_up(install)
    assert stored(install).keys() == ({other.id} if named else {other.id, second.id})
