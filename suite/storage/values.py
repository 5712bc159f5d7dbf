"""Checks on values read from the database, which may hold anything if it is damaged.

Each function returns a value that is safe to use, or raises ValueError.
"""

import json
import re
from typing import Any

from suite.base.addresses import checked_mailbox, is_table_id
from suite.decks.pairs import MAX_CARD_TEXT
from suite.games.rejoin import Ticket
from suite.games.seats import Seat

MOST = 1_000_000  # For a count of anything in one game, or of games in a run.
LAST_DATE = 32e9  # Seconds since 1970 that every platform can turn into a date.
_LONGEST_TEXT = MAX_CARD_TEXT  # No text that a host may send is longer.
_HIGHEST_PORT = 65_535
_QT_INT_LIMIT = 2**31


def count(value: object, most: int = MOST) -> int:
    if type(value) is not int or not 0 <= value <= most:
        raise ValueError("this is not a count")
    return value


def seconds(value: object) -> float:
    if not isinstance(value, int | float) or not 0 <= value < LAST_DATE:
        raise ValueError("this is not a time")
    return float(value)


def text(value: object) -> str:
    if not isinstance(value, str) or len(value) > _LONGEST_TEXT:
        raise ValueError("this is not a name")
    return value


def optional_text(value: object) -> str | None:
    return None if value is None else text(value)


def seat(name: object, level: object = None, helped: object = False, portrait: object = "") -> Seat:
    return Seat(text(name), optional_text(level), bool(helped), text(portrait))


def ticket(
    secret: object,
    mailbox: object,
    table: object,
    port: object = 0,
    listen: object = "",
    browser: object = False,
) -> Ticket:
    found = Ticket(
        text(secret),
        text(mailbox),
        text(table),
        count(port, most=_HIGHEST_PORT),
        text(listen),
        bool(browser),
    )
    form = r"\w+" if found.browser else r"[0-9]{1,20}-\w+"
    if not re.fullmatch(form, found.secret, re.ASCII):
        raise ValueError("this is not a ticket's secret")
    if found.mailbox:
        checked_mailbox(found.mailbox)
    elif not is_table_id(found.table):
        raise ValueError("the ticket names no place to meet")
    return found


def compact_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def parsed(value: Any) -> Any:
    """Parse JSON, refusing numbers too large for Qt and texts with a null, which no path has."""
    try:
        if "\\u0000" in value.replace("\\\\", ""):
            raise ValueError("a text holds a null")
        return json.loads(value, parse_int=_int, parse_float=_float, parse_constant=_float)
    except (TypeError, AttributeError, RecursionError) as error:
        raise ValueError("this is not JSON") from error


def _int(digits: str) -> int:
    _check_range(digits)
    return int(digits)


def _float(digits: str) -> float:
    _check_range(digits)
    return float(digits)


def _check_range(digits: str) -> None:
    fits = abs(float(digits)) < _QT_INT_LIMIT  # False for NaN too.
    if not fits:
        raise ValueError("a number is out of range")
