"""Reads one account: clips with their counts, and comments as whole threads."""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from faq_store import actions, collections, origins
from faq_store.collections import Kind
from faq_store.database import Database
from jobs.platforms.errors import Trouble
from jobs.platforms.meta import bookmarks
from jobs.platforms.meta.bookmarks import Bookmark
from jobs.platforms.meta.dialect import Dialect, Node
from jobs.platforms.meta.errors import MetaError
from jobs.platforms.protocol import Page, Thread

Found = TypeVar("Found")
ALL_CLIPS = "*"
_CLIPS_TRIED, _EMPTY_PAGES_TRIED, _DEEPEST = 5, 10, 5
_MOST_PAGES_BEYOND = 10
_CLOCK_SLACK_SECONDS = _LOOK_AGAIN_SECONDS = 600


@dataclass
class Reader:
    dialect: Dialect

    @property
    def name(self) -> str:
        return self.dialect.graph.name

    @property
    def db(self) -> Database:
        return self.dialect.graph.install.db

    @cached_property
    def sees_comments(self) -> bool | None:
        """Whether clips that are said to have comments list any. None if none is said to."""
        clips = self.dialect.newest_clips().clips
        counted = sorted((c for c in clips if c.comment_count), key=lambda c: -c.comment_count)
        return any(self._lists_any(c.key) for c in counted[:_CLIPS_TRIED]) if counted else None

    def require_sight(self) -> None:
        """A wrong token or an unpublished app gets no error, only nothing."""
        if self.sees_comments:
            return
        if (is_wrong := self.dialect.has_wrong_token()) or self.sees_comments is False:
            cause = "user-token" if is_wrong else "development"
            raise MetaError(self.name, Trouble.KEY, cause, time.time() + _LOOK_AGAIN_SECONDS)

    def unless_gone(self, read: Callable[[], Found]) -> Found | None:
        """One code stands for both deleted and not permitted, so the rest must still be there."""
        try:
            return read()
        except MetaError as error:
            is_this_ones = error.trouble == Trouble.KEY and self.sees_comments
            if not (error.trouble == Trouble.GONE or is_this_ones):
                raise
        self.require_sight()
        return None

    def clips_page(self, token: str) -> Page:
        at = bookmarks.find(token)
        try:
            clips, more = self.dialect.list_clips(at)
        except MetaError as error:
            if error.trouble != Trouble.FORBIDDEN or not at.after:
                raise
            return Page([], ALL_CLIPS)
        return Page([], bookmarks.keep(ALL_CLIPS, more) if more else None, counted=clips)

    def comments_page(
        self, key: str, token: str | None, *, since: float | None = None, again: bool = False
    ) -> Page:
        """Back to `since`, or to the start. With `again`, every stored comment is handed over."""
        at = bookmarks.find(token)
        try:
            nodes, after = self.unless_gone(lambda: self.dialect.comments(key, at.after)) or (
                [],
                "",
            )
        except MetaError as error:
            if error.trouble != Trouble.FORBIDDEN:
                raise
            return Page([], key if at.after else None)  # a cursor lapses when its comment goes
        clip = collections.by_key(self.db, Kind.CLIP, key, self.name)
        if not (nodes or after or at.after) and clip and clip.stated_count:
            self.require_sight()
        homes = origins.clip_keys(self.db, self.name, [node.id for node in nodes])
        threads = self._threads_among(nodes, key, skipped={} if again else homes)
        ends_at = nodes[-1].comment.published_at if nodes else None
        beyond = bool(since and ends_at and ends_at < since - _CLOCK_SLACK_SECONDS)
        # A reply on an old thread raises the count too, and may be listed far down.
        lacks = clip and clip.comments + len(nodes) - len(homes) < (clip.stated_count or 0)
        if not after or (beyond and not (lacks and at.pages_beyond < _MOST_PAGES_BEYOND)):
            return Page(threads)
        more = Bookmark(after, pages_beyond=at.pages_beyond + beyond)
        return Page(threads, bookmarks.keep(key, more))

    def thread(self, comment_id: str, key: str | None = None, *, as_owner: bool) -> Thread | None:
        """The whole thread that the comment is in."""

        def read() -> Thread | None:
            top = self.dialect.comment(comment_id)
            for _ in range(_DEEPEST):
                top = self.dialect.comment(top.comment.parent) if top.comment.parent else top
            if top.hidden and not as_owner:
                return None
            return self._thread(top, self.dialect.replies(top.id), key, as_owner=as_owner)

        return self.unless_gone(read)

    def _lists_any(self, key: str) -> bool:
        after = None
        for _ in range(_EMPTY_PAGES_TRIED):
            try:
                nodes, after = self.dialect.comments(key, after)
            except MetaError as error:
                if error.trouble != Trouble.GONE:
                    raise
                return False
            if nodes or not after:
                return bool(nodes)
        return False

    def _threads_among(
        self, nodes: Sequence[Node], key: str, skipped: dict[str, str]
    ) -> list[Thread]:
        """A reply whose thread begins on another page costs two calls, unless it is `skipped`."""
        tops = {node.id: node for node in nodes if not node.comment.parent}
        replies = defaultdict(list)
        for node in nodes:
            replies[node.comment.parent].append(node)
        threads = {
            top.id: self._thread(top, replies[top.id], key)
            for top in tops.values()
            if not top.hidden
        }
        for parent, found in replies.items():
            is_new = any(node.id not in skipped and not node.hidden for node in found)
            if parent and parent not in tops and is_new:
                whole = self.thread(parent, key, as_owner=False)
                threads |= {whole.id: whole} if whole else {}
        return list(threads.values())

    def _thread(
        self, top: Node, replies: Sequence[Node], key: str | None, *, as_owner: bool = False
    ) -> Thread:
        owner, ids = self.dialect.account.channel_id, [top.id, *(node.id for node in replies)]
        # Authors are often left out, and what we posted must not pass for a viewer's.
        ours = (
            {a.remote_id for a in actions.sent_replies(self.db, self.name, ids)} if replies else ()
        )
        shown = []
        for node in sorted(replies, key=lambda node: node.comment.published_at or 0):
            author_id = owner if node.id in ours else node.comment.author_id
            if not node.hidden or (as_owner and author_id == owner):
                shown.append(replace(node.comment, parent=top.id, author_id=author_id))
        # A video's comments are listed under its post too, and stay where they were first stored.
        key = origins.clip_keys(self.db, self.name, [top.id]).get(top.id, key)
        return Thread(top.id, key, top.comment, shown, top.can_reply)
