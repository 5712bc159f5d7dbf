"""The timing of switches and dwell, with no window."""

import pytest

from suite.ui.access.dwelling import GRACE, Dwell
from suite.ui.access.scanning import FIRST_STOP, Debouncer, Scanner, Stop


@pytest.fixture
def scanner(clock):
    scanner = Scanner(clock, lambda: None)
    scanner.seconds = 1
    scanner.offer(["ab", "", "cde", "f"])
    return scanner


def seen(scanner, clock, stops):
    """What is highlighted at each of the next stops. The way back is "<"."""
    names = []
    for _ in range(stops):
        names.append("<" if scanner.stop.leads_back else "".join(scanner.stop.items))
        clock.advance(clock.due[scanner.step] - clock.time)
    return " ".join(names)


def test_rows_go_round_and_the_first_stop_is_longer(scanner, clock):
    assert seen(scanner, clock, 4) == "ab cde f ab"
    assert clock.time == FIRST_STOP + 3


def test_a_wrong_row_is_left_by_its_last_stop_or_by_waiting(scanner, clock):
    scanner.pick()
    assert seen(scanner, clock, 7) == "a b < a b < ab"
    scanner.pick()
    assert seen(scanner, clock, 3) == "c d e"
    assert scanner.pick() is None
    assert scanner.stop == Stop(tuple("cde"))


def test_a_row_of_one_takes_one_press_and_then_nothing_runs(scanner, clock):
    seen(scanner, clock, 2)
    assert scanner.pick() == "f"
    assert (scanner.stop, scanner.pick(), clock.due) == (None, None, {})


def test_the_highlight_keeps_its_item_when_others_come_and_go(scanner, clock):
    scanner.step()
    scanner.pick()
    scanner.step()
    scanner.offer(["cxyd", "f"])
    assert seen(scanner, clock, 2) == "d <"
    scanner.offer(["gh"])
    assert seen(scanner, clock, 3) == "g h g"


def test_a_bounce_and_a_tremor_count_once(clock):
    debouncer, counted = Debouncer(clock), []
    for held, pause in ((0.01, 0.01), (0.01, 0.2), (3, 0.02), (0.01, 0.6), (0.1, 0)):
        counted.append(debouncer.press(picks=True))
        clock.advance(held)
        debouncer.release()
        clock.advance(pause)
    assert counted == [True, False, False, False, True]


def test_a_blink_pauses_a_dwell_and_a_look_elsewhere_ends_it(clock):
    picked = []
    dwell = Dwell(clock, 1, lambda: None, picked.append)
    for target, seconds in (("a", 0.8), ("b", GRACE + 0.1), ("a", GRACE + 0.8), (None, 0.2)):
        dwell.point_at(target)
        clock.advance(seconds)
    assert picked == []
    for target, seconds in (("a", 0.3), (None, 0.2), ("a", 9)):
        dwell.point_at(target)
        clock.advance(seconds)
        assert picked == ["a"]
    assert clock.due == {}
