"""A Facebook Page's videos, Reels and posts, in the Graph API's terms."""

from dataclasses import dataclass
from urllib.parse import urljoin

from faq_store import collections
from faq_store.collections import Kind
from jobs.platforms.errors import Trouble
from jobs.platforms.incoming import Incoming
from jobs.platforms.meta.bookmarks import Bookmark
from jobs.platforms.meta.dialect import Listing, Node, moment, title_from
from jobs.platforms.meta.errors import MetaError
from jobs.platforms.meta.graph import Graph, Json
from jobs.platforms.protocol import Account, Clip

SITE = "https://www.facebook.com/"
_COUNT = "comments.filter(stream).limit(0).summary(true)"
_VIDEO = f"id,title,description,created_time,permalink_url,post_id,{_COUNT}"
_POST = f"id,message,created_time,permalink_url,{_COUNT}"
_COMMENT = "id,message,created_time,from,parent{id},can_comment,is_hidden"
_EDGES = (("video_reels", _VIDEO), ("videos", _VIDEO), ("published_posts", _POST))
"""Videos first, so that the posts which only carry them are known when those come."""
_STREAM: Json = {"filter": "stream", "order": "reverse_chronological", "fields": _COMMENT}
_PAGE_SIZE = 100


@dataclass(frozen=True)
class Facebook:
    graph: Graph
    account: Account

    def newest_clips(self) -> Listing:
        clips, twins, goes_on = [], frozenset[str](), False
        for edge in range(len(_EDGES)):
            found, twins, after = self._clips_on(Bookmark(edge=edge, twins=twins))
            clips += found
            goes_on |= bool(after)
        return Listing(list({c.key: c for c in clips}.values()), Bookmark() if goes_on else None)

    def list_clips(self, bookmark: Bookmark) -> Listing:
        clips, twins, after = self._clips_on(bookmark)
        edge = bookmark.edge + (not after)
        return Listing(clips, Bookmark(after, edge, twins) if edge < len(_EDGES) else None)

    def clip(self, key: str) -> Clip:
        return self._clip(self.graph.get(key, fields=_POST if "_" in key else _VIDEO))

    def comments(self, key: str, after: str | None) -> tuple[list[Node], str | None]:
        items, after = self.graph.page(key, "comments", after, **_STREAM, limit=_PAGE_SIZE)
        return list(map(_node, items)), after

    def comment(self, comment_id: str) -> Node:
        return _node(self.graph.get(comment_id, fields=_COMMENT))

    def replies(self, comment_id: str) -> list[Node]:
        items = self.graph.every(comment_id, "comments", **_STREAM, limit=_PAGE_SIZE)
        return list(map(_node, items))

    def reply(self, comment_id: str, text: str) -> object:
        return self.graph.post(comment_id, "comments", message=text).get("id")

    def set_hidden(self, comment_id: str, *, hidden: bool) -> None:
        self.graph.post(comment_id, is_hidden=str(hidden).lower())

    def has_wrong_token(self) -> bool:
        return self.graph.get("me", fields="id").get("id") != self.account.channel_id

    def _clips_on(self, at: Bookmark) -> tuple[list[Clip], frozenset[str], str | None]:
        edge, fields = _EDGES[at.edge]
        try:
            items, after = self.graph.page(
                self.account.channel_id, edge, at.after, fields=fields, limit=_PAGE_SIZE
            )
        except MetaError as error:
            # Meta's reference says that the video lists cannot be read, though they are in use.
            if (
                fields == _POST
                or at.after
                or error.trouble not in (Trouble.FORBIDDEN, Trouble.GONE)
            ):
                raise
            return [], at.twins, None
        clips, twins = [], set(at.twins)
        for item in items:
            post = self._post_of(item)
            if post and collections.by_key(self.graph.install.db, Kind.CLIP, post, self.graph.name):
                item = item | {"id": post}  # it was met as a post first, and keeps that key
            elif post:
                twins.add(post)
            if item["id"] not in twins:
                clips.append(self._clip(item))
        return clips, frozenset(twins), after

    def _post_of(self, video: Json) -> str | None:
        post = str(video.get("post_id") or "").rpartition("_")[2]
        return f"{self.account.channel_id}_{post}" if post else None

    def _clip(self, item: Json) -> Clip:
        caption, made = item.get("description") or item.get("message", ""), item.get("created_time")
        return Clip(
            item["id"],
            item.get("title") or title_from(caption, made, item["id"]),
            self.account.channel_id,
            self.account.name,
            caption,
            published_at=moment(made),
            address=urljoin(SITE, item.get("permalink_url") or item["id"]),
            comment_count=item.get("comments", {}).get("summary", {}).get("total_count", 0),
        )


def _node(item: Json) -> Node:
    author = item.get("from") or {}
    comment = Incoming(
        text=item.get("message", ""),
        id=item["id"],
        parent=(item.get("parent") or {}).get("id"),
        author=author.get("name"),
        author_id=author.get("id"),
        published_at=moment(item.get("created_time")),
    )
    return Node(comment, item.get("is_hidden", False), item.get("can_comment", True))
