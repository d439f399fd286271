"""A platform in memory, with any real platform's traits and none of its requests."""

import time
from dataclasses import dataclass, field

from faq_store.feeds import FeedKind
from jobs.platforms.errors import PlatformError, Trouble
from jobs.platforms.incoming import Incoming
from jobs.platforms.protocol import Account, Allowance, Clip, Page, Thread, Traits, Watchable

ACCOUNT = Account("my-kitchen", "@MyKitchen")


class Killed(BaseException):
    """The process dies in the middle of a call."""


WRITE_FAULTS = {
    # name: whether the write is carried out, and what its caller gets
    "never left": (False, lambda: PlatformError("busy", Trouble.UNREACHABLE)),
    "lost on the way": (False, lambda: PlatformError("busy", Trouble.NO_ANSWER)),
    "answer lost": (True, lambda: PlatformError("busy", Trouble.NO_ANSWER)),
    "killed before": (False, Killed),
    "killed after": (True, Killed),
}


@dataclass
class Post:
    id: str
    clip: str
    text: str
    author: str
    at: float
    parent: str | None = None
    answers: str | None = None
    """For one of the account's replies, the id of the comment that it is meant for."""


@dataclass
class MemoryPlatform:
    traits: Traits
    witness: object
    """Its `reply`, `edit` and `delete` are told of each write before it happens."""
    posts: dict = field(default_factory=dict)
    private: set = field(default_factory=set)
    next_write_fault: str | None = None
    posted: int = 0

    def add(self, clip, text, *, author=None, parent=None, answers=None):
        self.posted += 1
        author = author or f"@viewer{self.posted}"
        made = Post(f"c{self.posted}", clip, text, author, time.time(), parent, answers)
        self.posts[made.id] = made
        return made

    def remove(self, post_id):
        self.posts = {n: post for n, post in self.posts.items() if post_id not in (n, post.parent)}

    def replies_to(self, comment_id):
        return [post for post in self.posts.values() if post.answers == comment_id]

    def can_read(self):
        return True

    def account(self):
        return ACCOUNT

    def allowance(self):
        return Allowance(1000, 1000, time.time() + 86_400, 120, writes_left=100, allows_sweep=True)

    def recognises(self, text):
        return True

    def look_up(self, text):
        return Watchable(FeedKind.CLIP, text, text, self.clips([text])[0])

    def key_in(self, text):
        return text

    def link(self, clip, comment_id):
        return None

    def clips(self, keys):
        return [Clip(key, key, *vars(ACCOUNT).values()) for key in keys if key not in self.private]

    def poll(self, feed):
        """Like the real ones, it does not show what has changed in older threads."""
        threads = self._threads_on(feed.key)
        new = [thread for thread in threads if int(thread.id[1:]) > (feed.horizon or 0)]
        return Page(new, horizon=self.posted)

    def sweep(self, clip, token):
        return Page(self._threads_on(clip.key))

    def threads(self, ids, *, as_owner=False):
        return [self._thread(post) for post in self._shown(ids) if not post.parent]

    def whole(self, thread, *, as_owner=False):
        return thread

    def comments(self, ids):
        return [self._incoming(post) for post in self._shown(ids)]

    def reply(self, thread_id, text):
        top = self._writable(thread_id)
        named = [p for p in self._replies_in(top) if text.startswith(f"{p.author} ")]
        asker = (named or [top])[0]
        self.witness.reply(asker, text, self.replies_to(asker.id))
        return self._write(
            lambda: self.add(top.clip, text, author=ACCOUNT.name, parent=top.id, answers=asker.id)
        ).id

    def edit(self, reply_id, text):
        reply = self._writable(reply_id)
        self.witness.edit(self.posts.get(reply.answers), reply, text)
        self._write(lambda: setattr(reply, "text", text))

    def delete(self, reply_id):
        self.witness.delete(self._writable(reply_id))
        self._write(lambda: self.remove(reply_id))

    def _write(self, carry_out):
        fault, self.next_write_fault = self.next_write_fault, None
        if not fault:
            return carry_out()
        is_carried_out, error = WRITE_FAULTS[fault]
        if is_carried_out:
            carry_out()
        raise error()

    def _writable(self, post_id):
        if not (found := self._shown([post_id])):
            raise PlatformError("gone", Trouble.GONE)
        return found[0]

    def _shown(self, ids):
        found = filter(None, map(self.posts.get, ids))
        return [post for post in found if post.clip not in self.private]

    def _threads_on(self, clip):
        if clip in self.private:
            raise PlatformError("gone", Trouble.GONE)
        return self.threads([post.id for post in self.posts.values() if post.clip == clip])

    def _replies_in(self, top):
        return [post for post in self.posts.values() if post.parent == top.id]

    def _thread(self, top):
        replies = [self._incoming(post) for post in self._replies_in(top)]
        return Thread(top.id, top.clip, self._incoming(top, len(replies)), replies)

    def _incoming(self, post, reply_count=0):
        return Incoming(
            post.text,
            post.id,
            parent=post.parent,
            author=post.author,
            author_id=ACCOUNT.channel_id if post.author == ACCOUNT.name else post.author,
            published_at=post.at,
            reply_count=reply_count,
        )
