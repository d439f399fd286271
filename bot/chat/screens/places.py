"""Where a clip or a question is from. With only one platform in use, nothing is said."""

from bot.chat.turn import Turn
from faq_store import links
from faq_store.collections import Collection
from faq_store.groups import Group
from jobs.platforms.registry import TRAITS


def place_of(turn: Turn, clip: Collection) -> str | None:
    is_in_doubt = clip.link or links.platform_count(turn.db) > 1
    return TRAITS[clip.platform].title if is_in_doubt and clip.platform in TRAITS else None


def placed_title(turn: Turn, clip: Collection) -> str:
    return " · ".join(filter(None, [place_of(turn, clip), turn.words.title(clip)]))


def places_asked(turn: Turn, group: Group) -> str | None:
    """With how many of its questions come from each."""
    if links.platform_count(turn.db) < 2:
        return None
    counts = links.asked_on(turn.db, group.id)
    return ", ".join(f"{TRAITS[name].title} {n}" for name, n in counts.items() if name in TRAITS)
