"""The choice of pace, which both Settings and Memory's prompt offer."""

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QComboBox

from suite.games.memory.options import UNTIL_CLICK, Pace

_USUAL = (0.5, 1.0, 1.5, 2.0, 3.0, 5.0, 10.0)


class PaceBox(QComboBox):
    def __init__(self, pace: Pace) -> None:
        super().__init__()
        for seconds in sorted({*_USUAL} if pace == UNTIL_CLICK else {*_USUAL, pace}):
            if seconds == int(seconds):
                text = self.tr("%n second(s)", "", int(seconds))
            else:
                text = self.tr("{fraction} seconds").format(fraction=QLocale().toString(seconds))
            self.addItem(text, seconds)
        self.addItem(self.tr("until I click"), UNTIL_CLICK)
        self.setCurrentIndex(self.count() - 1 if pace == UNTIL_CLICK else self.findData(pace))

    @property
    def pace(self) -> Pace:
        pace: Pace = self.currentData()
        return pace
