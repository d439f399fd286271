"""The one place that decides who may do what, and where."""

import time
from collections import deque

from bot.chat.actions import LABELLERS, Action, Where
from faq_store.conversation import Card
from faq_store.people import Person, Purpose, Role

PRIVATE = "private"
_MOST_A_MINUTE = {Role.HELPER: 90, Role.VIEWER: 20, Role.BANNED: 2}
_PEOPLE_TRACKED = 10_000


def refusal(
    action: Action, person: Person, place: str | None, card: Card | None, *, tapped: bool
) -> str | None:
    """The reason for saying no, or None. `place` is PRIVATE, a group's purpose, or None."""
    if person.role not in action.who:
        return "not-allowed"
    if tapped and not person.is_owner and (not card or card.person_id != person.id):
        return "not-yours"
    if action.where == Where.ANY_GROUP:
        return "groups-only" if place == PRIVATE else None
    if place == PRIVATE:
        return None
    if place is None:
        return "unknown-group" if person.is_owner else "not-allowed"
    if action.where == Where.PRIVATE or (
        place == Purpose.LABELLING and not action.who >= LABELLERS
    ):
        return "private-only"
    return None if person.is_owner or place == Purpose.LABELLING else "not-allowed"


class RateLimit:
    def __init__(self) -> None:
        self._recent: dict[int, deque[float]] = {}

    def excess(self, person: Person) -> int:
        """How far over the limit this request takes them; 0 if it does not."""
        if person.is_owner:
            return 0
        recent = self._recent.pop(person.id, deque())
        self._recent[person.id] = recent
        if len(self._recent) > _PEOPLE_TRACKED:
            del self._recent[next(iter(self._recent))]
        recent.append(now := time.time())
        while not 0 <= now - recent[0] <= 60:
            recent.popleft()
        return max(0, len(recent) - _MOST_A_MINUTE[Role(person.role)])
