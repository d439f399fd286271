"""The YouTube Data API and Google's token endpoint, with the quirks that the real ones have."""

import html
import itertools
import json
import threading
import time
from bisect import bisect_left, insort
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime
from urllib.parse import parse_qsl

from tests.fakes.google import ACCESS_TOKEN, CLIENT, REFRESH_TOKEN, FakeSignIn
from tests.fakes.server import Answer, Server

__all__ = ["CLIENT", "REFRESH_TOKEN"]

KEY = "AIzaFakeKeyForTestsOnly_0123456789abcde"
CHANNEL, HANDLE, CLIP = "UCmykitchen00000000000000", "@MyKitchen", "pancakes001"
_PARAMETERS = {
    "commentThreads": "videoId allThreadsRelatedToChannelId id order textFormat",
    "comments": "id parentId textFormat",
    "comments/setModerationStatus": "id moderationStatus banAuthor",
    "videos": "id",
    "channels": "id forHandle forUsername mine",
    "playlists": "id",
    "playlistItems": "playlistId",
    "search": "q type",
}


def error(status, reason):
    return Answer(
        status, {"error": {"code": status, "message": "…", "errors": [{"reason": reason}]}}
    )


@dataclass
class Video:
    title: str
    channel: str = CHANNEL
    privacy: str = "public"
    comments_off: bool = False
    members_only: bool = False
    description: str = ""
    pinned: "Comment | None" = None
    at: float = field(default_factory=lambda: time.time())


@dataclass
class Comment:
    id: str
    video: str
    text: str
    author: str
    author_id: str | None
    at: float
    number: int
    parent: "Comment | None" = None
    hidden: bool = False
    seen_only_by_author: bool = False
    status: str = "published"
    can_reply: bool = True
    replies: list = field(default_factory=list, repr=False)

    @property
    def rank(self):
        return -int(self.at), -self.number


class FakeYouTube(FakeSignIn):
    def __init__(self):
        super().__init__()
        self.videos = {CLIP: Video("Fluffy pancakes")}
        self.handles = {HANDLE.lower(): CHANNEL}
        self.playlists, self.comments = {}, {}
        self.banned = set()
        self.calls, self.units = Counter(), 0
        self.hides_replies = self.empty_pages = False
        self.blank_call = None
        """Which call for threads, counting from 1, gets neither items nor a token."""
        self.own_channel, self.usernames = CHANNEL, {}
        self.before = self.after = lambda request: None
        """Faults: each may raise, before or after the request takes effect."""
        self._threads, self._numbers = defaultdict(list), itertools.count(1)
        self._lock = threading.RLock()
        self._server = Server(self._respond)
        self.url, self.close = self._server.url, self._server.close

    def comment(self, text, video=CLIP, *, to=None, author=None, days_ago=0):
        number = next(self._numbers)
        comment_id = f"{to.id}.{number:022}" if to else f"Ugx{number:023}"
        author = author or f"@viewer{number}"
        author_id = CHANNEL if author == HANDLE else f"UC{author}"
        made = Comment(
            comment_id,
            to.video if to else video,
            text,
            author,
            author_id,
            time.time() - days_ago * 86_400,
            number,
            to,
        )
        with self._lock:
            self.comments[made.id] = made
            if to:
                to.replies.append(made)
            for scope in () if to else self._scopes(video):
                insort(self._threads[scope], made, key=lambda c: c.rank)
        return made

    def delete(self, comment):
        for gone in (comment, *comment.replies):
            del self.comments[gone.id]
        for siblings in (
            [comment.parent.replies]
            if comment.parent
            else (self._threads[s] for s in self._scopes(comment.video))
        ):
            siblings.remove(comment)

    def owner_replies(self, comment):
        return [
            reply.text for reply in (comment.parent or comment).replies if reply.author == HANDLE
        ]

    def _shows(self, video):
        return video in self.videos and self.videos[video].privacy != "private"

    def _scopes(self, video):
        return [video, self.videos[video].channel]

    def _respond(self, request):
        if request.path in ("/token", "/revoke"):
            return self._oauth(request.path, dict(parse_qsl(request.body.decode())))
        self.before(request)
        resource, query = request.path.removeprefix("/youtube/v3/"), request.query
        signed_in = request.headers.get("Authorization") == f"Bearer {ACCESS_TOKEN}"
        with self._lock:
            self.calls[request.method, resource] += 1
            self.units += 1 if request.method == "GET" else 50
            if signed_in and self.is_signed_out:
                raise error(401, "authError")
            if not signed_in and query.get("key") != KEY:
                raise Answer(
                    400,
                    {
                        "error": {
                            "code": 400,
                            "status": "INVALID_ARGUMENT",
                            "details": [{"reason": "API_KEY_INVALID"}],
                        }
                    },
                )
            allowed = {"key", "part", "maxResults", "pageToken", *_PARAMETERS[resource].split()}
            most = 100 if resource.startswith("comment") else 50
            if (
                query.keys() - allowed
                or int(query.get("maxResults", 1)) > most
                or query.get("id", "").count(",") >= 50
            ):
                raise error(400, "invalidParameter")
            if request.method == "GET":
                result = getattr(self, f"_list_{resource.lower()}")(query, signed_in)
            elif signed_in:
                result = self._write(request)
            else:
                raise error(401, "required")
        self.after(request)
        return result

    def _moderate(self, query):
        status, bans = query["moderationStatus"], query.get("banAuthor") == "true"
        found = [self.comments.get(key) for key in query["id"].split(",")]
        if status not in ("heldForReview", "published", "rejected"):
            raise error(400, "invalidParameter")
        if bans and status != "rejected":
            raise error(400, "banWithoutReject")
        if not all(comment and self._shows(comment.video) for comment in found):
            raise error(404, "commentNotFound")
        if any(self.videos[comment.video].channel != CHANNEL for comment in found):
            raise error(403, "forbidden")
        if status != "rejected" and any(comment.status == "rejected" for comment in found):
            raise error(400, "operationNotSupported")
        for comment in found:
            comment.status, comment.hidden = status, status != "published"
            for reply in comment.replies if status == "rejected" else ():
                reply.hidden = True
            self.banned |= {comment.author} if bans else set()
        return b""

    def _write(self, request):
        if request.path.endswith("/setModerationStatus"):
            return self._moderate(request.query)
        if request.method == "DELETE":
            self.delete(self._own(request.query["id"]))
            return b""
        body = json.loads(request.body)
        text = body["snippet"]["textOriginal"]
        if not 0 < len(text) <= 10_000:
            raise error(400, "commentTextTooLong")
        if request.method == "PUT":
            (reply := self._own(body["id"])).text = text
        elif not (parent := self.comments.get(body["snippet"]["parentId"])):
            raise error(404, "parentCommentNotFound")
        elif parent.parent or not parent.can_reply:
            raise error(400, "operationNotSupported")
        else:
            reply = self.comment(text, to=parent, author=HANDLE)
            reply.hidden = self.hides_replies
        return self._comment_json(reply, {})

    def _own(self, comment_id):
        if comment_id not in self.comments or not self._shows(self.comments[comment_id].video):
            raise error(404, "commentNotFound")
        if self.comments[comment_id].author != HANDLE:
            raise error(403, "forbidden")
        return self.comments[comment_id]

    def _list_commentthreads(self, query, signed_in):
        if "id" in query:
            asked = filter(None, map(self.comments.get, query["id"].split(",")))
            held = [c for c in asked if signed_in and c.status == "heldForReview"]
            found = [*self._by_ids(query, signed_in), *held]
            return {"items": [self._thread_json(c, query) for c in found if not c.parent]}
        video = self.videos[query["videoId"]] if self._shows(query.get("videoId")) else None
        if "videoId" in query and (not video or video.comments_off):
            raise error(403, "commentsDisabled") if video else error(404, "videoNotFound")
        if video and video.members_only and not signed_in:
            raise error(403, "forbidden")
        if self.calls["GET", "commentThreads"] == self.blank_call:
            return {"items": []}
        threads, token = (
            self._threads[query.get("videoId") or query["allThreadsRelatedToChannelId"]],
            query.get("pageToken"),
        )
        if self.empty_pages and not (token or "").endswith("!"):
            return {"items": [], "nextPageToken": f"{token or ''}!"}
        try:
            start = (
                bisect_left(threads, tuple(json.loads(token)), key=lambda c: c.rank)
                if (token := (token or "").rstrip("!"))
                else 0
            )
        except ValueError:
            raise error(400, "invalidPageToken") from None
        pinned = video and video.pinned
        end = start + int(query.get("maxResults", 20)) - bool(pinned and not token)
        page = [pinned] * bool(pinned and not token) + [
            c for c in threads[start:end] if c is not pinned and not c.hidden
        ]
        page = [c for c in page if self._shows(c.video) and self._may_see(c, signed_in)]
        if not (video or signed_in):
            page = [c for c in page if self.videos[c.video].privacy == "public"]
        more = {"nextPageToken": json.dumps(threads[end].rank)} if end < len(threads) else {}
        return {"items": [self._thread_json(comment, query) for comment in page], **more}

    def _list_comments(self, query, signed_in):
        if "id" in query:
            return {
                "items": [
                    self._comment_json(comment, query) for comment in self._by_ids(query, signed_in)
                ]
            }
        if query["parentId"] not in self.comments:
            raise error(404, "commentNotFound")
        replies = [
            reply
            for reply in reversed(self.comments[query["parentId"]].replies)
            if not reply.hidden
        ]
        return self._page([self._comment_json(reply, query) for reply in replies], query)

    def _list_videos(self, query, _signed_in):
        found = [key for key in query["id"].split(",") if self._shows(key)]
        return {
            "items": [
                {
                    "id": key,
                    "snippet": self._video_json(key),
                    "status": {"privacyStatus": self.videos[key].privacy},
                }
                for key in found
            ]
        }

    def _list_channels(self, query, signed_in):
        handle = "@" + query.get("forHandle", "").lstrip("@").lower()
        channel = (
            self.own_channel
            if query.get("mine") and signed_in
            else query.get("id")
            or self.handles.get(handle)
            or self.usernames.get(query.get("forUsername"))
        )
        details = {"relatedPlaylists": {"uploads": f"UU{channel}"}}
        return (
            {
                "items": [
                    {
                        "id": channel,
                        "snippet": {"title": "My Kitchen", "customUrl": HANDLE},
                        "contentDetails": details,
                    }
                ]
            }
            if channel
            else {}
        )

    def _list_playlists(self, query, _signed_in):
        return {
            "items": [{"id": query["id"], "snippet": {"title": "Breakfasts"}}]
            * (query["id"] in self.playlists)
        }

    def _list_playlistitems(self, query, signed_in):
        uploads = [
            k
            for k, v in self.videos.items()
            if f"UU{v.channel}" == query["playlistId"] and (signed_in or v.privacy == "public")
        ]
        return self._page(
            [
                {"contentDetails": {"videoId": key}}
                for key in self.playlists.get(query["playlistId"], uploads)
            ],
            query,
        )

    def _list_search(self, query, _signed_in):
        found = [
            key for key, video in self.videos.items() if query["q"].lower() in video.title.lower()
        ]
        items = [
            {
                "id": {"videoId": key},
                "snippet": self._video_json(key) | {"title": html.escape(self.videos[key].title)},
            }
            for key in found
        ]
        channel = {"id": {"channelId": CHANNEL}, "snippet": {"title": "My Kitchen"}}
        return self._page([channel] * (query["q"].lower() in "my kitchen") + items, query)

    def _page(self, items, query):
        start = int(query.get("pageToken", 0))
        end = start + int(query.get("maxResults", 5))
        return {
            "items": items[start:end],
            **({"nextPageToken": str(end)} if end < len(items) else {}),
        }

    def _by_ids(self, query, signed_in):
        found = (self.comments.get(key) for key in query["id"].split(","))
        return [
            comment
            for comment in found
            if comment
            and not comment.hidden
            and self._shows(comment.video)
            and self._may_see(comment, signed_in)
        ]

    def _may_see(self, comment, signed_in):
        return signed_in or not (
            comment.seen_only_by_author or self.videos[comment.video].members_only
        )

    def _video_json(self, key):
        video, thumbnails = self.videos[key], {"medium": {"url": f"{self.url}/{key}.jpg"}}
        return {
            "title": video.title,
            "description": video.description,
            "channelId": video.channel,
            "channelTitle": "My Kitchen",
            "publishedAt": datetime.fromtimestamp(video.at, UTC).isoformat(),
            "thumbnails": thumbnails,
        }

    def _thread_json(self, comment, query):
        replies = [reply for reply in comment.replies if not reply.hidden]
        snippet = {
            "videoId": comment.video,
            "channelId": self.videos[comment.video].channel,
            "topLevelComment": self._comment_json(comment, query),
            "canReply": comment.can_reply,
            "totalReplyCount": len(replies),
        }
        inline = (
            {"replies": {"comments": [self._comment_json(r, query) for r in replies[:5]]}}
            if replies
            else {}
        )
        return {"id": comment.id, "snippet": snippet, **inline}

    def _comment_json(self, comment, query):
        snippet = {
            "textDisplay": comment.text
            if query.get("textFormat") == "plainText"
            else html.escape(comment.text),
            "authorDisplayName": comment.author,
            "publishedAt": f"{datetime.fromtimestamp(comment.at, UTC):%Y-%m-%dT%H:%M:%SZ}",
        }
        snippet |= {"authorChannelId": {"value": comment.author_id}} if comment.author_id else {}
        snippet |= {"moderationStatus": comment.status} if comment.status != "published" else {}
        snippet |= {"parentId": comment.parent.id} if comment.parent else {}
        return {"id": comment.id, "snippet": snippet}
