"""Importing a deck in the background, with progress and Cancel."""

from pathlib import Path

from PySide6.QtCore import QThread, Signal
from PySide6.QtWidgets import QWidget

from suite.base.messages import InputError
from suite.decks.build import Built, build
from suite.decks.sources import Source, from_path
from suite.ui.pages.decks.pictures import shrink
from suite.ui.pages.page import Context
from suite.ui.style.language import sentence
from suite.ui.widgets.dialogs import ProgressDialog

TOPIC = "deck"
_MOST_NAMED = 8


class _CancelledError(Exception):
    pass


class _Worker(QThread):
    advanced = Signal(int)

    def __init__(self, source: Source, parent: QWidget) -> None:
        super().__init__(parent)
        self.outcome: Built | Exception | None = None
        self._source = source
        self._done = 0

    def run(self) -> None:
        try:
            self.outcome = build(self._source, self._shrink)
        except Exception as error:  # Only the window's thread may report it.
            self.outcome = error

    def _shrink(self, path: Path) -> tuple[bytes, str] | None:
        if self.isInterruptionRequested():
            raise _CancelledError
        self.advanced.emit(self._done)
        self._done += 1
        return shrink(path)


class DeckImport(ProgressDialog):
    """Ends with `imported`, or else with `rejected`. Nothing is stored until all has been read."""

    imported = Signal(object)  # The stored PairSet.

    def __init__(self, parent: QWidget, context: Context, source: Source) -> None:
        count = len(source.pictures)
        super().__init__(parent, count)
        self.describe(self.tr("Adding a Deck"), self.tr("Reading %n picture(s)…", "", count))
        self._context = context
        self._source = source
        self._worker = _Worker(source, self)
        self._worker.advanced.connect(self.progress.setValue)
        self._worker.finished.connect(self._finish)
        self._closed = False

    def start(self) -> None:
        self._context.notices.withdraw(TOPIC)
        if self._source.pictures:
            self.open()
            self._worker.start()
        else:  # Words alone take no time.
            self._worker.run()
            self._finish()

    def done(self, result: int) -> None:
        # The thread must not outlive the dialog. It stops within one picture's time.
        self._closed = True
        self._worker.requestInterruption()
        self._worker.wait()
        super().done(result)

    def _finish(self) -> None:
        outcome = self._worker.outcome
        if self._closed:
            return
        if not isinstance(outcome, Built):
            self.reject()
            if not isinstance(outcome, InputError):
                raise RuntimeError("the import failed") from outcome
            self._context.notices.post(sentence(outcome), TOPIC)
            return
        deck = self._context.store.decks.add(outcome.deck, outcome.pictures)
        self._tell_what_was_left(outcome.unreadable)
        self.accept()
        self.imported.emit(deck)

    def _tell_what_was_left(self, unreadable: list[str]) -> None:
        notes = []
        if unreadable:
            names = ", ".join(unreadable[:_MOST_NAMED]) + ("…" if unreadable[_MOST_NAMED:] else "")
            text = self.tr(
                "Skipped %n picture(s) that could not be read: {names}.", "", len(unreadable)
            )
            notes.append(text.format(names=names) + " " + self.tr("JPEG and PNG always work."))
        if self._source.left_out:
            text = self.tr("Left out as a title or header: {rows}")
            notes.append(text.format(rows=" / ".join(self._source.left_out)[:200]))
        if notes:
            self._context.notices.post(" ".join(notes), TOPIC)


def import_path(parent: QWidget, context: Context, path: Path) -> DeckImport:
    """With every guess taken. Raises InputError if there is no deck in it."""
    return DeckImport(parent, context, from_path(path))
