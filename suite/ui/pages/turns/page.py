"""The page of the games in which players take turns: the prompt, inviting, play and the review."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from suite.base.deferred import deferred
from suite.catalogue import TURN_GAMES
from suite.games.record import Record
from suite.games.seats import UNNAMED, Seat
from suite.play.link import Request, Watch
from suite.play.view import Finished, Opened, Update, View
from suite.ui.pages.page import Context, Page
from suite.ui.pages.turns.draft import Draft
from suite.ui.pages.turns.interface import GameInterface, Review, interface_of
from suite.ui.pages.turns.play_area import PlayArea
from suite.ui.pages.turns.session import Session
from suite.ui.pages.turns.words import your_turn
from suite.ui.routes import FriendsGame, GameRoute, GameWithFile, NewGame, SoloGame, StoredGame
from suite.ui.style.direction import fill
from suite.ui.style.language import game_title
from suite.ui.style.names import player_name
from suite.ui.widgets.controls import Button, Label, add_key, column, discard, plain_tip
from suite.ui.widgets.cramped import FoldingButtons, is_cramped
from suite.ui.widgets.stars import StarGoal

if TYPE_CHECKING:
    from suite.ui.pages.turns.invite import InviteSheet
    from suite.ui.pages.turns.prompt import Prompt

_make_prompt: Callable[..., "Prompt"] = deferred("suite.ui.pages.turns.prompt:Prompt")
_make_invite: Callable[..., "InviteSheet"] = deferred("suite.ui.pages.turns.invite:InviteSheet")


class TurnPage(Page[GameRoute]):
    """Follows one room from game to game. The prompt and the invitation cover the game."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.area: PlayArea | None = None  # Made for each kind of game, as it comes on the board.
        self.prompt: Prompt | None = None
        self.invite: InviteSheet | None = None
        self.review: Review | None = None
        self._interfaces: dict[str, GameInterface] = {}
        self._on_screen = True
        context.look.screen_reader.check()
        self.session = Session(context)
        self._adopt_session()

        self._hint = Button(self.tr("Hint"), self._ask_hint)
        self._hint.setToolTip(plain_tip(self.tr("A hint from what has been shown so far (H)")))
        add_key(self._hint, self._hint.text(), QKeySequence("H"), self._hint.click)
        self._hint.hide()
        self._new_game = Button(self.tr("New Game"), self.new_game)
        self._goal = StarGoal()
        self._your_turn = Label(self.tr("Your turn"), "badge")
        self._your_turn.hide()
        self._guests = Button(self.tr("Guests"), self._show_guests)
        self._guests.hide()
        self._body = column()
        self._lesser_buttons = FoldingButtons(
            self._guests, self.help_button(), self._new_game, self.quit_button()
        )
        self.set_contents(
            [self._goal, self._your_turn, self._hint, self._lesser_buttons], self._body
        )
        context.look.changed.connect(self._fit_top_row)

    @property
    def view(self) -> View[Any] | None:
        return self.area.view if self.area else None

    def open(self, route: GameRoute) -> None:
        match route:
            case NewGame():
                self.session.hosting = route.hosting
                self._choose_options(route)
            case SoloGame(game, title, options, None):
                self._ask(Draft(game, self._usual_seats(game), options, title))
            case SoloGame(game, _, options, Seat() as player, opponent):
                wishes = [player, Seat("", opponent)] if opponent else [player]
                seats = TURN_GAMES[game].rules.seating.seat(wishes)
                self._deal(Draft(game, seats, options), is_set_game=True)
            case GameWithFile(game, path):
                self._ask_for(game)
                if self.prompt and self.prompt.form:
                    self.prompt.form.open_path(path)
            case StoredGame():
                self._reopen(route)
            case FriendsGame(visit):
                self.session.join(visit)
                self._follow_link()

    def new_game(self) -> None:
        self._ask_for(self.topic)

    def set_on_screen(self, on_screen: bool) -> None:
        self._on_screen = on_screen
        self.context.look.screen_reader.check()
        self._send(Watch(on_screen and not (self.prompt or self.invite)))

    def take_focus(self) -> None:
        if front := self._front:
            front.take_focus()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.area and self.area.isVisible():
            self.area.mousePressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_top_row()

    def take_over(self, old: "TurnPage") -> None:
        old.session.disconnect(old)
        self.session, old.session = old.session, self.session  # It closes ours, which is unused.
        self._adopt_session()
        old.session.setParent(old)
        self.session.redraw_pages()
        self._follow_link()
        if old.review:
            self._open_review()
        if old.prompt:
            self._ask(old.prompt.draft())
        elif old.invite:
            self._open_invite(old.invite.draft()).take_over(old.invite)

    def leave(self) -> None:
        self.session.close()
        if self.area:
            self.area.stop()

    # Choosing the next game.

    def _interface(self, game: str) -> GameInterface:
        if game not in self._interfaces:
            self._interfaces[game] = interface_of(game, self.context)
        return self._interfaces[game]

    def _usual_seats(self, game: str) -> tuple[Seat, ...]:
        return self.context.store.people.last_seats(game) or UNNAMED

    def _choose_options(self, route: NewGame) -> None:
        """Complete the route's choices, which may take a dialog, and then ask or deal."""
        seats = route.seats or self._usual_seats(route.game)
        next_step = self._ask if route.ask else self._deal
        self.set_topic(route.game)
        # Without the prompt nothing remembered applies, so one command gives everyone one game.
        self._interface(route.game).options.choose(
            self,
            route.choices,
            remembered=route.ask,
            use=lambda options: next_step(Draft(route.game, seats, options)),
        )

    def _ask_for(self, game: str) -> None:
        """Open the prompt of `game`, filled in with the people who are playing now."""
        view, room = self.view, self.session.room
        if self.prompt and self.prompt.draft().game == game:
            return
        if covering := self.prompt or self.invite:
            draft = covering.draft()
            if draft.game == game:
                self._ask(draft)
            else:
                self._choose_options(NewGame(game, draft.seats))
        elif view is None or not view.hosting:  # A guest's next game is their own.
            self._choose_options(NewGame(game))
        elif view.game == game:
            self._ask(Draft(game, room.next_seats(), room.options))
        else:
            self._choose_options(NewGame(game, room.next_seats()))

    def _ask(self, draft: Draft) -> None:
        """Show the prompt. A game on the board waits, untouched, behind it."""
        self._close(self.prompt, self.invite)
        self.context.notices.withdraw(draft.game)
        make_form = None if draft.solo_title else self._interface(draft.game).form
        self.prompt = _make_prompt(
            self.context.look,
            draft.fitted(),
            self.context.store.people.known(),
            self.session.room.guest_seats,
            [friend.seat for friend in self.context.store.friends.all()],
            make_form(self.context, draft.options) if make_form else None,
        )
        self.prompt.accepted.connect(self._accept_prompt)
        self.prompt.cancelled.connect(self._cancel_prompt)
        self.prompt.game_chosen.connect(self._ask_for)
        self._body.addWidget(self.prompt)
        self._bring_forward()

    def _accept_prompt(self, draft: Draft) -> None:
        self._deal(draft, help_was_asked=draft.seating.offers_help)

    def _cancel_prompt(self) -> None:
        if self.view is None:
            self.quit_requested.emit()
        else:
            self._close(self.prompt)
            self._bring_forward()

    def _deal(self, draft: Draft, help_was_asked: bool = False, is_set_game: bool = False) -> None:
        people = self.context.store.people
        seats = people.with_portraits(draft.seats)
        people.remember(seats, keep_help=not help_was_asked)
        if not (is_set_game or draft.solo_title):
            self._interface(draft.game).options.remember(draft.options)
            # Start must deal at once next time, so a game with guests is not offered again.
            if not any(seat.guest for seat in seats):
                people.set_last_seats(draft.game, seats)
        was_following = self.view is not None and self.view.hosting
        self._close(self.prompt, self.invite, self.review)
        self.session.play(draft.game, seats, draft.options)
        if not was_following:
            self._drop_area()
            self._follow_link()
        if self.session.room.plan:
            self._open_invite(draft).begin()
        else:
            self._bring_forward()

    def _open_invite(self, draft: Draft) -> "InviteSheet":
        invite = self.invite = _make_invite(self.context, self.session, draft)
        invite.cancelled.connect(self._ask)
        self._body.addWidget(invite)
        self._bring_forward()
        return invite

    def _reopen(self, route: StoredGame) -> None:
        store = self.context.store
        saved = store.games.load(route.id)
        assert saved is not None, "the window checks this before it leaves the page before"
        record = replace(saved.record, seats=store.people.with_portraits(saved.record.seats))
        if route.from_the_start:
            setup = TURN_GAMES[record.game].rules.replayed(record.setup)
            record = Record(record.game, record.seats, setup, record.first, on_show=True)
        self.session.hosting = route.hosting
        self.session.resume(record, saved.tickets)
        self._follow_link()
        if self.area and self.area.result_sheet:
            self._open_review()

    # Following the room.

    def _adopt_session(self) -> None:
        self.session.setParent(self)
        self.session.code_made.connect(self.code_made)
        self.session.link_made.connect(self.link_made)
        self.session.invitations_changed.connect(self._show_top_row)

    def _follow_link(self) -> None:
        self.session.link.open(self._show)

    def _send(self, request: Request) -> None:
        self.session.link.send(request)

    def _show(self, update: Update[Any]) -> None:
        view, before = update.view, self.view
        is_new_game = before is None or (update.opens and view.step != before.step)
        area = self.area if self.area and before and before.game == view.game else None
        area = area or self._make_area(view.game)
        area.show_update(update)
        for event in update.events:
            if isinstance(event, Finished):
                self.game_finished.emit(event.result)
        if is_new_game:
            self._begin_game(view, is_fresh=Opened(fresh=True) in update.events)
        else:
            self._show_top_row()

    def _begin_game(self, view: View[Any], is_fresh: bool) -> None:
        self._close(self.review, self.invite)
        if is_fresh and not view.hosting:  # The host has dealt, and is waiting for this guest.
            self._close(self.prompt)
        options = self.session.room.options if view.hosting else None
        if notice := self._interface(view.game).words.notice(view, options):
            self.context.notices.post(notice, view.game, brief=True)
        self._bring_forward()

    def _make_area(self, game: str) -> PlayArea:
        self._drop_area()
        area = PlayArea(self.context, self._interface(game), self._send)
        area.review_requested.connect(self._open_review)
        area.requested.connect(self.requested)
        self._body.addWidget(area)
        self.area = area
        return area

    def _drop_area(self) -> None:
        if self.area:
            self.area.stop()
            discard(self.area)
            self.area = None

    def _open_review(self) -> None:
        view = self.view
        make_review = self._interface(view.game).review if view else None
        if view and make_review:
            self.review = make_review(self.context.look, view)
            self.review.changed.connect(self._show_top_row)
            self.review.closed.connect(self._end_review)
            self._body.addWidget(self.review)
            self._bring_forward()

    def _end_review(self) -> None:
        self._close(self.review)
        self._bring_forward()

    # What is on show.

    @property
    def _front(self) -> "Prompt | InviteSheet | Review | PlayArea | None":
        return self.prompt or self.invite or self.review or self.area

    def _close(self, *parts: QWidget | None) -> None:
        for part in filter(None, parts):
            discard(part)
        self.prompt = None if self.prompt in parts else self.prompt
        self.invite = None if self.invite in parts else self.invite
        self.review = None if self.review in parts else self.review

    def _bring_forward(self) -> None:
        front = self._front
        for part in filter(None, (self.area, self.review, self.invite, self.prompt)):
            part.setVisible(part is front)
        if self.area and front is not self.area:
            self.area.stage.board.settle()
        self.set_on_screen(self._on_screen)
        self._show_top_row()
        self.take_focus()

    def _fit_top_row(self) -> None:
        """Keep the top row to one low line in a cramped window, so that the board has the rest."""
        is_tight = is_cramped(self) and not (self.prompt or self.invite)
        self._lesser_buttons.set_folded(is_tight)
        self.set_heading_role("heading" if is_tight else "title")

    def _show_top_row(self) -> None:
        self._fit_top_row()
        covering = self.prompt or self.invite
        view = None if covering else self.view
        self._hint.setVisible(view is not None and view.offers_hints and not view.ended)
        self._hint.setEnabled(view is not None and self.area is not None and self.area.can_hint)
        self._new_game.setHidden(covering is not None)
        self._goal.show_turns(self._interface(view.game).words.star_goal(view) if view else None)
        self._your_turn.setVisible(view is not None and your_turn(view))
        self._guests.setVisible(bool(self.session.room.guest_seats) and not self.invite)
        if covering:
            self._show_heading_of(covering.draft())
        elif view:
            self.set_topic(view.game)
            words = self._interface(view.game).words
            self.heading.setText(self.review.heading() if self.review else words.heading(view))

    def _show_heading_of(self, draft: Draft) -> None:
        self.set_topic(draft.game, help_topic="join" if self.invite else "")
        inviting = self.tr("Invite your friends")
        self.heading.setText(
            inviting if self.invite else draft.solo_title or game_title(draft.game)
        )

    def _show_guests(self) -> None:
        """Open a menu of those who have joined, from which the host can remove one."""
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for guest in self.session.room.staying_guests:
            assert guest.seat is not None
            name = player_name(guest.seat).replace("&", "&&")
            text = fill(self.tr("Remove {name}"), name=name)
            menu.addAction(text, partial(self.session.remove, guest))
        menu.popup(self._guests.mapToGlobal(self._guests.rect().bottomLeft()))

    def _ask_hint(self) -> None:
        if self.area:
            if self._hint.hasFocus():
                self.area.take_focus()  # The button may be about to disable itself.
            self.area.ask_hint()
