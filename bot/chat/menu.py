"""The command menu, which differs by role and language."""

from telegram import Bot, BotCommandScopeChat

from bot.chat.actions import COMMANDS, Where
from bot.chat.catalogue import SCREEN_LANGUAGES, Words, words_for
from faq_store.people import Person, Role

_ORDER = (
    *("inbox", "suggestions", "faq", "undo", "add", "ask", "find"),
    *("watch", "search", "clips", "unwatch", "forget", "replies", "publish"),
    *("relabel", "review", "retrain", "labels", "stats", "outbox", "pause", "resume"),
    *("key", "connect", "disconnect", "people", "settings", "cancel", "help"),
)
"""Any other command comes after these."""


def commands_for(role: str, words: Words) -> list[tuple[str, str]]:
    names = [
        name
        for name, action in COMMANDS.items()
        if role in action.who and action.where != Where.ANY_GROUP
    ]
    names = sorted(
        (name for name in names if name != "start"), key=lambda name: (*_ORDER, name).index(name)
    )
    return [(name, words.plain(f"command-{name}")) for name in names]


async def set_menu(bot: Bot, person: Person) -> None:
    commands = commands_for(person.role, words_for(person.language))
    await bot.set_my_commands(commands, scope=BotCommandScopeChat(person.id))


async def set_public_menus(bot: Bot) -> None:
    for language in SCREEN_LANGUAGES:
        commands = commands_for(Role.VIEWER, Words(language))
        await bot.set_my_commands(commands, language_code=None if language == "en" else language)
