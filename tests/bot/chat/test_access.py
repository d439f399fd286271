import inspect

import pytest

from bot.chat.actions import COMMANDS, MESSAGES, TAPS
from bot.chat.screen import call
from faq_store import conversation, people
from faq_store.conversation import Card
from faq_store.people import Person, Role
from jobs.curation.answering import save_answer
from jobs.people import access
from tests.helpers import BUTTER, OIL, OWNER, add_comments, group_of

FOR_ANYONE = {
    "start",
    "show_help",
    "viewer_faq",
    "viewer_shelf",
    "viewer_entry",
    "viewer_near_entry",
    "take_viewer_question",
    "viewer_asks_owner",
}
FOR_HELPERS = FOR_ANYONE | {
    "relabel",
    "pick_label",
    "set_label",
    "vote_wrong_group",
    "review",
    "review_label",
    "review_pair",
    "pick_flag",
    "set_flag",
    "flag_in_review",
    "review_flag",
    "ask_for_proposal",
    "take_proposal",
}
BOOKKEEPING = {
    "updates",
    "cards",
    "prompts",
    "votes",
    "judgements",
    "comment_search",
    "sqlite_sequence",
}
TEAM = -100


def contents(db):
    return {
        table.name: list(db.execute(f"SELECT * FROM {table.name}"))
        for table in db.tables
        if table.name not in BOOKKEEPING
    }


def link_token(seen):
    return seen.text.rpartition("start=")[2]


@pytest.mark.parametrize(
    ("role", "allowed"),
    [
        (None, FOR_ANYONE),
        (Role.VIEWER, FOR_ANYONE),
        (Role.HELPER, FOR_HELPERS),
        (Role.BANNED, set()),
        (Role.OWNER, None),
    ],
)
async def test_every_handler_as_each_kind_of_person(
    bot, owner, install, telegram, later, monkeypatch, role, allowed
):
    [comment] = add_comments(install, BUTTER[0])
    save_answer(install.db, OWNER, group_of(install, comment).id, OIL)
    if role:
        people.admit(install.db, Person(7, "Someone", role, reachable=True), role)
    phone, reached = bot.phone(7, "Someone"), set()
    run = bot.running.intake._dispatcher._run

    def record(update, found, action, turn):
        reached.add(action.handler.__name__)
        # An owner really would erase the clip and remove people.
        return iter(()) if role == Role.OWNER else run(update, found, action, turn)

    monkeypatch.setattr(bot.running.intake._dispatcher, "_run", record)
    own = (await owner.say("/nonsense"))[0]
    own.chat_id, before, start = 7, contents(install.db), len(telegram.changed)

    def arguments(action):
        parameters = list(inspect.signature(action.handler).parameters.values())[1:]
        return [
            {"kind": "comment"}.get(p.name, "1") if p.annotation is str else 1
            for p in parameters
            if p.default is p.empty
        ]

    for name in COMMANDS:
        later(61)
        await phone.say(f"/{name}")
    for name, action in TAPS.items():
        later(61)
        conversation.save_card(install.db, Card(7, own.id, 7, None, None))
        await phone.press(own, ":".join(map(str, [name, *arguments(action)])))
    for name, action in MESSAGES.items():
        later(61)
        conversation.save_card(install.db, Card(7, own.id, 7, None, call(name, *arguments(action))))
        await phone.say("some-text-1", to=own)

    every = {
        action.handler.__name__ for table in (COMMANDS, TAPS, MESSAGES) for action in table.values()
    }
    assert reached == (every - {"here", "open_chat"} if allowed is None else allowed)
    assert contents(install.db) == before
    assert OIL not in str([message.text for message in telegram.changed[start:]])


async def test_a_co_owner_is_invited_confirmed_and_removed(bot, owner, install):
    add_comments(install, BUTTER[0])
    await owner.say("/people")
    token = link_token(await owner.tap("Invite a co-owner"))
    second = bot.phone(2, "Second")
    await second.say(f"/start {token}")
    assert "expired" in (await bot.phone(3, "Third").say(f"/start {token}")).text
    assert BUTTER[0] not in (await second.say("/inbox")).text

    await bot.work("sort")
    await owner.tap("Confirm")
    assert BUTTER[0] in (await second.say("/inbox")).text
    await owner.say("/people")
    await owner.tap("Remove Second")
    await owner.tap("Confirm")
    assert not await second.tap("Answer")
    await owner.say("/people")
    await owner.tap("Remove Owner")
    assert "only owner" in (await owner.tap("Confirm")).text


async def test_a_team_group_works_for_owners_only_and_survives_its_upgrade(
    bot, owner, install, telegram
):
    team, member = owner.in_group(TEAM), bot.phone(5, "Member").in_group(TEAM)
    assert "/here" in (await team.say("/inbox")).text
    await team.say("/here@clipfaq_demo_bot")
    assert not await member.tap("Our team")
    await team.tap("Our team")
    [comment] = add_comments(install, BUTTER[0])
    telegram.migrated[TEAM] = -200
    await bot.work()
    [digest] = await bot.work()
    assert digest.chat_id == -200

    team, member = owner.in_group(-200), member.in_group(-200)
    [asking] = await team.tap("✍")
    assert not await member.say("Use lard.", to=asking)
    assert not await team.say("just chatting")
    assert not await team.say("/inbox@another_bot")
    assert not await team.say(
        "Use lard.", to=asking, sender_chat={"id": -200, "type": "supergroup"}
    )
    assert "private chat" in (await team.say("/connect")).text
    assert not group_of(install, comment).answered
    await team.say(OIL, to=asking)
    assert group_of(install, comment).answered


async def test_in_a_labelling_group_members_vote_with_their_own_buttons(
    bot, owner, install, telegram
):
    [comment] = add_comments(install, BUTTER[0])
    group = owner.in_group(TEAM)
    await group.say("/here")
    await group.tap("Labelling")
    first, second = (bot.phone(n, f"Member {n}").in_group(TEAM) for n in (5, 6))
    await first.say(f"/relabel {comment.id}")
    assert not await second.tap("Tools")
    assert "someone else's" in telegram.alerts[-1]
    assert "vote is counted" in (await first.tap("Tools")).text
    assert "private chat" in (await group.say("/settings")).text


async def test_a_lost_phone_is_replaced_from_the_command_line(bot, owner, install, clipfaq):
    install.db["preferences"].insert({"key": "bot_name", "value": '"the_bot"'})
    token = clipfaq("pair", "--lost-phone").split("start=")[1].strip()
    assert not access.has_owner(install.db)
    await bot.phone(9, "New phone").say(f"/start {token}")
    assert [person.id for person in people.with_role(install.db, Role.OWNER)] == [9]
