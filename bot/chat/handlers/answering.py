"""Writing, changing and deleting answers."""

from collections.abc import Iterator

from bot.chat.actions import handles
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
    saved = answering.save_answer(
        turn.db,
        turn.person,
        group_id,
        turn.text,
        seen_question=seen_question,
        language=language,
        alongside=alongside,
    )
    yield from saved_screens(turn, saved)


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
    yield from saved_screens(
        turn, answering.replace_wording(turn.db, turn.person, wording_id, turn.text)
    )


@handles(tap=True)
def delete_wording(turn: Turn, wording_id: int) -> Screen:
    group = answering.delete_wording(turn.db, turn.person, wording_id)
    return say(
        turn.words("wording-deleted"),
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
    yield from saved_screens(
        turn,
        answering.write_entry(turn.db, turn.person, collection_id, question, turn.text),
    )
