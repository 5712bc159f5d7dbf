"""A stored value may be anything. These give one that is safe to use, or raise ValueError."""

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


def ticket(secret: object, mailbox: object, table: object, port: object = 0) -> Ticket:
    found = Ticket(text(secret), text(mailbox), text(table), count(port, most=2**16 - 1))
    if not re.fullmatch(r"[0-9]{1,20}-\w+", found.secret, re.ASCII):
        raise ValueError("this is not a ticket's secret")
    if found.mailbox:
        checked_mailbox(found.mailbox)
    elif not is_table_id(found.table):
        raise ValueError("the ticket names no place to meet")
    return found


def parsed(value: Any) -> Any:
    """JSON whose numbers all fit Qt's integers, and whose texts could be paths."""
    try:
        if "\\u0000" in value.replace("\\\\", ""):
            raise ValueError("a text holds a null")
        return json.loads(value, parse_int=_int, parse_float=_float, parse_constant=_float)
    except (TypeError, AttributeError, RecursionError) as error:
        raise ValueError("this is not JSON") from error


def _int(digits: str) -> int:
    _float(digits)
    return int(digits)


def _float(digits: str) -> float:
    if not abs(float(digits)) < 2**31:
        raise ValueError("a number is out of range")
    return float(digits)
