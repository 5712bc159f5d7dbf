"""A button that chooses some of a deck's units."""

from collections.abc import Collection

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QMenu

from suite.decks.pairs import MemoryDeck
from suite.ui.style.direction import fill
from suite.ui.widgets.controls import Button

_LONGEST_CAPTION = 24  # Characters. A longer name would widen the button, so it is counted instead.


class UnitPicker(Button):
    """Opens a list of units to tick. It hides itself while the deck has none."""

    changed = Signal()

    def __init__(self, deck: MemoryDeck, chosen: Collection[str] = ()) -> None:
        super().__init__("")
        self._menu = _TickMenu(self)
        self._menu.triggered.connect(self._ticked)
        self.setMenu(self._menu)
        #: A unit is a lesson or chapter of a word list.
        self._all = QAction(self.tr("All units"), self, checkable=True)
        self._units: dict[str, QAction] = {}
        self.set_deck(deck, chosen)

    def set_deck(self, deck: MemoryDeck, chosen: Collection[str] = ()) -> None:
        """Offer the units of `deck`, with those in `chosen` ticked. This emits no signal."""
        self._menu.clear()
        self._menu.addAction(self._all)
        self._menu.addSeparator()
        self._units = {name: self._menu.addAction(_literal(name)) for name in deck.unit_names}
        for name, action in self._units.items():
            action.setCheckable(True)
            action.setChecked(name in chosen)
        self._show_choice()
        # Showing a widget that has no parent yet would open it as a window.
        if self.parentWidget() or not self._units:
            self.setVisible(bool(self._units))

    def chosen(self) -> tuple[str, ...]:
        """Return the ticked units in the deck's order, or nothing for the whole deck."""
        return tuple(name for name, action in self._units.items() if action.isChecked())

    def _ticked(self, action: QAction) -> None:
        if action is self._all:
            for unit in self._units.values():
                unit.setChecked(False)
        self._show_choice()
        self.changed.emit()

    def _show_choice(self) -> None:
        chosen = self.chosen()
        self._all.setChecked(not chosen)
        if not chosen:
            caption = self._all.text()
        elif len(chosen) == 1 and len(chosen[0]) <= _LONGEST_CAPTION:
            caption = chosen[0]
        else:
            caption = self.tr("%n unit(s)", "", len(chosen))
        self.setText(f"{_literal(caption)} ▾")
        self.setAccessibleName(fill(self.tr("Units: {chosen}"), chosen=caption))


class _TickMenu(QMenu):
    """A menu that stays open after a click, so that several items can be ticked."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        action = self.actionAt(event.position().toPoint())
        if action and action.isCheckable():
            action.trigger()
        else:
            super().mouseReleaseEvent(event)


def _literal(text: str) -> str:
    """Keep an ampersand from marking a shortcut."""
    return text.replace("&", "&&")
