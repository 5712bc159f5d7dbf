"""Sound effects, where the `sound` extra and an audio device allow them."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, QUrl

from suite.base import system
from suite.base.extras import how_to_add
from suite.base.resources import ASSETS
from suite.ui.style.direction import fill
from suite.ui.style.language import said
from suite.ui.style.preferences import Preferences
from suite.ui.style.quiet import quietly
from suite.ui.style.speech import Speech

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

_VOLUMES = {"flip": 0.5, "match": 0.8, "run": 0.8, "miss": 0.4, "end": 0.6, "win": 0.9}
_LOAD_AFTER_MS = 1200  # Loading stalls a frame or two, so it waits until the cards are dealt.


class Sounds(QObject):
    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.speech = Speech(preferences, self)
        self._effects: dict[str, QSoundEffect] = {}
        self._tried = False
        self._loader = QTimer(self, singleShot=True, interval=_LOAD_AFTER_MS)
        self._loader.timeout.connect(self.problem)

    def prepare(self) -> None:
        """Get ready soon: a game with sounds is starting."""
        if not self._tried and not self._preferences.muted:
            self._loader.start()

    def play(self, name: str) -> None:
        if name in self._effects and not self._preferences.muted:
            self._effects[name].play()

    def problem(self) -> str:
        """Why there is no sound; empty if there is."""
        self._tried = True
        with quietly():
            return "" if self._effects else self._load()

    def _load(self) -> str:
        if absent := system.missing(system.SOUND_LIBRARIES):
            text = self.tr(
                "There is no sound, because these system libraries are missing: {names}."
            )
            return fill(text, names=", ".join(absent.values()))
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect  # noqa: PLC0415 - heavy.
        except ModuleNotFoundError:
            text = self.tr("There is no sound, because the sound extra is not installed. {remedy}")
            return fill(text, remedy=said(how_to_add("sound")))
        except ImportError as error:
            text = self.tr("There is no sound, because Qt Multimedia did not load: {cause}")
            return fill(text, cause=error)
        if not QMediaDevices.audioOutputs():
            return self.tr("There is no sound, because no audio device was found.")
        for name, volume in _VOLUMES.items():
            effect = self._effects[name] = QSoundEffect(self)
            effect.setSource(QUrl.fromLocalFile(ASSETS / "sounds" / f"{name}.wav"))
            effect.setVolume(volume)
        return ""
