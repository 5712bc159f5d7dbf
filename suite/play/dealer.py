"""Setting games going. Whoever asks gets a link, and never the game itself."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from suite.base.messages import InputError
from suite.decks.pairs import PairSet
from suite.games.memory import practice
from suite.games.memory.view import HardPair
from suite.games.record import Record
from suite.games.seats import PORTRAITS, Seat, Seating, with_portraits
from suite.play.clock import Scheduler
from suite.play.host import Host, LocalLink
from suite.play.link import Link
from suite.play.memory import MemoryPlaybook
from suite.play.party import Party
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
        return LocalLink(self.host_new(game, seats, options, one_off))

    def host_new(
        self,
        game: str,
        seats: Sequence[Seat],
        options: object,
        one_off: bool = False,
        party: Party | None = None,
    ) -> Host[Any]:
        """The players and the options are offered again next time, unless it is a one-off."""
        playbook, seats = self._playbooks[game], self.with_portraits(seats)
        setup, options = playbook.deal(options, seats, None)
        self.remember(seats, with_help=False)
        if not one_off:
            playbook.remember(options)
            if party is None:  # So that Start always deals at once, unless a friend is asked for.
                self._store.people.set_last_seats(game, seats)
        record = Record(game, seats, 0, setup, on_show=True, party=party._asdict() if party else {})
        return Host(playbook, self._scheduler, record, options)

    def remember(self, seats: Sequence[Seat], with_help: bool) -> None:
        """Unless help was asked about, whoever has had it before is remembered as having it."""
        helped = {seat.key for seat in self._store.people.known() if seat.helped}
        self._store.people.remember(
            seats if with_help else [replace(s, helped=s.helped or s.key in helped) for s in seats]
        )

    def host_saved(self, record: Record) -> Host[Any]:
        playbook = self._playbooks[record.game]
        record = replace(record, seats=self.with_portraits(record.seats))
        return Host(playbook, self._scheduler, record, playbook.options_of(record))

    def save_finished(self, record: Record) -> None:
        """Keep a game that was hosted elsewhere."""
        playbook = self._playbooks[record.game]
        playbook.save(record, playbook.rules.result(record))

    def pictures(self, record: Record) -> set[str]:
        return self._playbooks[record.game].pictures(record)

    def reopen(self, game_id: int, from_the_start: bool = False) -> Link:
        """A stored game, where it stands or dealt again. Raises InputError."""
        saved = self.saved(game_id)
        if saved is None:
            raise InputError("this game's record is damaged, so it cannot be opened")
        record = saved.record
        if from_the_start:
            setup = self._playbooks[record.game].again(record.setup)
            record = Record(record.game, record.seats, record.first, setup, on_show=True)
        return LocalLink(self.host_saved(record))

    def saved(self, game_id: int) -> SavedGame | None:
        """A stored game, if its rules accept every move of it."""
        saved = self._store.games.load(game_id)
        if saved is None or saved.record.game not in PLAYBOOKS:
            return None
        try:
            if saved.record.party.get("hosting", True):  # A guest keeps only the way back in.
                PLAYBOOKS[saved.record.game].rules.states(saved.record)
        except ValueError:
            return None
        return saved

    def variants(self, record: Record) -> tuple[str, ...]:
        return PLAYBOOKS[record.game].rules.variants(record)

    def hardest_pairs(self, deck: PairSet) -> dict[Seat, list[HardPair]]:
        ids = self._store.memory_history.latest_with(deck.id, deck.name, practice.LATEST_GAMES)
        return practice.hardest((game.record for game in map(self.saved, ids) if game), deck)

    def in_progress(self) -> Iterator[SavedGame]:
        """The games that can be continued, the last played first."""
        return filter(None, map(self.saved, self._store.games.unfinished_ids()))

    def with_portraits(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        return with_portraits(seats, self.known_people())
