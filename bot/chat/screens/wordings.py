"""An answer's wordings and their history, and what follows saving one."""

from collections.abc import Iterator
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.chat.actions import handles
from bot.chat.catalogue import SCREEN_LANGUAGES
from bot.chat.markup import bold, copyable, italic, joined, quoted, shortened
from bot.chat.screen import Screen, button, call, in_rows, prompt, say
from bot.chat.screens.groups import answer_prompt, heading
from bot.chat.screens.parts import BUTTON_CHARACTERS, PAGE, language_name, pager, window
from bot.chat.screens.replying import offer_to_waiting
from bot.chat.turn import Turn
from faq_store import answers, comments, conversation, groups, people, preferences, questions
from jobs.curation.answering import Saved
from jobs.curation.greeting import PLACEHOLDER
from jobs.errors import existing
from jobs.posting import outbox
from nlp.cautions import opens_with_bare_yes_or_no

_SHOWN_CHARACTERS = 400
_CARDS_LOOKED_BACK, _PLACES = 6, 4


@handles(tap=True)
def ask_for_answer(
    turn: Turn, group_id: int, language: str = "", alongside: bool = False
) -> Screen:
    return answer_prompt(
        turn, existing(groups.get(turn.db, group_id)), language or None, alongside=alongside
    )


def saved_screens(turn: Turn, saved: Saved) -> Iterator[Screen]:
    words, replaced = turn.words, [wording.id for wording in saved.replaced]
    if stopped := outbox.stop_outdated(turn.db, replaced):
        yield say(words("queued-with-old-answer", count=stopped), words("back-as-suggestions"))
    if posted := outbox.correctable(turn.install, replaced, saved.wording_id):
        draft_id = conversation.add_draft(turn.db, [replaced, saved.wording_id])
        update = button(words("button-update-posted", count=len(posted)), "update_posted", draft_id)
        yield say(words("posted-with-old-answer", count=len(posted)), buttons=[[update]])
    opening = [
        words("answer-replaced" if replaced else "answer-saved"),
        words("bare-yes-or-no") if opens_with_bare_yes_or_no(saved.text) else None,
    ]
    yield offer_to_waiting(turn, saved.group.id, opening=opening, reach=True)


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
    blocks.append(italic(words("greeting-hint", placeholder=PLACEHOLDER)))
    return Screen(blocks, [*rows, adding, more], f"group:{group.id}")


@handles(tap=True)
def ask_for_replacement(turn: Turn, wording_id: int) -> Screen:
    wording = existing(answers.get(turn.db, wording_id))
    return prompt(
        turn.words("type-replacement"),
        *copyable(wording.text),
        then=call("take_replacement", wording.id),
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


def is_last_card(turn: Turn, subject: str) -> bool:
    return conversation.latest_subjects(turn.db, turn.chat_id, 1) == [subject]


def follows_a_question(turn: Turn) -> bool:
    subjects = conversation.latest_subjects(turn.db, turn.chat_id, 1)
    return any(subject.startswith(("group:", "comment:")) for subject in subjects)


def loose_text_screen(turn: Turn) -> Screen:
    """It may be an answer, so it is held, with a button for each thing that it may be meant for."""
    words, db = turn.words, turn.db
    subjects = [
        s.partition(":") for s in conversation.latest_subjects(db, turn.chat_id, _CARDS_LOOKED_BACK)
    ]
    seen = [groups.get(db, int(number)) for kind, _, number in subjects if kind == "group"]
    titles = {g.id: g.title for g in [*seen, *groups.unanswered(db, _PLACES)] if g and g.title}
    titles = dict(list(titles.items())[:_PLACES])
    comment_ids = [int(number) for kind, _, number in subjects if kind == "comment"][:2]
    if not (titles or comment_ids):
        comment_ids = [q.comment_id or 0 for q in questions.newest_waiting(db, _PLACES)]
    asked = comments.several(db, comment_ids)
    if not (titles or asked):
        return say(words("loose-text"))
    draft_id = conversation.add_draft(db, {"text": turn.text, "titles": titles})
    places = [
        *(
            button(
                f"💬 {shortened(c.text, BUTTON_CHARACTERS)}", "reply_with_held_text", draft_id, c.id
            )
            for c in asked
        ),
        *(
            button(
                f"✍ {shortened(title, BUTTON_CHARACTERS)}",
                "answer_with_held_text",
                draft_id,
                group_id,
            )
            for group_id, title in titles.items()
        ),
    ]
    return say(
        words("held-text"),
        quoted(turn.text, _SHOWN_CHARACTERS),
        italic(words("loose-text")),
        buttons=in_rows(places, 1),
    )
