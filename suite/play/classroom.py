"""A classroom: up to 60 pupils, each with a game of their own, one round after another."""

import logging
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from suite.base.messages import InputError
from suite.catalogue import MEMORY
from suite.decks.look_alikes import LookAlikes
from suite.games.memory.deal import Deal
from suite.games.memory.lesson import MOST_PUPILS, Lesson, Round, RoundChoices, SchoolClass
from suite.games.memory.standings import Progress, Score, progress
from suite.games.pace import DEFAULT_PACE, UNTIL_CLICK, Pace
from suite.games.record import Record
from suite.games.rejoin import Ticket
from suite.games.seats import PORTRAITS, Seat, free_name, person
from suite.play.chores import Chores
from suite.play.class_book import ClassBook
from suite.play.clock import Scheduler, Stopwatch
from suite.play.connection import ToGuest
from suite.play.desk import OWN_SEAT, Desk
from suite.play.device import Device, Presence
from suite.play.guest import Guest
from suite.play.library import Library
from suite.play.link import AskHint, Play, RefusedError, Request, Watch
from suite.play.memory import MemoryPlaybook
from suite.play.messages import Goodbye, Hello, Welcome
from suite.play.view import Opened, RoundState

_BETWEEN_CLOCK_SAVES = 5.0  # Seconds. A crash gives the class at most this much time back.

_log = logging.getLogger(__name__)


class Classroom:
    """Nobody waits for anyone: a pupil who is away stops only their own game.

    A stored lesson comes back with its pupils away, and its round paused if it was.
    """

    def __init__(
        self,
        lesson: Lesson,
        library: Library,
        book: ClassBook,
        scheduler: Scheduler,
        pace: Pace = DEFAULT_PACE,
    ) -> None:
        self.school_class = lesson.school_class
        self.choices = lesson.choices
        self.place = lesson.place
        self.door_open = lesson.door_open
        self.round = book.round(lesson.round_id) if lesson.round_id else None
        self.desks: list[Desk] = []  # In the order of arrival.
        self.guests: list[Guest] = []
        # The pupils, the door or the round have changed. Moves do not call it.
        self.on_change: Callable[[], object] = lambda: None
        self._library = library
        self._book = book
        self._scheduler = scheduler
        self._pace = DEFAULT_PACE if pace == UNTIL_CLICK else pace  # A browser ends no pause.
        self._stopwatch = Stopwatch(scheduler, self.round.seconds if self.round else 0)
        self._step = 0  # No less than the step of any game before this round's.
        self._chores = Chores(scheduler)  # What is done for each desk in turn.
        self._preparing = Chores(scheduler)
        self._restore(lesson)
        self._read_pictures_ahead()

    @property
    def lesson(self) -> Lesson:
        pupils = tuple(desk.pupil for desk in self.desks)
        round_id = self.round.id if self.round else None
        return Lesson(self.school_class, self.choices, pupils, self.place, self.door_open, round_id)

    @property
    def has_space(self) -> bool:
        return self.door_open and len(self.desks) < MOST_PUPILS

    @property
    def is_in_round(self) -> bool:
        return self.round is not None and not self.round.ended

    @property
    def seconds_left(self) -> float | None:
        if self.round is None or self.round.time_limit is None:
            return None
        return max(0, self.round.time_limit - self._stopwatch.read())

    def scores(self) -> list[Score]:
        return [score for desk in self.desks if (score := desk.score)]

    def progress(self, team: int | None = None) -> Progress:
        """Return how far the class has come in this round, or one team has."""
        scores = [score for score in self.scores() if team in (None, score.team)]
        return progress(scores, self.round.deal.pairs if self.round else 0)

    def records(self) -> list[Record[Deal]]:
        """Return the games of this round as they stand."""
        return [desk.host.record for desk in self.desks if desk.host]

    # What the teacher does.

    def start_round(self, choices: RoundChoices) -> None:
        """Deal to every pupil. Those who are away find their board when they come back."""
        last, seats = self.round.deal if self.round else None, [Seat("", guest=True)]
        deal, options = MemoryPlaybook().deal(choices.options, seats, last, self._library)
        with self._book.batch():
            self._stop_round()
            self._step = 1 + max(
                [self._step, *(each.host.step for each in self.desks if each.host)]
            )
            for desk in self.desks:
                desk.clear()
            if not options.only:  # A round of the hardest pairs is a detour.
                self.choices = replace(choices, options=options)
            if self.round is None or choices.teams != self.round.teams:
                for number, desk in enumerate(self.desks):
                    desk.team = number % (choices.teams or 1)
            self.round = Round(deal, choices.time_limit, choices.teams)
            self._stopwatch = Stopwatch(self._scheduler, 0)
            self._follow_round()
            self._book.save_lesson(self.lesson)
        self._chores.add(partial(self._hand_out_board, desk) for desk in self.desks)
        self.on_change()

    def set_paused(self, paused: bool) -> None:
        if self.round and self.is_in_round:
            self.round = replace(self.round, paused=paused)
            self._follow_round()
            self._publish()

    def end_round(self) -> None:
        if self.is_in_round:
            self._stop_round()
            self._publish()

    def set_door_open(self, is_open: bool) -> None:
        """Let new pupils in, or not. Those who have joined can always come back."""
        self.door_open = is_open
        self._save_lesson()

    def set_class(self, school_class: SchoolClass) -> None:
        """Take a new name for this class, or, before any round, give the lesson to another."""
        assert self.round is None or school_class.id == self.school_class.id
        self.school_class = school_class
        self._save_lesson()

    def set_choices(self, choices: RoundChoices) -> None:
        self.choices = choices
        self._save_lesson()

    def set_place(self, place: Ticket) -> None:
        self.place = place
        self._save_lesson()

    def rename(self, desk: Desk, name: str) -> None:
        """Rename a pupil, in their earlier rounds too. Raises InputError."""
        seat = replace(desk.seat, name=person(name).name)
        if any(other.seat.key == seat.key for other in self.desks if other is not desk):
            raise InputError('two players are named "{name}": change one name', name=seat.name)
        self._book.rename_pupil(self.school_class.id, desk.seat.key, seat.name)
        desk.reseat(seat)
        self._save_lesson()

    def set_helped(self, desk: Desk, helped: bool) -> None:
        desk.reseat(replace(desk.seat, helped=helped))
        self._save_lesson()

    def remove(self, desk: Desk) -> None:
        """Take a pupil out, with their game in a round that is still being played."""
        record = desk.host.record if desk.host else None
        desk.clear()
        if record and self.is_in_round:
            self._book.delete_game(record)
        desk.guest.dismiss()
        self._let_go(desk)
        self._end_if_all_finished()

    def close(self) -> None:
        """Stop everything. A lesson in the middle of a round is kept, to be continued."""
        self._chores.cancel()
        self._preparing.cancel()
        with self._book.batch():
            self._scheduler.cancel(self._watch_clock)
            self._stopwatch.set_running(False)
            for desk in self.desks:
                desk.clear()
            if self.is_in_round:
                self._save_round()
            else:
                self._book.end_lesson(self.school_class.id)
        for guest in self.guests:
            guest.send(Goodbye())
            guest.close()
        self.desks, self.guests, self.round = [], [], None

    # What the pupils' browsers report.

    def admit(self, connection: ToGuest) -> None:
        guest = Guest(self, self._library)
        self.guests.append(guest)
        guest.connect(connection)

    def greet(self, guest: Guest, hello: Hello) -> None:
        desk = self._desk_of(guest) or self._add_desk(guest, hello)
        if desk.host is None:
            guest.send(Welcome(MEMORY.key))
        self.show_afresh(guest)
        self.on_change()

    def note_presence(self, guest: Guest) -> None:
        if desk := self._desk_of(guest):
            desk.follow_round(self._round_state, self._pace)
            if guest.presence is Presence.LEFT and not self.is_in_round:
                desk.clear()
                self._let_go(desk)
            self.on_change()

    def show_afresh(self, device: Device) -> None:
        desk = self._desk_of(device)
        if desk and desk.host:
            desk.show((Opened(fresh=not desk.host.record.moves),))

    def receive(self, device: Device, request: Request) -> None:
        try:
            self._carry_out(device, request)
        except RefusedError as refusal:
            _log.info("Refused %r from %s: %s", request, device, refusal)

    def _carry_out(self, device: Device, request: Request) -> None:
        desk = self._desk_of(device)
        if desk and isinstance(request, Watch):
            device.watching = request.watching
            desk.follow_round(self._round_state, self._pace)
            desk.show()
        elif desk and desk.host and isinstance(request, Play | AskHint):
            desk.host.receive(OWN_SEAT, request)
            if desk.has_finished:
                self._end_if_all_finished()
        else:
            raise RefusedError("a pupil can only play their own game")

    # Desks.

    def _restore(self, lesson: Lesson) -> None:
        games = self._book.games(self.round.id) if self.round else {}
        for pupil in lesson.pupils:
            guest = Guest(self, self._library)
            guest.seat = replace(pupil.seat, guest=True)
            guest.saved_ticket = Ticket(pupil.token, browser=True)
            desk = Desk(guest, pupil.token, pupil.team)
            self.guests.append(guest)
            self.desks.append(desk)
            if record := games.get(pupil.seat.key):
                self._begin(desk, replace(record, seats=(guest.seat,)))
            elif self.is_in_round:
                self._deal_to(desk)
        self._follow_round()

    def _desk_of(self, device: Device) -> Desk | None:
        return next((desk for desk in self.desks if desk.guest is device), None)

    def _add_desk(self, guest: Guest, hello: Hello) -> Desk:
        assert guest.ticket is not None
        name = free_name(hello.name, (desk.seat for desk in self.desks))
        portrait = hello.portrait or PORTRAITS[len(self.desks) % len(PORTRAITS)]
        guest.seat = Seat(name, portrait=portrait, guest=True)
        desk = Desk(guest, guest.ticket.secret, self._smallest_team())
        self.desks.append(desk)
        with self._book.batch():
            if self.is_in_round:
                self._deal_to(desk)
            self._book.save_lesson(self.lesson)
        return desk

    def _smallest_team(self) -> int:
        sizes = Counter(desk.team for desk in self.desks)
        teams = range(self.round.teams if self.round else 0)
        return min(teams, key=lambda team: sizes[team], default=0)

    def _let_go(self, desk: Desk) -> None:
        desk.guest.close()
        self.desks.remove(desk)
        self.guests.remove(desk.guest)
        self._save_lesson()

    def _hand_out_board(self, desk: Desk) -> None:
        if desk in self.desks and desk.host is None:
            self._deal_to(desk)
            desk.show((Opened(fresh=True),))

    def _deal_to(self, desk: Desk) -> None:
        assert self.round is not None
        deal = self.round.deal.reshuffled()
        self._begin(desk, Record(MEMORY.key, (desk.seat,), deal, on_show=True))

    def _begin(self, desk: Desk, record: Record[Deal]) -> None:
        assert self.round is not None
        save = partial(self._book.save_game, self.round.id)
        desk.begin(record, self._scheduler, save, self._step)
        desk.follow_round(self._round_state, self._pace)

    def _save_lesson(self) -> None:
        self._book.save_lesson(self.lesson)
        self.on_change()

    # Rounds.

    def _read_pictures_ahead(self) -> None:
        """Read the deck's photos while the pupils arrive, because a deal has to compare them."""
        if deck := self._library.deck(self.choices.options.deck):
            read = LookAlikes(self._library.picture).read
            self._preparing.add(partial(read, name) for name in deck.pictures)

    @property
    def _round_state(self) -> RoundState:
        if self.round is None or self.round.ended:
            return "over"
        return "paused" if self.round.paused else "playing"

    def _stop_round(self) -> None:
        if self.round and self.is_in_round:
            self.round = replace(self.round, ended=True, paused=False)
            self._follow_round()

    def _end_if_all_finished(self) -> None:
        """End the round once every pupil has finished. One with a locked tablet has not."""
        staying = [desk for desk in self.desks if desk.guest.presence is not Presence.LEFT]
        if staying and all(desk.has_finished for desk in staying):
            self.end_round()

    def _follow_round(self) -> None:
        """Store the round, and start or stop its clock and its games."""
        is_running = self._round_state == "playing"
        self._stopwatch.set_running(is_running)
        with self._book.batch():
            self._save_round()
            for desk in self.desks:
                desk.follow_round(self._round_state, self._pace)
        self._scheduler.cancel(self._watch_clock)
        if is_running:
            self._wait_for_clock()

    def _wait_for_clock(self) -> None:
        if (left := self.seconds_left) is not None:
            self._scheduler.call_later(min(left, _BETWEEN_CLOCK_SAVES), self._watch_clock)

    def _watch_clock(self) -> None:
        if self.seconds_left:
            self._save_round()
            self._wait_for_clock()
        else:
            self.end_round()

    def _save_round(self) -> None:
        if self.round:
            self.round = replace(self.round, seconds=self._stopwatch.read())
            self._book.save_round(self.school_class.id, self.round)

    def _publish(self) -> None:
        self._chores.add(desk.show for desk in self.desks)
        self.on_change()
