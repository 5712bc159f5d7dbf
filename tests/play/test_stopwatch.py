"""A game's time counts only while the computer is awake."""

import pytest

from suite.play.clock import Stopwatch


@pytest.mark.parametrize(("gap", "counted"), [(14, 14), (16, 0), (3600, 0)])
def test_a_late_timer_counts_and_a_sleep_does_not(clock, gap, counted):
    stopwatch = Stopwatch(clock, 5)
    stopwatch.set_running(True)
    clock.sleep(gap)
    clock.advance(2)
    assert stopwatch.read() == 5 + counted + 2
