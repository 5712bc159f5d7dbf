"""Cleaning up before a signal ends the program."""

import signal

import pytest

from suite.base.signals import cleaning_up_first


@pytest.fixture
def events():
    """What has happened, in order. A SIGTERM is noted here, and does not end the tests."""
    events = []
    usual = signal.signal(signal.SIGTERM, lambda *_: events.append("ended"))
    yield events
    signal.signal(signal.SIGTERM, usual)


def test_a_signal_takes_effect_once_and_only_after_the_cleaning_up(events):
    with pytest.raises(SystemExit) as ending, cleaning_up_first():
        try:
            signal.raise_signal(signal.SIGTERM)
            events.append("went on")
        finally:
            signal.raise_signal(signal.SIGTERM)
            events.append("cleaned up")
    assert (events, ending.value.code) == (["cleaned up", "ended"], 128 + signal.SIGTERM)


def test_without_a_signal_the_usual_handler_comes_back_unused(events):
    with cleaning_up_first():
        events.append("worked")
    signal.raise_signal(signal.SIGTERM)
    assert events == ["worked", "ended"]
