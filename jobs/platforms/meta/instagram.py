"""A professional Instagram account's Reels and posts, through Instagram Login."""

from dataclasses import dataclass

from jobs.platforms.incoming import Incoming
from jobs.platforms.meta.bookmarks import Bookmark
from jobs.platforms.meta.dialect import Listing, Node, moment, title_from
from jobs.platforms.meta.graph import Graph, Json
from jobs.platforms.protocol import Account, Clip

_MEDIA = "id,caption,permalink,timestamp,comments_count"
_COMMENT = "id,text,timestamp,from,username,hidden"
_PAGE_SIZE = 50


@dataclass(frozen=True)
class Instagram:
    graph: Graph
    account: Account

    def newest_clips(self) -> Listing:
        return self.list_clips(Bookmark())

    def list_clips(self, bookmark: Bookmark) -> Listing:
        items, after = self.graph.page(
            "me", "media", bookmark.after, fields=_MEDIA, limit=_PAGE_SIZE
        )
        return Listing(list(map(self._clip, items)), Bookmark(after) if after else None)

    def clip(self, key: str) -> Clip:
        return self._clip(self.graph.get(key, fields=_MEDIA))

    def comments(self, key: str, after: str | None) -> tuple[list[Node], str | None]:
        fields = f"{_COMMENT},replies{{{_COMMENT}}}"
        items, after = self.graph.page(key, "comments", after, fields=fields, limit=_PAGE_SIZE)
        nodes = []
        for item in items:
            inline = item.get("replies", {})
            if "next" in inline.get("paging", {}):
                nodes += self.replies(item["id"])
            else:
                nodes += [self._node(reply, item["id"]) for reply in inline.get("data", [])]
            nodes.append(self._node(item))
        return nodes, after

    def comment(self, comment_id: str) -> Node:
        return self._node(self.graph.get(comment_id, fields=f"{_COMMENT},parent_id"))

    def replies(self, comment_id: str) -> list[Node]:
        items = self.graph.every(comment_id, "replies", fields=_COMMENT, limit=_PAGE_SIZE)
        return [self._node(item, comment_id) for item in items]

    def reply(self, comment_id: str, text: str) -> object:
        return self.graph.post(comment_id, "replies", message=text).get("id")

    def set_hidden(self, comment_id: str, *, hidden: bool) -> None:
        self.graph.post(comment_id, hide=str(hidden).lower())

    def has_wrong_token(self) -> bool:
        return False

    def _clip(self, item: Json) -> Clip:
        caption, made = item.get("caption", ""), item.get("timestamp")
        return Clip(
            item["id"],
            title_from(caption, made, item["id"]),
            self.account.channel_id,
            self.account.name,
            caption,
            published_at=moment(made),
            address=item.get("permalink", ""),
            comment_count=item.get("comments_count", 0),
        )

    def _node(self, item: Json, parent: str | None = None) -> Node:
        author = item.get("from") or {}
        name = author.get("username") or item.get("username")
        # An account has an id for each app besides its own, but only one name.
        is_own = f"@{name}" == self.account.name
        comment = Incoming(
            text=item.get("text", ""),
            id=item["id"],
            parent=parent or item.get("parent_id"),
            author=f"@{name}" if name else None,
            author_id=self.account.channel_id if is_own else author.get("id"),
            published_at=moment(item.get("timestamp")),
        )
        hidden = item.get("hidden", False)
        return Node(comment, hidden, can_reply=not hidden)
