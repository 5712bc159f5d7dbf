"""Going back through a finished game, turn by turn. Nothing is hidden here."""

from msgspec import structs
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QWidget

from suite.games.memory.review import LAPSES, JudgedTurn, TurnKind, verdicts
from suite.games.memory.rules import RULES
from suite.games.memory.view import Advice, MemoryView, view_of
from suite.play.view import View
from suite.ui.pages.memory.board import MemoryBoard
from suite.ui.pages.memory.words import MemoryWords, place_name
from suite.ui.pages.turns.interface import Review
from suite.ui.pages.turns.stage import Stage
from suite.ui.style.direction import fill
from suite.ui.style.language import card_name
from suite.ui.style.look import Look
from suite.ui.style.names import player_name
from suite.ui.style.theme import font
from suite.ui.widgets.announcer import in_sentences
from suite.ui.widgets.controls import Button, Label, announce, column
from suite.ui.widgets.flow import Flow
from suite.ui.widgets.transport import TransportButton, transport


class MemoryReview(Review):
    """The board after one turn at a time, with a sentence that explains the turn."""

    def __init__(self, look: Look, finished: View[MemoryView]) -> None:
        super().__init__()
        assert finished.record is not None
        self._finished = finished
        self._states = RULES.states(finished.record)
        self._cards = self._states[-1].cards
        self._turns = self._states[-1].turns
        self._verdicts = verdicts(finished.record, self._states)
        self._index = 0

        self.explanation = Label(role="strong", wrap=True)
        self.explanation.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._fit_text()
        look.changed.connect(self._fit_text)
        self.stage = Stage(look, MemoryBoard, MemoryWords(), self._make_bar(look))
        self.stage.lay_out(finished)
        self.setLayout(column(self.stage))
        self._show_turn()
        self.stage.board.arranged.connect(self._show_turn)  # The cards may have other numbers.

    def _make_bar(self, look: Look) -> QWidget:
        """Make the bar under the board, with the explanation and the buttons."""
        key = Qt.Key
        self._forward = TransportButton(
            look,
            "forward",
            #: A turn is one player's go, not a round of a class.
            self.tr("Next turn"),
            key.Key_Right,
            self._next,
            primary=True,
        )
        #: A lapse is forgetting a card that had been shown. Keep it kind.
        lapse = Button(self.tr("Next Lapse"), self._next_lapse)
        lapse.setEnabled(any(verdict.kind in LAPSES for verdict in self._verdicts))
        steps = transport(
            TransportButton(look, "start", self.tr("First turn"), key.Key_Home, self._first),
            TransportButton(look, "back", self.tr("Previous turn"), key.Key_Left, self._previous),
            self._forward,
            TransportButton(look, "end", self.tr("Last turn"), key.Key_End, self._last),
        )
        back = Button(self.tr("Back to the Result"), self.closed)
        buttons = Flow(steps, lapse, back, centred=True)
        bar = QWidget()
        bar.setLayout(column(self.explanation, buttons, spacing=0))
        return bar

    def heading(self) -> str:
        return fill(
            self.tr("Turn {number} of {total}: {name}"),
            number=self._index + 1,
            total=len(self._turns),
            name=player_name(self._finished.seats[self._turns[self._index].seat]),
        )

    def take_focus(self) -> None:
        self._forward.setFocus()
        self._announce_turn()

    def _fit_text(self) -> None:
        """Reserve room for two lines, so that the board does not move from turn to turn."""
        self.explanation.setMinimumHeight(round(2.4 * QFontMetrics(font()).lineSpacing()))

    def _go_to(self, index: int) -> None:
        self._index = max(0, min(index, len(self._turns) - 1))
        self._show_turn()
        self.changed.emit()
        self._announce_turn()

    def _announce_turn(self) -> None:
        turn = self._turns[self._index]
        cards = (card_name(self._cards[place]) for place in (turn.first, turn.second))
        told = fill(self.tr("{0} and {1}. {2}"), *cards, self.explanation.text())
        announce(self, in_sentences([self.heading(), told]), replace=True)

    def _first(self) -> None:
        self._go_to(0)

    def _previous(self) -> None:
        self._go_to(self._index - 1)

    def _next(self) -> None:
        self._go_to(self._index + 1)

    def _last(self) -> None:
        self._go_to(len(self._turns))

    def _next_lapse(self) -> None:
        """Go to the next lapse, or back to the first after the last one."""
        lapses = [index for index, verdict in enumerate(self._verdicts) if verdict.kind in LAPSES]
        self._go_to(next((index for index in lapses if index > self._index), lapses[0]))

    def _show_turn(self) -> None:
        turn = self._turns[self._index]
        verdict = self._verdicts[self._index]
        finished = self._finished
        after_turn = self._states[2 * (self._index + 1)]
        shown: tuple[int, ...] = (turn.first, turn.second)
        if not after_turn.face_up:
            shown += verdict.overlooked
        board = structs.replace(
            view_of(after_turn, finished.board.columns, shown),
            number=finished.board.number,
            advice=Advice(seen=True, places=verdict.overlooked),  # Outlines the overlooked cards.
            run=0,
        )
        self.stage.show_view(structs.replace(finished, board=board, acting=turn.seat, ended=False))
        self.explanation.setText(self._explain(verdict, turn.first, board))

    def _explain(self, verdict: JudgedTurn, first_place: int, board: MemoryView) -> str:
        texts = {
            TurnKind.RECALLED: self.tr(
                "Recalled: the second card had been seen, and was remembered."
            ),
            TurnKind.AIDED: self.tr("Found with a hint or the helping hand."),
            TurnKind.FORCED: self.tr(
                "Forced: only one new card was left, so it had to be the partner."
            ),
            TurnKind.LUCKY: self.tr("Lucky: the second card had never been seen."),
            TurnKind.MISSED_PARTNER: self.tr(
                "A lapse: {card} came first, and its partner was seen {turns[0]}, at {places[0]}."
            ),
            TurnKind.LEFT_PAIR: self.tr(
                "A lapse: a whole pair had been seen, {turns[0]} at {places[0]}, "
                "and {turns[1]} at {places[1]}."
            ),
            TurnKind.REPEAT: self.tr("A repeat: both cards had been seen before."),
            TurnKind.FAIR_MISS: self.tr(
                "A fair miss: nobody could have known where the partner was."
            ),
            TurnKind.WRONG_PAIR: self.tr("A wrong pair: the partner of {card} is at {places[0]}."),
        }
        if board.face_up:
            texts[TurnKind.RECALLED] = self.tr("A right pair.")
        card = card_name(self._cards[first_place])
        on_turn = self.tr("on turn {number}")
        in_peek = self.tr("in the peek")
        turns = [fill(on_turn, number=number) if number else in_peek for number in verdict.seen_on]
        numbers = self.stage.board.numbers()
        places = [place_name(board, place, numbers) for place in verdict.overlooked]
        return fill(texts[verdict.kind], card=card, turns=turns, places=places)
