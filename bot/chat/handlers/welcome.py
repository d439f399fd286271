"""/start, /help, and messages that are nothing in particular."""

from collections.abc import Iterator
from dataclasses import replace

from bot.chat.actions import EVERYONE, Where, handles
from bot.chat.handlers import watching
from bot.chat.menu import commands_for
from bot.chat.screen import Screen, button, say
from bot.chat.screens.checklist import checklist, explanation, has_just_begun
from bot.chat.screens.viewers import viewer_faq
from bot.chat.screens.wordings import follows_a_question, loose_text_screen
from bot.chat.turn import Turn
from faq_store.records import Role
from jobs.people import access
from jobs.people.access import Invitation
from jobs.platforms.registry import recognising
from jobs.publishing import faq as publishing


@handles(command="start", who=EVERYONE, where=Where.PRIVATE)
def start(turn: Turn) -> Iterator[Screen]:
    words = turn.words
    if not turn.text:
        yield checklist(turn) if turn.person.is_owner else show_help(turn)
    elif turn.text.startswith(publishing.TOKEN_PREFIX):
        yield viewer_faq(turn, turn.text)
    elif (kind := access.redeem(turn.db, turn.person, turn.text)) == Invitation.CO_OWNER:
        yield say(words("welcome-applicant"))
    elif kind == Invitation.HELPER:
        yield Screen(
            [words("welcome-helper")],
            [[button(words("button-review"), "review")]],
            refresh_menu=True,
        )
    else:
        yield replace(checklist(turn, opening=words("welcome-owner")), refresh_menu=True)


@handles(command="cancel")
def cancel(turn: Turn) -> Screen:
    return say(turn.words("cancelled"))


@handles(command="help", who=EVERYONE)
def show_help(turn: Turn) -> Screen:
    role = turn.person.role
    lines = [
        f"/{name}{turn.words.after_command} {description}"
        for name, description in commands_for(role, turn.words)
    ]
    return say(turn.words(f"help-{role}"), *([] if role == Role.VIEWER else ["", *lines]))


@handles(message=True)
def take_loose_text(turn: Turn) -> Screen:
    may_be_an_answer = len(turn.text.split()) > 1 and follows_a_question(turn)
    if recognising(turn.install, turn.text) and not may_be_an_answer:
        return watching.watch(turn)
    if cause := explanation(turn):
        return say(cause)
    if has_just_begun(turn):
        return checklist(turn, opening=turn.words("not-ready-yet"))
    return loose_text_screen(turn)
