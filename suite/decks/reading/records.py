"""Lists in JSON: of records, of rows or of words, or an object that maps words to meanings."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import Any

from suite.base.messages import InputError
from suite.decks.checks import check_size, clean
from suite.decks.reading import headers
from suite.decks.reading.grid import MAX_COLUMNS, MAX_ROWS, Document, Grid, Kind, Row, gathered

MAX_VALUES = 1_000_000

Record = dict[str | int, str]  # Cells by their key, or by their place if they have none.

_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)


def read(source: str) -> Document:
    """Read JSON, or JSON Lines. Raises InputError with the line of a mistake."""
    if sum(map(source.count, ",[{")) > MAX_VALUES:
        raise InputError("the list is too large: the limit is {limit} values", limit=MAX_VALUES)
    try:
        entries = list(islice(_entries(_parsed(source)), MAX_ROWS + 1))
    except json.JSONDecodeError as error:
        raise InputError("this is not valid JSON").at(error.lineno) from None
    except RecursionError:
        raise InputError("this file is too large or is damaged") from None
    if len(entries) > MAX_ROWS:
        check_size(len(entries))
    all_keys = dict.fromkeys(key for entry in entries if isinstance(entry, dict) for key in entry)
    keys = list(all_keys)[:MAX_COLUMNS]
    rows = gathered(
        Row(number, (entry,), Kind.HEADING)
        if isinstance(entry, str)
        else Row(number, tuple(entry.get(key, "") for key in keys))
        for number, entry in enumerate(entries, 1)
    )
    names = tuple(clean(key) if isinstance(key, str) else "" for key in keys)
    return Document(Grid(rows, header=False, names=names) if any(names) else Grid(rows))


def _parsed(source: str) -> Any:
    try:
        return _DECODER.decode(source)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data":
            raise
        try:
            return [_DECODER.decode(line) for line in source.split("\n") if line.strip()]
        except json.JSONDecodeError:
            raise error from None


def _entries(value: Any) -> Iterator[Record | str]:
    """Yield the records in `value`, and as a heading the name of each list that holds some."""
    if isinstance(value, list):
        for item in value:
            if isinstance(item, dict) and _is_group(item):
                yield from _entries(item)
            else:
                yield _record(item)
    elif isinstance(value, dict) and any(map(_holds_records, value.values())):
        title = next((clean(item) for item in value.values() if isinstance(item, str)), "")
        for key, item in value.items():
            if _holds_records(item):
                yield title or clean(key)
                yield from _entries(item)
    elif isinstance(value, dict) and len(value) == 1:
        yield from _entries(*value.values())
    elif isinstance(value, dict):
        for key, item in value.items():
            yield {-1: clean(key), **_record(item if isinstance(item, dict) else _text(item))}


def _is_group(value: dict[str, Any]) -> bool:
    """Tell whether an object wraps lists of records, and is not a word with its examples."""
    if not any(map(_holds_records, value.values())):
        return False
    labels = (key for key, item in value.items() if isinstance(item, str) and key != "name")
    return all(headers.role(key) is not headers.Role.CARD for key in labels)


def _holds_records(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict | list) for item in value[:1])


def _record(value: Any) -> Record:
    if isinstance(value, list):
        return {place: _text(item) for place, item in enumerate(value[:MAX_COLUMNS])}
    if not isinstance(value, dict):
        return {0: _text(value)}
    record: Record = {}
    for key, item in value.items():
        if isinstance(item, dict):
            record |= {f"{key} {inner}": _text(part) for inner, part in item.items()}
        else:
            record[key] = _text(item)
    return record


def _text(value: Any) -> str:
    if isinstance(value, list | dict):
        parts = value.values() if isinstance(value, dict) else value
        return ", ".join(filter(None, map(_text, parts)))
    return "" if value is None else clean(str(value))
