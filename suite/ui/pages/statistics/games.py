"""Every finished game, to review, deal again or delete."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from suite.catalogue import TURN_GAMES
from suite.games.result import PlayerResult
from suite.storage.history import History
from suite.ui.pages.page import Context
from suite.ui.routes import StoredGame
from suite.ui.style.direction import fill
from suite.ui.style.language import (
    clock,
    date_and_time,
    game_title,
    joined,
    translate,
    variant_name,
)
from suite.ui.style.names import player_name, winner_name
from suite.ui.style.theme import GAP
from suite.ui.widgets.controls import Button, column
from suite.ui.widgets.dialogs import Confirmation
from suite.ui.widgets.flow import Flow
from suite.ui.widgets.listing import Listing


class GamesTab(QWidget):
    """Lists the finished games, with buttons that act on the chosen one."""

    edited = Signal()
    requested = Signal(object)  # A Route.

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._ids: list[int] = []
        self.games = Listing(
            self.tr("Finished games"),
            (
                #: When the game ended: a column of dates.
                self.tr("Finished"),
                self.tr("Game"),
                self.tr("Players and scores"),
                self.tr("Result"),
                #: How long the game took.
                self.tr("Time"),
                self.tr("Options"),
            ),
            wide=(2, 3, 5),
            samples={0: date_and_time(0) + "00", 1: "M" * 8, 4: "00:00"},
            when_empty=self.tr("Finish a game, and it will show here."),
        )
        self.games.allow_narrow()
        self.games.row_changed.connect(self._enable_buttons)
        self.games.activated.connect(self._open_review)
        #: A button: go through the finished game again, turn by turn.
        self._review = Button(self.tr("Review game"), self._open_review, primary=True)
        #: The same cards in the same places, with no new shuffle.
        self._again = Button(self.tr("Replay This Deal"), self._deal_again)
        self._delete = Button(self.tr("Delete Game…"), self._ask_to_delete)
        self.setLayout(column(self.games, Flow(self._review, self._again, self._delete)))
        self.setContentsMargins(0, GAP, 0, GAP)

    def refresh(self) -> None:
        index = self.games.current_row or 0
        history = self._context.store.history
        self._ids = history.game_ids()
        self.games.set_lazy_rows(len(self._ids), partial(_game_row, history, self._ids))
        self.games.go_to_row(index)
        self._enable_buttons()

    def _chosen_id(self) -> int | None:
        index = self.games.current_row
        return None if index is None else self._ids[index]

    def _reviewable_id(self) -> int | None:
        """Return the chosen game's id, if that kind of game has a review."""
        game_id = self._chosen_id()
        game = None if game_id is None else self._context.store.history.game(game_id)
        if game is None or game.game not in TURN_GAMES or not TURN_GAMES[game.game].has_review:
            return None
        return game.id

    def _enable_buttons(self) -> None:
        for button in (self._review, self._again):
            button.setEnabled(self._reviewable_id() is not None)
        self._delete.setEnabled(self._chosen_id() is not None)

    def _open_review(self) -> None:
        if (game_id := self._reviewable_id()) is not None:
            self.requested.emit(StoredGame(game_id))

    def _deal_again(self) -> None:
        if (game_id := self._reviewable_id()) is not None:
            self.requested.emit(StoredGame(game_id, from_the_start=True))

    def _ask_to_delete(self) -> None:
        question = self.tr("Delete this game from the history? This cannot be undone.")
        Confirmation(self, question, self.tr("Delete"), self._delete_now).open()

    def _delete_now(self) -> None:
        if (game_id := self._chosen_id()) is not None:
            self._context.store.games.delete(game_id)
            self.edited.emit()


def _game_row(history: History, ids: list[int], index: int) -> tuple[str, ...]:
    game = history.game(ids[index])
    if game is None or game.game not in TURN_GAMES:
        #: A record is a saved game, not a best score.
        return "", "", translate("Statistics", "This record is damaged."), "", "", ""
    players = game.result.players
    winner = winner_name(game.result)
    if len(players) == 1:
        result = translate("Statistics", "Solo, in %n turn(s)", "", players[0].turns)
    elif winner is None:
        #: A tied game.
        result = translate("Statistics", "Draw")
    else:
        result = fill(translate("Statistics", "{name} won"), name=winner)
    hints = [translate("Statistics", "hints")] if any(p.hints for p in players) else []
    return (
        date_and_time(game.played_at),
        game_title(game.game),
        joined(map(_score, players)),
        result,
        clock(game.result.seconds),
        joined([*hints, *map(variant_name, game.variants)]),
    )


def _score(player: PlayerResult) -> str:
    name = player_name(player)
    return name if player.pairs is None else fill("{0} ({1})", name, player.pairs)
