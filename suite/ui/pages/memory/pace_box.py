"""The choice of pace, which both Settings and Memory's prompt offer."""

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QComboBox

from suite.games.pace import UNTIL_CLICK, Pace
from suite.ui.style.direction import fill
from suite.ui.style.language import translate

_USUAL = (0.5, 1.0, 1.5, 2.0, 3.0, 5.0, 10.0)


def seconds_text(seconds: float) -> str:
    if seconds == int(seconds):
        return translate("Times", "%n second(s)", "", int(seconds))
    return fill(translate("Times", "{fraction} seconds"), fraction=QLocale().toString(seconds))


class PaceBox(QComboBox):
    def __init__(self, pace: Pace) -> None:
        super().__init__()
        for seconds in sorted({*_USUAL} if pace == UNTIL_CLICK else {*_USUAL, pace}):
            self.addItem(seconds_text(seconds), seconds)
        self.addItem(self.tr("until I click"), UNTIL_CLICK)
        self.setCurrentIndex(self.count() - 1 if pace == UNTIL_CLICK else self.findData(pace))

    @property
    def pace(self) -> Pace:
        pace: Pace = self.currentData()
        return pace
