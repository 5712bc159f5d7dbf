"""Memory: the table during a game, and in the review after it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QKeySequence

from suite.base.messages import InputError, printable
from suite.decks.pairs import PairSet
from suite.games.memory.deal import Deal, Options
from suite.games.memory.state import MemoryState
from suite.games.record import Record, Result
from suite.games.seats import Seat
from suite.ui.pages.memory import dealer
from suite.ui.pages.memory.board import Board
from suite.ui.pages.memory.captions import caption
from suite.ui.pages.memory.motion import Motion
from suite.ui.pages.memory.session import MemorySession
from suite.ui.pages.page import Context
from suite.ui.pages.turns.page import TurnPage
from suite.ui.style.language import card_name, clock, count_pairs, count_turns
from suite.ui.widgets.controls import Button, Item, announce, discard, plain_tip

if TYPE_CHECKING:  # Each is imported when it is first shown, so that a deal starts sooner.
    from suite.ui.pages.memory.review import ReviewBar
    from suite.ui.pages.turns.prompt import Prompt


class MemoryPage(TurnPage[MemorySession]):
    session_type = MemorySession
    panels_hold_cards = True

    def __init__(self, context: Context) -> None:
        board, hint = Board(context.look), Button("")
        super().__init__(context, board, [hint])
        self.board = board
        self.options = dealer.remembered_options(context.store.settings)
        self.review: ReviewBar | None = None
        self._motion = Motion(self, board, context.look)
        self._dealt: Deal | None = None
        self._waiting_seats: Sequence[Seat] = ()  # While their deck is being imported.
        self._hint = hint
        hint.setText(self.tr("Hint"))
        hint.setToolTip(plain_tip(self.tr("A hint from the cards shown so far (H)")))
        hint.addAction(hint.text(), QKeySequence("H"), hint.click)
        hint.clicked.connect(self._give_hint)
        hint.hide()

    def start_with(self, seats: Sequence[Seat], options: Options) -> None:
        """Deal at once. The deck may be given by its path; InputError if it cannot be used."""
        self.options = options
        if self.context.store.decks.find(options.deck):
            self.begin(seats)
        else:
            self._import_and_begin(seats, options.deck)

    def open_path(self, path: str) -> None:
        from suite.ui.pages.memory.prompt import MemoryPrompt

        self.ask()
        if isinstance(self.prompt, MemoryPrompt):
            self.prompt.decks.import_path(path)

    def make_prompt(self, seats: Sequence[Seat]) -> "Prompt":
        from suite.ui.pages.memory.prompt import MemoryPrompt

        self.context.notices.withdraw(self.rules.game)
        prompt = MemoryPrompt(self.context, self.rules, seats, self.options)
        prompt.options_chosen.connect(self._set_options)
        return prompt

    def new_setup(self, rematch_of: Record | None) -> Mapping[str, Any]:
        previous = Deal.from_setup(rematch_of.setup) if rematch_of else None
        deal = dealer.new_deal(self.context.store, self.options, previous)
        self._dealt = deal
        if deal.pairs < self.options.pairs:
            text = self.tr(
                "This deck has only %n pair(s), so the board is smaller.", "", deal.pairs
            )
            self.context.notices.post(text, self.rules.game)
        return deal.to_setup()

    def set_up(self, session: MemorySession) -> None:
        deal = session.deal
        # A small deck shrinks this board, not the size that was asked for.
        pairs = self.options.pairs if deal == self._dealt else deal.pairs
        self.options = Options(pairs, deal.deck, None, deal.hints)
        self._motion.stop()
        self._close_review()
        self.board.lay_out(deal)
        self.footnote.setText(self.tr("Deal {number}").format(number=deal.number))
        if session.state.over:
            self._open_review()
        elif not session.record.moves:
            self._motion.deal()

    def draw(self, session: MemorySession) -> None:
        if self.prompt:
            self._motion.stop()
        self._hint.setVisible(session.deal.hints and not session.ended and not self.prompt)
        self._hint.setEnabled(session.can_hint)
        self.caption.setVisible(self.review is None)
        names = [seat.name for seat in session.record.seats]
        if review := self.review:
            self._show_panels(review.table, review.seat)
            self.board.show_table(review.table, names, review.face_up, review.overlooked)
            return

        table, held = session.state, session.pause.shown if session.pause else ()
        self._show_panels(table, None if session.ended else session.acting, held)
        for seat, panel in enumerate(self.panels):
            won = [
                cell
                for place, cell in enumerate(self.board.cells)
                if cell.face and table.owners[place] == seat and place not in held
            ]
            if won and not self.prompt:
                self._motion.collect(won, panel)
        pointed_at = session.hinted_places if session.hints_now > 1 else ()
        self.board.show_table(table, names, held, pointed_at)
        self.caption.setText(caption(session, self.board.place_name))

    def report_move(self, session: MemorySession) -> None:
        self._motion.finish_dealing()
        table, place = session.state, session.record.moves[-1]
        turn = table.just_played
        self.context.sounds.play("flip" if not turn else "match" if turn.matched else "miss")
        shown = self.tr("{card}, at {place}").format(
            card=card_name(table.cards[place]), place=self.board.place_name(place)
        )
        announce(self, shown)
        if turn:
            announce(self, caption(session, self.board.place_name))

    def heading_text(self) -> str:
        return self.review.heading() if self.review and not self.prompt else super().heading_text()

    def headline(self, result: Result) -> str:
        if len(result.players) > 1:
            return super().headline(result)
        return self.tr("Done in {turns} and {time}").format(
            turns=count_turns(result.players[0].turns), time=clock(result.seconds)
        )

    def wants_result(self, session: MemorySession) -> bool:
        return session.ended and self.review is None

    def result_details(self, session: MemorySession, result: Result) -> Item:
        from suite.ui.pages.memory.scorecard import Scorecard

        scorecard = Scorecard(self.context.look, result)
        announce(self, scorecard.verdict)
        return scorecard

    def result_buttons(self) -> list[Button]:
        return [Button(self.tr("Review game"), self._start_review), *super().result_buttons()]

    def take_focus(self) -> None:
        if self.review and not self.prompt:
            self.review.take_focus()
        else:
            super().take_focus()

    def leave(self) -> None:
        self._motion.stop()
        super().leave()

    def _show_panels(
        self, table: MemoryState, active: int | None, held: Sequence[int] = ()
    ) -> None:
        for seat, panel in enumerate(self.panels):
            figures = self.tr("{pairs} · {turns}").format(
                pairs=count_pairs(table.scores[seat]), turns=count_turns(len(table.turns_of(seat)))
            )
            still_on_board = bool(held) and table.owners[held[0]] == seat
            cards = table.won_by(seat)[: -1 if still_on_board else None]
            panel.show_standing(figures, cards, active=seat == active)

    def _give_hint(self) -> None:
        if self.session:
            if self._hint.hasFocus():
                self.board.take_focus()  # The button may be about to disable itself.
            self.session.give_hint()
            announce(self, self.caption.text())

    def _start_review(self) -> None:
        self._open_review()
        self.refresh()
        self.take_focus()

    def _open_review(self) -> None:
        from suite.ui.pages.memory.review import ReviewBar

        if self.session:
            self._motion.stop()
            self.review = ReviewBar(self.context.look, self.session, self.board.place_name)
            self.review.changed.connect(self.refresh)
            self.review.closed.connect(self._end_review)
            self.middle.addWidget(self.review)
            self.review.show()

    def _end_review(self) -> None:
        self._close_review()
        self.refresh()
        self._motion.stop()

    def _close_review(self) -> None:
        if self.review:
            discard(self.review)
            self.review = None

    def _set_options(self, options: Options) -> None:
        self.options = options

    def _import_and_begin(self, seats: Sequence[Seat], path: str) -> None:
        from suite.decks import sources
        from suite.ui.pages.decks.importer import DeckImport

        if not Path(path).exists():
            names = ", ".join(deck.name for deck in self.context.store.decks.all())
            raise InputError(
                'there is no deck, file or folder named "{name}"; the decks are: {names}',
                name=printable(path),
                names=names,
            )
        job = DeckImport(self, self.context, sources.from_path(Path(path)))
        self._waiting_seats = seats
        job.imported.connect(self._begin_with_deck)
        job.rejected.connect(self.greet)
        job.start()

    def _begin_with_deck(self, deck: PairSet) -> None:
        self.options = replace(self.options, deck=deck.name)
        self.begin(self._waiting_seats)
