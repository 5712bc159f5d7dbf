"""Sound effects and cards' sounds, where the `sound` extra and an audio device allow them."""

from base64 import b64encode

from PySide6.QtCore import QObject, QTimer, Signal

from suite.base.extras import how_to_add
from suite.base.resources import ASSETS
from suite.ui.audio.protocol import Reply, Service, Status
from suite.ui.audio.speech import Speech
from suite.ui.audio.worker_process import WorkerProcess
from suite.ui.style.direction import fill
from suite.ui.style.language import said
from suite.ui.style.preferences import Preferences

VOLUMES = {"flip": 0.5, "match": 0.8, "run": 0.8, "miss": 0.4, "end": 0.6, "win": 0.9}
_PREPARE_AFTER_MS = 300  # The board's first frames get the processor first.
_STALE_AFTER_SECONDS = 0.3  # A later effect would seem to belong to another move.
_CARD_STALE_AFTER_SECONDS = 3.0  # A card may be nothing but its sound, so late is better.


class Sounds(QObject):
    checked = Signal()  # The worker has started or failed, so `problem()` may have changed.
    works = Signal(bool)  # Along with `checked`: whether there is no problem.

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.speech = Speech(preferences, self)
        self._state = Reply(Status.READY)
        self._worker = WorkerProcess(Service.EFFECTS, _STALE_AFTER_SECONDS, self)
        self._worker.replied.connect(self._note_reply)
        self._preparation = QTimer(self, singleShot=True, interval=_PREPARE_AFTER_MS)
        self._preparation.timeout.connect(self._start_workers)
        self._waits_for_unmute = False
        self._card_may_be_playing = False
        preferences.changed.connect(self._follow_mute)

    def prepare(self) -> None:
        """Start the workers soon, because a game with sounds is starting."""
        self._preparation.start()

    def play(self, name: str) -> None:
        if not self._preferences.muted:
            path = ASSETS / "sounds" / f"{name}.wav"
            self._worker.send({"path": str(path), "volume": VOLUMES[name]})

    @property
    def is_audible(self) -> bool:
        """Whether sound is on, and is not known to have failed."""
        return not self._preferences.muted and not self.problem()

    def play_card(self, data: bytes) -> None:
        """Play a card's stored sound, even while muted. It stops any other card's."""
        request = {"data": b64encode(data).decode(), "volume": 1.0}
        self._worker.send(request, _CARD_STALE_AFTER_SECONDS)
        self._card_may_be_playing = True

    def stop_card(self) -> None:
        if self._card_may_be_playing:
            self._card_may_be_playing = False
            self._worker.send({"stop": True}, _CARD_STALE_AFTER_SECONDS)

    def check(self) -> None:
        """Find out whether there is sound, unless it is known to work. `checked` follows."""
        self._worker.start()

    def problem(self) -> str:
        """Say why there is no sound. Empty if no reason is known."""
        status, detail = self._state
        match status:
            case Status.READY | Status.DEVICE_CHANGED:
                return ""
            case Status.MISSING_LIBRARIES:
                text = self.tr(
                    "There is no sound, because these system libraries are missing: {names}."
                )
                return fill(text, names=detail)
            case Status.NOT_INSTALLED:
                text = self.tr(
                    "There is no sound, because the optional sound part is not installed. {remedy}"
                )
                return fill(text, remedy=said(how_to_add("sound")))
            case Status.NOT_LOADED:
                text = self.tr("There is no sound, because Qt Multimedia did not load: {cause}")
                return fill(text, cause=detail)
            case Status.NO_DEVICE:
                return self.tr("There is no sound, because no audio device was found.")
            case Status.NO_ANSWER:
                return self.tr("There is no sound, because the sound service does not answer.")
            case _:
                text = self.tr("There is no sound, because playback failed: {cause}")
                return fill(text, cause=detail)

    def close(self) -> None:
        self._worker.close()
        self.speech.close()

    def _start_workers(self) -> None:
        self._waits_for_unmute = self._preferences.muted
        if not self._preferences.muted:
            self._worker.start()
            self.speech.prepare()

    def _follow_mute(self) -> None:
        if self._preferences.muted:
            self.stop_card()
        if self._waits_for_unmute:
            self._start_workers()

    def _note_reply(self, reply: Reply) -> None:
        if reply.status != Status.DONE:
            self._state = reply
            self.works.emit(not self.problem())
            self.checked.emit()
