"""Each player's record, and the tools to rename, merge or delete a player."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QWidget

from suite.base.deferred import load
from suite.catalogue import TURN_GAMES
from suite.storage.history import Standing
from suite.ui.pages.page import Context
from suite.ui.style.direction import fill
from suite.ui.style.names import player_name, stored_name
from suite.ui.style.theme import GAP, WIDE
from suite.ui.widgets.controls import Button, Label, boxed, column, row
from suite.ui.widgets.dialogs import Confirmation, NameDialog
from suite.ui.widgets.flow import Flow
from suite.ui.widgets.listing import Listing


class PlayersTab(QWidget):
    """Lists the players, with the chosen one's rivals and progress."""

    edited = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._history = context.store.history
        self._store = context.store
        self._standings: list[Standing] = []
        record = (
            self.tr("Wins"),
            #: Draws are tied games, not drawn cards or drawings.
            self.tr("Draws"),
            self.tr("Losses"),
        )
        self.players = Listing(
            self.tr("Players"),
            (self.tr("Player"), self.tr("Games"), *record, self.tr("Solo")),
            samples=dict.fromkeys(range(1, 6), "000"),
            when_empty=self.tr("Finish a game, and its players will show here."),
        )
        self.players.row_changed.connect(self._show_player)
        self.rivals = Listing(
            self.tr("Head to head"),
            (self.tr("Against"), *record),
            when_empty=self.tr("Play against someone to start a head-to-head record."),
        )
        self.players.allow_low()
        self.rivals.allow_low()
        # Each game's panel has a `show_player` that takes a Standing, or None.
        panels = (game.progress_panel for game in TURN_GAMES.values())
        self.progress = [load(panel)(context) for panel in panels if panel]
        self._rename = Button(self.tr("Rename or Merge…"), self._ask_for_name)
        self._delete = Button(self.tr("Delete Player…"), self._ask_to_delete)

        left = column(
            Label(self.tr("Players"), "strong"),
            self.players,
            Flow(self._rename, self._delete),
            Label(self.tr("Head to head"), "strong"),
            self.rivals,
        )
        left.setStretchFactor(self.players, 3)
        left.setStretchFactor(self.rivals, 2)
        self._halves = boxed(left), boxed(column(*self.progress))
        self._layout = row(*self._halves, spacing=WIDE)
        self._layout.setStretch(0, 6)
        self._layout.setStretch(1, 5)
        self.setLayout(self._layout)
        self.setContentsMargins(0, GAP, 0, GAP)

    def fit(self, width: int) -> None:
        """Put the two halves side by side if they fit `width`, or else one above the other."""
        # A table that is wider than the page scrolls by itself.
        self.players.setMinimumWidth(min(self.players.minimumSizeHint().width(), width - WIDE))
        fits = sum(half.minimumSizeHint().width() + WIDE for half in self._halves) <= width
        direction = QBoxLayout.Direction
        self._layout.setDirection(direction.LeftToRight if fits else direction.TopToBottom)

    def refresh(self) -> None:
        index = self.players.current_row or 0
        self._standings = self._history.standings()
        self.players.set_rows([self._row(standing) for standing in self._standings])
        self.players.go_to_row(index)
        if not self._standings:
            self._show_player()

    def _row(self, standing: Standing) -> tuple[object, ...]:
        name = player_name(standing)
        if standing.computer:
            name = fill(self.tr("{name} (computer)"), name=name)
        return name, standing.games, standing.wins, standing.draws, standing.losses, standing.solos

    def _chosen(self) -> Standing | None:
        index = self.players.current_row
        return None if index is None else self._standings[index]

    def _show_player(self) -> None:
        chosen = self._chosen()
        self._rename.setEnabled(bool(chosen and not chosen.computer))
        self._delete.setEnabled(chosen is not None)
        rivals = self._history.rivalries(chosen.player) if chosen else []
        self.rivals.set_rows([(player_name(r), r.wins, r.draws, r.losses) for r in rivals])
        for panel in self.progress:
            panel.show_player(chosen)

    def _ask_for_name(self) -> None:
        if chosen := self._chosen():
            about = self.tr("Type a new name, or another player's name to merge the two.")
            use = partial(self._rename_or_merge, chosen)
            NameDialog(self, self.tr("Rename or Merge"), about, player_name(chosen), use).open()

    def _rename_or_merge(self, chosen: Standing, typed: str) -> None:
        name = stored_name(typed)
        rename = partial(self._rename_now, chosen.player, name)
        if self._history.would_merge(chosen.player, name):
            text = self.tr(
                "Merge {old} into {new}, so that they are one player? This cannot be undone."
            )
            question = fill(text, old=player_name(chosen), new=typed.strip())
            Confirmation(self, question, self.tr("Merge"), rename).open()
        else:
            rename()

    def _rename_now(self, player: str, name: str) -> None:
        self._store.rename_player(player, name)
        self.edited.emit()

    def _ask_to_delete(self) -> None:
        if chosen := self._chosen():
            question = fill(
                self.tr(
                    'Delete "{name}" and their games? Finished games with other people stay in '
                    "those people's records, without the name. This cannot be undone."
                ),
                name=player_name(chosen),
            )
            delete = partial(self._delete_now, chosen.player)
            Confirmation(self, question, self.tr("Delete"), delete).open()

    def _delete_now(self, player: str) -> None:
        self._store.delete_player(player)
        self.edited.emit()
