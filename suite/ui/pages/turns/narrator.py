"""Tells a game to a screen reader, and answers the player's questions about it."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from suite.play.view import Update, View
from suite.ui.pages.turns.words import Words
from suite.ui.style.direction import fill
from suite.ui.style.language import listed, translate
from suite.ui.style.names import player_name
from suite.ui.widgets.announcer import in_sentences
from suite.ui.widgets.grid import row_and_column


class Narrator:
    """Remembers what was last said, so that nothing comes twice unless it is asked for."""

    def __init__(self, words: Words[Any]) -> None:
        self._words = words
        self._view: View[Any] | None = None
        self._last_turn: list[str] = []
        self._this_turn: list[str] = []

    def follow(self, update: Update[Any], numbers: Sequence[int]) -> str:
        """Take note of an update, and return what to say about it."""
        before, self._view = self._view, update.view
        if update.opens:
            self._last_turn, self._this_turn = [], []
        for event in update.events:
            self._note(event, update.view)
        return self._words.narration(update, before, numbers)

    def answer(self, question: str, view: View[Any]) -> str:
        """Answer one of the questions in the Screen Reader menu."""
        words = self._words
        if question == "score":
            return words.score(view)
        if question == "left":
            return in_sentences([words.count_left(view), *self._rows_left(view)])
        now = words.interlude(view) or words.next_up(view)
        return in_sentences([*self._last_turn, *self._this_turn, now])

    def _note(self, event: object, view: View[Any]) -> None:
        if not (told := self._words.spoken(event, view, with_place=True)):
            return
        if not self._this_turn and len(view.seats) > 1:
            told = fill("{0}: {1}", player_name(view.seats[self._words.actor(event, view)]), told)
        self._this_turn.append(told)
        if self._words.ends_turn(event):
            self._last_turn, self._this_turn = self._this_turn, []

    def _rows_left(self, view: View[Any]) -> list[str]:
        board = self._words.board(view)
        places = (
            row_and_column(place, len(board.cells), board.columns)
            for place in self._words.places_left(view)
        )
        return [
            fill(
                translate("Turns", "Row {row}: {columns}"),
                row=row + 1,
                columns=listed(str(column + 1) for _, column in in_row),
            )
            for row, in_row in groupby(places, key=lambda place: place[0])
        ]
