"""Each player's record, and the tools to rename, merge or delete a player."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from suite.games.memory.review import par
from suite.storage.history import Standing
from suite.ui.pages.page import Context
from suite.ui.pages.statistics.chart import LapseChart
from suite.ui.style.language import clock
from suite.ui.style.theme import WIDE
from suite.ui.widgets.controls import STRETCH, Button, ElidedLabel, Label, column, row
from suite.ui.widgets.dialogs import Confirmation, NameDialog
from suite.ui.widgets.listing import Listing


class PlayersTab(QWidget):
    edited = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._history = context.store.history
        self._last_seats = context.store.last_seats
        self._standings: list[Standing] = []
        record = self.tr("Wins"), self.tr("Draws"), self.tr("Losses")
        self.players = Listing(
            self.tr("Players"),
            (self.tr("Player"), self.tr("Games"), *record, self.tr("Solo")),
            when_empty=self.tr("Finish a game, and its players will show here."),
        )
        self.players.row_changed.connect(self._show_player)
        self.rivals = Listing(
            self.tr("Head to head"),
            (self.tr("Against"), *record),
            when_empty=self.tr("Play against someone to start a head-to-head record."),
        )
        self.solos = Listing(
            self.tr("Best solo games"),
            (self.tr("Pairs"), self.tr("Turns"), self.tr("Par"), self.tr("Time"), self.tr("Hints")),
            wide=(4,),
            samples={3: "00:00"},
            when_empty=self.tr("Play Memory alone to set a best game."),
        )
        self.chart = LapseChart(context.look)
        self._chart_title = ElidedLabel(role="strong")
        self._rename = Button(self.tr("Rename or Merge…"), self._ask_for_name)
        self._delete = Button(self.tr("Delete Player…"), self._ask_to_delete)

        left = column(
            Label(self.tr("Players"), "strong"),
            self.players,
            row(self._rename, self._delete, STRETCH),
            Label(self.tr("Head to head"), "strong"),
            self.rivals,
        )
        right = column(
            self._chart_title, self.chart, Label(self.tr("Best solo games"), "strong"), self.solos
        )
        for side, heights in (
            (left, {self.players: 3, self.rivals: 2}),
            (right, {self.chart: 7, self.solos: 4}),
        ):
            for widget, share in heights.items():
                side.setStretchFactor(widget, share)
        layout = row(left, right, spacing=WIDE)
        layout.setStretch(0, 6)
        layout.setStretch(1, 5)
        self.setLayout(layout)

    def refresh(self) -> None:
        index = self.players.current_row or 0
        self._standings = self._history.standings()
        computer = self.tr("{name} (computer)")
        self.players.set_rows(
            [
                (
                    computer.format(name=s.name) if s.computer else s.name,
                    s.games,
                    s.wins,
                    s.draws,
                    s.losses,
                    s.solos,
                )
                for s in self._standings
            ]
        )
        self.players.go_to_row(index)
        if not self._standings:
            self._show_player()

    def _chosen(self) -> Standing | None:
        index = self.players.current_row
        return None if index is None else self._standings[index]

    def _show_player(self) -> None:
        chosen = self._chosen()
        player = chosen.player if chosen else ""
        self._rename.setEnabled(bool(chosen and not chosen.computer))
        self._delete.setEnabled(chosen is not None)
        title = self.tr("{name}: lapses per game. Lower is better.")
        self._chart_title.setText(
            title.format(name=chosen.name) if chosen else self.tr("Lapses per game")
        )
        self.chart.show_games(self._history.lapses(player))
        self.rivals.set_rows(self._history.rivalries(player))
        hinted = self.tr("with hints")
        self.solos.set_rows(
            [
                (
                    s.pairs,
                    s.turns,
                    round(par(s.pairs)),
                    clock(s.seconds),
                    hinted if s.hinted else "",
                )
                for s in self._history.best_solos(player)
            ]
        )

    def _ask_for_name(self) -> None:
        if chosen := self._chosen():
            about = self.tr("Type a new name, or another player's name to merge the two.")
            use = partial(self._rename_or_merge, chosen)
            NameDialog(self, self.tr("Rename or Merge"), about, chosen.name, use).open()

    def _rename_or_merge(self, chosen: Standing, name: str) -> None:
        rename = partial(self._rename_now, chosen.player, name)
        if self._history.would_merge(chosen.player, name):
            text = self.tr(
                "Merge {old} into {new}, so that they are one player? This cannot be undone."
            )
            question = text.format(old=chosen.name, new=name.strip())
            Confirmation(self, question, self.tr("Merge"), rename).open()
        else:
            rename()

    def _rename_now(self, player: str, name: str) -> None:
        self._history.rename(player, name)
        self._last_seats.replace(player, name)
        self.edited.emit()

    def _ask_to_delete(self) -> None:
        if chosen := self._chosen():
            question = self.tr(
                'Delete "{name}" and their games? Finished games with other people stay in those '
                "people's records, without the name. This cannot be undone."
            ).format(name=chosen.name)
            delete = partial(self._delete_now, chosen.player)
            Confirmation(self, question, self.tr("Delete"), delete).open()

    def _delete_now(self, player: str) -> None:
        self._history.delete_player(player, self.tr("Former player"))
        self._last_seats.replace(player, "")
        self.edited.emit()
