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
        """Return the stored value if it has the type of `default`, else `default`."""
        value = self._values.get(name)
        return value if isinstance(value, type(default)) else default

    def raw(self, name: str, default: object) -> object:
        """Return the stored value, whatever its type, or `default` if there is none."""
        return self._values.get(name, default)

    def shared(self, name: str, default: T) -> T:
        """Read afresh a value that other windows may also change."""
        return _parsed(self._database.read(_READ, (name,)), default)

    def modify(
        self, name: str, default: T, modified: Callable[[T], T], deletes: bool = False
    ) -> None:
        """Change a shared value. It is read as it is written, so other windows' changes stay.

        See `Change.deletes` for `deletes`.
        """

        def change(connection: sqlite3.Connection) -> None:
            value = _parsed(connection.execute(_READ, (name,)).fetchall(), default)
            connection.execute(_WRITE, (name, json.dumps(modified(value))))

        self._database.write(Change(change, minor=True, deletes=deletes))

    def set(self, name: str, value: object) -> None:
        if self._values.get(name) != value:
            self._values[name] = value
            row = name, json.dumps(value)
            change = Change(
                lambda connection: connection.execute(_WRITE, row), ("setting", name), minor=True
            )
            self._database.write(change)


def _parsed(rows: list[Any], default: T) -> T:
    with suppress(ValueError, IndexError):
        if isinstance(value := values.parsed(rows[0][0]), type(default)):
            return value
    return default
