"""The Settings dialog. Each choice applies at once."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from suite.cards.card import Card
from suite.ui.pages.memory.pace_box import PaceBox
from suite.ui.pages.page import Context
from suite.ui.style.card_art import card_rect
from suite.ui.style.look import Look
from suite.ui.style.preferences import SYSTEM
from suite.ui.style.theme import GAP, WIDE
from suite.ui.widgets.controls import STRETCH, Label, check_box, row
from suite.ui.widgets.dialogs import Dialog

_SAMPLE = (Card(1, "spades"), Card(12, "hearts"), Card(7, "diamonds"), Card(10, "clubs"))


class SettingsDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Settings"))
        self._context = context
        chosen = context.preferences
        system = {SYSTEM: self.tr("Follow the system")}
        themes = {
            "light": self.tr("Light"),
            "dark": self.tr("Dark"),
            "contrast": self.tr("High contrast"),
        }
        motions = {"full": self.tr("Full"), "reduced": self.tr("Reduced")}
        self._theme = _choice(system | themes, chosen.theme)
        self._motion = _choice(system | motions, chosen.motion)
        self._pace = PaceBox(chosen.pace)
        self._four_colour = check_box(self.tr("Four-colour suits"), chosen.four_colour)
        self._large_index = check_box(self.tr("Large-index cards"), chosen.large_index)
        self._muted = check_box(self.tr("Mute"), chosen.muted)
        for box in (self._theme, self._motion, self._pace):
            box.currentIndexChanged.connect(self._apply)
        for check in (self._four_colour, self._large_index, self._muted):
            check.toggled.connect(self._apply)

        form = QFormLayout(horizontalSpacing=WIDE, verticalSpacing=GAP)
        form.addRow(self.tr("&Table"), self._theme)
        form.addRow(self.tr("M&otion"), self._motion)
        form.addRow(self.tr("A missed &pair stays up"), self._pace)
        form.addRow(Label(self.tr("Cards")), self._four_colour)
        form.addRow("", self._large_index)
        form.addRow("", _Sample(context.look))
        form.addRow(Label(self.tr("Sound")), self._muted)
        if problem := context.sounds.problem():
            form.addRow(Label(problem, "muted", wrap=True))
        self.set_contents(form, row(STRETCH, self.close_button()))

    def _apply(self) -> None:
        self._context.preferences.update(
            theme=self._theme.currentData(),
            motion=self._motion.currentData(),
            pace=self._pace.pace,
            four_colour=self._four_colour.isChecked(),
            large_index=self._large_index.isChecked(),
            muted=self._muted.isChecked(),
        )


class _Sample(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self.setMinimumSize(QSize(300, 104))
        look.changed.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        width = self.width() / len(_SAMPLE)
        with QPainter(self) as painter:
            for index, card in enumerate(_SAMPLE):
                space = QRectF(index * width, 0, width, self.height()).adjusted(4, 4, -4, -4)
                self._look.art.draw(painter, card_rect(space), card)


def _choice(options: dict[str, str], current: str) -> QComboBox:
    box = QComboBox()
    for key, text in options.items():
        box.addItem(text, key)
    box.setCurrentIndex(max(0, box.findData(current)))
    return box
