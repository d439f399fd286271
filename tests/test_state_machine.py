import pytest
from hypothesis import Phase

from tests.machine.machine import PLATFORMS, run_machine


@pytest.mark.parametrize("platform", PLATFORMS)
def test_no_order_of_events_breaks_a_promise(tmp_path, platform):
    """tests/bench/state_machine.py runs many more, and shortens what fails."""
    tally = run_machine(tmp_path, platform, runs=15, steps=50, phases=[Phase.generate])
    assert tally["replies"] and tally["steps"] >= 15 * 50
