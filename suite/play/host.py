"""The referee of one game and its rematches."""

from dataclasses import replace
from typing import Any, Generic

from suite.games.record import Record
from suite.games.rules import StateT
from suite.play.clock import Scheduler, Stopwatch
from suite.play.link import AskHint, GoOn, Listener, Play, Rematch, Replace, Request, Watch
from suite.play.party import without_guest
from suite.play.playbook import Playbook
from suite.play.view import Finished, Hinted, Opened, Update, View


class LocalLink:
    """A link within this process: for the people at this keyboard, or on behalf of one guest."""

    def __init__(self, host: "Host[Any]", guest: int | None = None) -> None:
        self.guest = guest
        self._host = host

    def open(self, listener: Listener) -> None:
        self._host.join(self, listener)

    def send(self, request: Request) -> None:
        self._host.receive(self, request)

    def close(self) -> None:
        self._host.part(self)


class Host(Generic[StateT]):
    """Every wait ends in `_wait_over`, so cancelling that one call stops all that is to come."""

    def __init__(
        self, playbook: Playbook[StateT], scheduler: Scheduler, record: Record, options: object
    ) -> None:
        self._playbook = playbook
        self._scheduler = scheduler
        self._listeners: dict[LocalLink, Listener] = {}
        self._watchers: set[LocalLink] = set()
        self._away = {n for n, seat in enumerate(record.seats) if seat.guest}
        self._step = 0
        self._load(record, options)

    @property
    def record(self) -> Record:
        return self._record

    def set_away(self, seat: int, away: bool) -> None:
        """The game waits for a guest who is away, so that no card is shown without them."""
        if (seat in self._away) != away and self._record.seats[seat].guest:
            self._away ^= {seat}
            self._commit()

    def join(self, link: LocalLink, listener: Listener) -> None:
        self._listeners[link] = listener
        listener(Update(self._view(link), (Opened(fresh=not self._record.moves),)))

    def part(self, link: LocalLink) -> None:
        self.receive(link, Watch(False))
        self._listeners.pop(link, None)

    def receive(self, link: LocalLink, request: Request) -> None:
        if link not in self._listeners:
            return
        if isinstance(request, Watch):
            self._watch(link, request.watching)
            return
        if link not in self._watchers or request.step != self._step:
            return
        view = self._view(link)
        match request:
            case Play(_, view.mover, move) if move in view.playable:
                self._play(move)
            case AskHint(_, view.mover) if view.can_hint:
                self._give_hint()
            case GoOn() if view.waits_for_click:
                self._commit(*self._end_pause())
            case Rematch() if view.ended and not self._away:
                self._rematch(view)
            case Replace(_, seat, by_computer) if (
                view.hosting and seat in self._away and not view.result
            ):
                self._replace(seat, by_computer)

    def _load(self, record: Record, options: object) -> None:
        rules = self._playbook.rules
        self._record, self._options = record, options
        self._states = rules.states(record)
        self._step += 1
        over = self._state.over
        self._result = rules.result(record) if over else None
        on_show = record.on_show and not over
        self._pause = self._playbook.pause(record, self._state) if on_show else None
        self._stopwatch = Stopwatch(self._scheduler, record.seconds)
        self._save()

    @property
    def _state(self) -> StateT:
        return self._states[-1]

    def _view(self, link: LocalLink) -> View[Any]:
        record, state, pause, result = self._record, self._state, self._pause, self._result
        shown = pause.shown if pause else ()
        here = (n for n, seat in enumerate(record.seats) if seat.at_host)
        mine = tuple(here) if link.guest is None else (link.guest,)
        may_move = state.mover in mine and (pause is None or pause.skippable) and not self._away
        playable = tuple(move for move in state.legal_moves if may_move and move not in shown)
        offers_hints = self._playbook.offers_hints(record)
        return View(
            step=self._step,
            seats=record.seats,
            options=self._options,
            variants=self._playbook.rules.variants(record),
            board=self._playbook.board(record, self._states, shown),
            tally=record.tally.after(result) if result else record.tally,
            acting=self._states[-2].mover if pause and record.moves else state.mover,
            mover=state.mover,
            playable=playable,
            waits_for_click=pause is not None and pause.seconds is None and not self._away,
            offers_hints=offers_hints,
            can_hint=offers_hints and bool(playable) and self._playbook.has_hint(record, state),
            ended=state.over and pause is None,
            result=result,
            record=replace(record, party={}) if result else None,
            mine=mine,
            away=tuple(sorted(self._away)),
            hosting=link.guest is None,
        )

    def _watch(self, link: LocalLink, watching: bool) -> None:
        was_running = bool(self._watchers)
        (self._watchers.add if watching else self._watchers.discard)(link)
        if bool(self._watchers) != was_running:
            self._schedule()
            if was_running:
                self._save()

    def _play(self, move: int) -> None:
        events = self._end_pause()
        self._states.append(self._state.play(move))
        self._step += 1
        record = self._record
        self._record = replace(record, moves=(*record.moves, move), seconds=self._stopwatch.read())
        self._pause = self._playbook.pause(self._record, self._state)
        events += self._playbook.events(self._state, move)
        if self._state.over:
            self._result = self._playbook.rules.result(self._record)
            self._playbook.save(self._record, self._result)
            events += (Finished(self._result),)
        self._commit(*events)

    def _give_hint(self) -> None:
        record = self._record
        self._record = replace(record, hints=(*record.hints, len(record.moves)))
        self._commit(*self._end_pause(), Hinted())

    def _rematch(self, last: View[Any]) -> None:
        record = self._record
        setup, options = self._playbook.deal(self._options, record.seats, record)
        first = (record.first + 1) % len(record.seats)
        self._load(
            Record(
                record.game,
                record.seats,
                first,
                setup,
                tally=last.tally,
                on_show=True,
                party=record.party,
            ),
            options,
        )
        self._commit(Opened(fresh=True))

    def _replace(self, number: int, by_computer: bool) -> None:
        seats, seating = list(self._record.seats), self._playbook.rules.seating
        middling = seating.levels[len(seating.levels) // 2]
        seats[number] = (
            seating.computer(middling, seats)
            if by_computer
            else replace(seats[number], guest=False)
        )
        party = without_guest(self._record.party, number)
        self._record = replace(self._record, seats=tuple(seats), party=party)
        self._playbook.store.games.reseat(self._record)
        self._away.discard(number)
        self._commit(Opened(fresh=False))

    def _end_pause(self) -> tuple[object, ...]:
        pause, self._pause = self._pause, None
        return pause.closing if pause else ()

    def _commit(self, *events: object) -> None:
        """Save first, so that nobody is ever shown a move that a crash could lose."""
        self._save()
        self._schedule()
        for link, listener in list(self._listeners.items()):
            listener(Update(self._view(link), events))

    def _save(self) -> None:
        """A finished game is saved once, by its last move."""
        if not self._state.over:
            seconds, on_show = self._stopwatch.read(), self._pause is not None
            self._record = replace(self._record, seconds=seconds, on_show=on_show)
            self._playbook.save(self._record, None)

    def _schedule(self) -> None:
        running = bool(self._watchers) and not self._away
        peeking = self._pause is not None and not self._record.moves
        self._stopwatch.set_running(running and not peeking and not self._state.over)
        seconds = None
        if self._pause:
            seconds = self._pause.seconds
        elif self._computer_to_move:
            seconds = self._playbook.thinking_seconds()
        if seconds is None or not running:
            self._scheduler.cancel(self._wait_over)
        else:
            self._scheduler.call_later(seconds, self._wait_over)

    @property
    def _computer_to_move(self) -> str | None:
        return None if self._state.over else self._record.seats[self._state.mover].level

    def _wait_over(self) -> None:
        if self._pause:
            self._commit(*self._end_pause())
        elif level := self._computer_to_move:
            self._play(self._playbook.computer_move(level, self._record, self._state))
