"""Hosting Memory: its deals, its pace, its computers and its hints."""

import random
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from suite.base.messages import InputError
from suite.base.names import fold
from suite.decks.pairs import PLAYING_CARDS
from suite.games.memory import review
from suite.games.memory.deal import Deal
from suite.games.memory.options import DEFAULT_PACE, UNTIL_CLICK, Options, Pace, stored_pace
from suite.games.memory.par import par, stars
from suite.games.memory.rules import RULES
from suite.games.memory.state import MemoryState
from suite.games.memory.view import (
    Advice,
    Collected,
    Honours,
    Matched,
    MemoryView,
    Missed,
    Revealed,
)
from suite.games.record import Record
from suite.games.seats import Seat
from suite.play.playbook import Pause, Playbook
from suite.players import memory as computer

_SETTING = "memory.options"
_FRESH_NUMBERS = range(1, 1_000_000)  # Short enough to read out to a class.
_SHORTEST_BEAT, _LONGEST_BEAT = 0.25, 1.2


class MemoryPlaybook(Playbook[MemoryState]):
    rules = RULES

    def options(self, choices: Mapping[str, Any], remembered: bool) -> Options:
        options = Options()
        stored: dict[str, Any] = self.store.settings.get(_SETTING, {}) if remembered else {}
        with suppress(KeyError, InputError):
            options = Options(
                stored["pairs"],
                fold(str(stored["deck"])),  # Version 1 kept the name, which folds to the id.
                hints=bool(stored["hints"]),
                one_pair_a_turn=bool(stored.get("one_pair_a_turn")),
                peek=stored.get("peek", 0),
            )
        return replace(options, **choices)

    def remember(self, options: Options) -> None:
        self.store.settings.set(_SETTING, vars(options) | {"number": None, "only": []})

    def options_of(self, record: Record) -> Options:
        return Deal.from_setup(record.setup).options

    def deal(
        self, options: Options, seats: Sequence[Seat], previous: Record | None
    ) -> tuple[Mapping[str, Any], Options]:
        """A rematch outlives the removal of its deck, on the cards of the game before."""
        deck = self.store.decks.get(options.deck) or (
            Deal.from_setup(previous.setup).pair_set if previous else PLAYING_CARDS
        )
        rules = {name: getattr(options, name) for name in ("hints", "one_pair_a_turn", "peek")}
        if options.only:  # No number could give anyone else this deal.
            part = replace(
                deck, pairs=tuple(p for n, p in enumerate(deck.pairs) if n in options.only)
            )
            deck = part if part.is_playable else deck
        if options.only or any(seat.guest for seat in seats):
            deal = Deal.secret(deck, options.pairs, **rules)
        else:
            number = random.choice(_FRESH_NUMBERS) if options.number is None else options.number
            deal = Deal.shuffle(deck, options.pairs, number, **rules)
        setup, history = deal.to_setup(), self.store.memory_history
        if options.number is not None and any(
            history.has_played(seat.key, setup) for seat in seats
        ):
            setup = self.again(setup)
        return setup, replace(options, deck=deck.id, number=None)

    def again(self, setup: Mapping[str, Any]) -> dict[str, Any]:
        return {**setup, "replay": True}

    def board(
        self, record: Record, states: Sequence[MemoryState], shown: tuple[int, ...]
    ) -> MemoryView:
        state, stalled = states[-1], False
        if (turn := state.just_played) and (level := record.seats[turn.seat].level):
            stalled = computer.stalls(level, states[-2].knowledge())
        return state.view(int(record.setup["columns"]), shown)._replace(
            number=record.setup["number"],
            advice=_advice(record, state),
            lit=() if shown else review.helping_hand(record, state),
            honours=self._honours(record, state) if state.over and state.players == 1 else None,
            stalled=stalled,
            languages=Deal.languages_of(record.setup),
            missed=_missed(record, states) if state.over else (),
        )

    def events(self, state: MemoryState, move: int) -> tuple[object, ...]:
        revealed = Revealed(move, state.cards[move])
        if turn := state.just_played:
            matched = Matched(turn.seat, (turn.first, turn.second), state.run)
            return revealed, matched if turn.matched else Missed(turn.seat)
        return (revealed,)

    def computer_move(self, level: str, record: Record, state: MemoryState) -> int:
        return computer.choose(level, state.knowledge(), record.seed)

    def thinking_seconds(self) -> float:
        """A beat of the game, which follows the pace within what the eye can follow."""
        pace = self._pace()
        beat = _LONGEST_BEAT if pace == UNTIL_CLICK else pace / 2
        return min(max(beat, _SHORTEST_BEAT), _LONGEST_BEAT)

    def pause(self, record: Record, state: MemoryState) -> Pause | None:
        if state.peeked and not record.moves:
            return Pause(record.setup["peek"], tuple(range(len(state.cards))))
        turn = state.just_played
        if turn is None:
            return None
        places = turn.first, turn.second
        if turn.matched:
            pair = state.cards[turn.first], state.cards[turn.second]
            goes_again, collected = state.mover == turn.seat, Collected(turn.seat, places, pair)
            return Pause(self.thinking_seconds(), places, goes_again, (collected,))
        pace, alone = self._pace(), len(record.seats) == 1
        if pace != UNTIL_CLICK:
            return Pause(pace, places, skippable=alone)
        nobody_to_click = all(seat.level for seat in record.seats)
        return Pause(DEFAULT_PACE if nobody_to_click else None, places, skippable=alone)

    def pictures(self, record: Record) -> set[str]:
        return Deal.from_setup(record.setup).pair_set.pictures

    def offers_hints(self, record: Record) -> bool:
        return bool(record.setup["hints"])

    def has_hint(self, record: Record, state: MemoryState) -> bool:
        advice = _advice(record, state)
        return advice is None or (advice.seen and not advice.places)

    def _honours(self, record: Record, state: MemoryState) -> Honours:
        (pairs,), turns = state.scores, len(state.turns)
        history = self.store.memory_history
        fewest, days = history.solo_standing(record.seats[0].key, pairs, record.seed)
        new_best = fewest is not None and turns < fewest and not RULES.variants(record)
        expected = pairs if state.peeked else round(par(pairs))
        return Honours(stars(turns, expected), expected, new_best, days)

    def _pace(self) -> Pace:
        return stored_pace(self.store.settings.get("pace", object()))


def _missed(record: Record, states: Sequence[MemoryState]) -> tuple[int, ...]:
    by_seat = zip(record.seats, review.missed(record, states), strict=True)
    return tuple(sorted({place for seat, places in by_seat if not seat.level for place in places}))


def _advice(record: Record, state: MemoryState) -> Advice | None:
    asked = record.hints.count(len(record.moves))
    if not asked:
        return None
    places = review.hint(state.knowledge())
    return Advice(bool(places), places if asked > 1 else ())
