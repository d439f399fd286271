"""Files sent to the bot. The owner sees and can change how one is read before it is stored."""

import base64
import io
import re
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from bot.chat.actions import handles
from bot.chat.catalogue import find_label
from bot.chat.connecting import take_oauth_client
from bot.chat.markup import bold, quoted, shortened
from bot.chat.screen import Button, Screen, button, call, in_rows, prompt, say
from bot.chat.screens.importing import field_name, file_lines, outcome_lines, row_lines
from bot.chat.screens.parts import BUTTON_CHARACTERS, LINE_CHARACTERS, PAGE, pager, window
from bot.chat.screens.ticklist import load_draft
from bot.chat.turn import Turn
from faq_store import collections, conversation
from faq_store.collections import Kind
from jobs.errors import RefusedError, existing
from jobs.files.columns import Column
from jobs.files.headings import FIELDS, parse_choices
from jobs.files.links import ALL_CLIPS
from jobs.files.reading import ColumnsError, FileContents, Options, read_file, read_stream
from jobs.ingest.importing import import_files, import_training_rows, label_test
from jobs.platforms.secrets import own_secrets

_OPTION = re.compile(r"(?:--|—)(encoding|text-column|column)[ =](.+?)(?= --| —|$)", re.MULTILINE)
_OWN_CLIP, _ALL_CLIPS = 0, -1
_MOST_ROWS_TRIED = 20_000  # a trial holds the database for as long as the import would
_COLUMNS_A_PAGE = 20


@handles(message=True, takes_file=True)
def take_file(turn: Turn) -> Iterator[Screen]:
    if not turn.upload:
        raise RefusedError("file-expected")
    if turn.upload.name.startswith("client_secret"):
        if turn.chat_id < 0:
            raise RefusedError("private-only")
        yield take_oauth_client(turn)
        return
    content = turn.upload.read_bytes()
    if any(secret.encode() in content for secret in own_secrets(turn.install.settings)):
        turn.upload.unlink()  # which has its message deleted too
        yield say(turn.words("error-secret"))
        return
    yield say(turn.words("reading-file"))
    packed = base64.b64encode(zlib.compress(content, 1)).decode()
    upload = {"name": turn.upload.name, **_caption_options(turn)}
    yield _preview(turn, upload | {"file": conversation.add_draft(turn.db, packed)})


@handles(tap=True)
def preview_file(turn: Turn, draft_id: int) -> Screen:
    return _preview(turn, _upload(turn, draft_id))


@handles(tap=True)
def pick_destination(turn: Turn, draft_id: int, page: int = 0) -> Screen:
    question = turn.words("pick-destination", count=_upload(turn, draft_id)["without_clip"])
    back = button(turn.words("button-back"), "preview_file", draft_id)
    return say(question, buttons=[*_destinations(turn, draft_id, page), [back]], in_place=True)


@handles(tap=True)
def import_into(turn: Turn, draft_id: int, collection_id: int) -> Screen:
    upload = _upload(turn, draft_id)
    contents = _read(turn, upload)
    clip = shown = ALL_CLIPS if collection_id == _ALL_CLIPS else contents.name
    if collection_id > 0:
        chosen = existing(collections.get(turn.db, collection_id))
        clip, shown = chosen.key, chosen.title
    try:
        outcome = import_files(
            turn.db, turn.person, [(contents, clip)], partial(find_label, turn.db)
        )
    except RefusedError as error:
        return _refusal(turn, upload, error, contents.columns)
    conversation.delete_draft(turn.db, upload["file"])
    return say(
        *outcome_lines(turn.words, outcome),
        *file_lines(turn.words, contents, shown),
        buttons=[[button(turn.words("button-inbox"), "inbox")]],
        in_place=True,
    )


@handles(tap=True)
def discard_file(turn: Turn, draft_id: int) -> Screen:
    conversation.delete_draft(turn.db, _upload(turn, draft_id)["file"])
    return say(turn.words("cancelled"), in_place=True)


@handles(tap=True)
def pick_column(turn: Turn, draft_id: int, page: int = 0) -> Screen:
    words = turn.words
    found = list(enumerate(_upload(turn, draft_id)["columns"]))[page * _COLUMNS_A_PAGE :]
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
    words, column = turn.words, _upload(turn, draft_id)["columns"][number]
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
    upload = _upload(turn, draft_id)
    column = upload["columns"][number]
    choices = {
        name: chosen for name, chosen in upload["choices"].items() if chosen != column["key"]
    }
    if field:
        choices[field] = column["key"]
    elif column["field"]:
        choices[column["field"]] = ""
    return _preview(turn, upload | {"choices": choices})


@handles(tap=True)
def ask_for_training_rows(turn: Turn) -> Screen:
    return prompt(turn.words("send-training-rows"), then=call("take_training_rows"))


@handles(message=True, takes_file=True)
def take_training_rows(turn: Turn) -> Screen:
    if not turn.upload:
        raise RefusedError("file-expected")
    contents = read_file(turn.upload, Options(**_caption_options(turn)))
    count = import_training_rows(turn.db, contents.comments, partial(find_label, turn.db))
    return say(
        turn.words("training-rows-added", count=count),
        *file_lines(turn.words, contents),
        buttons=[[button(turn.words("button-retrain"), "retrain")]],
    )


def _caption_options(turn: Turn) -> dict[str, Any]:
    """The caption may hold the command line's --encoding, --column and --text-column."""
    found = [(name, value.strip()) for name, value in _OPTION.findall(turn.text)]
    columns = [v if name == "column" else f"text={v}" for name, v in found if name != "encoding"]
    return {"encoding": dict(found).get("encoding", "utf-8"), "choices": parse_choices(columns)}


def _upload(turn: Turn, draft_id: int) -> dict[str, Any]:
    upload: dict[str, Any] = load_draft(turn, draft_id)
    if "file" not in upload:
        raise RefusedError("old-button")
    return upload


def _read(turn: Turn, upload: dict[str, Any]) -> FileContents:
    file = io.BytesIO(zlib.decompress(base64.b64decode(load_draft(turn, upload["file"]))))
    is_label = label_test(partial(find_label, turn.db))
    options = Options(upload["encoding"], upload["choices"], is_label=is_label)
    return read_stream(file, upload["name"], options)


def _preview(turn: Turn, upload: dict[str, Any]) -> Screen:
    words = turn.words
    try:
        contents = _read(turn, upload)
    except ColumnsError as error:
        return _refusal(turn, upload, error, error.columns)
    except RefusedError:
        conversation.delete_draft(turn.db, upload["file"])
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
                return _refusal(turn, upload, error, contents.columns)
            lines += outcome_lines(words, tried)
    more = _change_or_cancel(turn, draft_id, contents.columns)
    return say(*lines, buttons=[*buttons, more], in_place=True)


def _refusal(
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
    return conversation.add_draft(turn.db, upload | {"columns": kept})


def _change_or_cancel(turn: Turn, draft_id: int, columns: Sequence[Column]) -> list[Button | None]:
    return [
        button(turn.words("button-change-columns"), "pick_column", draft_id) if columns else None,
        button(turn.words("button-discard-file"), "discard_file", draft_id),
    ]


def _destinations(turn: Turn, draft_id: int, page: int) -> list[list[Button | None]]:
    upload, found = _upload(turn, draft_id), collections.matching(turn.db, "", *window(page))
    clips = [(clip.title, clip.id) for clip in found[:PAGE] if clip.kind == Kind.CLIP]
    if upload["has_answers"]:
        clips.insert(0, (turn.words.plain("channel-wide"), _ALL_CLIPS))
    clips.append((turn.words.plain("button-new-collection", name=upload["stem"]), _OWN_CLIP))
    rows: list[list[Button | None]] = [
        [button(shortened(title, BUTTON_CHARACTERS), "import_into", draft_id, clip_id)]
        for title, clip_id in clips
    ]
    return [*rows, pager(found, page, "pick_destination", draft_id)]
