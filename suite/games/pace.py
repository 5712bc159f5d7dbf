"""The pace: how long a missed pair stays face up. A click is awaited after a match too."""

import logging
from collections.abc import Iterable
from typing import Final, Literal

from suite.base.messages import InputError

UNTIL_CLICK: Final = "click"
DEFAULT_PACE = 1.5
SLOWEST = 60

Pace = float | Literal["click"]  # Seconds, or until someone clicks.

_log = logging.getLogger(__name__)


def checked_pace(value: object) -> Pace:
    """Return `value` as a pace. It may be a number or the text of one. Raises InputError."""
    if value == UNTIL_CLICK:
        return UNTIL_CLICK
    try:
        if isinstance(value, str | int | float) and 0 <= float(value) <= SLOWEST:
            return float(value)
    except (ValueError, OverflowError):
        pass
    raise InputError('the pace is 0 to {limit} seconds, or "click"', limit=SLOWEST)


def stored_pace(value: object) -> Pace:
    """Return a stored setting as a pace, or the default if it is damaged."""
    try:
        return checked_pace(value)
    except InputError:
        _log.warning("The stored pace %r is damaged, so the default is used", value)
        return DEFAULT_PACE


def longest_pace(paces: Iterable[Pace]) -> Pace:
    """Return the longest of `paces`. Waiting for a click is longer than any time."""
    return max(paces, key=lambda pace: float("inf") if pace == UNTIL_CLICK else pace)
