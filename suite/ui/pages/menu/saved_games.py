"""The list of every unfinished game."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QWidget

from suite.play.opening import Opening
from suite.ui.pages.page import Context
from suite.ui.pages.registry import game_title
from suite.ui.style.language import clock, date_and_time, listed, variant_name
from suite.ui.style.names import player_name
from suite.ui.widgets.controls import STRETCH, Button, row
from suite.ui.widgets.dialogs import Confirmation, Dialog
from suite.ui.widgets.listing import Listing


class SavedGamesDialog(Dialog):
    chosen = Signal(object)  # An Opening.

    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Saved Games"))
        self._context = context
        self._listing = Listing(
            self.windowTitle(),
            (
                self.tr("Last played"),
                self.tr("Game"),
                self.tr("Players"),
                self.tr("Moves"),
                self.tr("Time"),
            ),
            wide=(1, 2),
            samples={0: date_and_time(0) + "00", 4: "00:00"},
        )
        self._listing.activated.connect(self._continue)
        discard = Button(self.tr("Discard…"), self._ask_to_discard)
        go_on = Button(self.tr("Continue"), self._continue, primary=True)
        self.set_contents(self._listing, row(discard, STRETCH, self.close_button(), go_on))
        self.fit(QSize(820, 400).expandedTo(self.minimumSizeHint()))
        self._refresh()

    def _refresh(self) -> None:
        self._saved = list(self._context.dealer.in_progress())
        rows = [
            (
                date_and_time(saved.played_at),
                " · ".join(
                    [
                        game_title(saved.record.game),
                        *map(variant_name, self._context.dealer.variants(saved.record)),
                    ]
                ),
                listed(map(player_name, saved.record.seats)),
                len(saved.record.moves),
                clock(saved.record.seconds),
            )
            for saved in self._saved
        ]
        self._listing.set_rows(rows)
        self._listing.go_to_row(0)

    def _continue(self) -> None:
        if (index := self._listing.current_row) is not None:
            self.accept()
            self.chosen.emit(Opening(self._saved[index].record.game, saved=self._saved[index].id))

    def _ask_to_discard(self) -> None:
        question = self.tr("Discard this unfinished game? It cannot be brought back.")
        Confirmation(self, question, self.tr("Discard"), self._discard).open()

    def _discard(self) -> None:
        if (index := self._listing.current_row) is not None:
            self._context.store.games.delete(self._saved[index].id)
        self._refresh()
        if not self._saved:
            self.reject()
