"""One set of groups and answers for a clip that is posted in several places."""

import time
from collections.abc import Iterable, Sequence

from faq_store import collections, links, notices, undo
from faq_store.collections import Collection, Kind
from faq_store.database import Database, transaction
from faq_store.people import Person
from faq_store.preferences import Preference
from jobs.curation.same_clip import Post, same_clips
from jobs.errors import RefusedError, existing

Pair = Sequence[int]
_SOON_SECONDS, _DAY = 300, 86_400
_COMPARED = "clips compared"
_COMPARED_UP_TO = Preference("clips_compared_up_to", 0)


def propose_links(db: Database) -> None:
    """Soon after new clips come, and daily since titles change. Each pair is proposed once."""
    newest = links.newest_clip(db)
    pause = _DAY if newest == _COMPARED_UP_TO.get(db) else _SOON_SECONDS
    is_due = (notices.problem_since(db, _COMPARED) or 0) < time.time() - pause
    if not (is_due and links.platform_count(db) > 1):
        return
    clips = links.candidates(db)
    pairs = same_clips([Post(c.id, c.platform, c.title, c.description, c.posted_at) for c in clips])
    with transaction(db):
        notices.claim_once_in(db, _COMPARED, 0)
        _COMPARED_UP_TO.set(db, newest)
        if links.propose(db, pairs) and links.proposed(db, 1):
            notices.tell_owners(db, "same_clips")


def link(
    db: Database, by: Person, agreed: Sequence[Pair], refused: Sequence[Pair] = ()
) -> int | None:
    """Returns the change that Undo takes back."""
    with transaction(db):
        about = _clip(db, agreed[0][0]).title if len(agreed) == 1 else ""
        with undo.recording(db, by, "link", about) as tap:
            for one, other in agreed:
                links.join(db, _clip(db, one), _clip(db, other))
        for one, other in refused:
            links.refuse(db, _clip(db, one).id, _clip(db, other).id)
        for first in {links.family(db, one)[0].id for one, _ in agreed}:
            settle(db, [clip.id for clip in links.family(db, first)])
    return tap.change_id


def unlink(db: Database, by: Person, clip_id: int) -> int | None:
    """Each group, with its answer, stays with the clip that it began on."""
    with transaction(db):
        clip, family = _clip(db, clip_id), links.family(db, clip_id)
        if not clip.link:
            raise RefusedError("old-button")
        with undo.recording(db, by, "unlink", clip.title) as tap:
            links.leave(db, clip)
        for other in (other for other in family if other.id != clip.id):
            links.refuse(db, clip.id, other.id)
        settle(db, [other.id for other in family])
    return tap.change_id


def settle(db: Database, clip_ids: Iterable[int]) -> None:
    """After the links among these clips have changed, either way."""
    ids = set(clip_ids)
    # Consent to reply unseen was given for the clips that the answer held on then.
    links.stop_automatic(db, ids)
    for clip_id in ids:
        if not (family := links.family(db, clip_id)):
            continue
        if strangers := ids - {clip.id for clip in family}:
            links.part(db, clip_id, strangers)
        if family[0].id != clip_id:  # the busiest keeps its groups, and the others join them
            links.loosen(db, clip_id)
        collections.ask_rematch(db, clip_id)


def _clip(db: Database, clip_id: int) -> Collection:
    found = collections.get(db, clip_id)
    return existing(found if found and found.kind == Kind.CLIP else None)
