"""Writing, changing and deleting answers."""

from collections.abc import Iterator
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.chat.actions import handles
from bot.chat.catalogue import SCREEN_LANGUAGES
from bot.chat.handlers.replying import offer_to_waiting
from bot.chat.markup import bold, copyable, italic, joined, quoted
from bot.chat.screen import Screen, button, call, in_rows, prompt, say
from bot.chat.screens.groups import answer_prompt, heading
from bot.chat.screens.parts import PAGE, language_name, pager, window
from bot.chat.screens.ticklist import load_draft
from bot.chat.turn import Turn
from faq_store import answers, conversation, groups, people, preferences
from jobs.curation import answering
from jobs.curation.answering import Saved
from jobs.curation.arranging import check_title
from jobs.errors import existing
from jobs.posting import outbox
from nlp.cautions import opens_with_bare_yes_or_no

_SHOWN_CHARACTERS = 400


@handles(tap=True)
def ask_for_answer(
    turn: Turn, group_id: int, language: str = "", alongside: bool = False
) -> Screen:
    return answer_prompt(
        turn, existing(groups.get(turn.db, group_id)), language or None, alongside=alongside
    )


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
    yield from saved_screens(turn, saved, turn.text)


@handles(tap=True)
def reuse_wording(turn: Turn, group_id: int, wording_id: int) -> Iterator[Screen]:
    saved = answering.reuse_wording(turn.db, turn.person, group_id, wording_id)
    yield from saved_screens(turn, saved, existing(answers.get(turn.db, saved.wording_id)).text)


def saved_screens(turn: Turn, saved: Saved, text: str) -> Iterator[Screen]:
    words, replaced = turn.words, [wording.id for wording in saved.replaced]
    if posted := outbox.correctable(turn.db, replaced):
        draft_id = conversation.add_draft(turn.db, [replaced, saved.wording_id])
        update = button(words("button-update-posted", count=len(posted)), "update_posted", draft_id)
        yield say(words("posted-with-old-answer", count=len(posted)), buttons=[[update]])
    opening = [
        words("answer-replaced" if replaced else "answer-saved"),
        words("bare-yes-or-no") if opens_with_bare_yes_or_no(text) else None,
    ]
    yield offer_to_waiting(turn, saved.group.id, opening=opening)


@handles(tap=True)
def update_posted(turn: Turn, draft_id: int) -> Screen:
    return say(
        turn.words(
            "updating-posted", count=outbox.correct_posted(turn.db, *load_draft(turn, draft_id))
        ),
        in_place=True,
    )


@handles(tap=True)
def show_wordings(turn: Turn, group_id: int) -> Screen:
    words, group = turn.words, existing(groups.get(turn.db, group_id))
    wordings = answers.current(turn.db, group.id)
    blocks, rows = [heading(turn, group), quoted(group.title, _SHOWN_CHARACTERS)], []
    for number, wording in enumerate(wordings, 1):
        blocks += [
            bold(f"{number}. {language_name(turn, wording.language)}"),
            *copyable(wording.text),
        ]
        rows.append(
            [
                button(words("button-replace", number=number), "ask_for_replacement", wording.id),
                button(words("button-delete", number=number), "delete_wording", wording.id),
            ]
        )
    missing = [
        language for language in SCREEN_LANGUAGES if all(w.language != language for w in wordings)
    ]
    adding = [
        button(
            words("button-add-wording", language=language_name(turn, code)),
            "ask_for_answer",
            group.id,
            code,
        )
        for code in missing
    ]
    more = [
        button(words("button-another-wording"), "ask_for_answer", group.id, "", True),
        button(words("button-history"), "show_history", group.id),
    ]
    return Screen(blocks, [*rows, adding, more], f"group:{group.id}")


@handles(tap=True)
def ask_for_replacement(turn: Turn, wording_id: int) -> Screen:
    wording = existing(answers.get(turn.db, wording_id))
    return prompt(
        turn.words("type-replacement"),
        *copyable(wording.text),
        then=call("take_replacement", wording.id),
    )


@handles(message=True)
def take_replacement(turn: Turn, wording_id: int) -> Iterator[Screen]:
    yield from saved_screens(
        turn, answering.replace_wording(turn.db, turn.person, wording_id, turn.text), turn.text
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
def show_history(turn: Turn, group_id: int, page: int = 0) -> Screen:
    words, group = turn.words, existing(groups.get(turn.db, group_id))
    found, zone = (
        answers.history(turn.db, group.id, *window(page)),
        ZoneInfo(preferences.TIME_ZONE.get(turn.db)),
    )
    blocks, restore = [bold(words("history-title"))], []
    for number, wording in enumerate(found[:PAGE], page * PAGE + 1):
        author = people.get(turn.db, wording.written_by or 0)
        when = f"{number}. {datetime.fromtimestamp(wording.written_at, zone):%Y-%m-%d %H:%M}"
        blocks += [
            italic(
                joined(
                    when,
                    author.name if author else None,
                    None if wording.retired_at else words("history-current"),
                )
            ),
            quoted(wording.text, _SHOWN_CHARACTERS),
        ]
        if wording.retired_at:
            restore.append(
                button(
                    words("button-restore", number=number), "reuse_wording", group.id, wording.id
                )
            )
    return say(
        *blocks,
        buttons=[*in_rows(restore, 3), pager(found, page, "show_history", group.id)],
        in_place=page > 0,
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
        then=call("take_entry_answer", collection_id, turn.text),
    )


@handles(message=True)
def take_entry_answer(turn: Turn, collection_id: int, question: str) -> Iterator[Screen]:
    yield from saved_screens(
        turn,
        answering.write_entry(turn.db, turn.person, collection_id, question, turn.text),
        turn.text,
    )
