"""Spam, and accounts that copy the channel's name, as lines that the owner can tick."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from faq_store import collections, comments, concerns, flag_votes
from faq_store.actions import ActionKind
from faq_store.collections import Collection
from faq_store.comments import Comment
from faq_store.database import transaction
from faq_store.preferences import Preference
from jobs.install import Install
from jobs.platforms.registry import clip_platforms
from jobs.posting.deciding import Verb
from jobs.posting.gathering import Gatherer
from jobs.posting.moderating import proposal
from nlp.flags import Flag
from nlp.names import copies_name
from nlp.text import fingerprint, normalise

NAMES_CHECKED_UP_TO = Preference("names_checked_up_to", 0)
_CHECKED_AT_ONCE, _LOOKED_THROUGH, _MOST_A_LINE = 2000, 500, 50


@dataclass(frozen=True)
class Line:
    """Comments that say the same, and about which the same can be done."""

    comments: Sequence[Comment]
    is_impostor: bool
    is_sure: bool
    """More than the model speaks against it: a person's flag, or a copied name."""
    can: frozenset[ActionKind]
    cautions: Sequence[str]


def find_impostors(install: Install) -> None:
    db = install.db
    while not install.stopping.is_set() and (
        batch := comments.above(db, NAMES_CHECKED_UP_TO.get(db), _CHECKED_AT_ONCE)
    ):
        accounts = filter(None, (platform.account() for platform in clip_platforms(install)))
        handles = {account.channel_id: account.name for account in accounts}
        clips = {n: collections.get(db, n) for n in {comment.collection_id for comment in batch}}
        found = [c for c in batch if _poses_as_channel(c, clips[c.collection_id], handles)]
        with transaction(db):
            for comment in found:
                concerns.add_impostor(db, comment)
            NAMES_CHECKED_UP_TO.set(db, batch[-1].id)


def spam_lines(install: Install, limit: int) -> list[Line]:
    """Impostors first, then what was posted most often."""
    found = concerns.suspects(install.db, _LOOKED_THROUGH)
    impostors = concerns.impostors_among(install.db, [comment.id for comment in found])
    settled = flag_votes.settled(install.db, [comment.id for comment in found])
    alike: dict[tuple[bool, str], list[Comment]] = defaultdict(list)
    for comment in found:
        alike[comment.id in impostors, fingerprint(normalise(comment.text))].append(comment)
    gatherer, lines = Gatherer(install), []
    ranked = sorted(alike.items(), key=lambda item: (not item[0][0], -len(item[1])))
    for (is_impostor, _), saying_it in ranked[:limit]:
        by_standing = defaultdict(list)
        for comment in saying_it[:_MOST_A_LINE]:
            is_sure = is_impostor or settled.get(comment.id) == Flag.SPAM
            by_standing[is_sure, _standing(gatherer, comment)].append(comment)
        lines += [
            Line(same, is_impostor, sure, *standing)
            for (sure, standing), same in by_standing.items()
        ]
    return lines[:limit]


def _standing(
    gatherer: Gatherer, comment: Comment
) -> tuple[frozenset[ActionKind], tuple[str, ...]]:
    step, outlet = proposal(gatherer, ActionKind.HIDE, comment), gatherer.outlet(comment.source)
    can = outlet.traits.can if outlet and step.verb == Verb.OFFER else ()
    return frozenset(map(ActionKind, can)), step.cautions


def _poses_as_channel(comment: Comment, clip: Collection | None, handles: dict[str, str]) -> bool:
    """Without both ids, it might be the channel's own comment."""
    if not (clip and clip.channel_id and comment.source == clip.platform and comment.author):
        return False
    if comment.by_owner or comment.author_id in (None, clip.channel_id):
        return False
    names = clip.channel_title, handles.get(clip.channel_id)
    return any(copies_name(comment.author, name) for name in names if name)
