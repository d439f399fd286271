"""Drafts on a card, each with its source, and the notice that a description has changed."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import NamedTuple

from bot.chat.markup import Html, bold, italic, quoted, quoted_in_full, shortened
from bot.chat.screen import Button, Keyboard, Screen, button, in_rows, say
from bot.chat.screens.parts import LINE_CHARACTERS, clip_title
from bot.chat.screens.ticklist import keep_draft, load_draft
from bot.chat.turn import Turn
from faq_store import answers, groups
from faq_store.comments import Comment
from faq_store.groups import Group
from jobs.drafting import language_model, subjects
from jobs.drafting.drafts import Draft, Origin, Shown, drafts_for
from jobs.drafting.recurring import on_other_clips
from jobs.drafting.subjects import Subject
from nlp.language import ANY_LANGUAGE
from nlp.quoting import first_quote

_ANSWERS_A_NOTICE = 5


class CardDrafts(NamedTuple):
    blocks: list[Html]
    rows: Keyboard


def group_drafts(turn: Turn, group: Group) -> CardDrafts:
    subject = subjects.of_group(turn.db, group)
    if group.answered:
        return CardDrafts([], [[_translate_button(turn, subject)]])
    blocks, rows = _card_drafts(turn, subject)
    if others := on_other_clips(turn.db, group):
        clips = len({other.collection_id for other in others})
        waiting = sum(other.waiting for other in others)
        blocks.append(italic(turn.words("asked-elsewhere", clips=clips, waiting=waiting)))
        rows = [*rows, [button(turn.words("button-answer-once"), "pick_clips_for", group.id)]]
    return CardDrafts(blocks, rows)


def comment_drafts(turn: Turn, comment: Comment) -> CardDrafts:
    subject = subjects.of_comment(turn.db, comment)
    if not subject.asking:
        return CardDrafts([], [[_translate_button(turn, subject)]])
    return _card_drafts(turn, subject)


def translate_answer_button(turn: Turn, group: Group, language: str | None) -> Button | None:
    if not (language and group.answered and language_model.is_set_up(turn.install.settings)):
        return None
    return button(turn.words("button-translate"), "translate_answer", group.id, language)


def keep_shown(turn: Turn, subject: Subject, draft: Draft) -> int:
    shown = Shown(subject.about, subject.id, subject.version, subject.text, draft)
    return keep_draft(turn, asdict(shown))


def load_shown(turn: Turn, draft_id: int) -> Shown:
    fields = load_draft(turn, draft_id)
    return Shown(**fields | {"draft": Draft(**fields["draft"])})


def changed_lines_notice(
    turn: Turn, collection_id: int, resting: Sequence[tuple[int, str]]
) -> list[Screen]:
    standing = {group.id: group for group in groups.several(turn.db, [n for n, _ in resting])}
    found = [(standing[n], line) for n, line in resting if n in standing and standing[n].answered]
    screens = []
    for start in range(0, len(found), _ANSWERS_A_NOTICE):
        numbered = list(enumerate(found[start : start + _ANSWERS_A_NOTICE], start + 1))
        editing = (
            button(turn.words("button-edit-numbered", number=n), "show_wordings", group.id)
            for n, (group, _) in numbered
        )
        screens.append(
            say(
                turn.words("notice-lines-changed", clip=clip_title(turn, collection_id)),
                *(block for n, pair in numbered for block in _changed_line(turn, n, *pair)),
                buttons=in_rows(editing, 3),
            )
        )
    return screens


def _changed_line(turn: Turn, number: int, group: Group, line: str) -> list[str]:
    words, subject = turn.words, subjects.of_group(turn.db, group)
    now = first_quote(subject.clip.description, subject.clip.title, subject.asking)
    return [
        "",
        bold(f"{number}. {shortened(group.title, LINE_CHARACTERS)}"),
        quoted(answers.current(turn.db, group.id)[0].text, 2 * LINE_CHARACTERS),
        words("line-was", line=shortened(line, LINE_CHARACTERS)),
        *([words("line-is", line=shortened(now, LINE_CHARACTERS))] if now else []),
    ]


def _card_drafts(turn: Turn, subject: Subject) -> CardDrafts:
    words, found = turn.words, drafts_for(turn.db, subject)
    blocks, using = [], []
    for number, draft in enumerate(found, 1):
        source = (
            words("draft-from-description")
            if draft.origin == Origin.DESCRIPTION
            else words("draft-from", clip=clip_title(turn, draft.clip_id or 0))
        )
        several = len(found) > 1
        blocks += [italic(Html(f"{number}. " * several + source)), *quoted_in_full(draft.text)]
        label = words("button-use-draft-n", number=number) if several else words("button-use-draft")
        using.append(button(label, "use_draft", keep_shown(turn, subject, draft)))
    write = None
    if language_model.is_set_up(turn.install.settings):
        write = button(words("button-draft"), "write_draft", subject.about, subject.id)
    return CardDrafts(blocks, [using, [write, _translate_button(turn, subject)]])


def _translate_button(turn: Turn, subject: Subject) -> Button | None:
    if subject.language in (turn.words.language, ANY_LANGUAGE) or not language_model.is_set_up(
        turn.install.settings
    ):
        return None
    return button(turn.words("button-translate"), "translate_question", subject.about, subject.id)
