"""Some pairs, each with both of its halves."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from suite.decks.pairs import Pair
from suite.ui.style.direction import fill
from suite.ui.style.language import card_name
from suite.ui.style.look import Look
from suite.ui.style.theme import BLACK_INK, GAP, GOLD, font
from suite.ui.widgets.controls import STRETCH, row
from suite.ui.widgets.dialogs import Dialog

_CARD_WIDTH = 92


class PairsDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        look: Look,
        title: str,
        pairs: Sequence[Pair],
        missed: Sequence[Pair] = (),
    ) -> None:
        super().__init__(parent, title)
        shelf = QListWidget()
        shelf.setSpacing(GAP)
        shelf.setAccessibleName(title)
        shelf.setViewMode(QListWidget.ViewMode.IconMode)
        shelf.setMovement(QListWidget.Movement.Static)
        shelf.setResizeMode(QListWidget.ResizeMode.Adjust)
        shelf.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        caption = self.fontMetrics().height() + GAP if missed else 0
        for pair in pairs:
            icon, size = look.art.icon(pair, _CARD_WIDTH, self.devicePixelRatioF())
            item = QListWidgetItem(icon, "", shelf)
            item.setSizeHint(size + QSize(2 * GAP, GAP + caption))
            spoken = fill(self.tr("{0} and {1}"), *map(card_name, pair))
            if pair in missed:
                item.setText(self.tr("Missed"))
                item.setFont(font(bold=True))
                item.setBackground(QColor(GOLD))
                item.setForeground(QColor(BLACK_INK))
                spoken = fill(self.tr("{pair}: missed"), pair=spoken)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
            shelf.setIconSize(size)
        self.set_contents(shelf, row(STRETCH, self.close_button()))
        self.fit(QSize(800, 160 + (165 + caption) * min(3, (len(pairs) + 2) // 3)))
