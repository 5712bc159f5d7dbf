"""Memory's panel in Statistics: one player's chart and best games."""

from PySide6.QtWidgets import QWidget

from suite.games.memory.honours import par
from suite.storage.history import Standing
from suite.ui.pages.memory.chart import RecallChart
from suite.ui.pages.page import Context
from suite.ui.style.direction import fill
from suite.ui.style.language import clock
from suite.ui.style.names import player_name
from suite.ui.widgets.controls import ElidedLabel, Label, column
from suite.ui.widgets.listing import Listing


class MemoryProgress(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._history = context.store.memory_history
        self._title = ElidedLabel(role="strong")
        self.chart = RecallChart(context.look)
        self.solos = Listing(
            self.tr("Best solo games"),
            (
                #: Pairs of matching cards, not couples.
                self.tr("Pairs"),
                #: A turn is one player's go, not a round of a class.
                self.tr("Turns"),
                #: The number of turns to aim for.
                self.tr("Target"),
                #: How long the game took.
                self.tr("Time"),
                self.tr("Hints"),
            ),
            wide=(4,),
            samples={3: "00:00"},
            when_empty=self.tr("Play Memory alone to set a best game."),
        )
        self.solos.allow_low()
        layout = column(
            self._title, self.chart, Label(self.tr("Best solo games"), "strong"), self.solos
        )
        layout.setStretchFactor(self.chart, 7)
        layout.setStretchFactor(self.solos, 4)
        self.setLayout(layout)

    def show_player(self, chosen: Standing | None) -> None:
        if chosen:
            #: The share of pairs, once seen, that the player then took.
            title = fill(self.tr("{name}: pairs remembered"), name=player_name(chosen))
        else:
            #: The share of pairs, once seen, that the player then took.
            title = self.tr("Pairs remembered")
        self._title.setText(title)
        player = chosen.player if chosen else ""
        self.chart.show_games(self._history.recall(player))
        rows = []
        for solo in self._history.best_solos(player):
            hints = self.tr("with hints") if solo.hinted else ""
            rows.append(
                (solo.pairs, solo.turns, round(par(solo.pairs)), clock(solo.seconds), hints)
            )
        self.solos.set_rows(rows)
