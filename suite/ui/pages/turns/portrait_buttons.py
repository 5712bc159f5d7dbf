"""The prompt's portraits of people and computers, and the choice of a person's picture."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QButtonGroup, QFrame, QGridLayout, QWidget

from suite.games.seats import PORTRAITS, Seat
from suite.ui.pages.turns.board import portrait_of
from suite.ui.style import svg
from suite.ui.style.language import translated
from suite.ui.style.look import Look
from suite.ui.style.theme import GOLD
from suite.ui.widgets.picture_button import PictureButton
from suite.ui.widgets.portrait import Portrait

_DEVICE = "players/device"
_COLUMNS = 4
_CHOICE_SIZE = 72
_LARGEST_STAR = 0.24  # Of the caption's width.


class PortraitButton(PictureButton):
    """Shows a player, or an empty ring for None. Someone on another device has a badge."""

    def __init__(self, look: Look, name: str, player: Seat | None, captioned: bool = False) -> None:
        super().__init__(look, name, captioned)
        self.player = player
        self.seat: int | None = None  # Whose colour the rim has.

    def draw_picture(self, painter: QPainter, rect: QRectF) -> None:
        theme, player = self.look.theme, self.player
        if player is None:
            rim = rect.width() * 0.04
            painter.setPen(QPen(QColor(theme.border), rim, Qt.PenStyle.DashLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(rect.adjusted(rim, rim, -rim, -rim))
        elif player.guest and not (player.name and player.portrait):
            Portrait(_DEVICE, self.seat).draw(painter, rect, theme)
        else:
            portrait_of(player, self.seat).draw(painter, rect, theme)
            if player.guest:
                corner = QRectF(rect.center() + QPointF(2, 2), rect.bottomRight())
                svg.draw(painter, _DEVICE, corner)


class ComputerButton(PortraitButton):
    """A computer over a star for each step of its strength, or a heart if it has no fixed one."""

    def __init__(self, look: Look, name: str, player: Seat, strength: int) -> None:
        super().__init__(look, name, player, captioned=True)
        self._marks = ["controls/star"] * strength or ["controls/heart"]

    def draw_caption(self, painter: QPainter, rect: QRectF) -> None:
        side = min(rect.height(), rect.width() * _LARGEST_STAR)
        mark = QRectF(0, 0, side, side)
        mark.moveCenter(rect.center() - QPointF((len(self._marks) - 1) * side / 2, 0))
        for index, drawing in enumerate(self._marks):
            svg.draw(painter, drawing, mark.translated(index * side, 0), GOLD)


class PortraitPopup(QFrame):
    """Offers every picture that a person may have. It deletes itself when it closes."""

    chosen = Signal(str)

    def __init__(self, look: Look, owner: QWidget, current: str) -> None:
        super().__init__(owner, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("role", "popup")
        self.setAccessibleName(owner.accessibleName())
        grid = QGridLayout(self)
        group = QButtonGroup(self, exclusive=False)  # The arrow keys move within a group.
        for index, portrait in enumerate(PORTRAITS):
            button = PortraitButton(look, translated(portrait), Seat("", portrait=portrait))
            button.set_side(_CHOICE_SIZE)
            button.setCheckable(True)
            button.setChecked(portrait == current)
            group.addButton(button, index)
            grid.addWidget(button, *divmod(index, _COLUMNS))
            if portrait == current:
                button.setFocus()
        group.idClicked.connect(self._choose)
        self.adjustSize()

        place, window = self.rect(), owner.window().geometry()
        place.moveCenter(owner.mapToGlobal(owner.rect().center()))
        left = max(window.left(), min(place.left(), window.right() - place.width()))
        self.move(left, max(window.top(), place.top()))

    def _choose(self, index: int) -> None:
        self.chosen.emit(PORTRAITS[index])
        self.close()
