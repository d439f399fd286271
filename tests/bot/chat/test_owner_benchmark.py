"""The benchmark's owner gets to an empty inbox, and its scores follow from the labels."""

import time

import time_machine

from tests.bench.owner import live
from tests.helpers import BUTTER, FREEZE


async def test_the_scores_of_a_week_that_is_small_enough_to_count(install, youtube):
    asked = [
        *[(BUTTER[0], "butter")] * 3,
        (FREEZE[0], "freeze"),
        ("What is the music?", "music"),
        ("Lovely, thank you!", None),
        ("Great clip", None),
        # These come later. The stand-in takes the first for a repeat, and misses the second.
        (BUTTER[1], "another fat"),
        ("Will margarine do?", "butter"),
        (BUTTER[0], "butter"),
    ]
    rows = [{"text": text, "groups": [slug] if slug else []} for text, slug in asked]
    with time_machine.travel(time.time()) as clock:
        found = await live(install, youtube, {"clip": rows}, clock, backlog=None)
    assert found.pop("taps") < 30
    assert found == {"wrong": 0.2, "served": 0.75, "replies": 5, "typed": 1, "left": 0}
