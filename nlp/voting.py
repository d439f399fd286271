"""When helpers' votes add up to a decision."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import TypeVar

Choice = TypeVar("Choice", bound=Hashable)

QUORUM = 3
"""This many unknown helpers who agree are enough; two with a good record are too."""
_NEWCOMER_AGREED, _NEWCOMER_JUDGED = 2.25, 3
_HEAVIEST = 2.5


def weight(agreed: int, judged: int) -> float:
    """The log-odds that a helper is right, from their record against the owner's labels."""
    right = (agreed + _NEWCOMER_AGREED) / (judged + _NEWCOMER_JUDGED)
    return min(max(math.log(right / (1 - right)), 0), _HEAVIEST)


def decision(votes: Iterable[tuple[Choice, float]]) -> Choice | None:
    """The leading choice, if it leads all the others together by a quorum's weight."""
    totals: dict[Choice, float] = defaultdict(float)
    for choice, strength in votes:
        totals[choice] += strength
    if not totals:
        return None
    leader = max(totals, key=totals.__getitem__)
    lead = 2 * totals[leader] - sum(totals.values())
    return leader if lead >= QUORUM * weight(0, 0) - 1e-9 else None
