"""The rules, as the run of steps that a game goes through."""

from collections import deque
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from suite.cards.card import Card
from suite.cards.deck import Deck


class Game(NamedTuple):
    table: Deck
    first: Deck
    second: Deck


class Move(NamedTuple):
    """One card's way from the giver to the receiver or the bin."""

    card: Card
    against: Card  # The receiver's top card at that moment.
    lands: bool
    number: int  # Its place among the cards of the turn, from 1.


class Ending(Enum):
    NO_TURNS = "no_turns"
    DECK_EMPTY = "deck_empty"
    TABLE_EMPTY = "table_empty"


class Step(NamedTuple):
    """The position at the start, after a card is drawn, or after a card is moved."""

    table: Deck
    hands: tuple[Deck, Deck]
    bin: Deck
    turn: int = 0
    drawn: Card | None = None
    move: Move | None = None

    @property
    def mover(self) -> int:
        return (self.turn - 1) % 2

    @property
    def giver(self) -> int:
        takes = self.drawn is not None and self.drawn.value > 0
        return 1 - self.mover if takes else self.mover


class Conclusion(NamedTuple):
    winner: int | None
    ending: Ending
    last: Step


def play(game: Game) -> Iterator[Step]:
    """Yield every step of the game, the starting position first."""
    table, hands, discarded = game.table, (game.first, game.second), Deck()
    turn = 0
    yield Step(table, hands, discarded)
    while table and all(hands):
        turn += 1
        drawn, table = table.draw()
        draw = Step(table, hands, discarded, turn, drawn)
        yield draw
        giver = draw.giver
        giving, receiving = hands[giver], hands[1 - giver]
        for number in range(1, min(abs(drawn.value), len(giving)) + 1):
            card, giving = giving.draw()
            against = receiving.top
            lands = card.value > against.value
            if lands:
                receiving = receiving.push(card)
            else:
                discarded = discarded.push(card)
            hands = (receiving, giving) if giver else (giving, receiving)
            yield Step(table, hands, discarded, turn, drawn, Move(card, against, lands, number))


def play_out(game: Game) -> Conclusion:
    return conclude(deque(play(game), maxlen=1)[0])


def conclude(last: Step) -> Conclusion:
    first, second = map(len, last.hands)
    winner = None if first == second else int(second < first)
    if last.turn == 0:
        return Conclusion(winner, Ending.NO_TURNS, last)
    return Conclusion(winner, Ending.TABLE_EMPTY if first and second else Ending.DECK_EMPTY, last)
