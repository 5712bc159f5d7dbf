"""Showing a spreadsheet's value as its number format asks (ECMA-376, part 1, 18.8.31)."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

# The formats that a workbook uses by number alone. Those that follow the system are left out.
BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    37: "#,##0;(#,##0)",
    38: "#,##0;(#,##0)",
    39: "#,##0.00;(#,##0.00)",
    40: "#,##0.00;(#,##0.00)",
    45: "mm:ss",
    46: "[h]:mm:ss",
}

_LITERAL = r'"[^"]*"|\\.|[_*].|\[[^]]*\]'
_SECTION = re.compile(rf"((?:{_LITERAL}|[^;])*);")
_NUMBER_TOKEN = re.compile(
    rf"{_LITERAL}|(?P<fraction>(?:[#0]+\\? +)?[?#0]+/(?:[1-9]\d*|[?#0]+))"
    r"|(?P<digits>General|[#0?][#0?,]*(?:\.[#0?]*)?(?:E[-+]0+)?|\.[#0?]+)|.",
    re.IGNORECASE,
)
_DATE_TOKEN = re.compile(rf"\[h+\]|{_LITERAL}|AM/PM|y+|m+|d+|h+|s+|.", re.IGNORECASE)
_MAX_CODE = 255
_ROUNDING = Context(prec=800, rounding=ROUND_HALF_UP)


def shown(value: object, code: str = "") -> str:
    """Return `value` as a cell with the format `code` shows it, in English notation."""
    code = "" if code in ("General", "@") or len(code) > _MAX_CODE else code
    match value:
        case bool():
            return str(value).upper()
        case int() | float() if code and abs(value) < 1e100:
            return _number(Decimal(f"{value:.15g}"), code)
        case float():
            return f"{value:.15g}" if value.is_integer() else f"{value:.10g}"
        case date() | time() | timedelta() if code:
            return _moment(value, code)
        case time(second=0):
            return f"{value:%H:%M}"
        case datetime(second=0):
            return f"{value:%Y-%m-%d %H:%M}"
    return str(value)


def _number(value: Decimal, code: str) -> str:
    sections = _SECTION.findall(code + ";")  # For positive numbers, negative ones and zero.
    if value < 0 and len(sections) > 1:
        section, sign = sections[1], ""
    else:
        section = sections[2 if value == 0 and len(sections) > 2 else 0]
        sign = "-" if value < 0 else ""
    tokens = list(_NUMBER_TOKEN.finditer(section))
    value = abs(value) * 100 ** sum(token[0] == "%" for token in tokens)
    groups = [token[0] for token in tokens if token["digits"]]
    digits = _decimal(value, "".join(groups)) if groups else ""
    parts = []
    for token in reversed(tokens):  # From the right, since `00-00` fills its last group first.
        if token["fraction"]:
            parts.append(_fraction(value, token[0]))
        elif token["digits"]:
            start = -len(groups.pop()) if len(groups) > 1 else 0
            parts.append(digits[start:])
            digits = digits[:start]
        else:
            parts.append(_literal(token[0]))
    return sign + "".join(reversed(parts))


def _decimal(value: Decimal, pattern: str) -> str:
    if pattern.lower() == "general":
        return shown(float(value))
    pattern, is_scientific, _ = pattern.upper().partition("E")
    whole, _, decimals = pattern.partition(".")
    if is_scientific:
        return f"{float(value):.{len(decimals)}E}"
    value /= 1000 ** (len(whole) - len(whole.rstrip(",")))
    rounded = value.quantize(Decimal(10) ** -len(decimals), context=_ROUNDING)
    before, _, after = format(rounded, ",f" if "," in whole.rstrip(",") else "f").partition(".")
    before = before.lstrip("0").zfill(whole.count("0"))
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    return f"{before}.{after}" if after else before


def _fraction(value: Decimal, pattern: str) -> str:
    below = pattern.partition("/")[2]
    if below[0] in "?#0":
        numerator, denominator = (
            Fraction(value).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
        )
    else:
        numerator, denominator = round(value * int(below)), int(below)
    if " " not in pattern:
        return f"{numerator}/{denominator}"
    whole, rest = divmod(numerator, denominator)
    return f"{whole or ''} {rest}/{denominator}".lstrip() if rest else str(whole)


def _moment(value: date | time | timedelta, code: str) -> str:
    epoch = datetime(1899, 12, 31)
    if isinstance(value, timedelta):
        moment = epoch + value
    elif isinstance(value, time):
        moment = datetime.combine(epoch, value)
    else:
        moment = value if isinstance(value, datetime) else datetime.combine(value, time())
    tokens = _DATE_TOKEN.findall(_SECTION.findall(code + ";")[0])
    hour = (moment.hour % 12 or 12) if "AM/PM" in code.upper() else moment.hour
    numbers = {"d": moment.day, "m": moment.month, "h": hour, "s": moment.second}
    names = {"ddd": "%a", "dddd": "%A", "mmm": "%b", "mmmm": "%B", "yy": "%y", "yyyy": "%Y"}
    parts = []
    for index, token in enumerate(tokens):
        key = token.lower()
        if key in names or key == "am/pm":
            parts.append(moment.strftime(names.get(key, "%p")))
        elif key in ("[h]", "[hh]"):
            parts.append(str((moment - epoch) // timedelta(hours=1)))
        elif key in ("m", "mm") and _means_minutes(tokens, index):
            parts.append(str(moment.minute).zfill(len(key)))
        elif key[0] in numbers:
            parts.append(str(numbers[key[0]]).zfill(len(key)))
        else:
            parts.append(_literal(token))
    return "".join(parts)


def _means_minutes(tokens: list[str], index: int) -> bool:
    """Tell minutes from a month: they follow hours, or come before seconds."""
    before = "".join(tokens[max(0, index - 2) : index]).lower()
    after = "".join(tokens[index + 1 : index + 3]).lower()
    return "h" in before or "s" in after


def _literal(token: str) -> str:
    if token.startswith("[$"):  # A currency, then its locale.
        return token[2:-1].partition("-")[0]
    if token[0] in "[*":  # A colour, a condition, or a filler.
        return ""
    return " " if token[0] == "_" else token.removeprefix("\\").strip('"')
