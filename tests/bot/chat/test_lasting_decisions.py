"""What a person decided outlives the comment's text, an Undo elsewhere, and a restore."""

import pytest

from faq_store import answers, collections, groups, people
from faq_store.people import Person, Role
from jobs.publishing import faq
from jobs.upkeep.backups import back_up, restore
from tests.fakes.youtube import CLIP, Video, error
from tests.helpers import (
    BUTTER,
    FREEZE,
    OIL,
    OWNER,
    catch_up,
    group_of,
    question_of,
    sign_in,
    stored,
    watch,
)


@pytest.fixture
def private_for_an_hour(install, youtube, later):
    def run():
        for privacy in ("private", "public"):
            youtube.videos[CLIP].privacy = privacy
            later(3601)
            catch_up(install)
            if privacy == "private":
                meanwhile = stored(install)
        return meanwhile

    return run


@pytest.fixture
def restored(bot, install):
    async def run(backup, *, into_empty_home=False):
        if into_empty_home:
            install.close()
            for path in install.home.glob("clipfaq.db*"):
                path.unlink()
        restore(install, backup)
        people.admit(install.db, OWNER, Role.OWNER)
        await bot.restart()

    return run


def shown(install, key=CLIP):
    [clip] = collections.matching(install.db, key)
    return sorted(entry.group.title for entry in faq.public_entries(install.db, clip))


@pytest.mark.parametrize("event", ["relabel", "forget", "private"])
async def test_a_comment_that_has_its_reply_does_not_wait_again(
    owner, install, youtube, drain, private_for_an_hour, event
):
    comment = youtube.comment(BUTTER[0])
    youtube.comment(FREEZE[0], to=comment)
    youtube.hides_replies = True
    sign_in(install)
    watch(install)
    number = stored(install)[comment.id].id
    [card] = await owner.say("/help")
    await owner.press(card, f"ask_for_own_words:{number}")
    await owner.say("Sorry, oil burns in this one.")
    await owner.tap("Use")
    await drain()
    if event == "relabel":
        for label in ("other", "ingredients"):
            await owner.say(f"/relabel {number} {label}")
    elif event == "forget":
        await owner.say("/forget fluffy")
        await owner.tap("Erase")
    else:
        assert not private_for_an_hour()
    watch(install)
    assert not question_of(install, stored(install)[comment.id]).waiting
    assert [group.title for group in groups.inbox(install.db, 9)] == [FREEZE[0]]


async def test_labels_and_refusals_outlast_a_private_clip(
    owner, install, youtube, posted, private_for_an_hour
):
    await posted()
    refused, relabelled = youtube.comment(BUTTER[0]), youtube.comment(FREEZE[0])
    catch_up(install)
    await owner.say("/suggestions")
    await owner.tap("Not this")
    before = stored(install)
    await owner.say(f"/relabel {before[relabelled.id].id} tools")
    catch_up(install)
    assert private_for_an_hour().keys().isdisjoint({refused.id, relabelled.id})
    back = stored(install)[relabelled.id]
    assert (back.id, back.label) == (before[relabelled.id].id, "tools")
    assert question_of(install, stored(install)[refused.id]).waiting
    assert "No suggested reply" in (await owner.say("/suggestions")).text


async def test_a_reply_on_a_private_clip_is_not_taken_for_retracted(
    owner, install, youtube, posted, drain
):
    _, card = await posted()
    youtube.videos[CLIP].privacy = "private"
    await owner.press(card, "retract:1")
    assert "do it by hand" in (await drain()).text
    assert groups.get(install.db, 1).waiting == 0


def test_downtime_and_two_failed_requests_delete_nothing(install, youtube, later):
    youtube.comment(BUTTER[0])
    watch(install)

    def fail(_):
        raise error(503, "backendError")

    youtube.before = fail
    for days in (26, 14):
        later(days=days)
        catch_up(install)
    assert stored(install)
    for _ in range(24):
        later(3600)
        catch_up(install)
    assert not stored(install)


async def test_undo_takes_back_what_use_taught(owner, install, youtube, posted):
    await posted()
    text = "What can I use instead of butter for 3 people?"
    youtube.comment(text)
    catch_up(install)
    before = (await owner.say(f"/ask {text}")).text
    await owner.say("/suggestions")
    await owner.tap("Use")
    assert (await owner.say(f"/ask {text}")).text != before
    await owner.tap("Undo")
    assert (await owner.say(f"/ask {text}")).text == before
    assert answers.get(install.db, 1).uses == 1


async def test_undo_names_what_it_undid_and_refuses_after_anothers_change(
    bot, owner, install, youtube, answered
):
    frozen = youtube.comment(FREEZE[0])
    for text in BUTTER:
        youtube.comment(text)
    [card] = await answered()
    group = group_of(install, stored(install)[frozen.id])
    await owner.press(card, f"ask_for_answer:{group.id}")
    await owner.say("They keep for a month.")
    people.admit(install.db, Person(2, "Second", Role.OWNER), Role.OWNER)
    second = bot.phone(2, "Second")
    await second.press((await second.say("/help"))[0], f"ask_for_title:{group.id}")
    await second.say("Freezing")
    assert "no longer be undone" in (await owner.say("/undo")).text
    assert install.db["groups"].count_where("answered") == 2
    await second.say("/undo")
    assert FREEZE[0] in (await owner.say("/undo")).text
    assert not groups.get(install.db, group.id).answered


async def test_after_a_restore_retract_deletes_the_reply_that_it_names(
    bot, owner, install, youtube, automatic, repeat, restored, drain, later
):
    await automatic()
    backup = back_up(install)
    comment = await repeat()
    later(3600)
    await bot.work()
    await restored(backup)
    await owner.say("/resume")
    await owner.tap("Retract 1")
    await drain()
    replied = [c for c in youtube.comments.values() if not c.parent and c.replies]
    assert len(replied) == 5
    assert comment not in replied


async def test_after_a_restore_into_an_empty_home_an_old_use_is_out_of_date(
    owner, install, youtube, restored, drain
):
    for text in (BUTTER[0], FREEZE[0]):
        youtube.comment(text)
    sign_in(install)
    watch(install)
    backup, cards = back_up(install), []
    for comment in stored(install).values():
        if cards:
            await restored(backup, into_empty_home=True)
            await owner.say("/resume")
        await owner.press((await owner.say("/help"))[0], f"ask_for_own_words:{comment.id}")
        cards += await owner.say(f"A reply to number {comment.id}.")
    assert "out of date" in (await owner.tap("Use", on=cards[0])).text
    await drain()
    assert not youtube.calls["POST", "comments"]


@pytest.mark.parametrize("event", ["undo", "restore", "publish again"])
async def test_what_was_withheld_needs_a_tick(owner, install, youtube, restored, event):
    watch(install)
    for question in (BUTTER[0], FREEZE[0]):
        await owner.say("/add")
        await owner.tap("Fluffy")
        await owner.say(question)
        [*_, card] = await owner.say(f"An answer to: {question}")
    await owner.press(card, "preview_faq:1")
    await owner.tap("Publish 2")
    await owner.press(card, "ask_for_title:2")
    await owner.say("Freezing")
    backup = back_up(install)
    assert shown(install) == [BUTTER[0], "Freezing"]
    await owner.press(card, "preview_faq:1")
    await owner.tap("☑ 2.")
    await owner.tap("Publish 1")
    if event == "undo":
        for _ in range(2):
            await owner.say("/undo")
    elif event == "restore":
        await restored(backup)
    else:
        [preview] = await owner.press(card, "preview_faq:1")
        await owner.tap("Publish 1", on=preview)
    assert shown(install) == [BUTTER[0]]


async def test_publishing_is_by_clip(owner, install, youtube):
    youtube.videos["waffles0001"] = Video("Waffles")
    watch(install)
    watch(install, "youtu.be/waffles0001")
    for question in (BUTTER[0], FREEZE[0]):
        await owner.say("/add")
        await owner.tap("All clips")
        await owner.say(question)
        [*_, card] = await owner.say(f"An answer to: {question}")
    await owner.press(card, "preview_faq:1")
    await owner.tap("☑ 2.")
    await owner.tap("Publish 1")
    await owner.press(card, "preview_faq:2")
    await owner.tap("Publish 2")
    assert (shown(install), shown(install, "waffles0001")) == (
        [BUTTER[0]],
        sorted([BUTTER[0], FREEZE[0]]),
    )


async def test_forget_leaves_nothing_in_a_backup(bot, owner, install, posted):
    comment, card = await posted()
    await owner.press(card, "preview_faq:1")
    token = (await owner.tap("Publish 1")).text.rpartition("start=")[2]
    viewer = bot.phone(9, "Viewer")
    await viewer.say(f"/start {token}")
    assert OIL in (await viewer.say(f"{BUTTER[0]}!")).text
    await owner.say("/forget fluffy")
    await owner.tap("Erase")
    copy = back_up(install).read_bytes()
    assert [
        text for text in (OIL, "butter", comment.id, CLIP, "Fluffy") if text.encode() in copy
    ] == []
