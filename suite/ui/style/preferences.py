"""The choices in the Settings dialog."""

from contextlib import suppress
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from suite.base.messages import InputError
from suite.games.memory.pace import DEFAULT_PACE, Pace, checked_pace
from suite.storage.settings import Settings

SYSTEM = "system"


class Choices(NamedTuple):
    theme: str = SYSTEM  # Or a key of THEMES.
    motion: str = SYSTEM  # Or "full" or "reduced".
    four_colour: bool = False
    large_index: bool = False
    muted: bool = False
    pace: Pace = DEFAULT_PACE


class Preferences(QObject):
    changed = Signal()

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        stored = {name: settings.get(name, value) for name, value in Choices()._asdict().items()}
        stored["pace"] = DEFAULT_PACE
        with suppress(InputError):
            stored["pace"] = checked_pace(settings.get("pace", object()))
        self.current = Choices(**stored)

    def update(self, **changes: Any) -> None:
        before, self.current = self.current, self.current._replace(**changes)
        if self.current != before:
            for name, value in changes.items():
                self._settings.set(name, value)
            self.changed.emit()
