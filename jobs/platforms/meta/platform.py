"""Facebook and Instagram as platforms.

Neither lists an account's comments. A poll lists clips with their counts, and ingest opens a gap
for each clip whose count has changed.
"""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import ClassVar

import httpx

from faq_store import collections, notices, preferences
from faq_store.collections import Collection, Kind
from faq_store.feeds import Feed, FeedKind, Gap
from jobs.errors import RefusedError, existing
from jobs.install import Install
from jobs.platforms.errors import Trouble, problem_key
from jobs.platforms.incoming import Incoming
from jobs.platforms.meta import access, bookmarks, links
from jobs.platforms.meta.bookmarks import Bookmark
from jobs.platforms.meta.dialect import newest_first
from jobs.platforms.meta.errors import PERMISSION, MetaError
from jobs.platforms.meta.facebook import Facebook
from jobs.platforms.meta.instagram import Instagram
from jobs.platforms.meta.reading import ALL_CLIPS, Reader
from jobs.platforms.meta.usage import Meter
from jobs.platforms.protocol import Account, Allowance, Clip, Page, Thread, Traits, Watchable

_COUNT_ALL_SECONDS = 3600
_READ_REGARDLESS = 3
_PAGES_SEARCHED = 30
_CAN = frozenset({"reply", "retract", "hide", "show", "remove"})
_FEEDS = frozenset({FeedKind.CLIP, FeedKind.CHANNEL})


@dataclass
class MetaPlatform:
    install: Install
    traits: ClassVar[Traits]
    dialect: ClassVar[type[Facebook | Instagram]]

    def can_read(self) -> bool:
        return bool(self.account())

    def account(self) -> Account | None:
        return access.account(self.install, self.traits.name)

    def allowance(self) -> Allowance:
        return Meter(self.install, self.traits.name).allowance()

    def recognises(self, text: str) -> bool:
        return bool(links.target_in(self.traits.name, text))

    def look_up(self, text: str) -> Watchable:
        name, account = self.traits.name, self._reader.dialect.account
        target = existing(links.target_in(name, text))
        if target.is_shared:
            raise RefusedError("meta-share-link")
        if not target.clip and self._is_own(target.account):
            return Watchable(FeedKind.CHANNEL, account.channel_id, account.name)
        for clip in self._all_clips() if target.clip else ():
            if links.leads_to(name, target, clip.key, clip.address):
                return Watchable(FeedKind.CLIP, clip.key, clip.title, clip)
        raise RefusedError("meta-not-own", account=account.name)

    def key_in(self, text: str) -> str:
        name = self.traits.name
        target = existing(links.target_in(name, text))
        for clip in collections.on_platform(self.install.db, name):
            if links.leads_to(name, target, clip.key, clip.address):
                return clip.key
        return self.look_up(text).key

    def poll(self, feed: Feed) -> Page:
        """The horizon is when all clips were last counted; the newest are counted every time."""
        reader, now = self._reader, int(time.time())
        if notices.problem_since(reader.db, problem_key(reader.name, Trouble.KEY)):
            reader.require_sight()
        if feed.kind == FeedKind.CLIP:
            clips, more = [reader.dialect.clip(feed.key)], None
        else:
            clips, more = reader.dialect.newest_clips()
        if feed.horizon and 0 <= now - feed.horizon < _COUNT_ALL_SECONDS:
            return Page([], horizon=feed.horizon, counted=clips)
        # A deletion can mask a new comment, and most new comments are on the newest clips.
        busiest = [c for c in newest_first(clips) if c.comment_count and self._is_unchanged(c)]
        threads = [
            thread
            for clip in busiest[:_READ_REGARDLESS]
            for thread in reader.comments_page(clip.key, None).threads
        ]
        return Page(threads, bookmarks.keep(ALL_CLIPS, more) if more else None, now, clips)

    def read_gap(self, feed: Feed, gap: Gap) -> Page:
        if (key := bookmarks.subject_of(gap.page_token)) == ALL_CLIPS:
            return self._reader.clips_page(gap.page_token or "")
        if not self._watched(key):
            return Page([])
        return self._reader.comments_page(key, gap.page_token, since=gap.until)

    def sweep(self, clip: Collection, token: str | None) -> Page:
        return self._reader.comments_page(clip.key, token, again=True)

    def clips(self, keys: Sequence[str]) -> list[Clip]:
        reader = self._reader
        return list(
            filter(None, (reader.unless_gone(partial(reader.dialect.clip, k)) for k in keys))
        )

    def clips_of(self, feed: Feed) -> list[Clip]:
        return self._reader.dialect.newest_clips().clips  # the polls bring the older ones

    def search(self, words: str, count: int) -> list[Clip]:
        """Neither has a search, so this is among the account's newest."""
        clips = self._reader.dialect.newest_clips().clips if self.can_read() else []
        wanted = words.casefold()
        return [c for c in clips if wanted in f"{c.title}\n{c.description}".casefold()][:count]

    def threads(self, ids: Sequence[str], *, as_owner: bool = False) -> list[Thread]:
        return list(filter(None, (self._reader.thread(top, as_owner=as_owner) for top in ids)))

    def whole(self, thread: Thread, *, as_owner: bool = False) -> Thread:
        return thread  # none is handed over in part

    def comments(self, ids: Sequence[str]) -> list[Incoming]:
        reader = self._reader
        found = (reader.unless_gone(partial(reader.dialect.comment, n)) for n in ids)
        # A parent may itself be a reply, and what is stored is the thread's first comment.
        return [replace(node.comment, parent=None) for node in found if node and not node.hidden]

    def reply(self, thread_id: str, text: str) -> str:
        with self._writing(thread_id):
            if not (reply_id := self._reader.dialect.reply(thread_id, text)):
                raise MetaError(self.traits.name, Trouble.NO_ANSWER)
            return str(reply_id)

    def edit(self, reply_id: str, text: str) -> None:
        if "edit" not in self.traits.can:
            raise MetaError(self.traits.name, Trouble.FORBIDDEN)
        with self._writing(reply_id):
            self._reader.dialect.graph.post(reply_id, message=text)

    def delete(self, reply_id: str) -> None:
        with self._writing(reply_id):
            self._reader.dialect.graph.delete(reply_id)

    def moderate(self, kind: str, comment_ids: Sequence[str]) -> None:
        [comment_id] = comment_ids
        if kind == "remove":
            return self.delete(comment_id)
        with self._writing(comment_id):
            return self._reader.dialect.set_hidden(comment_id, hidden=kind != "show")

    def link(self, clip: Collection, comment_id: str) -> str | None:
        is_own = clip.platform == self.traits.name and links.target_in(clip.platform, clip.address)
        return clip.address if is_own else None

    def checks(self) -> Mapping[str, Callable[[], str]]:
        return {self.traits.title: self._check} if self.can_read() else {}

    def sees_comments(self) -> bool:
        """False if no clip has one to tell by. Raises, with the cause, if they are withheld."""
        db, name = self.install.db, self.traits.name
        try:
            self._reader.require_sight()
        except MetaError as error:
            if error.trouble == Trouble.KEY:
                notices.note_problem(db, problem_key(name, Trouble.KEY))
                preferences.LAST_REFUSAL.of(name).set(db, error.reason)
            raise
        if notices.problem_since(db, problem_key(name, Trouble.KEY)):
            access.start_afresh(db, name)
        return bool(self._reader.sees_comments)

    @cached_property
    def _reader(self) -> Reader:
        if not (account := self.account()):
            raise RefusedError(self.traits.not_set_up)
        return Reader(self.dialect(access.graph(self.install, self.traits.name), account))

    @contextmanager
    def _writing(self, node: str) -> Iterator[None]:
        """Without the permission, all waits for a new token. If that fails too, this one is why."""
        name = self.traits.name
        try:
            yield
        except MetaError as error:
            if error.cause != PERMISSION:
                raise
            is_first = notices.claim_first_time(self.install.db, f"{name}-refused {node}")
            trouble = Trouble.SIGN_IN if is_first else Trouble.FORBIDDEN
            raise MetaError(name, trouble, PERMISSION) from None

    def _watched(self, key: str) -> Collection | None:
        clip = collections.by_key(self.install.db, Kind.CLIP, key, self.traits.name)
        return clip if clip and not clip.muted else None

    def _is_unchanged(self, clip: Clip) -> bool:
        stored = self._watched(clip.key)
        return bool(stored and stored.stated_count == clip.comment_count)

    def _all_clips(self) -> Iterator[Clip]:
        more: Bookmark | None = Bookmark()
        for _ in range(_PAGES_SEARCHED):
            if more:
                clips, more = self._reader.dialect.list_clips(more)
                yield from clips

    def _is_own(self, named: str | None) -> bool:
        account = self._reader.dialect.account
        return named in (account.channel_id, account.name.lstrip("@").casefold())

    def _check(self) -> str:
        seen = "comments come back" if self.sees_comments() else "no comments yet to check by"
        return f"posting as {self._reader.dialect.account.name}; {seen}"


class FacebookPlatform(MetaPlatform):
    dialect = Facebook
    traits = Traits(
        "facebook",
        "Facebook",
        not_set_up="facebook-not-connected",
        feeds=_FEEDS,
        can=_CAN | {"edit"},
        longest_text=7_900,
        pace_seconds=30,
        same_text_a_day=10,
        threads_an_hour=40,
        has_captions=True,
        secret_shapes=(access.FACEBOOK_TOKEN,),
    )

    def link(self, clip: Collection, comment_id: str) -> str | None:
        address, number = super().link(clip, comment_id), comment_id.rpartition("_")[2]
        return address and str(httpx.URL(address).copy_set_param("comment_id", number))

    def _is_own(self, named: str | None) -> bool:
        """A Page's name in its address need not be the one that it shows."""
        if super()._is_own(named):
            return True
        own = self._reader.dialect.graph.get("me", fields="username").get("username", "")
        return named == str(own).casefold()


class InstagramPlatform(MetaPlatform):
    dialect = Instagram
    traits = Traits(
        "instagram",
        "Instagram",
        not_set_up="instagram-not-connected",
        feeds=_FEEDS,
        can=_CAN,
        longest_text=2_160,  # of 2,200, leaving room for a mention
        pace_seconds=30,
        same_text_a_day=10,
        threads_an_hour=40,
        has_captions=True,
        secret_shapes=(access.INSTAGRAM_TOKEN,),
    )

    def poll(self, feed: Feed) -> Page:
        access.renew_instagram(self.install)  # also where only clipfaq pull is run
        return super().poll(feed)


PLATFORMS = {kind.traits.name: kind for kind in (FacebookPlatform, InstagramPlatform)}
