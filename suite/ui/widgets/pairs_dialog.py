"""A dialog that shows pairs, each with both of its cards."""

from collections.abc import Sequence
from math import ceil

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
_WIDTH = 800
_PAIRS_PER_ROW = 3
_MAX_ROWS_IN_VIEW = 3
_ROW_HEIGHT = 165
_HEIGHT_AROUND_ROWS = 160


class PairsDialog(Dialog):
    """Shows `pairs`, and highlights those that are also in `missed`."""

    def __init__(
        self,
        parent: QWidget,
        look: Look,
        title: str,
        pairs: Sequence[Pair],
        missed: Sequence[Pair] = (),
    ) -> None:
        super().__init__(parent, title)
        gallery = QListWidget()
        gallery.setSpacing(GAP)
        gallery.setAccessibleName(title)
        gallery.setViewMode(QListWidget.ViewMode.IconMode)
        gallery.setMovement(QListWidget.Movement.Static)
        gallery.setResizeMode(QListWidget.ResizeMode.Adjust)
        gallery.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        caption_height = self.fontMetrics().height() + GAP if missed else 0
        for pair in pairs:
            icon, size = look.art.icon(pair, _CARD_WIDTH, self.devicePixelRatioF())
            item = QListWidgetItem(icon, "", gallery)
            item.setSizeHint(size + QSize(2 * GAP, GAP + caption_height))
            spoken = fill(self.tr("{0} and {1}"), *map(card_name, pair))
            if pair in missed:
                #: A pair that the player had seen, and failed to take.
                item.setText(self.tr("Missed"))
                item.setFont(font(bold=True))
                item.setBackground(QColor(GOLD))
                item.setForeground(QColor(BLACK_INK))
                spoken = fill(self.tr("{pair}: missed"), pair=spoken)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
            gallery.setIconSize(size)
        self.set_contents(gallery, row(STRETCH, self.close_button()))
        rows = min(_MAX_ROWS_IN_VIEW, ceil(len(pairs) / _PAIRS_PER_ROW))
        self.fit(QSize(_WIDTH, _HEIGHT_AROUND_ROWS + rows * (_ROW_HEIGHT + caption_height)))
