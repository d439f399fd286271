"""YouTube as a platform."""

import math
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from faq_store.collections import Collection
from faq_store.feeds import Feed, FeedKind, Gap
from jobs.errors import RefusedError
from jobs.install import Install
from jobs.platforms.errors import Trouble
from jobs.platforms.incoming import Incoming
from jobs.platforms.protocol import Account, Allowance, Clip, Page, Thread, Traits, Watchable
from jobs.platforms.youtube import access, links, paging, signing_in
from jobs.platforms.youtube.api import IDS_AT_ONCE, YouTube
from jobs.platforms.youtube.errors import YouTubeError
from jobs.platforms.youtube.quota import current_quota
from jobs.platforms.youtube.resources import Channel

_DAY = 86_400
# A rejected comment can never be published again, so hiding only holds it.
_MODERATION_STATUS = {
    "hide": "heldForReview",
    "show": "published",
    "remove": "rejected",
    "ban": "rejected",
}


@dataclass
class YouTubePlatform:
    install: Install
    traits: ClassVar = Traits(
        "youtube",
        "YouTube",
        not_set_up="youtube-no-key",
        feeds=frozenset({FeedKind.CLIP, FeedKind.PLAYLIST, FeedKind.CHANNEL}),
        can=frozenset({"reply", "edit", "retract", *_MODERATION_STATUS}),
        moderated_at_once=IDS_AT_ONCE,
        longest_text=9_900,
        pace_seconds=15,
        same_text_a_day=15,
        # Its terms: what came from the API is refreshed or deleted within 30 days.
        refresh_after=25 * _DAY,
        kept_seconds=30 * _DAY,
        secret_shapes=(
            access.API_KEY,
            access.TOKENS,
            signing_in.CLIENT_SECRET,
            signing_in.ADDRESS_OR_CODE,
        ),
    )

    def can_read(self) -> bool:
        return access.can_read(self.install)

    def allowance(self) -> Allowance:
        return current_quota(self.install)

    def account(self) -> Account | None:
        return access.account(self.install)

    def recognises(self, text: str) -> bool:
        return bool(links.target_in(text))

    def look_up(self, text: str) -> Watchable:
        target = _targets(text)[0]
        if target.kind == "video":
            if not (found := self.clips([target.key])):
                raise YouTubeError(Trouble.GONE)
            return Watchable(FeedKind.CLIP, target.key, found[0].title, found[0])
        if target.kind == "playlist":
            return Watchable(FeedKind.PLAYLIST, target.key, self._reader.playlist_title(target.key))
        channel = self._channel(text)
        return Watchable(FeedKind.CHANNEL, channel.id, channel.title)

    def key_in(self, text: str) -> str:
        target = _targets(text)[0]
        return self._channel(text).id if target.kind.startswith("for") else target.key

    def poll(self, feed: Feed) -> Page:
        return paging.poll(self.install.db, self._reader, feed)

    def read_gap(self, feed: Feed, gap: Gap) -> Page:
        return paging.read_gap(self.install.db, self._reader, feed, gap)

    def sweep(self, clip: Collection, token: str | None) -> Page:
        sweeper = access.reader(self.install, "sweep")
        page = paging.read_on(sweeper, "videoId", clip.key, token)
        return Page([_whole(sweeper, thread) for thread in page.threads], page.more)

    def clips(self, keys: Sequence[str]) -> list[Clip]:
        return self._reader.videos(keys)

    def clips_of(self, feed: Feed) -> list[Clip]:
        if feed.kind == FeedKind.PLAYLIST:
            return self.clips(self._reader.playlist_video_ids(feed.key))
        return self.clips(self._uploads(feed.key))

    def search(self, words: str, count: int) -> list[Clip]:
        return self._reader.search(words, count)

    def threads(self, ids: Sequence[str], *, as_owner: bool = False) -> list[Thread]:
        return (self._owner if as_owner else self._reader).threads_by_id(ids)

    def whole(self, thread: Thread, *, as_owner: bool = False) -> Thread:
        # Before a write, replies that cannot be listed must not pass for none.
        if as_owner:
            return self._owner.with_all_replies(thread, surely=True)
        return _whole(self._reader, thread)

    def comments(self, ids: Sequence[str]) -> list[Incoming]:
        viewer = access.viewer(self.install)
        found = (viewer or self._reader).comments_by_id(ids)
        missing = set(ids) - {comment.id for comment in found}
        if not (missing and viewer and self._reader.access_token):
            return found
        # A thread that the public cannot see at all may be for members. A reply that is missing
        # from one that they can see has been filtered, even if its author is still shown it.
        tops = {_thread_of(comment_id) for comment_id in missing}
        public = {top.id for top in viewer.comments_by_id(sorted(tops - missing))}
        closed = sorted(
            comment_id for comment_id in missing if _thread_of(comment_id) not in public
        )
        return found + self._reader.comments_by_id(closed)

    def reply(self, thread_id: str, text: str) -> str:
        return self._owner.post_reply(thread_id, text)

    def edit(self, reply_id: str, text: str) -> None:
        self._owner.update_reply(reply_id, text)

    def delete(self, reply_id: str) -> None:
        self._owner.delete_reply(reply_id)

    def moderate(self, kind: str, comment_ids: Sequence[str]) -> None:
        self._owner.set_moderation_status(comment_ids, _MODERATION_STATUS[kind], ban=kind == "ban")

    def link(self, clip: Collection, comment_id: str) -> str | None:
        return links.comment_link(clip.key, comment_id)

    def checks(self) -> Mapping[str, Callable[[], str]]:
        return {"YouTube key": self._check_key, "YouTube sign-in": self._check_sign_in}

    @property
    def _reader(self) -> YouTube:
        return access.reader(self.install)

    @cached_property
    def _owner(self) -> YouTube:
        return access.signed_in(self.install)

    def _channel(self, text: str) -> Channel:
        *guesses, last = _targets(text)
        for target in guesses:
            with _unless_gone():
                return self._reader.channel(*target)
        return self._reader.channel(*last)

    def _uploads(self, channel_id: str) -> list[str]:
        """Only the channel's own sign-in is shown its unlisted clips."""
        playlist = self._reader.channel("id", channel_id).uploads
        with _unless_gone():
            return self._reader.playlist_video_ids(playlist)
        return []  # a channel with no uploads has no playlist yet

    def _check_key(self) -> str:
        if viewer := access.viewer(self.install):
            access.check_key(self.install, viewer.key)
            return "accepted"
        if not self.account():
            raise RefusedError("youtube-no-key")
        return "none, so the sign-in reads; /key adds the check that viewers can see each reply"

    def _check_sign_in(self) -> str:
        standing = signing_in.standing(self.install)
        if not standing.account:
            return "not signed in, so replies are copied by hand; /connect in the bot signs in"
        handle = self._owner.channel("mine", "true").handle
        if standing.watches_only_others:
            raise RefusedError("sign-in-other-channel", account=handle)
        if standing.ends_at:
            days = math.ceil((standing.ends_at - time.time()) / _DAY)
            return f"posting as {handle}; quick path, {days} days left; /connect can make it last"
        return f"posting as {handle}" + ("; lasting path" if standing.is_lasting else "")


def _thread_of(comment_id: str) -> str:
    return comment_id.partition(".")[0]


def _targets(text: str) -> list[links.Target]:
    if not (targets := links.targets_in(text)):
        raise RefusedError("not-a-link")
    return targets


@contextmanager
def _unless_gone() -> Iterator[None]:
    try:
        yield
    except YouTubeError as error:
        if error.trouble != Trouble.GONE:
            raise


def _whole(youtube: YouTube, thread: Thread) -> Thread:
    try:
        return youtube.with_all_replies(thread)
    except YouTubeError as error:
        # Deleted a moment ago, or one that YouTube stumbles on: it must not hold up its page.
        if error.trouble != Trouble.GONE and "processingFailure" not in error.reasons:
            raise
        return thread
