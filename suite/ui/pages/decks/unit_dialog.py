"""Asks which unit the editor's selected pairs belong to."""

from collections.abc import Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from suite.base.messages import InputError
from suite.base.names import clean_name
from suite.ui.widgets import dialogs
from suite.ui.widgets.controls import STRETCH, Button, Label, row


class UnitDialog(dialogs.Dialog):
    """Offers the deck's units, and lets a new one be typed."""

    chosen = Signal(str)  # Empty for no unit.

    def __init__(self, parent: QWidget, units: Iterable[str], current: str) -> None:
        super().__init__(parent)
        #: A unit is a lesson or chapter of a word list.
        self.setWindowTitle(self.tr("Unit"))
        self._name = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self._name.addItems([unit for unit in dict.fromkeys(units) if unit])
        self._name.setCurrentText(current)
        self._name.setCompleter(None)  # type: ignore[arg-type]
        if field := self._name.lineEdit():
            field.selectAll()
            field.returnPressed.connect(self._submit)
        form = QFormLayout(rowWrapPolicy=QFormLayout.RowWrapPolicy.WrapAllRows)
        form.addRow(self.tr("&Unit of the selected pairs"), self._name)
        about = Label(self.tr("Choose one, type a new one, or leave it empty."), "muted", wrap=True)
        self._error = dialogs.ErrorLabel()
        submit = Button(self.tr("Set Unit"), self._submit, primary=True)
        self.set_contents(form, about, self._error, row(STRETCH, self.cancel_button(), submit))

    def _submit(self) -> None:
        try:
            unit = clean_name(self._name.currentText())
        except InputError as error:
            self._error.show_error(error)
            return
        self.accept()
        self.chosen.emit(unit)
