"""Files sent to the bot: comment exports, spreadsheets of answers, and training rows."""

import re
from collections.abc import Iterator
from dataclasses import asdict, replace
from functools import partial

from bot.chat.actions import handles
from bot.chat.catalogue import find_label
from bot.chat.connecting import take_oauth_client
from bot.chat.markup import shortened
from bot.chat.screen import Screen, button, call, prompt, say
from bot.chat.screens.importing import import_lines
from bot.chat.screens.parts import BUTTON_CHARACTERS, PAGE, pager, window
from bot.chat.screens.ticklist import load_draft
from bot.chat.turn import Turn
from faq_store import collections, conversation
from faq_store.collections import Kind
from jobs.curation.answering import write_entries
from jobs.errors import RefusedError, existing
from jobs.files.reading import FileContents, read_file
from jobs.ingest.importing import import_comments, import_training_rows
from jobs.platforms.incoming import Incoming

_ASK_WHICH_CLIP = "\0"
_OPTION = re.compile(r"(?:--|—)(encoding|text-column)[ =](.+?)(?= --| —|$)")


@handles(message=True, takes_file=True)
def take_file(turn: Turn) -> Iterator[Screen]:
    if turn.upload and turn.upload.name.startswith("client_secret"):
        if turn.chat_id < 0:
            raise RefusedError("private-only")
        yield take_oauth_client(turn)
        return
    yield say(turn.words("reading-file"))
    contents = _read(turn, clip=_ASK_WHICH_CLIP)
    if turn.upload and any(
        row.clip == _ASK_WHICH_CLIP and not row.is_post for row in contents.comments
    ):
        yield pick_destination(
            turn, conversation.add_draft(turn.db, {"name": turn.upload.stem, **asdict(contents)})
        )
    else:
        yield _import(turn, contents, turn.upload.stem if turn.upload else "")


@handles(tap=True)
def pick_destination(turn: Turn, draft_id: int, page: int = 0) -> Screen:
    """The file does not say which clip its rows are about."""
    draft, found = load_draft(turn, draft_id), collections.matching(turn.db, "", *window(page))
    clips = [(clip.title, clip.id) for clip in found[:PAGE] if clip.kind == Kind.CLIP]
    if all(row["answer"] for row in draft["comments"]):
        clips.insert(0, (turn.words.plain("channel-wide"), collections.channel_wide(turn.db)))
    clips.append((turn.words.plain("button-new-collection", name=draft["name"]), 0))
    rows = [
        [button(shortened(title, BUTTON_CHARACTERS), "import_into", draft_id, clip_id)]
        for title, clip_id in clips
    ]
    return say(
        turn.words("pick-destination", count=len(draft["comments"])),
        buttons=[*rows, pager(found, page, "pick_destination", draft_id)],
        in_place=True,
    )


@handles(tap=True)
def import_into(turn: Turn, draft_id: int, collection_id: int) -> Screen:
    draft = load_draft(turn, draft_id)
    contents = FileContents(
        [Incoming(**row) for row in draft["comments"]],
        draft["rows_without_text"],
        draft["sheets_passed_over"],
    )
    clip = existing(collections.get(turn.db, collection_id)) if collection_id else None
    if clip and clip.kind == Kind.CHANNEL:
        written = write_entries(
            turn.db, turn.person, [(row.text, row.answer or "") for row in contents.comments]
        )
        return say(turn.words("answers-adopted", count=written), in_place=True)
    return _import(turn, contents, clip.key if clip else draft["name"])


@handles(tap=True)
def ask_for_training_rows(turn: Turn) -> Screen:
    return prompt(turn.words("send-training-rows"), then=call("take_training_rows"))


@handles(message=True, takes_file=True)
def take_training_rows(turn: Turn) -> Screen:
    count = import_training_rows(turn.db, _read(turn).comments, partial(find_label, turn.db))
    return say(
        turn.words("training-rows-added", count=count),
        buttons=[[button(turn.words("button-retrain"), "retrain")]],
    )


def _read(turn: Turn, clip: str | None = None) -> FileContents:
    """The caption may hold the command line's --encoding and --text-column."""
    if not turn.upload:
        raise RefusedError("file-expected")
    options = {name.replace("-", "_"): value.strip() for name, value in _OPTION.findall(turn.text)}
    return read_file(turn.upload, clip=clip, **options)


def _import(turn: Turn, contents: FileContents, clip: str) -> Screen:
    rows = [
        replace(row, clip=clip) if row.clip == _ASK_WHICH_CLIP else row for row in contents.comments
    ]
    tally = import_comments(turn.db, turn.person, [rows], partial(find_label, turn.db))
    return say(
        *import_lines(turn.words, tally, [contents]),
        buttons=[[button(turn.words("button-inbox"), "inbox")]],
        in_place=True,
    )
