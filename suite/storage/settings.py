"""Remembered choices, each a name and a JSON value."""

import json
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from suite.storage import values
from suite.storage.database import Change, Database

T = TypeVar("T")

_READ = "SELECT value FROM settings WHERE name = ?"
_WRITE = "INSERT OR REPLACE INTO settings VALUES (?, ?)"


class Settings:
    """`get` and `set` are for this window's own choices: read once, and written through."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._values: dict[str, object] = {}
        for name, value in database.read("SELECT name, value FROM settings"):
            with suppress(ValueError):
                self._values[name] = values.parsed(value)

    def get(self, name: str, default: T) -> T:
        """The stored value if it has the type of `default`, else `default`."""
        value = self._values.get(name)
        return value if isinstance(value, type(default)) else default

    def shared(self, name: str, default: T) -> T:
        """A value that other windows add to, as it is now."""
        return _parsed(self._database.read(_READ, (name,)), default)

    def modify(self, name: str, default: T, modified: Callable[[T], T]) -> None:
        """Change a shared value as it stands when the change is stored, to undo nothing."""

        def change(connection: sqlite3.Connection) -> None:
            value = _parsed(connection.execute(_READ, (name,)).fetchall(), default)
            connection.execute(_WRITE, (name, json.dumps(modified(value))))

        self._database.write(Change(change, minor=True))

    def set(self, name: str, value: object) -> None:
        if self._values.get(name) != value:
            self._values[name] = value
            row = name, json.dumps(value)
            self._database.write(
                Change(lambda connection: connection.execute(_WRITE, row), ("setting", name), True)
            )


def _parsed(rows: list[Any], default: T) -> T:
    with suppress(ValueError, IndexError):
        if isinstance(value := values.parsed(rows[0][0]), type(default)):
            return value
    return default
