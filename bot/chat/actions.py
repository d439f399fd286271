"""The register of handlers: how each is reached, and by whom."""

import inspect
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeVar

from bot.chat.screen import NewButtons, Screen
from faq_store.people import Role

Output = Screen | NewButtons
Handler = Callable[..., Output | Iterable[Output]]
Registered = TypeVar("Registered", bound=Handler)

OWNERS = frozenset({Role.OWNER})
LABELLERS = OWNERS | {Role.HELPER}
EVERYONE = LABELLERS | {Role.VIEWER}


class Where(Enum):
    PRIVATE = auto()
    """Secrets, invitations, and viewers' screens."""
    USUAL = auto()
    """Also the team's group and, for labelling, a group opened to it."""
    ANY_GROUP = auto()


@dataclass(frozen=True)
class Action:
    handler: Handler
    who: frozenset[Role]
    where: Where
    at_most_once: bool
    """Doing it twice would be worse than losing it to a crash."""
    takes_file: bool
    secret: re.Pattern[str] | None
    """It takes a secret, and every message that holds one of this shape comes to it."""

    def parse(self, arguments: Sequence[str]) -> list[Any]:
        """A button's arguments, as the handler's annotations have them."""
        signature = inspect.signature(self.handler)
        signature.bind(None, *arguments)
        kinds = [parameter.annotation for parameter in signature.parameters.values()][1:]
        return [
            value if kind is str else kind(int(value))
            for kind, value in zip(kinds, arguments, strict=False)
        ]


COMMANDS: dict[str, Action] = {}
TAPS: dict[str, Action] = {}
MESSAGES: dict[str, Action] = {}


def handles(
    *,
    command: str | None = None,
    tap: bool = False,
    message: bool = False,
    who: frozenset[Role] = OWNERS,
    where: Where = Where.USUAL,
    at_most_once: bool = False,
    takes_file: bool = False,
    secret: re.Pattern[str] | None = None,
) -> Callable[[Registered], Registered]:
    """Buttons and prompts name a handler by its function's name, which is therefore kept stable."""

    def register(handler: Registered) -> Registered:
        action = Action(handler, who, where, at_most_once, takes_file, secret)
        name = handler.__name__
        for table, key in ((COMMANDS, command), (TAPS, tap and name), (MESSAGES, message and name)):
            if key and table.setdefault(key, action) is not action:
                raise ValueError(f"two handlers are called {key}")
        return handler

    return register
