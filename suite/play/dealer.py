"""Setting games going. Whoever asks gets a link, and never the game itself."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from suite.base.messages import InputError
from suite.games.record import Record
from suite.games.seats import PORTRAITS, Seat, Seating, with_portraits
from suite.play.clock import Scheduler
from suite.play.host import Host, LocalLink
from suite.play.link import Link
from suite.play.memory import MemoryPlaybook
from suite.play.playbook import Playbook
from suite.play.tictactoe import TicTacToePlaybook
from suite.storage.games import SavedGame
from suite.storage.store import Store

PLAYBOOKS: dict[str, type[Playbook[Any]]] = {
    playbook.rules.game: playbook for playbook in (MemoryPlaybook, TicTacToePlaybook)
}


def seating(game: str) -> Seating:
    return PLAYBOOKS[game].rules.seating


class Dealer:
    def __init__(self, store: Store, scheduler: Scheduler) -> None:
        self._store = store
        self._scheduler = scheduler
        self._playbooks = {game: playbook(store) for game, playbook in PLAYBOOKS.items()}

    def seating(self, game: str) -> Seating:
        return seating(game)

    def last_seats(self, game: str) -> tuple[Seat, ...]:
        try:
            return seating(game).seat(self._store.people.last_seats(game))
        except InputError:
            return ()

    def known_people(self) -> list[Seat]:
        known = self._store.people.known()
        fresh = iter(
            with_portraits([seat for seat in known if seat.portrait not in PORTRAITS], known)
        )
        return [seat if seat.portrait in PORTRAITS else next(fresh) for seat in known]

    def options(self, game: str, choices: Mapping[str, Any], remembered: bool) -> object:
        return self._playbooks[game].options(choices, remembered)

    def deal(
        self, game: str, seats: Sequence[Seat], options: object, one_off: bool = False
    ) -> Link:
        """The players and the options are offered again next time, unless it is a one-off."""
        playbook, seats = self._playbooks[game], self._with_portraits(seats)
        setup, options = playbook.deal(options, None)
        people = self._store.people
        if not seating(game).offers_help:  # Whoever is helped in other games stays so.
            helped = {seat.key for seat in people.known() if seat.helped}
            people.remember([replace(seat, helped=seat.key in helped) for seat in seats])
        else:
            people.remember(seats)
        if not one_off:
            people.set_last_seats(game, seats)
            playbook.remember(options)
        return self._host(Record(game, seats, 0, setup), options)

    def reopen(self, game_id: int, from_the_start: bool = False) -> Link:
        """A stored game, where it stands or dealt again. Raises InputError."""
        saved = self.saved(game_id)
        if saved is None:
            raise InputError("this game's record is damaged, so it cannot be opened")
        record = saved.record.restarted() if from_the_start else saved.record
        record = replace(record, seats=self._with_portraits(record.seats))
        return self._host(record, self._playbooks[record.game].options_of(record))

    def saved(self, game_id: int) -> SavedGame | None:
        """A stored game, if its rules accept every move of it."""
        saved = self._store.games.load(game_id)
        if saved is None or saved.record.game not in PLAYBOOKS:
            return None
        try:
            PLAYBOOKS[saved.record.game].rules.states(saved.record)
        except ValueError:
            return None
        return saved

    def variants(self, record: Record) -> tuple[str, ...]:
        return PLAYBOOKS[record.game].rules.variants(record)

    def in_progress(self) -> Iterator[SavedGame]:
        """The games that can be continued, the last played first."""
        return filter(None, map(self.saved, self._store.games.unfinished_ids()))

    def _with_portraits(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        known = self.known_people()
        usual = {seat.key: seat.portrait for seat in known}
        seats = [replace(seat, portrait=seat.portrait or usual.get(seat.key, "")) for seat in seats]
        return with_portraits(seats, known)

    def _host(self, record: Record, options: object) -> Link:
        host = Host(self._playbooks[record.game], self._scheduler, record, options)
        return LocalLink(host, [n for n, seat in enumerate(record.seats) if not seat.level])
