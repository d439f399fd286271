"""Writing, changing and deleting answers."""

from collections.abc import Callable, Iterator
from functools import partial

from bot.chat.actions import handles
from bot.chat.handlers.typed import is_for_card, keeping_the_text
from bot.chat.handlers.welcome import take_loose_text
from bot.chat.markup import quoted
from bot.chat.screen import Screen, button, call, prompt, say
from bot.chat.screens.browsing import pick_clip
from bot.chat.screens.outbox import with_undo
from bot.chat.screens.ticklist import keep_draft, load_draft
from bot.chat.screens.wordings import saved_screens
from bot.chat.turn import Turn
from jobs.curation import answering
from jobs.curation.arranging import check_title
from jobs.posting import outbox


@handles(message=True)
def take_answer(
    turn: Turn, group_id: int, seen_question: str, language: str | None, alongside: bool
) -> Iterator[Screen]:
    save = partial(answering.save_answer, seen_question=seen_question, language=language)
    return _saving(
        turn, lambda: save(turn.db, turn.person, group_id, turn.text, alongside=alongside)
    )


@handles(message=True)
def take_answer_in_run(
    turn: Turn, group_id: int, seen_question: str, shown_at: int
) -> Iterator[Screen]:
    if is_for_card(turn, f"group:{group_id}", shown_at):
        yield from take_answer(turn, group_id, seen_question, None, False)
    else:
        yield take_loose_text(turn)


@handles(tap=True)
def reuse_wording(turn: Turn, group_id: int, wording_id: int) -> Iterator[Screen]:
    saved = answering.reuse_wording(turn.db, turn.person, group_id, wording_id)
    yield from saved_screens(turn, saved)


@handles(tap=True)
def update_posted(turn: Turn, draft_id: int) -> Screen:
    queued = outbox.correct_posted(turn.install, turn.person, *load_draft(turn, draft_id))
    return with_undo(
        turn, queued, turn.words("updating-posted", count=len(queued.actions)), in_place=True
    )


@handles(tap=True)
def answer_with_held_text(turn: Turn, draft_id: int, group_id: int) -> Iterator[Screen]:
    held = load_draft(turn, draft_id)
    seen = held["titles"][str(group_id)]
    yield from saved_screens(
        turn,
        answering.save_answer(turn.db, turn.person, group_id, held["text"], seen_question=seen),
    )


@handles(command="add")
def add_entry(turn: Turn) -> Screen:
    answering.open_channel_faq(turn.db)
    return pick_clip(turn, "add")


@handles(message=True)
def take_replacement(turn: Turn, wording_id: int) -> Iterator[Screen]:
    return _saving(
        turn, lambda: answering.replace_wording(turn.db, turn.person, wording_id, turn.text)
    )


@handles(tap=True)
def delete_wording(turn: Turn, wording_id: int) -> Screen:
    group = answering.delete_wording(turn.db, turn.person, wording_id)
    stopped = outbox.stop_outdated(turn.db, [wording_id])
    return say(
        turn.words("wording-deleted"),
        turn.words("queued-with-old-answer", count=stopped) if stopped else None,
        buttons=[[button(turn.words("button-history"), "show_history", group.id)]],
        in_place=True,
    )


@handles(tap=True)
def ask_for_entry(turn: Turn, collection_id: int) -> Screen:
    return prompt(
        turn.words("type-entry-question"), then=call("take_entry_question", collection_id)
    )


@handles(message=True)
def take_entry_question(turn: Turn, collection_id: int) -> Screen:
    check_title(turn.text)
    return prompt(
        quoted(turn.text),
        turn.words("type-answer"),
        then=call("take_entry_answer", collection_id, keep_draft(turn, turn.text)),
    )


@handles(message=True)
def take_entry_answer(turn: Turn, collection_id: int, draft_id: int) -> Iterator[Screen]:
    question = load_draft(turn, draft_id)
    return _saving(
        turn,
        lambda: answering.write_entry(turn.db, turn.person, collection_id, question, turn.text),
    )


def _saving(turn: Turn, save: Callable[[], answering.Saved]) -> Iterator[Screen]:
    def shown() -> Iterator[Screen]:
        yield from saved_screens(turn, save())

    return keeping_the_text(turn, shown())
