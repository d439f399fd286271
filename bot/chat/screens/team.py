"""/people."""

from bot.chat.actions import Where, handles
from bot.chat.markup import bold, joined, shortened
from bot.chat.screen import Screen, button, say
from bot.chat.screens.parts import BUTTON_CHARACTERS, PAGE, pager
from bot.chat.turn import Turn
from faq_store import people, votes
from faq_store.people import Role
from jobs.errors import existing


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
