"""Running Memory: its deals, its pauses, its computers and its hints."""

import logging
import random
from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from suite.base.deferred import deferred
from suite.cards.card import Card
from suite.decks.naming import sound_seconds
from suite.decks.pairs import PLAYING_CARDS, MemoryDeck
from suite.decks.picture_words import with_words
from suite.games.memory import review
from suite.games.memory.deal import Deal
from suite.games.memory.options import Options
from suite.games.memory.rules import RULES
from suite.games.memory.state import MemoryState
from suite.games.memory.view import (
    Advice,
    Collected,
    Matched,
    MemoryView,
    Missed,
    Revealed,
    view_of,
)
from suite.games.pace import DEFAULT_PACE, UNTIL_CLICK, Pace
from suite.games.record import Record
from suite.games.seats import Seat
from suite.play.library import Library
from suite.play.memory_checks import check_memory_update
from suite.play.playbook import Pause, Playbook
from suite.play.view import Update
from suite.players import memory as computer

_FRESH_NUMBERS = range(1, 1_000_000)  # Short enough to read out to a class.
_SHORTEST_BEAT, _LONGEST_BEAT = 0.25, 1.2
_AFTER_A_SOUND = 0.3  # Seconds. They also cover the time that a device takes to start playing.

HAND_WAITS = 4.0  # Seconds in which a helped player may find a match by themselves.

_look_alikes = deferred("suite.decks.look_alikes:LookAlikes")  # It loads the picture library.
_log = logging.getLogger(__name__)


class MemoryPlaybook(Playbook[Deal, MemoryState]):
    rules = RULES
    setup_type = Deal
    board_type = MemoryView
    event_types = Revealed, Matched, Missed, Collected

    def deal(
        self, options: Options, seats: Sequence[Seat], previous: Deal | None, library: Library
    ) -> tuple[Deal, Options]:
        deck = _deck_to_deal(options, previous, library)
        units = tuple(unit for unit in deck.unit_names if unit in options.units)
        options = replace(options, units=units)
        if options.words:
            deck = with_words(deck, options.words, library.picture_word)
        alike = _look_alikes(library.picture) if deck.pictures else None
        # No number could give anyone else a deal from only some of a deck's pairs.
        if options.only or any(seat.guest for seat in seats):
            deal = Deal.secret(deck, options.pairs, alike)
        elif options.number is None:
            deal = Deal.shuffle(deck, options.pairs, random.choice(_FRESH_NUMBERS), alike)
        else:
            deal = Deal.shuffle(deck, options.pairs, options.number, alike)
            if any(library.has_played(seat.key, deal) for seat in seats):
                deal = RULES.replayed(deal)
        return deal.with_rules(options), replace(options, deck=deck.id, number=None)

    def options_of(self, setup: Deal) -> Options:
        return setup.options

    def board(
        self, record: Record[Deal], states: Sequence[MemoryState], shown: tuple[int, ...]
    ) -> MemoryView:
        state, deal = states[-1], record.setup
        return structs.replace(
            view_of(state, deal.columns, shown),
            number=deal.number,
            advice=_advice(record, state),
            lit=() if shown else review.lit_places(record, state),
            stalled=_computer_stalled(record, states),
            languages=deal.languages,
            missed=_missed_by_people(record, states) if state.over else (),
        )

    def grid(self, board: MemoryView) -> tuple[int, int]:
        return len(board.faces), board.columns

    def events(self, state: MemoryState, move: int) -> tuple[object, ...]:
        revealed, turn = Revealed(move, state.cards[move]), state.just_played
        if turn is None:
            return (revealed,)
        if turn.matched:
            return revealed, Matched(turn.seat, (turn.first, turn.second), state.run)
        return revealed, Missed(turn.seat)

    def check_update(self, update: Update[MemoryView]) -> None:
        check_memory_update(update)

    def computer_move(self, level: str, record: Record[Deal], state: MemoryState) -> int:
        return computer.choose(level, state.knowledge(), record.seed)

    def thinking_seconds(self, pace: Pace) -> float:
        """Return half the pace, kept within what the eye can follow."""
        beat = _LONGEST_BEAT if pace == UNTIL_CLICK else pace / 2
        return min(max(beat, _SHORTEST_BEAT), _LONGEST_BEAT)

    def seconds_to_listen(self, state: MemoryState) -> float:
        return 0 if state.up is None else _seconds_to_hear(state.cards[state.up])

    def pause(self, record: Record[Deal], state: MemoryState, pace: Pace) -> Pause | None:
        if state.peeked and not record.moves:
            return Pause(record.setup.peek, shown=tuple(range(len(state.cards))))
        turn = state.just_played
        if turn is None:
            return None
        places = turn.first, turn.second
        listening = _seconds_to_hear(state.cards[turn.second])
        someone_clicks = pace == UNTIL_CLICK and not all(seat.level for seat in record.seats)
        if turn.matched:
            pair = state.cards[turn.first], state.cards[turn.second]
            collected = Collected(turn.seat, places, pair)
            goes_again = state.mover == turn.seat
            if someone_clicks:
                # With guests, the click may be due from another device than the mover's.
                at_one_screen = not any(seat.guest for seat in record.seats)
                return Pause(None, places, goes_again and at_one_screen, (collected,))
            seconds = max(self.thinking_seconds(pace), listening)
            return Pause(seconds, places, goes_again, (collected,))
        alone = len(record.seats) == 1
        if someone_clicks:
            return Pause(None, places, skippable=alone)
        seconds = DEFAULT_PACE if pace == UNTIL_CLICK else pace
        return Pause(max(seconds, listening), places, skippable=alone)

    def seconds_until_help(self, record: Record[Deal], state: MemoryState) -> float | None:
        can_help = review.helping_hand(record, state) and not review.lit_places(record, state)
        return HAND_WAITS if can_help else None

    def offers_hints(self, setup: Deal) -> bool:
        return setup.hints

    def has_hint(self, record: Record[Deal], state: MemoryState) -> bool:
        advice = _advice(record, state)
        return advice is None or (advice.seen and not advice.places)


def _seconds_to_hear(card: Card) -> float:
    return sound_seconds(card.sound) + _AFTER_A_SOUND if card.sound else 0


def _deck_to_deal(options: Options, previous: Deal | None, library: Library) -> MemoryDeck:
    """Return the chosen deck, or the chosen part of it.

    A rematch outlives the removal of its deck, on the cards of the game before.
    """
    deck = library.deck(options.deck)
    if deck is None:
        deck = previous.deck if previous else PLAYING_CARDS
        _log.warning("The deck %r has gone, so %r is dealt", options.deck, deck.name)
    if not options.only and not options.units:
        return deck
    if options.only:
        chosen = tuple(pair for place, pair in enumerate(deck.pairs) if place in options.only)
        part = replace(deck, pairs=chosen)
    else:
        part = deck.only_units(options.units)
    if part.is_playable:
        return part
    _log.warning("Too few of the chosen pairs are left, so all of %r is used", deck.name)
    return deck


def _computer_stalled(record: Record[Deal], states: Sequence[MemoryState]) -> bool:
    turn = states[-1].just_played
    level = record.seats[turn.seat].level if turn else None
    return level is not None and computer.stalls(level, states[-2].knowledge())


def _missed_by_people(record: Record[Deal], states: Sequence[MemoryState]) -> tuple[int, ...]:
    by_seat = zip(record.seats, review.missed(record, states), strict=True)
    return tuple(sorted({place for seat, places in by_seat if not seat.level for place in places}))


def _advice(record: Record[Deal], state: MemoryState) -> Advice | None:
    times_asked = record.hints.count(len(record.moves))
    if not times_asked:
        return None
    places = review.hint(state.knowledge())
    says_where = times_asked > 1 or state.face_up  # Face up, that it was seen is no news.
    return Advice(seen=bool(places), places=places if says_where else ())
