"""The editor's button that starts and stops a recording."""

from suite.decks.sounds import MAX_SECONDS
from suite.ui.audio.recording import Phase, Recorder
from suite.ui.style.direction import fill
from suite.ui.widgets.controls import Button, announce


class RecordButton(Button):
    def __init__(self) -> None:
        super().__init__("")
        self.recorder = Recorder(self)
        self.recorder.phase_changed.connect(self._show_phase)
        self.clicked.connect(self._start_or_stop)
        self._show_phase()

    def instruction(self) -> str:
        """Say what to do at this point of a recording. Empty when there is none."""
        match self.recorder.phase:
            case Phase.IDLE:
                return ""
            case Phase.OPENING:
                return self.tr("Opening the microphone…")
            case _:
                text = self.tr("Speak now, and then press Stop. It stops after {limit} seconds.")
                return fill(text, limit=MAX_SECONDS)

    def _start_or_stop(self) -> None:
        if self.recorder.phase == Phase.IDLE:
            self.recorder.start()
        else:
            self.recorder.stop()

    def _show_phase(self) -> None:
        phase = self.recorder.phase
        self.setText(
            #: A button: record a sound.
            self.tr("Record") if phase == Phase.IDLE else self.tr("Stop")
        )
        self.setProperty("role", "primary" if phase == Phase.LISTENING else "")
        self.style().polish(self)
        if phase == Phase.LISTENING:
            announce(self, self.tr("Speak now"))
