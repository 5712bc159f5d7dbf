"""The code by which two installed copies first meet: nine digits, in three groups.

The first three are the nameplate, which the mailbox sees, and which says where to meet. The next
five are secret. The last is a check digit, which catches any one wrong digit and any swap of two
neighbours.
"""

import re
import unicodedata
from collections.abc import Iterable
from random import SystemRandom

from suite.base.messages import InputError

_NEARBY_NAMEPLATES = range(100, 500)
_INTERNET_NAMEPLATES = range(500, 1000)
_SECRET_DIGITS = 5
_LENGTH = 9

# The table of Damm's algorithm: the row is the result so far, and the column is the next digit.
_DAMM = (
    "0317598642",
    "7092154863",
    "4206871359",
    "1750983426",
    "6123045978",
    "3674209581",
    "5869720134",
    "8945362017",
    "9438617205",
    "2581436790",
)
_WORD_CODE = re.compile(r"\W*[0-9]+[\W_]*[a-z]{2,}[\W_]+[a-z]{2,}\W*", re.IGNORECASE)


def new_code(nearby: bool, in_use: Iterable[str] = ()) -> str:
    """Make a code whose nameplate is not that of any code `in_use`."""
    taken = {code[:3] for code in in_use}
    nameplates = map(str, _NEARBY_NAMEPLATES if nearby else _INTERNET_NAMEPLATES)
    source = SystemRandom()  # As in `secrets`, which would load OpenSSL at every start.
    nameplate = source.choice([each for each in nameplates if each not in taken])
    digits = f"{nameplate}{source.randrange(10**_SECRET_DIGITS):0{_SECRET_DIGITS}}"
    return _grouped(digits + _check_digit(digits))


def checked_code(typed: str) -> str:
    """Return a code in its usual form, from any script's digits and any separators.

    Raises InputError.
    """
    if _WORD_CODE.fullmatch(typed):
        raise InputError(
            "a code with words comes from another version of Card Suite. You both need the same one"
        )
    digits = "".join(str(unicodedata.decimal(char)) for char in typed if char.isdecimal())
    if len(digits) != _LENGTH:
        raise InputError("a code has nine digits, in three groups of three")
    if digits.startswith("0") or _check_digit(digits[:-1]) != digits[-1]:
        raise InputError("a digit of that code is wrong. Check it with the host")
    return _grouped(digits)


def is_nearby_code(code: str) -> bool:
    """Say whether a checked code is for this network, and not for the internet."""
    return int(code[:3]) in _NEARBY_NAMEPLATES


def _check_digit(digits: str) -> str:
    result = "0"
    for digit in digits:
        result = _DAMM[int(result)][int(digit)]
    return result


def _grouped(digits: str) -> str:
    return f"{digits[:3]}-{digits[3:6]}-{digits[6:]}"
