"""Writing the history to a file in short slices, so that the window stays responsive."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QDeadlineTimer, QIODevice, QSaveFile, QTimer
from PySide6.QtWidgets import QWidget

from suite.storage.export import Export
from suite.ui.pages.page import Context
from suite.ui.style.direction import fill
from suite.ui.widgets.dialogs import ProgressDialog
from suite.ui.widgets.file_dialogs import not_saved

Encoder = Callable[[Export], Iterator[bytes]]  # Yields a file's contents piece by piece.

TOPIC = "statistics"
_SLICE_MS = 10


class ExportDialog(ProgressDialog):
    """Writes the export, showing progress. Cancel or a failure leaves no partial file."""

    def __init__(self, parent: QWidget, context: Context, encode: Encoder, path: str) -> None:
        export = Export(context.store.history)
        super().__init__(parent, export.total)
        self.describe(self.tr("Export"), self.tr("Exporting %n game(s)…", "", export.total))
        self._notices = context.notices
        self._export = export
        self._pieces = encode(export)
        self._file = QSaveFile(path, self)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._write_some)

    def start(self) -> None:
        if self._file.open(QIODevice.OpenModeFlag.WriteOnly):
            self.open()
            self._timer.start()
        else:
            self._finish(saved=False)

    def done(self, result: int) -> None:
        self._timer.stop()
        super().done(result)

    def _write_some(self) -> None:
        deadline = QDeadlineTimer(_SLICE_MS)
        for piece in self._pieces:
            if self._file.write(piece) < 0:
                break
            if deadline.hasExpired():
                self.progress.setValue(self._export.written)
                return
        self._finish(self._file.commit())

    def _finish(self, saved: bool) -> None:
        export = self._export
        text = self.tr("Exported %n game(s) to {path}.", "", export.written)
        text = fill(text, path=self._file.fileName())
        if export.damaged:
            #: A record is a saved game, not a best score.
            text += " " + self.tr("Left out %n damaged record(s).", "", export.damaged)
        went_well = saved and not export.damaged
        self._notices.post(text if saved else not_saved(self._file), TOPIC, brief=went_well)
        self.accept()
