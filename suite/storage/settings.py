"""Remembered choices, each a name and a JSON value."""

import json
import logging
import sqlite3
from collections.abc import Callable
from typing import Any, TypeVar

from suite.storage import values
from suite.storage.database import Change, Database

_log = logging.getLogger(__name__)

T = TypeVar("T")

_READ = "SELECT value FROM settings WHERE name = ?"
_WRITE = "INSERT OR REPLACE INTO settings VALUES (?, ?)"


class Settings:
    """The stored settings.

    `get` and `set` are for a window's own choices, which are read once and written at each change.
    `shared` and `modify` are for values that several windows may change.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._values: dict[str, object] = {}
        for name, value in database.read("SELECT name, value FROM settings"):
            try:
                self._values[name] = values.parsed(value)
            except ValueError as error:
                _log.info("The setting %r is damaged, and is ignored: %s", name, error)

    def get(self, name: str, default: T) -> T:
        """Return the stored value if it has the type of `default`, else `default`."""
        value = self._values.get(name)
        return value if isinstance(value, type(default)) else default

    def raw(self, name: str, default: object) -> object:
        """Return the stored value, whatever its type, or `default` if there is none."""
        return self._values.get(name, default)

    def shared(self, name: str, default: T) -> T:
        """Read afresh a value that other windows may also change."""
        return _parsed(name, self._database.read(_READ, (name,)), default)

    def modify(
        self, name: str, default: T, modified: Callable[[T], T], deletes: bool = False
    ) -> None:
        """Change a shared value. It is read as it is written, so other windows' changes stay.

        See `Change.deletes` for `deletes`.
        """

        def change(connection: sqlite3.Connection) -> None:
            value = _parsed(name, connection.execute(_READ, (name,)).fetchall(), default)
            connection.execute(_WRITE, (name, json.dumps(modified(value))))

        self._database.write(Change(change, minor=True, deletes=deletes))

    def set(self, name: str, value: object) -> None:
        if self._values.get(name) != value:
            self._values[name] = value
            row = name, json.dumps(value)
            change = Change(
                lambda connection: connection.execute(_WRITE, row),
                key=("setting", name),
                minor=True,
            )
            self._database.write(change)


def _parsed(name: str, rows: list[Any], default: T) -> T:
    """Return the value in a setting's row, or `default` if it is missing or damaged."""
    if not rows:
        return default
    try:
        value = values.parsed(rows[0][0])
    except ValueError as error:
        _log.info("The setting %r is damaged, and is ignored: %s", name, error)
        return default
    if not isinstance(value, type(default)):
        _log.info("The setting %r is of the wrong type, and is ignored", name)
        return default
    return value
