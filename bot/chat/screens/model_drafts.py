"""Draft and Translate. Each says first that it is at work, which frees the chat meanwhile."""

from collections.abc import Iterator

from bot.chat.actions import handles
from bot.chat.markup import Html, bold, copyable, escaped, italic, joined, quoted, quoted_in_full
from bot.chat.screen import Screen, button, call, prompt, say
from bot.chat.screens.drafts import keep_shown, load_shown
from bot.chat.screens.offers import how_it_goes_out
from bot.chat.screens.parts import LINE_CHARACTERS, clip_title, language_name
from bot.chat.turn import Turn
from faq_store import comments
from jobs.drafting import subjects, writing
from jobs.drafting.drafts import Draft, Origin
from jobs.drafting.subjects import About, Subject
from jobs.drafting.writing import Written


@handles(tap=True, at_most_once=True)
def write_draft(turn: Turn, about: str, subject_id: int) -> Iterator[Screen]:
    return _drafting(turn, subjects.find(turn.db, about, subject_id), "")


@handles(tap=True)
def ask_for_notes(turn: Turn, about: str, subject_id: int) -> Screen:
    return prompt(
        quoted(subjects.find(turn.db, about, subject_id).text, LINE_CHARACTERS),
        turn.words("type-notes"),
        then=call("take_notes", about, subject_id),
    )


@handles(message=True, at_most_once=True)
def take_notes(turn: Turn, about: str, subject_id: int) -> Iterator[Screen]:
    return _drafting(turn, subjects.find(turn.db, about, subject_id), turn.text)


@handles(tap=True, at_most_once=True)
def translate_question(turn: Turn, about: str, subject_id: int) -> Iterator[Screen]:
    subject = subjects.find(turn.db, about, subject_id)
    yield say(turn.words("model-at-work"))
    written = writing.translate_question(turn.install, subject, turn.words.language)
    yield say(
        quoted(subject.text, LINE_CHARACTERS),
        italic(turn.words("translated-by-model")),
        *_marked(turn, written),
    )


@handles(tap=True, at_most_once=True)
def translate_answer(turn: Turn, group_id: int, language: str) -> Iterator[Screen]:
    subject = subjects.find(turn.db, About.GROUP, group_id)
    yield say(turn.words("model-at-work"))
    written = writing.translate_answer(turn.install, subject, language, turn.words.language)
    source = turn.words("draft-translated", language=language_name(turn, language))
    yield _proposal(turn, subject, source, written)


@handles(tap=True)
def edit_draft(turn: Turn, draft_id: int) -> Screen:
    shown = load_shown(turn, draft_id)
    then = (
        call("take_answer", shown.id, shown.question, None, False)
        if shown.about == About.GROUP
        else call("take_own_words", shown.id)
    )
    blocks = [turn.words("type-edited-draft"), *copyable(shown.draft.text)]
    return Screen(blocks, subject=f"{shown.about}:{shown.id}", on_reply=then, listens=True)


def _drafting(turn: Turn, subject: Subject, notes: str) -> Iterator[Screen]:
    words = turn.words
    yield say(words("model-at-work"))
    if written := writing.draft(turn.install, subject, words.language, notes):
        source = words("draft-from-notes") if notes else words("draft-from-model")
        yield _proposal(turn, subject, source, written)
    else:
        notes_button = button(words("button-notes"), "ask_for_notes", subject.about, subject.id)
        asked = quoted(subject.text, LINE_CHARACTERS)
        yield say(asked, words("sources-hold-no-answer"), buttons=[[notes_button]])


def _proposal(turn: Turn, subject: Subject, source: Html, written: Written) -> Screen:
    words = turn.words
    draft_id = keep_shown(turn, subject, Draft(written.text, Origin.MODEL, None, written.language))
    meaning = written.meaning
    replied_to = comments.several(turn.db, [subject.id]) if subject.about == About.COMMENT else []
    return Screen(
        [
            bold(clip_title(turn, subject.clip.id)),
            quoted(subject.text),
            italic(source),
            *_marked(turn, written),
            *([italic(words("translated-back")), *quoted_in_full(meaning)] if meaning else []),
            how_it_goes_out(turn, replied_to) or None,
        ],
        [
            [
                button(words("button-use-draft"), "use_draft", draft_id),
                button(words("button-edit"), "edit_draft", draft_id),
            ],
            [button(words("button-notes"), "ask_for_notes", subject.about, subject.id)],
        ],
        f"{subject.about}:{subject.id}",
    )


def _marked(turn: Turn, written: Written) -> list[Html]:
    """Whatever the sources do not hold is in bold, and named again below."""
    text, pieces, at = written.text, [], 0
    for start, end in written.doubtful:
        pieces += [escaped(text[at:start]), bold(text[start:end])]
        at = end
    marked = Html(f"<blockquote>{''.join(pieces)}{escaped(text[at:])}</blockquote>")
    doubts = joined(*dict.fromkeys(text[start:end] for start, end in written.doubtful))
    return [marked, turn.words("not-in-sources", what=doubts)] if doubts else [marked]
