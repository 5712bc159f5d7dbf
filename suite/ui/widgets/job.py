"""Work on another thread, behind a dialog with progress and Cancel."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QThread, Signal
from PySide6.QtWidgets import QWidget

from suite.base.messages import InputError
from suite.ui.widgets.dialogs import ProgressDialog

Progress = Callable[[int, int], None]  # Takes the steps done and the total. Raises if cancelled.


class _CancelledError(Exception):
    pass


class _Worker(QThread):
    """Runs the work, and keeps what it returned or raised in `outcome`."""

    advanced = Signal(int, int)

    def __init__(self, work: Callable[[Progress], Any], parent: QWidget) -> None:
        super().__init__(parent)
        self.outcome: Any = None
        self._work = work

    def run(self) -> None:
        try:
            self.outcome = self._work(self._advance)
        except Exception as error:  # Only the window's thread may report it.
            self.outcome = error

    def _advance(self, done: int, steps: int) -> None:
        if self.isInterruptionRequested():
            raise _CancelledError
        self.advanced.emit(done, steps)


class Job(ProgressDialog):
    """Runs `work` on another thread, behind a progress dialog.

    Success emits `succeeded`. Cancel or failure emits `rejected`, followed by `refused` if the work
    raised InputError.
    """

    succeeded = Signal(object)  # What the work gave.
    refused = Signal(object)  # The InputError.

    def __init__(self, parent: QWidget, work: Callable[[Progress], Any]) -> None:
        super().__init__(parent, 0)
        self._worker = _Worker(work, self)
        self._worker.advanced.connect(self._show_progress)
        self._worker.finished.connect(self._finish)
        self._closed = False

    def start(self, brief: bool = False) -> None:
        """Start the work. If `brief`, do it on this thread, so that no dialog flashes up."""
        if brief:
            self._worker.run()
            self._finish()
        else:
            self.open()
            self._worker.start()

    def done(self, result: int) -> None:
        # The thread must not outlive the dialog. It stops within one step's time.
        self._closed = True
        self._worker.requestInterruption()
        self._worker.wait()
        super().done(result)

    def _show_progress(self, done: int, steps: int) -> None:
        self.progress.setMaximum(steps)
        self.progress.setValue(done)

    def _finish(self) -> None:
        outcome = self._worker.outcome
        if self._closed:
            return
        if not isinstance(outcome, Exception):
            self.accept()
            self.succeeded.emit(outcome)
            return
        self.reject()
        if not isinstance(outcome, InputError):
            raise RuntimeError("the work failed") from outcome
        self.refused.emit(outcome)
