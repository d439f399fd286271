"""Files sent to the bot: comment exports, spreadsheets of answers, and training rows."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from bot.chat.actions import handles
from bot.chat.catalogue import find_label
from bot.chat.connecting import take_oauth_client
from bot.chat.screen import Screen, button, call, prompt, say
from bot.chat.screens.importing import file_lines, outcome_lines
from bot.chat.screens.uploads import destination, load_upload, preview, read_upload, refusal
from bot.chat.turn import Turn
from jobs.errors import RefusedError
from jobs.files.headings import parse_choices
from jobs.files.reading import Options, read_file
from jobs.ingest import held_files
from jobs.ingest.importing import import_files, import_training_rows
from jobs.platforms.secrets import own_secrets

_OPTION = re.compile(r"(?:--|—)(encoding|text-column|column)[ =](.+?)(?= --| —|$)", re.MULTILINE)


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
    upload = {"name": turn.upload.name, **_caption_options(turn)}
    yield preview(turn, upload | {"file": held_files.hold(turn.db, content)})


@handles(tap=True)
def import_into(turn: Turn, draft_id: int, collection_id: int) -> Screen:
    upload = load_upload(turn, draft_id)
    contents = read_upload(turn, upload)
    clip, shown = destination(turn, collection_id, contents.name)
    try:
        outcome = import_files(
            turn.db, turn.person, [(contents, clip)], partial(find_label, turn.db)
        )
    except RefusedError as error:
        return refusal(turn, upload, error, contents.columns)
    held_files.let_go(turn.db, upload["file"])
    return say(
        *outcome_lines(turn.words, outcome),
        *file_lines(turn.words, contents, shown),
        buttons=[[button(turn.words("button-inbox"), "inbox")]],
        in_place=True,
    )


@handles(tap=True)
def discard_file(turn: Turn, draft_id: int) -> Screen:
    held_files.let_go(turn.db, load_upload(turn, draft_id)["file"])
    return say(turn.words("cancelled"), in_place=True)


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
