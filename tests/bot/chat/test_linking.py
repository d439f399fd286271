"""One set of answers for a clip that is posted in several places."""

import pytest

from faq_store import answers, collections, groups, links, publications
from jobs.curation import linking
from jobs.ingest import forgetting
from jobs.posting.elsewhere import points_at_its_clip
from jobs.posting.offers import suggested_offers
from tests.fakes import meta
from tests.fakes.stages import STAGES, WITH_CLIPS
from tests.helpers import BUTTER, OIL, OWNER, catch_up, group_of, stored


@pytest.fixture
def stages(request, install, later):
    """The same clip in three places, with the same question under each."""
    found = [STAGES[name](install, request.getfixturevalue(name)) for name in WITH_CLIPS]
    for stage in found:
        stage.first = stage.ask(BUTTER[0])
        stage.watch()
        [stage.stored] = collections.on_platform(install.db, stage.name)
    catch_up(install)
    return found


@pytest.fixture
def agree(bot, owner, install):
    async def run():
        await bot.work()
        await owner.tap("Look at them")
        await owner.tap("Link 3")
        catch_up(install)

    return run


def group_at(install, stage):
    return group_of(install, stored(install)[stage.first.id])


async def write_answer(owner, install, stage, text=OIL):
    [card] = await owner.press(
        (await owner.say("/help"))[0], f"show_group:{group_at(install, stage).id}"
    )
    seen = await owner.say(text, to=card)
    catch_up(install)
    return seen


def cautions(install):
    sources = {comment.id: comment.source for comment in stored(install).values()}
    return {sources[o.comment_id]: list(o.cautions) for o in suggested_offers(install, 20)}


async def test_nothing_is_shared_until_the_owner_agrees_and_then_one_answer_serves_all(
    owner, install, stages, agree, drain
):
    assert len({group_at(install, stage).id for stage in stages}) == 3
    await agree()
    assert len({group_at(install, stage).id for stage in stages}) == 1
    assert "Instagram 1" in (await owner.say("/inbox")).text
    offered = await write_answer(owner, install, stages[0])
    assert all(f"{name} · Fluffy pancakes" in offered.text for name in ("YouTube", "Facebook"))
    await owner.tap("Reply to 3")
    await drain()
    assert [stage.fake.owner_replies(stage.first) for stage in stages] == [[OIL]] * 3


async def test_an_earlier_answer_is_offered_on_the_linked_clips(owner, install, stages, agree):
    await write_answer(owner, install, stages[2])
    assert cautions(install).keys() == {"instagram"}
    await agree()
    assert cautions(install) == {name: [] for name in WITH_CLIPS}


async def test_a_refused_pair_is_not_proposed_again(bot, owner, install, stages, later):
    await bot.work()
    await owner.tap("Look at them")
    await owner.tap("None is the same")
    later(days=2)
    assert "same clip" not in (await bot.work()).text
    assert not links.proposed(install.db, 9)
    assert len(links.family(install.db, stages[0].stored.id)) == 1


async def test_undo_parts_them_again(owner, install, stages, agree):
    await agree()
    assert "linking clips" in (await owner.say("/undo")).text
    catch_up(install)
    assert [group_at(install, s).collection_id for s in stages] == [s.stored.id for s in stages]


async def test_unlinking_stops_what_was_on_its_way_and_loses_no_answer(
    owner, install, stages, agree, drain
):
    await agree()
    await write_answer(owner, install, stages[0])
    group = group_at(install, stages[0])
    publications.show(install.db, stages[1].stored.id, group.id, group.title)
    [sent] = await owner.tap("Reply to 3") and await owner.say("/help")
    await owner.press(sent, f"show_clip:{stages[1].stored.id}")
    await owner.tap("Same clip elsewhere")
    await owner.tap("Unlink: Facebook")
    await drain()
    catch_up(install)
    assert [stage.fake.owner_replies(stage.first) for stage in stages] == [[OIL], [], [OIL]]
    assert not cautions(install)
    assert group_at(install, stages[1]).waiting == 1
    assert not publications.on_clip(install.db, stages[1].stored.id)[group.id].shown
    await owner.say("/undo")
    catch_up(install)
    assert cautions(install).keys() == {"facebook"}


async def test_two_that_the_bot_cannot_tell_are_linked_by_hand(owner, install, stages):
    stages[1].fake.publish("Sunday morning")
    catch_up(install)
    await owner.press((await owner.say("/help"))[0], f"show_clip:{stages[0].stored.id}")
    [card] = await owner.tap("Same clip elsewhere")
    assert (await owner.say("sunday", to=card)).labels == ["Facebook · Sunday morning"]
    await owner.tap("Sunday morning")
    assert len(links.family(install.db, stages[0].stored.id)) == 2


@pytest.mark.parametrize("before_the_link", [True, False])
async def test_a_wording_with_a_time_is_not_assumed_to_fit_until_it_has_been_sent_there(
    owner, install, stages, agree, before_the_link
):
    if not before_the_link:
        await agree()
    await write_answer(owner, install, stages[0], "I show the swap at 3:20.")
    if before_the_link:
        await agree()
    doubted = {name for name, found in cautions(install).items() if "elsewhere" in found}
    assert doubted == set(WITH_CLIPS[before_the_link:])
    question = install.db["questions"].rows_where("collection_id = ?", [stages[1].stored.id])
    await owner.press((await owner.say("/help"))[0], f"show_offer:{next(question)['id']}")
    await owner.tap("Use")
    stages[1].ask(BUTTER[0])
    catch_up(install)
    assert (cautions(install)["facebook"], cautions(install)["instagram"]) == ([], ["elsewhere"])


async def test_so_it_is_for_an_answer_used_on_all_clips(owner, install, stages):
    await write_answer(owner, install, stages[0], "The swaps are in the description.")
    groups.set_everywhere(install.db, group_at(install, stages[0]).id, everywhere=True)
    collections.ask_rematch(install.db, None)
    catch_up(install)
    assert cautions(install) == {
        "youtube": [],
        "facebook": ["elsewhere"],
        "instagram": ["elsewhere"],
    }


@pytest.mark.parametrize("event", ["link", "connect"])
async def test_consent_to_reply_unseen_does_not_spread(owner, install, facebook, automatic, event):
    db = install.db
    if event == "link":
        STAGES["facebook"](install, facebook).watch()
    await automatic()
    if event == "link":
        linking.link(db, OWNER, [[clip.id for clip in links.candidates(db)]])
    else:
        db["groups"].update(1, {"everywhere": 1})
        await owner.say(meta.USER_TOKEN)
    assert not groups.get(db, 1).auto_reply_by


async def test_forgetting_one_of_them_leaves_the_others_their_answer(owner, install, stages, agree):
    await agree()
    await write_answer(owner, install, stages[0])
    home = group_at(install, stages[0]).collection_id
    forgetting.forget(install, home)
    catch_up(install)
    for stage in (stage for stage in stages if stage.stored.id != home):
        assert [w.text for w in answers.current(install.db, group_at(install, stage).id)] == [OIL]
    assert len(stored(install)) == len(cautions(install)) == 2


@pytest.mark.parametrize(
    "text",
    [
        "See 12:05",
        "It's in the description!",
        "Around the 3 minute mark",
        "The link is below",
        "Check the pinned comment",
        "ดูนาทีที่ 3 ได้เลยค่ะ",
        "สูตรอยู่ใต้คลิปนะคะ",
        "더보기란에 있어요",
        "3분 20초에 나와요",
    ],
)
def test_these_point_at_their_clip(text):
    assert points_at_its_clip(text)


@pytest.mark.parametrize(
    "text",
    [OIL, "Bake 10 minutes in a hot oven", "Water and rice 1:2", "อบ 20 นาทีค่ะ", "10분 끓이세요"],
)
def test_these_do_not(text):
    assert not points_at_its_clip(text)
