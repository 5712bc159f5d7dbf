"""The page of a game in which players take turns: its prompt, its play or its review."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtGui import QKeySequence, QMouseEvent
from PySide6.QtWidgets import QWidget

from suite.games.seats import UNNAMED, Seat
from suite.play.link import Link
from suite.play.opening import HOST, Opening
from suite.play.view import Finished, Opened, Update
from suite.ui.deferred import deferred
from suite.ui.pages.page import Context, Page
from suite.ui.pages.registry import game_title
from suite.ui.pages.turns.parts import Parts, Review
from suite.ui.pages.turns.play_area import PlayArea
from suite.ui.style.direction import fill
from suite.ui.widgets.controls import Button, add_key, announce, column, discard, plain_tip

if TYPE_CHECKING:
    from suite.ui.pages.turns.prompt import Prompt

_make_prompt: Callable[..., "Prompt"] = deferred("pages.turns.prompt:Prompt")


class _Standing(NamedTuple):
    reviewing: bool
    asking: Opening | None  # What the prompt holds.


class TurnPage(Page):
    def __init__(self, context: Context, parts: Parts) -> None:
        super().__init__(context)
        self.prompt: Prompt | None = None
        self.review: Review | None = None
        self.area = PlayArea(
            context.look,
            context.sounds,
            context.scheduler,
            parts.board,
            parts.words,
            parts.review is not None,
        )
        self.area.updated.connect(self._follow)
        self.area.review_requested.connect(self._open_review)
        self._parts = parts
        self._on_screen = True
        self._announced = ""
        self._asked = Opening()  # What led to the last prompt or deal.

        self._hint = Button(self.tr("Hint"), self._ask_hint)
        self._hint.setToolTip(plain_tip(self.tr("A hint from what has been shown so far (H)")))
        add_key(self._hint, self._hint.text(), QKeySequence("H"), self._hint.click)
        self._hint.hide()
        self._new_game = Button(self.tr("New Game"), self.new_game)
        self._body = column(self.area)
        self.set_contents(
            [self._hint, self.help_button(), self._new_game, self.quit_button()], self._body
        )

    def open(self, opening: Opening) -> None:
        if opening.handed_on:
            self._take_over(opening.link, opening.handed_on)
        elif opening.link:
            self._play(opening.link)
        elif opening.saved is not None:
            self._play(self.context.dealer.reopen(opening.saved, opening.from_the_start))
            if self.area.result_sheet:
                self._open_review()
        elif self._parts.prepare:
            self._parts.prepare(self, opening, self._begin)
        else:
            self._begin(opening)

    def new_game(self) -> None:
        self._begin(Opening(self._parts.game))

    def set_on_screen(self, on_screen: bool) -> None:
        self._on_screen = on_screen
        self.area.set_watching(on_screen and self.prompt is None)

    def take_focus(self) -> None:
        (self.prompt or self.review or self.area).take_focus()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.area.isVisible():
            self.area.mousePressEvent(event)

    def hand_on(self) -> Opening:
        asking = None
        if prompt := self.prompt:
            options = prompt.form.options() if prompt.form else self._asked.options
            asking = self._asked._replace(path="", seats=prompt.wishes(), options=options, ask=True)
        standing = _Standing(self.review is not None, asking)
        return Opening(link=self.area.release_link(), handed_on=standing)

    def leave(self) -> None:
        self.area.set_link(None)

    def _take_over(self, link: Link | None, standing: _Standing) -> None:
        if link:
            self._play(link)
        if standing.reviewing:
            self._open_review()
        if standing.asking or not link:
            self._begin(standing.asking or Opening(self._parts.game))

    def _begin(self, opening: Opening) -> None:
        dealer, game, view = self.context.dealer, self._parts.game, self.area.view
        view = view if view and view.hosting else None  # A guest's next game is their own.
        seats = opening.seats or (view.seats if view else dealer.last_seats(game))
        seats = seats or UNNAMED
        # Without the prompt nothing remembered applies, so one command gives everyone one game.
        remembered = opening.ask and not opening.one_off
        options = opening.options or (view.options if view else None)
        options = options or dealer.options(game, opening.choices, remembered)
        if self.prompt is None:
            self._asked = opening._replace(options=options)
        if opening.ask:
            self._ask(seats, options, opening)
        else:
            self._deal(seats, options)

    def _ask(self, seats: Sequence[Seat], options: object, opening: Opening) -> None:
        """A game on the board waits, untouched, behind the prompt."""
        if self.prompt is None:
            self.context.notices.withdraw(self._parts.game)
            dealer, make_form = self.context.dealer, self._parts.form
            seating = dealer.seating(self._parts.game)
            if opening.one_off:
                seating, make_form = seating._replace(counts=range(1, 2), levels=()), None
                seats = [seat for seat in seats if not seat.level][:1]
            form = make_form(self.context, options) if make_form else None
            self.prompt = _make_prompt(
                self.context.look, seating, seats, dealer.known_people(), form
            )
            self.prompt.accepted.connect(self._deal)
            self.prompt.cancelled.connect(self._cancel_prompt)
            self._body.addWidget(self.prompt)
        self._bring_forward()
        if opening.path and self.prompt.form:
            self.prompt.form.open_path(opening.path)

    def _deal(self, seats: Sequence[Seat], options: object) -> None:
        asked, game = self._asked, self._parts.game
        options = options or asked.options
        dealer = self.context.dealer
        if self.prompt and dealer.seating(game).offers_help:
            dealer.remember(seats, with_help=True)
        if any(seat.guest for seat in seats):
            self.requested.emit(
                asked._replace(page=HOST, path="", game=game, seats=tuple(seats), options=options)
            )
        else:
            self._play(dealer.deal(game, seats, options, bool(asked.one_off)))

    def _play(self, link: Link) -> None:
        self._close(self.prompt, self.review)
        self.area.set_link(link)
        self._bring_forward()

    def _cancel_prompt(self) -> None:
        if self.area.view is None:
            self.quit_requested.emit()
        else:
            self._close(self.prompt)
            self._bring_forward()

    def _open_review(self) -> None:
        if self._parts.review and self.area.view:
            self.review = self._parts.review(self.context.look, self.area.view)
            self.review.changed.connect(self._show_top_row)
            self.review.closed.connect(self._end_review)
            self._body.addWidget(self.review)
            self._bring_forward()

    def _end_review(self) -> None:
        self._close(self.review)
        self._bring_forward()

    def _close(self, *parts: QWidget | None) -> None:
        for part in filter(None, parts):
            discard(part)
        self.prompt = None if self.prompt in parts else self.prompt
        self.review = None if self.review in parts else self.review

    def _bring_forward(self) -> None:
        """The prompt covers the review, and either covers the game."""
        front = self.prompt or self.review or self.area
        for part in filter(None, (self.area, self.review, self.prompt)):
            part.setVisible(part is front)
        if front is not self.area:
            self.area.stage.board.settle()
        self.set_on_screen(self._on_screen)
        self._show_top_row()
        front.take_focus()

    def _follow(self, update: Update[Any]) -> None:
        for event in update.events:
            if isinstance(event, Finished):
                self.game_finished.emit(event.result)
            elif isinstance(event, Opened):
                self._announced = ""
                if self.review and not update.view.result:  # A friend has chosen Rematch.
                    self._end_review()
                if notice := self._parts.words.notice(update.view):
                    self.context.notices.post(notice, self._parts.game)
        self._show_top_row()

    def _show_top_row(self) -> None:
        view = None if self.prompt else self.area.view
        self._hint.setVisible(view is not None and view.offers_hints and not view.ended)
        self._new_game.setHidden(self.prompt is not None)
        self._hint.setEnabled(view is not None and view.can_hint)
        if view is None:
            title = game_title(self._parts.game)
            self.heading.setText(
                self._asked.one_off or fill(self.tr("A new game of {game}"), game=title)
            )
            return
        heading = self.review.heading() if self.review else self._parts.words.heading(view)
        self.heading.setText(heading)
        if self.isVisible() and heading != self._announced:
            self._announced = heading
            announce(self, heading)

    def _ask_hint(self) -> None:
        if self._hint.hasFocus():
            self.area.take_focus()  # The button may be about to disable itself.
        self.area.ask_hint()
