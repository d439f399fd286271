import asyncio

from faq_store import comments, people
from faq_store.people import COMMAND_LINE
from jobs.people import access
from tests.fakes.youtube import CLIP, KEY
from tests.helpers import BUTTER, FREEZE, OIL, add_comments, group_of


def pairing_token(install):
    return access.invite(install.db, COMMAND_LINE, access.Invitation.PAIRING)


async def test_from_pairing_to_a_suggestion(bot, install, youtube, telegram, later):
    install.settings.save(YOUTUBE_KEY="")
    for text in [*BUTTER, FREEZE[0], "Lovely, thank you!"]:
        youtube.comment(text)
    owner = bot.phone(1, "Owner")

    assert "console.cloud.google.com" in (await owner.say(f"/start {pairing_token(install)}")).text
    assert "inbox" in [entry["command"] for entry in telegram.menus[1]]
    assert (
        "does not accept the key"
        in (await owner.say("AIzaSomeOtherKey_0123456789abcdefghijklm")).text
    )
    assert "key works" in (await owner.say(KEY)).text
    assert len(telegram.deleted) == 2
    assert "Fluffy pancakes" in (await owner.say(f"https://youtu.be/{CLIP}?si=abc")).text
    assert "Comments: 5 · Questions: 4 · Groups: 2" in (await bot.work()).text

    inbox = await owner.say("/inbox")
    assert inbox.text.index("asked 3x") < inbox.text.index("asked 1x")
    assert "Reply to 3" in (await owner.say(OIL, to=inbox[-1])).labels
    assert OIL in (await owner.tap("Reply to 3")).text

    repeat = youtube.comment("I have no butter, what can I use instead?")
    later(130)
    card = (await bot.work())[-1]
    assert repeat.text in card.text
    assert OIL in card.text
    assert [button["text"] for button in card.rows[0]] == ["Use", "Edit", "Not this"]
    copy, link, _ = (await owner.tap("Use")).buttons
    assert copy["copy_text"]["text"] == OIL
    assert link["url"] == f"https://www.youtube.com/watch?v={CLIP}&lc={repeat.id}"
    assert "No suggested reply" in (await owner.say("/suggestions")).text


async def test_a_pairing_link_works_once(bot, install):
    token = pairing_token(install)
    await bot.phone(1, "Owner").say(f"/start {token}")
    assert "expired" in (await bot.phone(2, "Second").say(f"/start {token}")).text
    assert people.get(install.db, 2) is None


async def test_a_pairing_link_expires_and_does_not_work_in_a_group(bot, install, later):
    token, phone = pairing_token(install), bot.phone(1, "Owner")
    await phone.in_group(-5).say(f"/start {token}")
    later(15 * 60 + 1)
    await phone.say(f"/start {token}")
    assert not access.has_owner(install.db)


async def test_answering_takes_one_tap_and_ten_sure_repeats_take_one(bot, owner, install):
    first, *_ = add_comments(install, *BUTTER)
    await owner.say("/inbox")
    await owner.tap("✍ 1.")
    await owner.say(OIL)
    assert group_of(install, first).answered
    assert owner.taps == 1

    await owner.tap("Reply to 3")
    add_comments(
        install, *(f"What can I use instead of butter for {n} people?" for n in range(2, 12))
    )
    await owner.say("/suggestions")
    await owner.tap("Reply to 10")
    assert group_of(install, first).waiting == 0
    assert owner.taps == 3


async def test_not_this_is_final_even_after_a_merge(bot, owner, install):
    first, frozen = add_comments(install, BUTTER[0], FREEZE[0])
    await owner.say("/faq")
    await owner.press(owner.find("pancakes")[0], f"ask_for_answer:{group_of(install, first).id}")
    await owner.say(OIL)
    await owner.tap("Reply to 1")
    add_comments(install, BUTTER[1])
    await owner.say("/suggestions")
    refused = await owner.tap("Not this")
    await owner.press(
        refused[0], f"merge:{group_of(install, frozen).id}:{group_of(install, first).id}"
    )
    await bot.work("sort")
    assert BUTTER[1] not in (await owner.say("/suggestions")).text


async def test_edit_changes_one_reply_and_not_the_answer(owner, install):
    add_comments(install, BUTTER[0])
    await owner.say(OIL, to=(await owner.say("/inbox"))[-1])
    await owner.tap("1 ⋯")
    await owner.tap("Edit")
    await owner.say("For you: 70 ml.")
    assert "For you: 70 ml." in (await owner.tap("Use")).text
    assert OIL in (await owner.say(f"/ask {BUTTER[1]}")).text


async def test_a_half_typed_answer_and_old_buttons_survive_a_restart(bot, owner, install):
    first, frozen = add_comments(install, BUTTER[0], FREEZE[0])
    await owner.say("/inbox")
    await owner.tap("instead of butter")
    await bot.restart()
    await owner.say(OIL)
    assert group_of(install, first).answered
    assert FREEZE[0] in (await owner.tap("freeze")).text
    assert not group_of(install, frozen).answered


async def test_a_stored_update_is_handled_after_a_crash(bot, owner, install, telegram):
    [comment] = add_comments(install, BUTTER[0])
    card = (await owner.say("/inbox"))[-1]

    async def crash(*_):
        raise asyncio.CancelledError

    bot.running.intake._dispatcher.dispatch = crash
    await owner.say(OIL, to=card)
    assert not telegram.updates
    assert not group_of(install, comment).answered
    await bot.restart()
    await owner.say("/help")
    assert group_of(install, comment).answered


async def test_an_edited_or_redelivered_message_is_not_acted_on(bot, owner, install, telegram):
    [comment] = add_comments(install, BUTTER[0])
    await owner.say(f"/relabel {comment.id} tools")
    await owner.say(f"/relabel {comment.id} general")
    sent = []
    await bot.after(lambda: sent.append(telegram.send(owner.user, 1, "/undo")))
    assert not await bot.after(lambda: telegram.redeliver(sent[0]))
    edited = await bot.after(lambda: telegram.push(edited_message=sent[0]["message"]))
    assert "edited messages" in edited.text
    assert comments.get(install.db, comment.id).label == "tools"


async def test_a_key_pasted_into_an_answer_prompt_is_not_saved_as_the_answer(owner, install):
    [comment] = add_comments(install, BUTTER[0])
    await owner.say("/inbox")
    await owner.tap("Answer")
    await owner.say(KEY)
    assert not group_of(install, comment).answered
    assert install.settings.file.stat().st_mode & 0o777 == 0o600


async def test_faq_browses_clip_label_group_comments(owner, install):
    add_comments(install, *BUTTER, FREEZE[0], "Lovely, thank you!")
    await owner.say("/faq")
    assert {"Ingredients (1)", "How-to (1)"} <= set((await owner.tap("pancakes")).labels)
    await owner.tap("Ingredients")
    await owner.tap("1 ⋯")
    members = await owner.tap("See all 3")
    assert all(text in members.text for text in BUTTER)
