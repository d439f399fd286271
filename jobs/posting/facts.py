"""Everything that decides what becomes of an action."""

from collections.abc import Mapping, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, field

from faq_store.actions import MODERATING, TAKING_DOWN, Action, ActionKind, State
from faq_store.answers import Wording
from faq_store.collections import Collection
from faq_store.comments import Comment
from faq_store.groups import Group
from faq_store.questions import StoredQuestion
from jobs.platforms.protocol import Account, Thread, Traits


@dataclass(frozen=True)
class Outlet:
    """A platform as it stands now."""

    traits: Traits
    account: Account | None
    can_read: bool
    sign_in_expired: bool
    writes_left: int
    next_retraction_at: float | None
    sent_today: Sequence[tuple[str, str, float]]
    """The clip, text and time of each reply in the last 24 hours."""

    def owns(self, clip: Collection | None) -> bool:
        return bool(self.account and clip and clip.channel_id == self.account.channel_id)


@dataclass(frozen=True)
class Sight:
    """What the platform showed a moment ago."""

    thread: Thread | None = None
    reply_is_public: bool = False
    in_view: AbstractSet[str] = frozenset()
    """Of the comments that are to be moderated, those that viewers see."""


@dataclass(frozen=True)
class History:
    """The other actions on one comment, oldest first."""

    actions: Sequence[Action]

    @property
    def reply(self) -> Action | None:
        return next((a for a in self.actions if a.stands and a.kind == ActionKind.REPLY), None)

    @property
    def latest_version(self) -> Action | None:
        """The reply, or its last edit: whichever holds the text that it will end up with."""
        return [self.reply, *self._since_reply(ActionKind.EDIT)][-1]

    @property
    def is_being_retracted(self) -> bool:
        return bool(self._since_reply(ActionKind.RETRACT))

    @property
    def retractable(self) -> Action | None:
        """The reply, once it is known to be posted and unless it is being taken back."""
        reply = self.reply
        return reply if reply and reply.remote_id and not self.is_being_retracted else None

    @property
    def taken_down_by(self) -> Action | None:
        """What has hidden or removed the comment, or is about to."""
        found = [a for a in self.actions if a.kind in MODERATING and a.state != State.DROPPED]
        return found[-1] if found and found[-1].kind in TAKING_DOWN else None

    @property
    def is_hidden(self) -> bool:
        """By us, and it can still be shown again."""
        last = self.taken_down_by
        return bool(last and last.kind == ActionKind.HIDE and last.state == State.DONE)

    def _since_reply(self, kind: ActionKind) -> list[Action]:
        reply = self.reply
        return [
            action
            for action in self.actions
            if reply
            and action.id > reply.id
            and action.kind == kind
            and action.state != State.DROPPED
        ]


@dataclass(frozen=True, kw_only=True)
class Facts:
    action: Action
    now: float
    comment: Comment | None
    clip: Collection | None
    questions: Mapping[int, StoredQuestion]
    """All of the comment's, by id."""
    wordings: Mapping[int, Wording]
    """The action's, by id."""
    groups: Mapping[int, Group]
    """Those of the wordings and of the questions, by id."""
    homes: Mapping[int, Collection] = field(default_factory=dict)
    """The clips that those groups began on, by id."""
    sent_here: AbstractSet[int] = frozenset()
    """Of the wordings that point at their clip, those that the owner has sent on this one."""
    refused: AbstractSet[int]
    """The groups that the owner has ruled out for this comment."""
    history: History
    replied_and_forgotten: bool
    approver_is_owner: bool
    holds_secret: bool
    paused: bool
    automatic_today: int
    outlet: Outlet | None
    """None for a file's comment, and for a viewer's question in the bot."""
    follows_owner: bool = False
    """The owner had replied in the thread before the comment was written."""
    builds_on: int | None = None
    """For a proposal that changes a reply: the version that its text was made from."""
    sight: Sight | None = None
