"""X's recent search, and its lookup of posts by id."""

import html
import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import httpx

from jobs.platforms.errors import PlatformError, Trouble
from jobs.platforms.incoming import Incoming

MOST_QUERY_CHARACTERS = 512
SMALLEST_PAGE, LARGEST_PAGE = 10, 100
_FIRST_POST_MILLISECONDS = 1_288_834_974_657
_REACH_SECONDS = 7 * 86_400 - 3600
_FIELDS = "created_at,author_id,entities,referenced_tweets,note_tweet"
_CAPPED_RETRY_SECONDS = 6 * 3600
_REFUSALS = {
    400: ("x-query", Trouble.FORBIDDEN),
    401: ("x-token", Trouble.KEY),
    402: ("x-credit", Trouble.KEY),
    403: ("x-token", Trouble.KEY),
}


@dataclass(frozen=True)
class Found:
    posts: list[Incoming]
    newest_id: int | None
    next_token: str | None


def query_for(keyword: str) -> str:
    language = " lang:ko" if any("가" <= letter <= "힣" for letter in keyword) else ""
    return f"({keyword}){language} -is:retweet"


def search(
    url: str, token: str, keyword: str, size: int, since_id: int | None, next_token: str | None
) -> Found:
    parameters: dict[str, str | int | None] = {
        "query": query_for(keyword),
        "max_results": size,
        "since_id": since_id if since_id and _within_reach(since_id) else None,
        "next_token": next_token,
    }
    body = _get(f"{url}/tweets/search/recent", token, parameters)
    meta = body.get("meta", {})
    newest = int(meta["newest_id"]) if "newest_id" in meta else None
    return Found(
        [parse_post(post) for post in body.get("data", [])], newest, meta.get("next_token")
    )


def still_there(url: str, token: str, ids: Sequence[str]) -> tuple[list[Incoming], int]:
    """Those neither deleted nor replaced by an edit, and how many posts X has billed."""
    found = _get(f"{url}/tweets", token, {"ids": ",".join(ids)}).get("data", [])
    current = [p for p in found if p.get("edit_history_tweet_ids", [p["id"]])[-1] == p["id"]]
    return list(map(parse_post, current)), len(found)


def parse_post(post: dict[str, Any]) -> Incoming:
    """From API v2 or from an account's archive."""
    whole = post.get("note_tweet") or post.get("note_post") or post  # past 280 characters
    text = html.unescape(whole.get("full_text") or whole["text"])
    for link in whole.get("entities", {}).get("urls", []):
        text = text.replace(link["url"], link.get("expanded_url") or link["url"])
    return Incoming(
        text=text,
        id=str(post.get("id_str") or post["id"]),
        author_id=post.get("author_id"),
        published_at=_created_at(post.get("created_at")),
        is_post=True,
    )


def _get(url: str, token: str, parameters: dict[str, str | int | None]) -> dict[str, Any]:
    try:
        response = httpx.get(
            url,
            params={name: v for name, v in parameters.items() if v} | {"tweet.fields": _FIELDS},
            headers={"Authorization": f"Bearer {token}"},
            timeout=30,
        )
        if response.is_success:
            return dict(response.json())
    except (httpx.HTTPError, ValueError):
        raise PlatformError("x-unreachable", Trouble.UNREACHABLE, time.time() + 300) from None
    if response.status_code == httpx.codes.TOO_MANY_REQUESTS:
        # The monthly cap has the rate limit's status and header, but waiting does not lift it.
        if "usage-capped" in response.text:
            raise PlatformError("x-capped", Trouble.KEY, time.time() + _CAPPED_RETRY_SECONDS)
        reset = float(response.headers.get("x-rate-limit-reset", time.time() + 900))
        raise PlatformError("x-busy", Trouble.BUSY, reset)
    if refusal := _REFUSALS.get(response.status_code):
        raise PlatformError(*refusal, time.time() + 3600)
    raise PlatformError("x-unreachable", Trouble.UNREACHABLE, time.time() + 300)


def _created_at(written: str | None) -> float | None:
    if not written:
        return None
    if written[0].isdigit():
        return datetime.fromisoformat(written).timestamp()
    return datetime.strptime(written, "%a %b %d %H:%M:%S %z %Y").timestamp()


def _within_reach(post_id: int) -> bool:
    """X refuses a since_id older than its seven days. An id begins with its time."""
    return ((post_id >> 22) + _FIRST_POST_MILLISECONDS) / 1000 > time.time() - _REACH_SECONDS
