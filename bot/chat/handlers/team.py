"""/people: co-owners, helpers, and the group chats that the bot works in."""

from bot.chat import topics
from bot.chat.actions import Where, handles
from bot.chat.markup import bold, joined, shortened
from bot.chat.screen import Screen, button, say
from bot.chat.screens.parts import BUTTON_CHARACTERS, PAGE, pager
from bot.chat.turn import Turn
from faq_store import people, votes
from faq_store.people import Chat, Purpose, Role
from jobs.errors import existing
from jobs.people import access
from jobs.people.access import Invitation


@handles(command="people", tap=True, where=Where.PRIVATE)
def show_people(turn: Turn, page: int = 0) -> Screen:
    words = turn.words
    found = people.with_role(turn.db, Role.OWNER, Role.HELPER, Role.BANNED)[page * PAGE :]
    records = votes.records(turn.db, [person.id for person in found[:PAGE]])
    lines, rows = [], []
    for person in found[:PAGE]:
        name, (agreed, judged) = (
            shortened(person.name, BUTTON_CHARACTERS),
            records.get(person.id, (0, 0)),
        )
        record = (
            None
            if person.is_owner
            else words(
                "helper-record",
                votes=votes.count_by(turn.db, person.id),
                agreed=agreed,
                judged=judged,
            )
        )
        lines.append(joined(bold(name), words(f"role-{person.role}"), record))
        action = "lift_ban" if person.role == Role.BANNED else "confirm_removal"
        rows.append([button(words(f"button-remove-{person.role}", name=name), action, person.id)])
    for chat in people.chats(turn.db)[:PAGE]:
        lines.append(
            joined(bold(shortened(chat.title, BUTTON_CHARACTERS)), words(f"purpose-{chat.purpose}"))
        )
        rows.append(
            [
                button(
                    words("button-close-chat", name=shortened(chat.title, BUTTON_CHARACTERS)),
                    "close_chat",
                    chat.id,
                )
            ]
        )
    invitations = [
        button(words("button-invite-owner"), "invite", True),
        button(words("button-invite-helpers"), "invite", False),
    ]
    return say(
        *lines,
        "",
        words("people-hint"),
        buttons=[*rows, pager(found, page, "show_people"), invitations],
        in_place=True,
    )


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
def confirm_removal(turn: Turn, person_id: int) -> Screen:
    words, person = turn.words, existing(people.get(turn.db, person_id))
    choices = [
        button(words("button-confirm"), "remove_person", person.id),
        button(words("button-not-now"), "never_mind"),
    ]
    return say(
        words("confirm-remove-owner" if person.is_owner else "confirm-ban", name=person.name),
        buttons=[choices],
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
    people.open_chat(turn.db, Chat(turn.chat_id, turn.chat_title, purpose))
    return say(turn.words(f"opened-for-{purpose}"), in_place=True)


@handles(tap=True, where=Where.PRIVATE)
def close_chat(turn: Turn, chat_id: int) -> Screen:
    people.close_chat(turn.db, chat_id)
    return show_people(turn)
