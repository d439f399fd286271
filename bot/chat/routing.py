"""Works out which handler an update is for, and whether its sender gets through the gate."""

import json
import re
from dataclasses import dataclass, field, replace
from typing import Any

from telegram import Message, Update, User

from bot.chat import gate, loading  # noqa: F401  (it registers the handlers)
from bot.chat.actions import COMMANDS, LABELLERS, MESSAGES, TAPS, Action
from bot.chat.catalogue import words_for
from bot.chat.topics import topic_of
from bot.chat.turn import Turn
from faq_store import conversation, people
from faq_store.conversation import Card
from faq_store.database import Database
from faq_store.people import Person, Purpose, Role
from jobs.install import Install
from jobs.people import access
from jobs.platforms.registry import recognising
from jobs.platforms.secrets import holds_secret

_COMMAND = re.compile(r"/(?P<name>[A-Za-z]\w*)(?:@(?P<bot>\w+))?(?=\s|$)")
_MAY_BE_SECRET = re.compile(r"[\w.|%-]{20}|^(?=\S*\d)[!-~]{8,}$", re.ASCII)


@dataclass(frozen=True)
class Route:
    turn: Turn
    action: Action | None = None
    arguments: list[Any] = field(default_factory=list)
    refusal: str | None = None
    holds_secret: bool = False


def route(install: Install, update: Update, bot_name: str, limit: gate.RateLimit) -> Route | None:
    """None for what is not ours to answer."""
    db, chat, user, message = (
        install.db,
        update.effective_chat,
        update.effective_user,
        update.effective_message,
    )
    query = update.callback_query
    if not chat or _follow_chat_changes(db, update):
        return None
    # Anonymous admins all share one user id, so they can be given no rights.
    if not user or user.is_bot or (not query and (not message or message.sender_chat)):
        return None
    is_private = chat.type == chat.PRIVATE
    place = gate.PRIVATE if is_private else getattr(people.chat(db, chat.id), "purpose", None)
    person = _person(db, user, is_private=is_private)
    about = query.message if query else message and message.reply_to_message
    card = conversation.card(db, chat.id, about.message_id) if about else None
    words, title = words_for(person.language).spoken_in(chat.id, bot_name), chat.title or ""
    turn = Turn(
        install, person, words, bot_name, chat.id, title, card=card, topic=topic_of(message)
    )
    found: Route | None
    if query:
        found = _route_tap(turn, query.data or "")
    elif update.message:
        found = _route_message(turn, update.message, is_private=is_private)
    else:
        found = Route(turn, refusal="edited") if is_private and person.is_owner else None
    if not found:
        return None
    if excess := limit.excess(person):
        return replace(found, refusal="slow-down") if excess == 1 else None
    return _through_gate(found, place, card, tapped=bool(query))


def _through_gate(
    found: Route, place: str | None, card: Card | None, *, tapped: bool
) -> Route | None:
    person = found.turn.person
    if (
        found.action
        and place == Purpose.LABELLING
        and person.role == Role.VIEWER
        and found.action.who == LABELLERS
    ):
        person = access.make_helper(found.turn.db, person)
        found = replace(found, turn=replace(found.turn, person=person))
    if found.action:
        found = replace(
            found, refusal=gate.refusal(found.action, person, place, card, tapped=tapped)
        )
    keep_quiet = found.refusal and not (tapped or person.is_owner or place == gate.PRIVATE)
    return None if keep_quiet else found


def _route_tap(turn: Turn, data: str) -> Route:
    name, *arguments = data.split(":")
    try:
        return Route(turn, TAPS[name], TAPS[name].parse(arguments))
    except (KeyError, TypeError, ValueError):
        return Route(turn, refusal="old-button")


def _route_message(turn: Turn, message: Message, *, is_private: bool) -> Route | None:
    text = (message.text or message.caption or "").strip()
    # A secret is known by its shape, so that it can never be saved as an answer.
    for taker in MESSAGES.values():
        if taker.secret and taker.secret.search(text):
            return Route(replace(turn, text=text), taker, holds_secret=True)
    name, *arguments = _call_awaiting(turn.db, message)
    action = MESSAGES.get(name)
    takes_secret = action and action.secret and not _COMMAND.match(text)
    if takes_secret and message.text and recognising(turn.install, text):
        action, takes_secret = None, False
    elif takes_secret and message.text and not _MAY_BE_SECRET.search(text):
        return Route(turn, refusal="not-a-secret")
    if not takes_secret and holds_secret(turn.install.settings, text):
        return Route(turn, refusal="secret", holds_secret=True)
    if message.text and (command := _COMMAND.match(text)):
        if (command["bot"] or turn.bot_name).casefold() != turn.bot_name.casefold():
            return None
        turn = replace(turn, text=text[command.end() :].strip())
        action = COMMANDS.get(command["name"].lower())
        return (
            Route(turn, action)
            if action
            else Route(turn, refusal="unknown-command")
            if is_private
            else None
        )
    turn = replace(turn, text=text)
    if message.document and not (action and action.takes_file):
        return Route(turn, MESSAGES["take_file"]) if is_private or turn.card else None
    if not (message.text or message.document):
        return (
            Route(turn, refusal="text-only")
            if action or (is_private and message.effective_attachment)
            else None
        )
    if action:
        return Route(turn, action, arguments, holds_secret=bool(action.secret))
    if turn.person.is_owner and (is_private or (recognising(turn.install, text) and turn.card)):
        return Route(turn, MESSAGES["take_loose_text"])
    return Route(turn, COMMANDS["help"]) if is_private else None


def _call_awaiting(db: Database, message: Message) -> list[Any]:
    """A reply goes to the message that it quotes, and never to some other open prompt."""
    call = None
    if message.reply_to_message:
        card = conversation.card(db, message.chat_id, message.reply_to_message.message_id)
        call = card.on_reply if card else None
    elif message.chat.type == message.chat.PRIVATE:
        call = conversation.prompt(db, message.chat_id, message.chat_id)
    return list(json.loads(call or '[""]'))


def _person(db: Database, user: User, *, is_private: bool) -> Person:
    language = words_for(user.language_code).language
    seen = Person(user.id, user.full_name, Role.VIEWER, language, reachable=is_private)
    return access.recognise(db, seen, language_is_known=bool(user.language_code))


def _follow_chat_changes(db: Database, update: Update) -> bool:
    if (change := update.my_chat_member) and change.new_chat_member.status in ("kicked", "left"):
        people.lose_chat(db, change.chat.id)
    elif (message := update.message) and (
        message.migrate_to_chat_id or message.migrate_from_chat_id
    ):
        people.move_chat(
            db,
            message.migrate_from_chat_id or message.chat_id,
            message.migrate_to_chat_id or message.chat_id,
        )
    else:
        return bool(update.my_chat_member)
    return True


def may_hold_secret(install: Install, update: Update) -> bool:
    """Also where it only quotes one, or answers a request for one."""
    name, *_ = _call_awaiting(install.db, update.message) if update.message else [""]
    asked_for = name in MESSAGES and MESSAGES[name].secret
    return bool(asked_for) or holds_secret(install.settings, update.to_json())
