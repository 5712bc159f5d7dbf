"""Finding game files, and noticing when the open one changes."""

import logging
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from suite.base import textfile
from suite.base.messages import InputError, printable
from suite.base.resources import ASSETS
from suite.games.shedding import gamefile
from suite.games.shedding.rules import Game
from suite.storage.settings import Settings
from suite.ui.style.language import translate
from suite.ui.widgets.file_dialogs import choose_file

_log = logging.getLogger(__name__)

_SAMPLES = ASSETS / "samples"
_RECENT_SETTING = "shedding.recent"
_MAX_RECENT = 8
_SETTLE_MS = 150  # Editors save in several steps.


def choose_game_file(parent: QWidget, use: Callable[[str], object]) -> None:
    # No filter: a game file may have any name.
    choose_file(parent, translate("Shedding", "Open a Shedding Game"), "", use)


def samples() -> dict[str, Path]:
    titles = {
        "first-steps": translate("Shedding", "First steps"),
        "close-finish": translate("Shedding", "A close finish"),
        "big-numbers": translate("Shedding", "Big numbers"),
        "marathon": translate("Shedding", "Marathon"),
    }
    return {title: _SAMPLES / f"{name}.game" for name, title in titles.items()}


def title_of(path: Path) -> str:
    """Return a sample's title, or any other file's name."""
    titles = {sample: title for title, sample in samples().items()}
    return titles.get(path, printable(path.name))


def is_strict(path: Path, game: Game) -> bool:
    """Return whether the file is in the strict format. True if it can no longer be read."""
    try:
        return gamefile.is_strict(textfile.read_bytes(str(path)), game)
    except InputError as error:
        _log.info("The format of %s was not checked: %s", path, error)
        return True


def recent(settings: Settings) -> list[str]:
    paths: list[object] = settings.get(_RECENT_SETTING, [])
    return [path for path in paths if isinstance(path, str)]


def add_recent(settings: Settings, path: Path) -> None:
    if path.parent != _SAMPLES:
        paths = dict.fromkeys([str(path), *recent(settings)])
        settings.set(_RECENT_SETTING, list(paths)[:_MAX_RECENT])


class FileWatch(QObject):
    """Emits `changed` when a file is written, replaced or removed, or comes back."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.path: Path | None = None
        self._fingerprint: object = None
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._check)
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(self._schedule_check)
        self._watcher.directoryChanged.connect(self._schedule_check)

    def follow(self, path: Path | None) -> None:
        """Watch `path` in place of the last file. None stops watching."""
        self._settle.stop()
        if watched := self._watcher.files() + self._watcher.directories():
            self._watcher.removePaths(watched)
        self.path = path
        self._fingerprint = _fingerprint(path) if path else None
        if path and self._fingerprint:
            # Many editors replace the file, which only a watch on its folder survives.
            self._watcher.addPaths([str(path), str(path.parent)])
        elif path:  # Poll for a missing file, because its folder may have gone too.
            self._settle.start()

    def _schedule_check(self) -> None:
        if not self._settle.isActive():
            self._settle.start()

    def _check(self) -> None:
        before = self._fingerprint
        self.follow(self.path)
        if self._fingerprint != before:
            self.changed.emit()


def _fingerprint(path: Path) -> tuple[int, int, int] | None:
    """Return what changes when the file does, or None if it is missing."""
    try:
        status = path.stat()
    except OSError:  # The page gives the cause when it tries to read the file.
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
