"""The list of every unfinished game."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QWidget

from suite.catalogue import MEMORY, TURN_GAMES
from suite.games.memory.lesson import SavedLesson
from suite.games.rejoin import Bookmark
from suite.storage.store import Unfinished
from suite.ui import routes
from suite.ui.pages.page import Context
from suite.ui.style.language import clock, date_and_time, game_title, listed, variant_name
from suite.ui.style.names import player_name
from suite.ui.widgets.controls import STRETCH, Button, row
from suite.ui.widgets.dialogs import Confirmation, Dialog
from suite.ui.widgets.listing import Listing

_SIZE_IN_LINES = QSize(44, 22)


class SavedGamesDialog(Dialog):
    chosen = Signal(object)  # A Route.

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
                #: How long the game took.
                self.tr("Time"),
            ),
            wide=(1, 2),
            samples={0: date_and_time(0) + "00", 4: "00:00"},
        )
        self._listing.allow_narrow()
        self._listing.activated.connect(self._continue)
        discard = Button(self.tr("Discard…"), self._ask_to_discard)
        go_on = Button(self.tr("Continue"), self._continue, primary=True)
        self.set_contents(self._listing, row(discard, STRETCH, self.close_button(), go_on))
        self.fit(_SIZE_IN_LINES * self.fontMetrics().height())
        self._refresh()

    def _refresh(self) -> None:
        self._saved = list(self._context.store.unfinished())
        self._listing.set_rows(list(map(_describe, self._saved)))
        self._listing.go_to_row(0)

    def _continue(self) -> None:
        if (index := self._listing.current_row) is not None:
            self.accept()
            self.chosen.emit(routes.to_unfinished(self._saved[index]))

    def _ask_to_discard(self) -> None:
        question = self.tr("Discard this unfinished game? It cannot be brought back.")
        Confirmation(self, question, self.tr("Discard"), self._discard).open()

    def _discard(self) -> None:
        if (index := self._listing.current_row) is not None:
            saved, store = self._saved[index], self._context.store
            if isinstance(saved, Bookmark):
                store.bookmarks.forget(saved.ticket)
            elif isinstance(saved, SavedLesson):
                store.classes.abandon_lesson(saved.lesson.school_class.id)
            else:
                store.games.delete(saved.id)
        self._refresh()
        if not self._saved:
            self.reject()


def _describe(saved: Unfinished) -> tuple[str | int, ...]:
    when = date_and_time(saved.played_at)
    if isinstance(saved, SavedLesson):
        return when, game_title(MEMORY.key), saved.lesson.school_class.name, "", ""
    players = listed(map(player_name, saved.seats))
    if isinstance(saved, Bookmark):  # Only the host knows how far it has come.
        return when, game_title(saved.game), players, "", ""
    record = saved.record
    variants = map(variant_name, TURN_GAMES[saved.game].rules.variants(record))
    game = " · ".join([game_title(saved.game), *variants])
    return when, game, players, len(record.moves), clock(record.seconds)
