"""Drafts from the description and from other clips, and one answer for several clips."""

import pytest

from faq_store import answers, collections, drafting, erasing, groups
from jobs.curation.answering import delete_wording, save_answer
from jobs.platforms.incoming import Incoming
from tests.fakes.youtube import CLIP
from tests.helpers import BUTTER, OWNER, add_comments, group_of, sign_in, stored, watch

DESCRIPTION = "2 eggs\n- 80 g butter\nFry for 2 minutes a side."
HOW_MUCH, OVEN, FAN = "How much butter do you use?", "Which oven do you use?", "A small fan oven."


@pytest.fixture
def show(owner):
    async def run(kind, row):
        [anchor] = await owner.say("/help")
        return await owner.press(anchor, f"show_{kind}:{row.id}")

    return run


@pytest.fixture
def asked(install, youtube, owner):
    """A viewer's comment on a watched clip that has the description."""

    def run(text):
        youtube.videos[CLIP].description = DESCRIPTION
        remote = youtube.comment(text)
        sign_in(install)
        watch(install)
        return remote, stored(install)[remote.id]

    return run


def saved(install, comment):
    return [wording.text for wording in answers.current(install.db, group_of(install, comment).id)]


def describe(install, comment, text):
    collections.describe(install.db, comment.collection_id, text)


async def test_a_line_of_the_description_is_one_tap_from_being_the_reply(
    owner, youtube, asked, show, drain
):
    remote, comment = asked(HOW_MUCH)
    assert "from the clip's description:\n80 g butter" in (await show("comment", comment)).text
    await drain(rounds=1)
    assert youtube.owner_replies(remote) == []
    assert "Undo" in (await owner.tap("Use the draft")).labels
    await drain(rounds=1)
    assert youtube.owner_replies(remote) == ["80 g butter"]


async def test_a_question_that_no_line_answers_gets_no_draft_and_no_model_buttons(
    install, asked, show
):
    _, comment = asked("ใช้น้ำมันแทนเนยได้ไหม")
    for seen in (await show("comment", comment), await show("group", group_of(install, comment))):
        assert "80 g" not in seen.text
        assert not {"Use the draft", "Draft", "Translate"} & set(seen.labels)


async def test_a_draft_whose_line_has_changed_is_out_of_date(install, owner, asked, show):
    _, comment = asked(HOW_MUCH)
    await show("comment", comment)
    describe(install, comment, DESCRIPTION.replace("80", "60"))
    assert "out of date" in (await owner.tap("Use the draft")).text


async def test_a_draft_never_replaces_an_answer_written_since(install, owner, asked, show):
    _, comment = asked(HOW_MUCH)
    await show("group", group_of(install, comment))
    save_answer(install.db, OWNER, group_of(install, comment).id, "About half a pack.")
    assert "out of date" in (await owner.tap("Use the draft")).text
    assert saved(install, comment) == ["About half a pack."]


async def test_the_owner_is_told_which_answers_rest_on_a_changed_line(
    bot, install, owner, asked, show
):
    _, comment = asked(HOW_MUCH)
    await show("group", group := group_of(install, comment))
    await owner.tap("Use the draft")
    assert saved(install, comment) == ["80 g butter"]
    groups.start_automatic(install.db, group.id, OWNER.id)

    describe(install, comment, DESCRIPTION.replace("2 eggs", "3 eggs"))
    assert "has changed" not in (await bot.work("drafts")).text
    assert group_of(install, comment).auto_reply_by

    describe(install, comment, DESCRIPTION.replace("80", "70"))
    describe(install, comment, DESCRIPTION.replace("80", "60"))
    told = await bot.work("drafts")
    assert "Was: 80 g butter\nNow: 60 g butter" in told.text
    assert not group_of(install, comment).auto_reply_by
    assert "Delete 1" in (await owner.tap("Edit 1")).labels
    assert "has changed" not in (await bot.work("drafts")).text


@pytest.mark.parametrize(
    ("question", "answer"),
    [(HOW_MUCH, "Eighty grams."), (BUTTER[0], "Swap the 80 g butter for oil.")],
)
async def test_an_answer_that_rewords_or_holds_the_line_counts(
    bot, install, asked, question, answer
):
    _, comment = asked(question)
    save_answer(install.db, OWNER, group_of(install, comment).id, answer)
    describe(install, comment, "2 eggs")
    assert answer in (await bot.work("drafts")).text


def test_an_erased_description_leaves_no_copy(install, asked):
    _, comment = asked(HOW_MUCH)
    erasing.strip_clip(install.db, comment.collection_id)
    assert drafting.earlier_descriptions(install.db) == []


async def test_an_answer_on_another_clip_is_a_draft_while_it_stands(bot, install, owner, show):
    [here], [there] = add_comments(install, OVEN), add_comments(install, OVEN, clip="scones")
    [unrelated] = add_comments(install, BUTTER[0], clip="scones")
    wording_id = save_answer(install.db, OWNER, group_of(install, here).id, FAN).wording_id
    await bot.work("drafts")
    assert FAN not in (await show("comment", unrelated)).text
    seen = await show("comment", there)
    assert "from your answer on pancakes" in seen.text
    assert FAN in seen.text
    delete_wording(install.db, OWNER, wording_id)
    assert "out of date" in (await owner.tap("Use the draft")).text
    assert FAN not in (await show("comment", there)).text


@pytest.mark.parametrize(("reply", "offered"), [(FAN, True), (f"Hi Sam, {FAN}", False)])
async def test_a_past_reply_is_a_draft_unless_it_was_personal(bot, install, show, reply, offered):
    [here], [there] = add_comments(install, OVEN), add_comments(install, OVEN, clip="scones")
    install.db["comments"].update(here.id, {"owner_reply": reply})
    await bot.work("drafts")
    assert (FAN in (await show("group", group_of(install, there))).text) == offered


@pytest.fixture
async def three_clips(bot, install, owner):
    found = [add_comments(install, OVEN, clip=clip)[0] for clip in ("buns", "scones", "tarts")]
    add_comments(install, Incoming(OVEN, "again", clip="buns"), BUTTER[0])
    await bot.work("drafts")
    await owner.say("/inbox")
    listed = await owner.tap("Asked on several clips")
    assert (listed.text.count(OVEN), BUTTER[0] in listed.text) == (1, False)
    assert "3 clips, 4 waiting" in listed.text
    choosing = await owner.tap(OVEN, on=listed[0])
    assert not [label for label in choosing.labels if "☑" in label]
    return found


async def test_one_answer_for_the_chosen_clips(install, owner, three_clips):
    await owner.tap("1. buns")
    await owner.tap("3. tarts")
    await owner.tap("Answer for the 2 ticked")
    offered = (await owner.say(FAN)).text
    assert [saved(install, comment) for comment in three_clips] == [[FAN], [], [FAN]]
    assert ("tarts" in offered, "scones" in offered) == (True, False)
    await owner.say("/undo")
    assert [saved(install, comment) for comment in three_clips] == [[], [], []]


async def test_one_answer_for_all_clips_spares_one_answered_meanwhile(install, owner, three_clips):
    await owner.tap("Answer for all clips")
    save_answer(install.db, OWNER, group_of(install, three_clips[2]).id, "A wood oven.")
    offered = (await owner.say(FAN)).text
    assert ("buns" in offered, "scones" in offered) == (True, True)
    assert [saved(install, comment) for comment in three_clips] == [[FAN], [FAN], ["A wood oven."]]
    assert group_of(install, three_clips[0]).everywhere
    await owner.say("/undo")
    assert [saved(install, comment) for comment in three_clips] == [[], [], ["A wood oven."]]
    assert len({group_of(install, comment).id for comment in three_clips}) == 3
