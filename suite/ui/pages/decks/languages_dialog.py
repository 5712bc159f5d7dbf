"""Asks in which languages a deck's cards are read aloud."""

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from suite.decks.pairs import Languages
from suite.ui.style.language import language_name
from suite.ui.widgets import dialogs
from suite.ui.widgets.controls import STRETCH, Button, Label, row


class LanguagesDialog(dialogs.Dialog):
    """Offers every language that has a two-letter code, for the fronts and for the backs."""

    chosen = Signal(object)  # The Languages.

    def __init__(self, parent: QWidget, languages: Languages) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Languages"))
        self._front, self._back = map(self._box, languages)
        form = QFormLayout(rowWrapPolicy=QFormLayout.RowWrapPolicy.WrapAllRows)
        form.addRow(self.tr("Language of &fronts"), self._front)
        form.addRow(self.tr("Language of &backs"), self._back)
        about = Label(self.tr("The cards are read aloud in these languages."), "muted", wrap=True)
        submit = Button(self.tr("Set Languages"), self._submit, primary=True)
        self.set_contents(form, about, row(STRETCH, self.cancel_button(), submit))

    def _box(self, chosen: str) -> QComboBox:
        box = QComboBox()
        box.addItem(self.tr("Same as this computer"), "")
        two_letters = QLocale.LanguageCodeType.ISO639Part1
        codes = {language_name(n): QLocale.languageToCode(n, two_letters) for n in QLocale.Language}
        for name, code in sorted(codes.items()):
            if len(code) == 2:
                box.addItem(name, code)
        if box.findData(chosen) < 0:
            box.addItem(chosen, chosen)
        box.setCurrentIndex(box.findData(chosen))
        return box

    def _submit(self) -> None:
        self.accept()
        self.chosen.emit((self._front.currentData(), self._back.currentData()))
