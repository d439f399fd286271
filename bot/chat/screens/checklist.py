"""What is set up, and the one next step. It is worked out afresh each time, so nothing is lost.

A platform joins it from its module in `connecting/`, with a function under `@joins(NAME)`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bot.chat.markup import bold, joined
from bot.chat.screen import Keyboard, Screen, button, in_rows, say
from bot.chat.screens.groups import group_card
from bot.chat.turn import Turn
from faq_store import collections, groups, progress
from jobs.platforms.registry import TRAITS


@dataclass(frozen=True)
class Step:
    name: str
    done: bool
    guide: Callable[[Turn], Screen]
    """Shown under the list when this step is next. It may have buttons, or be a prompt."""


@dataclass(frozen=True)
class Part:
    """One platform's share of the checklist."""

    steps: Sequence[Step]
    notes: Sequence[str | None] = ()
    buttons: Keyboard = ()
    """For changing what is done. Shown when the owner has asked about this platform."""
    explains: Callable[[Turn], str | None] = lambda _: None
    """What a message means, if it is an error that the owner has copied from the platform."""


Joining = Callable[[Turn], Part]
_PARTS: dict[str, Joining] = {}


def joins(platform: str) -> Callable[[Joining], Joining]:
    return lambda part: _PARTS.setdefault(platform, part)


def checklist(turn: Turn, platform: str = "", *, opening: str | None = None) -> Screen:
    """`platform` is the one that the owner has asked about, whose steps then come first."""
    words = turn.words
    parts = _parts(turn)
    shown = {
        name: part
        for name, part in parts.items()
        if name == platform or any(step.done for step in part.steps)
    } or dict(list(parts.items())[:1])
    last_steps = [Step(words("step-answer"), progress.has_an_answer(turn.db), _answer_guide)]
    asked_about = parts.get(platform, Part(()))
    coming = _next_step(asked_about, list(shown.values()), last_steps)

    def lines(steps: Sequence[Step]) -> list[str]:
        return [
            joined("✅" if step.done else "👉" if step is coming else "▫️", step.name, by=" ")
            for step in steps
        ]

    blocks: list[str | None] = [opening, ""] if opening else []
    for name, part in shown.items():
        blocks += [bold(TRAITS[name].title), *lines(part.steps), *part.notes, ""]
    guide = coming.guide(turn) if coming else say(words("checklist-done"))
    others = (
        button(TRAITS[name].title + ("" if name in shown else " +"), "connect", name)
        for name in parts
        if name != platform
    )
    return replace(
        guide,
        blocks=[*blocks, *lines(last_steps), "", *guide.blocks],
        buttons=[*guide.buttons, *asked_about.buttons, *in_rows(others, 3)],
    )


def explanation(turn: Turn) -> str | None:
    return next(filter(None, (part.explains(turn) for part in _parts(turn).values())), None)


def has_just_begun(turn: Turn) -> bool:
    """Whether there is nothing yet that a message could be an answer to."""
    return not (collections.comment_count(turn.db) or progress.has_an_answer(turn.db))


def has_no_source(turn: Turn) -> bool:
    """Whether no comment has come yet, and none is going to."""
    return has_just_begun(turn) and not any(progress.is_watching(turn.db, n) for n in TRAITS)


def _parts(turn: Turn) -> dict[str, Part]:
    return {name: _PARTS[name](turn) for name in TRAITS if name in _PARTS}


def _next_step(asked_about: Part, shown: list[Part], last_steps: list[Step]) -> Step | None:
    """A second platform that was begun and left does not stand in the way of the first reply."""
    setting_up = [step for part in shown for step in part.steps]
    one_is_ready = any(all(step.done for step in part.steps) for part in shown)
    order = [*asked_about.steps, *(last_steps if one_is_ready else []), *setting_up, *last_steps]
    return next((step for step in order if not step.done), None)


def _answer_guide(turn: Turn) -> Screen:
    if not (found := groups.unanswered(turn.db, 1)):
        return say(turn.words("guide-no-questions"))
    card = group_card(turn, found[0])
    return replace(card, blocks=[turn.words("guide-answer"), "", *card.blocks], in_place=False)
