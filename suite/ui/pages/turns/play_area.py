"""A game being played: clicks go to the link, and what comes back is drawn, sounded and spoken."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from suite.base.deferred import deferred
from suite.cards.card import Card
from suite.decks import sounds as card_sounds
from suite.games.result import Result
from suite.play.link import AskHint, GoOn, Play, React, Rematch, Replace, Request
from suite.play.view import Reacted, Reaction, Update, View
from suite.ui.pages.page import Context
from suite.ui.pages.turns.board import portrait_of
from suite.ui.pages.turns.finale import SECONDS, Finale
from suite.ui.pages.turns.interface import GameInterface
from suite.ui.pages.turns.narrator import Narrator
from suite.ui.pages.turns.reactions import ReactionBubble, ReactionButtons, reaction_sentence
from suite.ui.pages.turns.result import ResultSheet
from suite.ui.pages.turns.stage import Stage
from suite.ui.pages.turns.waiting import WaitingSheet
from suite.ui.pages.turns.words import card_to_hear, how_to_go_on, moves_next, waiting_for
from suite.ui.widgets.controls import Button, ElidedLabel, Ticker, announce, column, discard

_BRIEF_WAIT = 0.4  # Seconds that need no explaining.


class PlayArea(QWidget):
    review_requested = Signal()
    requested = Signal(object)  # A Route.

    def __init__(
        self, context: Context, interface: GameInterface, send: Callable[[Request], object]
    ) -> None:
        super().__init__()
        look, sounds = context.look, context.sounds
        self.view: View[Any] | None = None
        self.result_sheet: ResultSheet | None = None
        self.finale: Finale | None = None
        self.waiting: WaitingSheet | None = None
        self.caption = ElidedLabel(role="heading")
        self.caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.stage = Stage(
            look, interface.board, interface.words, Ticker(self.caption), footer_is_caption=True
        )
        self.stage.board.activated.connect(self._choose)
        self.stage.board.arranged.connect(self._follow_numbers)
        self.setLayout(column(self.stage))
        self._look = look
        self._sounds = sounds
        self._load_file = context.store.decks.picture
        self._scheduler = context.scheduler
        self._preferences = context.preferences
        self._reactions: ReactionButtons | None = None  # Made for the first game with guests.
        self._bubbles: dict[int, ReactionBubble] = {}  # By seat.
        self._words = interface.words
        self._has_review = interface.review is not None
        self._send = send
        self._notices = context.notices
        self._narrator = Narrator(interface.words)
        self._went_on_at: int | None = None  # The step whose pause this device last ended.
        self._result_waits = False  # For a key, because its focus would cut the last move off.
        look.screen_reader.asked.connect(self._answer)
        sounds.prepare()

    def stop(self) -> None:
        """End every animation and timer, because the area is about to go."""
        self.stage.board.settle()
        self._sounds.stop_card()
        self._close_finale()
        self._scheduler.cancel(self._show_waiting)
        self._drop_bubbles()

    @property
    def can_hint(self) -> bool:
        view = self.view
        return view is not None and (view.can_hint or (view.offers_hints and self._may_skip(view)))

    def ask_hint(self) -> None:
        if view := self.view:
            if self._may_skip(view):
                self._go_on(view)
            self._send(AskHint(view.step, view.mover))

    def take_focus(self) -> None:
        if not self.isVisible() and self.window().isVisible():
            return  # A friend's move must not take the keys from what is in front.
        if self.finale:
            self.finale.setFocus()
        else:
            (self.result_sheet or self.stage.board).take_focus()

    def _release_focus(self) -> None:
        """Keep the focus from passing over other buttons, which a screen reader would speak."""
        if (focused := self.focusWidget()) and focused.hasFocus():
            focused.clearFocus()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.finale:
            self._show_result()
        else:
            self._choose(None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for cover in filter(None, (self.finale, self.waiting)):
            cover.setGeometry(self.rect())

    def _choose(self, move: int | None) -> None:
        """Make a move. A click that is no move may still replay a sound, or end a pause."""
        view = self.view
        if view is None:
            return
        if self._result_waits:
            self._show_result()
        elif move is not None and move in view.playable:
            self._play(view, move)
        elif move is not None and self._may_skip(view) and self._is_free(view, move):
            self._go_on(view)
            self._play(view, move)
        elif card := self._card_to_replay(view, move):
            self._play_card(card)
        elif view.waits_for_click:
            self._go_on(view)
            if moves_next(view):  # Or else nothing would answer the key.
                announce(self, self._words.how_to_move(view))

    def _play(self, view: View[Any], move: int) -> None:
        if not view.hosting:  # The answer has some way to come.
            self.stage.board.anticipate(move)
        self._send(Play(view.step, view.mover, move))

    def _go_on(self, view: View[Any]) -> None:
        self._went_on_at = view.step
        self._send(GoOn(view.step))

    def _may_skip(self, view: View[Any]) -> bool:
        """Say whether a move may also end the pause. Its player has heard that it is their turn."""
        return self._look.screen_reader.is_on and view.waits_for_click and moves_next(view)

    def _is_free(self, view: View[Any], place: int) -> bool:
        return place in self._words.places_left(view) and not self._words.is_on_show(view, place)

    def _answer(self, question: str) -> None:
        if self.view and self.isVisible():
            self._look.screen_reader.check()
            answer = self._narrator.answer(question, self.view)
            if self._look.screen_reader.is_on:
                announce(self, answer, replace=True)
            else:
                self._notices.post(answer, self.view.game, brief=True)

    def _card_to_replay(self, view: View[Any], place: int | None) -> Card | None:
        """Return the card at `place`, if it is face up and has a sound that can be heard."""
        by_keyboard = QGuiApplication.mouseButtons() == Qt.MouseButton.NoButton
        if by_keyboard and view.waits_for_click:  # The focus is on that card, and Space must go on.
            return None
        face = None if place is None else self._words.board(view).cells[place].face
        return face if face and face.sound and self._sounds.is_audible else None

    def _play_card(self, card: Card) -> None:
        if not self._preferences.muted and (data := card_sounds.load(card.sound, self._load_file)):
            self._sounds.play_card(data)

    def _rematch(self) -> None:
        if self.view:
            self._send(Rematch(self.view.step))

    def show_update(self, update: Update[Any]) -> None:
        opened = update.opens
        before, view = self.view, update.view
        self.view = view
        if opened:
            self._result_waits = False
            self._release_focus()
            self._close_finale()
            self._close_result()
            self.stage.board.setEnabled(True)
            self._drop_bubbles()
            self.stage.lay_out(view)
            self._offer_reactions(view)
        self.stage.show_view(view)
        self._show_caption()
        if opened:
            self.take_focus()
        if heard := card_to_hear(self._words, update.events):
            self._play_card(heard[1])
        for event in update.events:
            self.stage.board.animate(event, self.stage.panels)
            if isinstance(event, Reacted) and not self._preferences.hide_reactions:
                self._show_reaction(event, view)
            if not heard and (sound := self._words.sound(event)):
                self._sounds.play(sound)
            if aloud := self._words.read_aloud(event, view):
                self._sounds.speech.say(*aloud)
        narration = self._narrator.follow(update, self.stage.board.numbers())
        is_covered = not self.isVisible() and not opened
        if not (view.ended or is_covered):  # The result speaks as it takes the focus.
            announce(self, narration)
        if view.ended and not (self.finale or self.result_sheet or self._result_waits):
            self._end(view, None if opened else before)
        self._follow_waiting(view)

    def _follow_numbers(self) -> None:
        """Word the captions again, because the cells that they name may have other numbers."""
        if self.view:
            self._show_caption()
            self.stage.show_banner(self.view)

    def _show_caption(self) -> None:
        if self._result_waits:
            self.caption.setText(how_to_go_on())
        elif self.view and self.view.held_up:
            self.caption.setText(waiting_for(self.view))
        elif self.view:
            self.caption.setText(self._words.caption(self.view, self.stage.board.numbers()))

    def _end(self, view: View[Any], before: View[Any] | None) -> None:
        """Lead up to the result. With a screen reader, no timer brings it."""
        assert view.result is not None
        if before is None:
            self._show_result()
        elif not self._look.screen_reader.is_on:
            self._await_finale(view, view.result)
        else:
            self._play_closing_sound(view, view.result)
            if self._went_on_at == view.step:
                self._show_result()
            else:
                self._result_waits = True
                self._show_caption()
                if not before.waits_for_click:
                    announce(self, how_to_go_on())

    def _play_closing_sound(self, view: View[Any], result: Result) -> None:
        self._sounds.play("win" if _person_won(view, result) else "end")

    def _offer_reactions(self, view: View[Any]) -> None:
        can_react = bool(view.mine) and any(seat.guest for seat in view.seats)
        if can_react and self._reactions is None:
            self._reactions = ReactionButtons()
            self._reactions.chosen.connect(self._react)
            self.stage.add_below_panels(self._reactions)
        if self._reactions:
            self._reactions.setVisible(can_react)

    def _react(self, reaction: Reaction) -> None:
        self._send(React(reaction))

    def _show_reaction(self, event: Reacted, view: View[Any]) -> None:
        if event.seat not in self._bubbles:
            panel = self.stage.panels[event.seat]
            self._bubbles[event.seat] = ReactionBubble(self._look, self._scheduler, panel)
        self._bubbles[event.seat].pop_up(event)
        announce(self, reaction_sentence(event, view))

    def _drop_bubbles(self) -> None:
        while self._bubbles:
            self._bubbles.popitem()[1].vanish()

    def _follow_waiting(self, view: View[Any]) -> None:
        if self.result_sheet:
            self.result_sheet.show_readiness(view)
        if not view.held_up:
            self._scheduler.cancel(self._show_waiting)
            if self.waiting:
                discard(self.waiting)
                self.waiting = None
                self.take_focus()
        elif self.waiting:
            self.waiting.show_view(view)
        else:
            self._scheduler.call_later(_BRIEF_WAIT, self._show_waiting)

    def _show_waiting(self) -> None:
        if self.view:
            self.waiting = WaitingSheet(self)
            self.waiting.replace_requested.connect(self._replace)
            self.waiting.show_view(self.view)
            self.waiting.setGeometry(self.rect())
            self.waiting.show()

    def _replace(self, by_computer: bool) -> None:
        if self.view and (missing := self.view.company.missing):
            self._send(Replace(self.view.step, missing[0], by_computer))

    def _await_finale(self, view: View[Any], result: Result) -> None:
        winners = [portrait_of(view.seats[n], n) for n in _top_seats(result)]
        headline, festive = self._words.headline(result), _person_won(view, result)
        self.finale = Finale(self, self._look, headline, winners, festive)
        self.finale.skipped.connect(self._show_result)
        self.finale.setGeometry(self.rect())
        self.finale.show()
        self.take_focus()
        landing = self._look.duration(self.stage.board.landing_ms) / 1000
        self._scheduler.call_later(landing, self._begin_finale)

    def _begin_finale(self) -> None:
        if not self.isVisible():
            self._show_result()
        elif self.finale and self.view and self.view.result:
            self.stage.board.settle()
            self.finale.begin()
            self._play_closing_sound(self.view, self.view.result)
            self._scheduler.call_later(SECONDS, self._show_result)

    def _close_finale(self) -> None:
        self._scheduler.cancel(self._begin_finale)
        self._scheduler.cancel(self._show_result)
        if self.finale:
            discard(self.finale)
            self.finale = None

    def _show_result(self) -> None:
        if (view := self.view) and view.result:
            self._result_waits = False
            self._show_caption()
            self._release_focus()
            self._close_finale()
            self.stage.board.settle()
            self.stage.board.setEnabled(False)
            buttons = []
            if self._has_review:
                #: A button: go through the finished game again, turn by turn.
                buttons.append(Button(self.tr("Review game"), self.review_requested))
            if self._words.pairs(view):
                #: Pairs of matching cards, not couples.
                buttons.append(Button(self.tr("The Pairs"), self._show_pairs))
            onward = None
            if sequel := self._words.sequel(view):
                label, route = sequel
                onward = Button(label, partial(self.requested.emit, route), primary=True)
            self.result_sheet = ResultSheet(
                self._look, self._words, view, view.result, buttons, onward
            )
            self.result_sheet.rematch_requested.connect(self._rematch)
            self.stage.show_result(self.result_sheet)
            self.take_focus()

    def _show_pairs(self) -> None:
        if self.view:
            pairs = self._words.pairs(self.view)
            missed = [pair for pair in pairs if pairs[pair]]
            in_order = sorted(pairs, key=lambda pair: not pairs[pair])
            dialog = deferred("suite.ui.widgets.pairs_dialog:PairsDialog")
            dialog(self, self._look, self.tr("The pairs of this game"), in_order, missed).open()

    def _close_result(self) -> None:
        if self.result_sheet:
            discard(self.result_sheet)
            self.result_sheet = None
            self.stage.show_result(None)


def _top_seats(result: Result) -> list[int]:
    return [seat for seat, player in enumerate(result.players) if player.outcome != "loss"]


def _person_won(view: View[Any], result: Result) -> bool:
    return any(not view.seats[seat].level for seat in _top_seats(result))
