"""Remembered choices, each a name and a JSON value."""

import json
from contextlib import suppress
from typing import TypeVar

from suite.storage import values
from suite.storage.database import Change, Database

T = TypeVar("T")


class Settings:
    """Read once, and written through."""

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

    def set(self, name: str, value: object) -> None:
        if self._values.get(name) != value:
            self._values[name] = value
            statement, row = (
                "INSERT OR REPLACE INTO settings VALUES (?, ?)",
                (name, json.dumps(value)),
            )
            self._database.write(
                Change(
                    lambda connection: connection.execute(statement, row), ("setting", name), True
                )
            )
