"""Everything that the bot says, in Thai, Korean and English: the Fluent files in locales/."""

import re
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from bot.chat.markup import Html, escaped, without_markup
from faq_store import labels
from faq_store.collections import Collection, Kind
from faq_store.database import Database
from jobs.errors import RefusedError
from nlp.labels import IRRELEVANT, STARTER_LABELS
from nlp.language import ANY_LANGUAGE, UNKNOWN_LANGUAGE
from nlp.text import normalise

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

SCREEN_LANGUAGES = ("th", "ko", "en")
LOCALES = Path(__file__).with_name("locales")
_LONGEST_DETAIL = 200
_ALSO_WRITTEN = {"방법": "how_to"}
"""Accepted in commands and files, beside the names on the screens."""
_COMMAND = re.compile(r"(?<=[ (])/[a-z]+\b")


@dataclass(frozen=True)
class Words:
    language: str
    at_bot: str = ""
    in_group: bool = False

    def spoken_in(self, chat_id: int, bot_name: str) -> "Words":
        return replace(self, at_bot=f"@{bot_name}", in_group=chat_id < 0)

    @property
    def after_command(self) -> str:
        """In a group, Telegram may keep a command from the bot unless it names the bot."""
        return self.at_bot if self.in_group else ""

    def __call__(self, message: str, /, **values: str | float) -> Html:
        bundle = _bundle(self.language)
        values |= {"at_bot": self.at_bot, "after_command": self.after_command}
        arguments = {name: escaped(v) if isinstance(v, str) else v for name, v in values.items()}
        pattern = bundle.get_message(message).value
        text, errors = bundle.format_pattern(pattern, arguments) if pattern else ("", [])
        if errors:
            raise errors[0]
        return Html(text)

    def plain(self, message: str, /, **values: str | float) -> str:
        return without_markup(self(message, **values))

    def refusal(self, error: RefusedError) -> Html:
        details = {
            name: v[:_LONGEST_DETAIL] if isinstance(v, str) else v
            for name, v in error.details.items()
        }
        return self(f"error-{error.reason}", **details)

    def label_names(self, db: Database) -> dict[str, str]:
        """By key."""
        return {
            label.key: label.name or self.plain(f"label-{label.key}") for label in labels.every(db)
        } | {IRRELEVANT: self.plain(f"label-{IRRELEVANT}")}

    def language_name(self, language: str) -> str:
        if language in (*SCREEN_LANGUAGES, ANY_LANGUAGE, UNKNOWN_LANGUAGE):
            return self.plain(f"language-{language}")
        from babel import Locale

        return str(Locale(self.language).languages.get(language, language))

    def title(self, collection: Collection) -> str:
        return self.plain("channel-wide") if collection.kind == Kind.CHANNEL else collection.title


ENGLISH = Words("en")


def words_for(language_code: str | None) -> Words:
    language = (language_code or "").partition("-")[0]
    return Words(language) if language in SCREEN_LANGUAGES else ENGLISH


def find_label(db: Database, written: str) -> str:
    """The key of the label with that name, in any language, letter case or spacing."""
    in_use = {label.key: label.name for label in labels.in_use(db)} | {IRRELEVANT: None}
    names = {_loosely(name): key for key, given in in_use.items() for name in (key, given) if name}
    if _loosely(written) not in names:
        for key in in_use.keys() & {*STARTER_LABELS, IRRELEVANT}:
            names |= {
                _loosely(Words(language).plain(f"label-{key}")): key
                for language in SCREEN_LANGUAGES
            }
        names |= {name: key for name, key in _ALSO_WRITTEN.items() if key in in_use}
    if _loosely(written) not in names:
        known = ", ".join(name or key for key, name in in_use.items() if key != IRRELEVANT)
        raise RefusedError("unknown-label", name=written, known=known)
    return names[_loosely(written)]


def _loosely(name: str) -> str:
    return re.sub(r"[\s_\-]", "", normalise(name).casefold())


@cache
def _bundle(language: str) -> "FluentBundle":
    from fluent.runtime import FluentBundle, FluentResource

    bundle = FluentBundle([language], use_isolating=False)
    for path in sorted((LOCALES / language).glob("*.ftl")):
        bundle.add_resource(
            FluentResource(_COMMAND.sub(_addressable, path.read_text(encoding="utf-8")))
        )
    return bundle


def _addressable(command: re.Match[str]) -> str:
    """Marked in the catalogue, so that people's own text is never changed.

    /here is sent in a group, wherever it is mentioned.
    """
    return command[0] + ("{ $at_bot }" if command[0] == "/here" else "{ $after_command }")
