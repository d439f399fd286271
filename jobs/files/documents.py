"""JSON files: our own rows, yt-dlp, youtube-comment-downloader, and the APIs' raw pages."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from jobs.errors import RefusedError
from jobs.files.columns import Columns, Record, incoming
from jobs.platforms.incoming import Incoming
from jobs.platforms.saved_pages import parse_post, parse_thread

MOST_NESTING = 100
_ARCHIVE_PREFIX = re.compile(r"\s*window\.YTD\.[\w.]+\s*=")
_BETWEEN_VALUES = re.compile(r"[\s\ufeff]*")
_WRAPPERS = ("comments", "items", "data", "rows", "entries", "results")


def looks_like_json(text: str) -> bool:
    return bool(_ARCHIVE_PREFIX.match(text) or re.match(r'\s*(\{\s*["}]|\[\s*[\[\]{"])', text))


def json_comments(text: str, columns: Columns) -> Iterator[Incoming]:
    for line, value in _values(text):
        try:
            yield from _comments(value, line, columns, depth=0)
        except (KeyError, TypeError, AttributeError, ValueError) as error:
            raise RefusedError(
                "file-bad-json", line=line, reason=f"unexpected shape ({error})"
            ) from error


def _values(text: str) -> Iterator[tuple[int, Any]]:
    """One value, or many one after another, as in JSON Lines or pages appended to one file."""
    decoder = json.JSONDecoder(parse_constant=lambda _: None)
    prefix = _ARCHIVE_PREFIX.match(text)
    at, line, counted = prefix.end() if prefix else 0, 1, 0
    while (space := _BETWEEN_VALUES.match(text, at)) and (at := space.end()) < len(text):
        line, counted = line + text.count("\n", counted, at), at
        try:
            value, at = decoder.raw_decode(text, at)
        except ValueError as error:
            line, reason = getattr(error, "lineno", line), getattr(error, "msg", str(error))
            raise RefusedError("file-bad-json", line=line, reason=reason) from error
        except RecursionError as error:
            raise RefusedError("file-too-deep", limit=MOST_NESTING) from error
        yield line, value


def _comments(value: Any, line: int, columns: Columns, depth: int) -> Iterator[Incoming]:
    if depth > MOST_NESTING:
        raise RefusedError("file-too-deep", limit=MOST_NESTING)
    if isinstance(value, list):
        for item in value:
            yield from _comments(item, line, columns, depth + 1)
    elif not isinstance(value, dict):
        raise RefusedError("file-not-a-row", line=line)
    elif "snippet" in value:
        thread = parse_thread(value)
        yield from (_checked(comment, line) for comment in (thread.top, *thread.replies))
    elif "tweet" in value or "edit_history_tweet_ids" in value:
        yield _checked(parse_post(value.get("tweet", value)), line)
    elif "result_count" in (value.get("meta") or ()):
        yield from (_checked(parse_post(post), line) for post in value.get("data", []))
    elif "extractor" in value or ("id" in value and isinstance(value.get("comments"), list)):
        yield from _video_comments(value, line, columns, depth)
    elif wrapper := next((name for name in _WRAPPERS if isinstance(value.get(name), list)), None):
        yield from _comments(value[wrapper], line, columns, depth + 1)
    else:
        names, cells = list(value), list(value.values())
        if "text" not in (fields := columns.fields(names)):
            raise columns.missing(f"line {line}: {', '.join(names)}")
        comment = incoming(Record(line, {field: cells[at] for field, at in fields.items()}))
        yield comment
        if isinstance(value.get("replies"), list):
            for reply in _comments(value["replies"], line, columns, depth + 1):
                yield replace(reply, parent=comment.id, clip=reply.clip or comment.clip)


def _video_comments(
    info: dict[str, Any], line: int, columns: Columns, depth: int
) -> Iterator[Incoming]:
    """yt-dlp's info.json. Its replies may nest, while YouTube's own threads are flat."""
    yield from _comments(info.get("entries") or [], line, columns, depth + 1)
    found = list(_comments(info.get("comments") or [], line, columns, depth + 1))
    tops: dict[str | None, str | None] = {}
    for comment in found:
        tops[comment.id] = tops.get(comment.parent) or comment.parent
        yield replace(
            comment, clip=str(info["id"]), title=info.get("title"), parent=tops[comment.id]
        )


def _checked(comment: Incoming, line: int) -> Incoming:
    return replace(comment, text=incoming(Record(line, {"text": comment.text})).text)
