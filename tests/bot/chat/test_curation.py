import pytest

from faq_store import answers, comments, groups
from jobs.curation.answering import save_answer
from tests.helpers import BUTTER, FREEZE, OIL, OWNER, add_comments, group_of, question_of


@pytest.fixture
def card(owner, install):
    async def open_card(comment):
        anchor = (await owner.say("/settings"))[0]
        return (await owner.press(anchor, f"show_group:{group_of(install, comment).id}"))[0]

    return open_card


def wordings(install, comment):
    return [wording.text for wording in answers.current(install.db, group_of(install, comment).id)]


async def test_a_merge_outlasts_regrouping_keeps_old_buttons_and_can_be_undone(
    bot, owner, install, card
):
    butter, frozen = add_comments(install, BUTTER[0], FREEZE[0])
    old_card = await card(frozen)
    await owner.tap("More")
    assert BUTTER[0] in (await owner.tap("Merge with")).text
    await owner.tap("instead of butter")
    add_comments(install, "Which oven do you use?")
    assert group_of(install, butter) == group_of(install, frozen)
    assert BUTTER[0] in (await owner.tap("See all", on=old_card)).text

    assert "merging" in (await owner.say("/undo")).text
    await bot.work("sort")
    assert [group_of(install, c).asked for c in (butter, frozen)] == [1, 1]


async def test_merging_two_answered_groups_loses_no_wording(owner, install, card):
    butter, frozen = add_comments(install, BUTTER[0], FREEZE[0])
    save_answer(install.db, OWNER, group_of(install, butter).id, OIL)
    for text in ("They freeze for a month.", "แช่แข็งได้หนึ่งเดือน"):
        save_answer(install.db, OWNER, group_of(install, frozen).id, text)
    await owner.press(
        await card(frozen), f"merge:{group_of(install, frozen).id}:{group_of(install, butter).id}"
    )
    assert wordings(install, frozen) == [OIL, "แช่แข็งได้หนึ่งเดือน"]
    await owner.tap("More")
    assert "They freeze for a month." in (await owner.tap("History")).text
    await owner.say("/undo")
    assert wordings(install, frozen) == ["They freeze for a month.", "แช่แข็งได้หนึ่งเดือน"]


async def test_a_split_outlasts_later_comments(owner, install, card):
    added = add_comments(install, *BUTTER)
    await card(added[0])
    await owner.tap("Wrong group")
    await owner.tap(BUTTER[1][:20])
    await owner.tap(BUTTER[2][:20])
    await owner.tap("Take out 2")
    add_comments(install, "No butter here, what can I use?")
    first, second, third = (group_of(install, comment).id for comment in added)
    assert first != second == third


async def test_a_comment_can_be_moved_or_put_on_its_own(owner, install, card):
    first, second, frozen = add_comments(install, *BUTTER[:2], FREEZE[0])
    await card(first)
    await owner.tap("Wrong group")
    await owner.tap(BUTTER[1][:20])
    await owner.tap("Take out 1")
    await owner.tap("freeze")
    assert group_of(install, second) == group_of(install, frozen)
    await owner.say("/undo")
    assert group_of(install, second) == group_of(install, first)

    await owner.press(await card(first), f"pick_new_group:{question_of(install, second).id}")
    await owner.tap("A group of its own")
    add_comments(install, "Which oven do you use?")
    assert group_of(install, second).asked == 1


async def test_rename_ignore_and_snooze(bot, owner, install, card, later):
    butter, frozen = add_comments(install, BUTTER[0], FREEZE[0])
    await card(butter)
    await owner.tap("More")
    await owner.tap("Rename")
    await owner.say("Butter swaps")
    await owner.tap("Ignore")
    await card(frozen)
    await owner.tap("More")
    await owner.tap("Snooze")
    add_comments(install, BUTTER[1])
    assert group_of(install, butter).title == "Butter swaps"
    assert "Nothing is waiting" in (await owner.say("/inbox")).text
    later(days=8)
    inbox = (await owner.say("/inbox")).text
    assert FREEZE[0] in inbox
    assert "Butter swaps" not in inbox


async def test_answers_are_edited_deleted_and_restored_from_their_history(owner, install, card):
    [comment] = add_comments(install, BUTTER[0])
    await owner.say(OIL, to=await card(comment))
    await card(comment)
    await owner.tap("Edit answer")
    await owner.tap("Edit 1")
    await owner.say("Use 90 ml of oil.")
    await card(comment)
    await owner.tap("Edit answer")
    await owner.tap("Delete 1")
    assert not group_of(install, comment).answered
    history = await owner.tap("History")
    assert history.text.index("90 ml") < history.text.index("80 ml")
    await owner.tap("Restore 2")
    assert wordings(install, comment) == [OIL]
    await owner.say("/undo")
    assert wordings(install, comment) == []


async def test_each_language_gets_its_own_wording(owner, install, card):
    english, _ = add_comments(install, BUTTER[0], "버터 대신 식용유 써도 되나요?")
    offered = await owner.say(OIL, to=await card(english))
    assert "no Korean wording yet" in offered.text
    assert "Reply to 1" in offered.labels
    await owner.tap("Add Korean wording")
    await owner.say("식용유 80ml를 쓰세요.")
    copies = [
        button["copy_text"]["text"]
        for button in (await owner.tap("Reply to 2")).buttons
        if "copy_text" in button
    ]
    assert sorted(copies) == [OIL, "식용유 80ml를 쓰세요."]


async def test_a_bare_yes_is_warned_of(owner, install, card):
    [comment] = add_comments(install, BUTTER[0])
    assert "bare yes or no" in (await owner.say("Yes, you can.", to=await card(comment))).text


async def test_another_clips_answer_is_only_a_draft_until_it_is_channel_wide(
    bot, owner, install, card
):
    [here] = add_comments(install, "Which oven do you use?")
    await owner.say("A small fan oven.", to=await card(here))
    await owner.tap("Reply to 1")
    [there] = add_comments(install, "What oven is that?", clip="scones")
    await bot.work("drafts")
    assert "Draft, from your answer on pancakes" in (await card(there)).text
    assert "No suggested reply" in (await owner.say("/suggestions")).text

    await card(here)
    await owner.tap("More")
    await owner.tap("Use on all clips")
    await bot.work("sort")
    assert "A small fan oven." in (await owner.say("/suggestions")).text
    await owner.say("/undo")
    await bot.work("sort")
    assert "No suggested reply" in (await owner.say("/suggestions")).text
    await bot.work("drafts")
    await card(there)
    await owner.tap("Use the draft")
    assert wordings(install, there) == ["A small fan oven."]


async def test_an_entry_can_be_written_before_anyone_asks(owner, install):
    await owner.say("/add")
    await owner.tap("All clips")
    await owner.say("Which oven do you use?")
    await owner.say("A small fan oven.")
    add_comments(install, "Which oven is that?", clip="a new clip")
    assert "A small fan oven." in (await owner.say("/suggestions")).text


async def test_a_comment_with_two_questions_is_not_closed_by_one_answer(owner, install, card):
    butter, frozen, both = add_comments(
        install, BUTTER[0], FREEZE[0], "Can I use oil instead of butter? Also, can I freeze them?"
    )
    assert group_of(install, butter).asked == group_of(install, frozen).asked == 2
    assert "also asks something" in (await owner.say(OIL, to=await card(butter))).text
    offered = await owner.say("They freeze for a month.", to=await card(frozen))
    assert f"“{BUTTER[0]}”\n{OIL}\n\n“" in offered.text
    await owner.tap("☐")
    await owner.tap("Reply to 2")
    assert not question_of(install, both).waiting


async def test_a_one_off_is_found_by_newest_and_answered_without_saving(owner, install):
    *_, rare = add_comments(install, *BUTTER)[0], *add_comments(install, "What is the music?")
    await owner.say("/inbox")
    assert "1. What is the music?" in (await owner.tap("Newest first")).text
    await owner.tap("1")
    await owner.tap("Reply just to this one")
    await owner.say("I made it myself.")
    await owner.tap("Use")
    assert (group_of(install, rare).waiting, group_of(install, rare).answered) == (0, False)


async def test_a_comment_judged_other_can_be_rescued(bot, owner, install):
    [missed] = add_comments(install, "Lovely, thank you!")
    await owner.say("/faq")
    await owner.tap("pancakes")
    await owner.tap("Other")
    await owner.tap("1")
    await owner.tap("Relabel")
    await owner.tap("Tools")
    assert comments.get(install.db, missed.id).label == "tools"
    await bot.work("sort")
    assert [group.label for group in groups.inbox(install.db, 5)] == ["tools"]


@pytest.mark.parametrize(
    ("wanted", "found"),
    [
        ("뭐", "이거 뭐예요"),
        ("เนย", "ไม่มีเนยสดเลย"),
        ("BUTTERMILK", "no buttermilk"),
        ('"oil" OR (', "oil or not"),
    ],
)
async def test_find(owner, install, wanted, found):
    others = {"이거 뭐예요", "ไม่มีเนยสดเลย", "no buttermilk", "oil or not"}
    add_comments(install, *others)
    text = (await owner.say(f"/find {wanted}")).text
    assert {comment for comment in others if comment in text} == {found}


async def test_find_and_ask_reach_answers(bot, owner, install, card):
    [comment] = add_comments(install, BUTTER[0])
    await owner.say(OIL, to=await card(comment))
    await bot.work("sort")
    assert BUTTER[0] in (await owner.say("/find neutral")).text
    asked = (await owner.say(f"/ask {BUTTER[1]}")).text
    assert all(part in asked for part in ("I would suggest this", "%", OIL, BUTTER[0]))
    assert "I would suggest nothing" in (await owner.say(f"/ask {FREEZE[0]}")).text


async def test_a_spreadsheet_of_answers_sent_in_the_chat(bot, owner, install):
    add_comments(install, BUTTER[1])
    await owner.upload("faq.csv", f'Question;Answer\n{BUTTER[0]};"{OIL}"\n')
    assert "New answers: 1" in (await owner.tap("pancakes")).text
    await bot.work("sort")
    assert OIL in (await owner.say("/suggestions")).text


async def test_a_file_in_another_encoding_is_refused_until_it_is_named(owner, install):
    content = "clip,text\nขนม,ใช้น้ำมันแทนเนยได้ไหม\n".encode("cp874")
    assert "--encoding cp874" in (await owner.upload("old.csv", content)).text
    assert (
        "New comments: 1"
        in (await owner.upload("old.csv", content, caption="--encoding cp874")).text
    )
    await owner.tap("Import")
    assert comments.get(install.db, 1).text == "ใช้น้ำมันแทนเนยได้ไหม"
