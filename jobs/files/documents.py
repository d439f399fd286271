"""JSON files: rows as objects, yt-dlp, youtube-comment-downloader, and the APIs' raw pages."""

from collections.abc import Iterator
from dataclasses import replace
from typing import IO, Any

from jobs.errors import RefusedError
from jobs.files.cells import as_text
from jobs.files.headings import fields_named
from jobs.files.json_values import MOST_NESTING, json_values
from jobs.files.spool import Spool
from jobs.files.tables import MOST_COLUMNS, Table
from jobs.platforms.incoming import Incoming
from jobs.platforms.saved_pages import parse_post, parse_thread

_WRAPPERS = ("comments", "items", "data", "rows", "entries", "results", "faq", "faqs", "questions")
_ABOUT_THE_CLIP = {"clip", "title", "description"}
_Object = dict[str, Any]
_Found = Iterator[Incoming | tuple[_Object, bool]]
"""Finished comments, and objects with whether each is a reply to the one before."""


def json_table(text: IO[str]) -> Table:
    """Every key that any row has is a column."""
    table, positions = Table(), dict[str, int]()
    for line, value in json_values(text):
        try:
            for found in _rows(value, {}, line, depth=0):
                if isinstance(found, Incoming):
                    table.keep(replace(found, text=as_text(found.text, "text", line) or ""))
                    continue
                cells = _flat(found[0])
                for name in cells:
                    positions.setdefault(name, len(positions))
                table.add(line, list(map(cells.get, positions)), is_reply=found[1])
        except (KeyError, TypeError, AttributeError, ValueError) as error:
            raise RefusedError(
                "file-bad-json", line=line, reason=f"unexpected shape ({error})"
            ) from error
    table.headings = list(positions)[:MOST_COLUMNS]
    return table


def _rows(value: Any, clip: _Object, line: int, depth: int) -> _Found:
    """`clip` is what the enclosing objects say about the clip."""
    if depth > MOST_NESTING:
        raise RefusedError("file-too-deep", limit=MOST_NESTING)
    if _is_list(value):
        for item in value:
            yield from _rows(item, clip, line, depth + 1)
    elif not isinstance(value, dict):
        raise RefusedError("file-not-a-row", line=line)
    elif "snippet" in value:
        thread = parse_thread(value)
        yield from (thread.top, *thread.replies)
    elif "tweet" in value or "edit_history_tweet_ids" in value:
        yield parse_post(value.get("tweet", value))
    elif "result_count" in (value.get("meta") or ()):
        yield from map(parse_post, value.get("data", []))
    elif "extractor" in value or ("id" in value and _is_list(value.get("comments"))):
        yield from _video_rows(value, line, depth)
    elif wrapper := next((name for name in _WRAPPERS if _is_list(value.get(name))), None):
        said = {k: v for k, v in _flat(value).items() if _ABOUT_THE_CLIP & fields_named(k).keys()}
        yield from _rows(value[wrapper], clip | said, line, depth + 1)
    else:
        replies = value.pop("replies") if _is_list(value.get("replies")) else []
        yield clip | value, False
        for reply in _rows(replies, clip, line, depth + 1):
            yield reply if isinstance(reply, Incoming) else (reply[0], True)


def _video_rows(info: _Object, line: int, depth: int) -> _Found:
    """yt-dlp's info.json. Its replies may nest, while YouTube's own threads are flat."""
    yield from _rows(info.get("entries") or [], {}, line, depth + 1)
    clip = {"clip": str(info["id"]), "video title": info.get("title")}
    description = {"video description": info.get("description")}
    tops: dict[Any, Any] = {}
    for found in _rows(info.get("comments") or [], {}, line, depth + 1):
        if not isinstance(found, Incoming):
            row = found[0]
            if (parent := row.get("parent")) not in (None, "root"):
                row["parent"] = tops[row.get("id")] = tops.get(parent, parent)
            row |= clip | description
            description = {}
        yield found


def _is_list(value: Any) -> bool:
    return isinstance(value, list | Spool)


def _flat(row: _Object) -> _Object:
    """{"author": {"name": …}} has the column author.name."""
    cells: _Object = {}
    for name, value in row.items():
        if isinstance(value, dict) and not value.keys() & {"runs", "takeoutSegments"}:
            cells |= {f"{name}.{inner}": cell for inner, cell in value.items()}
        else:
            cells[name] = value
    return cells
