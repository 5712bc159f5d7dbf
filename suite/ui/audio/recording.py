"""Recording a card's sound. The microphone is open only while a recording lasts."""

from enum import Enum, auto

from PySide6.QtCore import QObject, QTimer, Signal

from suite.base.extras import how_to_add
from suite.base.messages import InputError
from suite.decks import sounds
from suite.decks.build_sounds import Sound
from suite.ui.audio.protocol import Reply, Service, Status
from suite.ui.audio.worker_process import WorkerProcess


class Phase(Enum):
    IDLE = auto()
    OPENING = auto()
    LISTENING = auto()
    FINISHING = auto()


class Recorder(QObject):
    """Makes one recording at a time, each in a new worker."""

    phase_changed = Signal()
    recorded = Signal(object)  # The Sound.
    failed = Signal(object)  # An InputError.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.phase = Phase.IDLE
        self._worker: WorkerProcess | None = None
        self._time_limit = QTimer(self, singleShot=True, interval=sounds.MAX_SECONDS * 1000)
        self._time_limit.timeout.connect(self.stop)

    def start(self) -> None:
        if self.phase == Phase.IDLE:
            self._worker = WorkerProcess(Service.RECORDING, 0, self)
            self._worker.replied.connect(self._follow)
            self._enter(Phase.OPENING)
            self._worker.start()

    def stop(self) -> None:
        """End the recording. `recorded` or `failed` follows, unless it had not begun."""
        if self.phase == Phase.OPENING:
            self.cancel()
        elif self.phase == Phase.LISTENING and self._worker:
            self._enter(Phase.FINISHING)
            self._worker.send({})

    def cancel(self) -> None:
        """Close the microphone, and keep nothing."""
        self._time_limit.stop()
        if self._worker:
            self._worker.close()
            self._worker.deleteLater()
            self._worker = None
            self._enter(Phase.IDLE)

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        self.phase_changed.emit()

    def _follow(self, reply: Reply) -> None:
        if reply.status == Status.READY:
            self._time_limit.start()
            self._enter(Phase.LISTENING)
            return
        self.cancel()
        if reply.is_failure:
            self.failed.emit(_cause(reply))
            return
        try:
            sound = Sound.of(reply.samples())
        except InputError:
            self.failed.emit(
                InputError(
                    "nothing was heard. Check that the microphone is on, "
                    "and that Card Suite may use it"
                )
            )
        else:
            self.recorded.emit(sound)


def _cause(failure: Reply) -> InputError:
    match failure.status:
        case Status.NO_DEVICE:
            return InputError("no microphone was found")
        case Status.NO_ANSWER:
            return InputError("the sound service does not answer")
        case Status.NOT_INSTALLED:
            return InputError(
                "sounds need the optional sound part, which is not installed. {remedy}",
                remedy=how_to_add("sound"),
            )
        case Status.MISSING_LIBRARIES:
            return InputError("sounds need these system libraries: {names}", names=failure.detail)
        case _:
            return InputError("recording failed: {cause}", cause=failure.detail)
