"""How long a missed pair stays up."""

from typing import Final, Literal

from suite.base.messages import InputError

UNTIL_CLICK: Final = "click"
DEFAULT_PACE = 1.5
SLOWEST = 60

Pace = float | Literal["click"]


def checked_pace(value: object) -> Pace:
    """`value` as a pace; it may be a number, or the text of one."""
    if value == UNTIL_CLICK:
        return UNTIL_CLICK
    try:
        if isinstance(value, str | int | float) and 0 <= float(value) <= SLOWEST:
            return float(value)
    except ValueError:
        pass
    raise InputError('the pace is 0 to {limit} seconds, or "click"', limit=SLOWEST)
