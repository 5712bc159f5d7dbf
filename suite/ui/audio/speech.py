"""Reading cards aloud, where the `sound` extra and a speech engine allow it."""

from PySide6.QtCore import QLocale, QObject, Signal

from suite.ui.audio.protocol import Reply, Service, Status
from suite.ui.audio.worker_process import WorkerProcess
from suite.ui.style.direction import fill
from suite.ui.style.language import language_name
from suite.ui.style.preferences import Preferences

_STALE_AFTER_SECONDS = 2.0  # By then the card may be face down again.


class Speech(QObject):
    failed = Signal(str)  # Why a card is not heard. Each reason is given once.
    unavailable = Signal()  # No card can be spoken for now.

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._told: set[str] = set()
        self._worker = WorkerProcess(Service.SPEECH, _STALE_AFTER_SECONDS, self)
        self._worker.replied.connect(self._note_reply)

    def prepare(self) -> None:
        """Start the worker if cards are to be spoken."""
        if self._preferences.speak:
            self._worker.start()

    def check(self) -> None:
        """Find out whether speech works. If not, `failed` says why, even if it has before."""
        self._told.clear()
        self._worker.start()

    def say(self, text: str, language: str) -> None:
        """Speak `text`. `language` is a code such as `de`, or empty for the system's."""
        if self._preferences.speak and not self._preferences.muted:
            self._worker.send({"text": text, "language": language})

    def close(self) -> None:
        self._worker.close()

    def _note_reply(self, reply: Reply) -> None:
        if reply.is_failure:
            self.unavailable.emit()
        if (problem := self._problem(reply)) and problem not in self._told:
            self._told.add(problem)
            self.failed.emit(problem)

    def _problem(self, reply: Reply) -> str:
        match reply.status:
            case Status.READY | Status.DONE:
                return ""
            case Status.NO_VOICE:
                text = self.tr(
                    "This computer has no voice for {language}, so those cards are not spoken."
                )
                return fill(text, language=language_name(QLocale(reply.detail).language()))
            case Status.MISSING_LIBRARIES | Status.NOT_INSTALLED | Status.NOT_LOADED:
                text = self.tr(
                    "Cards cannot be spoken, because Qt's speech module did not load: {cause}"
                )
            case Status.NO_ENGINE:
                text = self.tr(
                    "Cards cannot be spoken, because no speech engine works on this computer. "
                    "On Linux, install speech-dispatcher and espeak-ng. {cause}"
                )
            case Status.NO_ANSWER:
                return self.tr(
                    "Cards cannot be spoken, because the speech service does not answer."
                )
            case _:
                text = self.tr("A card was not spoken, because speech failed: {cause}")
        return fill(text, cause=reply.detail)
