"""A file before it is stored: how it is read, and the buttons that change that."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any

from bot.chat.actions import handles
from bot.chat.catalogue import find_label
from bot.chat.markup import bold, quoted, shortened
from bot.chat.screen import Button, Screen, button, in_rows, say
from bot.chat.screens.importing import field_name, file_lines, outcome_lines, row_lines
from bot.chat.screens.parts import BUTTON_CHARACTERS, LINE_CHARACTERS, PAGE, pager, window
from bot.chat.screens.ticklist import keep_draft, load_draft
from bot.chat.turn import Turn
from faq_store import collections
from faq_store.collections import Kind
from jobs.errors import RefusedError, existing
from jobs.files.columns import Column
from jobs.files.headings import FIELDS
from jobs.files.links import ALL_CLIPS
from jobs.files.reading import ColumnsError, FileContents, Options, read_stream
from jobs.ingest import held_files
from jobs.ingest.importing import import_files, label_test

_OWN_CLIP, _ALL_CLIPS = 0, -1
_MOST_ROWS_TRIED = 20_000  # a trial holds the database for as long as the import would
_COLUMNS_A_PAGE = 20


@handles(tap=True)
def preview_file(turn: Turn, draft_id: int) -> Screen:
    return preview(turn, load_upload(turn, draft_id))


@handles(tap=True)
def pick_destination(turn: Turn, draft_id: int, page: int = 0) -> Screen:
    question = turn.words("pick-destination", count=load_upload(turn, draft_id)["without_clip"])
    back = button(turn.words("button-back"), "preview_file", draft_id)
    return say(question, buttons=[*_destinations(turn, draft_id, page), [back]], in_place=True)


@handles(tap=True)
def pick_column(turn: Turn, draft_id: int, page: int = 0) -> Screen:
    words = turn.words
    found = list(enumerate(load_upload(turn, draft_id)["columns"]))[page * _COLUMNS_A_PAGE :]
    rows = [
        [
            button(
                f"{shortened(column['heading'], 24)} → {field_name(words, column['field'])}",
                "pick_field",
                draft_id,
                number,
            )
        ]
        for number, column in found[:_COLUMNS_A_PAGE]
    ]
    pages = pager(found, page, "pick_column", draft_id, size=_COLUMNS_A_PAGE)
    back = button(words("button-back"), "preview_file", draft_id)
    return say(words("pick-column"), buttons=[*rows, pages, [back]], in_place=True)


@handles(tap=True)
def pick_field(turn: Turn, draft_id: int, number: int) -> Screen:
    words, column = turn.words, load_upload(turn, draft_id)["columns"][number]
    choices = (
        button(field_name(words, field), "set_field", draft_id, number, field)
        for field in (*(field for field in FIELDS if field != "answer_id"), "")
    )
    return say(
        words("pick-field", name=shortened(column["heading"], BUTTON_CHARACTERS)),
        *map(quoted, column["sample"]),
        buttons=[*in_rows(choices, 2), [button(words("button-back"), "pick_column", draft_id)]],
        in_place=True,
    )


@handles(tap=True)
def set_field(turn: Turn, draft_id: int, number: int, field: str) -> Screen:
    upload = load_upload(turn, draft_id)
    column = upload["columns"][number]
    choices = {
        name: chosen for name, chosen in upload["choices"].items() if chosen != column["key"]
    }
    if field:
        choices[field] = column["key"]
    elif column["field"]:
        choices[column["field"]] = ""
    return preview(turn, upload | {"choices": choices})


def destination(turn: Turn, collection_id: int, file_name: str) -> tuple[str, str]:
    """The key and the title of the clip that a button stands for."""
    if collection_id > 0:
        chosen = existing(collections.get(turn.db, collection_id))
        return chosen.key, chosen.title
    return (ALL_CLIPS, ALL_CLIPS) if collection_id == _ALL_CLIPS else (file_name, file_name)


def load_upload(turn: Turn, draft_id: int) -> dict[str, Any]:
    upload: dict[str, Any] = load_draft(turn, draft_id)
    if "file" not in upload:
        raise RefusedError("old-button")
    return upload


def read_upload(turn: Turn, upload: dict[str, Any]) -> FileContents:
    file = held_files.open_held(turn.db, upload["file"])
    is_label = label_test(partial(find_label, turn.db))
    options = Options(upload["encoding"], upload["choices"], is_label=is_label)
    return read_stream(file, upload["name"], options)


def preview(turn: Turn, upload: dict[str, Any]) -> Screen:
    words = turn.words
    try:
        contents = read_upload(turn, upload)
    except ColumnsError as error:
        return refusal(turn, upload, error, error.columns)
    except RefusedError:
        held_files.let_go(turn.db, upload["file"])
        raise
    lines = [
        bold(upload["name"]),
        *file_lines(words, contents),
        "",
        *row_lines(words, contents),
        "",
    ]
    facts = {"without_clip": contents.without_clip, "stem": contents.name}
    facts["has_answers"] = bool(contents.answers_without_clip)
    draft_id = _keep(turn, upload | facts, contents.columns)
    if contents.without_clip:
        lines.append(words("pick-destination", count=contents.without_clip))
        buttons = _destinations(turn, draft_id, 0)
    else:
        lines.append(words("nothing-stored-yet"))
        buttons = [[button(words("button-import"), "import_into", draft_id, _OWN_CLIP)]]
        if len(contents.comments) <= _MOST_ROWS_TRIED:
            finder = partial(find_label, turn.db)
            try:
                tried = import_files(turn.db, turn.person, [(contents, "")], finder, dry_run=True)
            except RefusedError as error:
                return refusal(turn, upload, error, contents.columns)
            lines += outcome_lines(words, tried)
    more = _change_or_cancel(turn, draft_id, contents.columns)
    return say(*lines, buttons=[*buttons, more], in_place=True)


def refusal(
    turn: Turn, upload: dict[str, Any], error: RefusedError, columns: Sequence[Column]
) -> Screen:
    buttons = _change_or_cancel(turn, _keep(turn, upload, columns), columns)
    return say(turn.words.refusal(error), buttons=[buttons], in_place=True)


def _keep(turn: Turn, upload: dict[str, Any], columns: Sequence[Column]) -> int:
    """A column is chosen by its heading, on every sheet; by its place if two share one."""
    places = {(column.heading, column.position): column for column in reversed(columns)}
    alike = Counter(heading for heading, _ in places)
    kept = [
        {
            "heading": heading,
            "key": heading if alike[heading] == 1 else f"#{position + 1}",
            "field": column.field,
            "sample": [shortened(text, LINE_CHARACTERS) for text in column.sample[:3]],
        }
        for (heading, position), column in sorted(places.items(), key=lambda item: item[0][1])
    ]
    return keep_draft(turn, upload | {"columns": kept})


def _change_or_cancel(turn: Turn, draft_id: int, columns: Sequence[Column]) -> list[Button | None]:
    return [
        button(turn.words("button-change-columns"), "pick_column", draft_id) if columns else None,
        button(turn.words("button-discard-file"), "discard_file", draft_id),
    ]


def _destinations(turn: Turn, draft_id: int, page: int) -> list[list[Button | None]]:
    upload, found = load_upload(turn, draft_id), collections.matching(turn.db, "", *window(page))
    clips = [(clip.title, clip.id) for clip in found[:PAGE] if clip.kind == Kind.CLIP]
    if upload["has_answers"]:
        clips.insert(0, (turn.words.plain("channel-wide"), _ALL_CLIPS))
    clips.append((turn.words.plain("button-new-collection", name=upload["stem"]), _OWN_CLIP))
    rows: list[list[Button | None]] = [
        [button(shortened(title, BUTTON_CHARACTERS), "import_into", draft_id, clip_id)]
        for title, clip_id in clips
    ]
    return [*rows, pager(found, page, "pick_destination", draft_id)]
