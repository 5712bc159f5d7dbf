"""Finding game files, and noticing when the open one changes."""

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

_SAMPLES = ASSETS / "samples"
_RECENT = "shedding.recent"
_MOST_RECENT = 8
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
    return next(
        (title for title, sample in samples().items() if sample == path), printable(path.name)
    )


def is_strict(path: Path, game: Game) -> bool:
    """A file that has gone meanwhile gives no cause for remark."""
    try:
        return gamefile.is_strict(textfile.read_bytes(str(path)), game)
    except InputError:
        return True


def recent(settings: Settings) -> list[str]:
    paths: list[object] = settings.get(_RECENT, [])
    return [path for path in paths if isinstance(path, str)]


def add_recent(settings: Settings, path: Path) -> None:
    if path.parent != _SAMPLES:
        paths = dict.fromkeys([str(path), *recent(settings)])
        settings.set(_RECENT, list(paths)[:_MOST_RECENT])


class FileWatch(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.path: Path | None = None
        self._stamp: object = None
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._check)
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(self._disturbed)
        self._watcher.directoryChanged.connect(self._disturbed)

    def follow(self, path: Path | None) -> None:
        self._settle.stop()
        if watched := self._watcher.files() + self._watcher.directories():
            self._watcher.removePaths(watched)
        self.path, self._stamp = path, _stamp(path)
        if path and self._stamp:
            # Many editors replace the file, which only a watch on its folder survives.
            self._watcher.addPaths([str(path), str(path.parent)])
        elif path:  # Its folder may have gone too, and then there is nothing to watch.
            self._settle.start()

    def _disturbed(self) -> None:
        if not self._settle.isActive():
            self._settle.start()

    def _check(self) -> None:
        before = self._stamp
        self.follow(self.path)
        if self._stamp != before:
            self.changed.emit()


def _stamp(path: Path | None) -> object:
    try:
        status = path.stat() if path else None
    except OSError:
        return None
    return status and (status.st_mtime_ns, status.st_size, status.st_ino)
