"""/people: co-owners, helpers, and the group chats that the bot works in."""

from bot.chat import topics
from bot.chat.actions import Where, handles
from bot.chat.screen import Screen, button, say
from bot.chat.screens.team import show_people
from bot.chat.turn import Turn
from faq_store.records import Chat, Purpose
from jobs.people import access
from jobs.people.access import Invitation


@handles(tap=True, where=Where.PRIVATE)
def invite(turn: Turn, as_owner: bool) -> Screen:
    token = access.invite(
        turn.db, turn.person, Invitation.CO_OWNER if as_owner else Invitation.HELPER
    )
    return say(
        turn.words(
            "invitation-owner" if as_owner else "invitation-helpers", link=turn.start_link(token)
        )
    )


@handles(tap=True)
def decide_on_applicant(turn: Turn, person_id: int, accepted: bool) -> Screen:
    person = access.decide_on_applicant(turn.db, person_id, accepted=accepted)
    return say(
        turn.words("applicant-accepted" if accepted else "applicant-refused", name=person.name),
        in_place=True,
    )


@handles(tap=True, where=Where.PRIVATE)
def remove_person(turn: Turn, person_id: int) -> Screen:
    return say(
        turn.words("person-removed", name=access.remove(turn.db, person_id).name), in_place=True
    )


@handles(tap=True, where=Where.PRIVATE)
def lift_ban(turn: Turn, person_id: int) -> Screen:
    return say(turn.words("ban-lifted", name=access.lift_ban(turn.db, person_id).name))


@handles(command="here", where=Where.ANY_GROUP)
def here(turn: Turn) -> Screen:
    choices = [
        [button(turn.words(f"button-use-for-{purpose}"), "open_chat", purpose == Purpose.TEAM)]
        for purpose in Purpose
    ]
    return say(turn.words("here-question"), buttons=choices)


@handles(tap=True, where=Where.ANY_GROUP)
def open_chat(turn: Turn, for_team: bool) -> Screen:
    topics.send_notices_here(turn)
    purpose = Purpose.TEAM if for_team else Purpose.LABELLING
    access.open_chat(turn.db, Chat(turn.chat_id, turn.chat_title, purpose))
    return say(turn.words(f"opened-for-{purpose}"), in_place=True)


@handles(tap=True, where=Where.PRIVATE)
def close_chat(turn: Turn, chat_id: int) -> Screen:
    access.close_chat(turn.db, chat_id)
    return show_people(turn)
