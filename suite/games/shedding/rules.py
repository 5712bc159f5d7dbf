"""The rules of the shedding game, as the sequence of steps that a game goes through."""

from collections import deque
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from suite.cards.card import Card
from suite.cards.deck import Deck


class Game(NamedTuple):
    """The three decks that a game starts with: the table's, and each player's."""

    table: Deck
    first: Deck
    second: Deck


class Move(NamedTuple):
    """One card leaving the giver. It lands on the receiver's deck, or goes to the bin."""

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
        """The player whose turn it is: 0 or 1."""
        return (self.turn - 1) % 2

    @property
    def giver(self) -> int:
        """The player who gives cards: the mover after a negative card, and else the other."""
        takes = self.drawn is not None and self.drawn.value > 0
        return 1 - self.mover if takes else self.mover


class Conclusion(NamedTuple):
    """How a game ended. The winner is the player with fewer cards, or None in a draw."""

    winner: int | None
    ending: Ending
    last: Step


def play(game: Game) -> Iterator[Step]:
    """Yield every step of the game, the starting position first."""
    table = game.table
    hands = (game.first, game.second)
    discarded = Deck()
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
            hands = (giving, receiving) if giver == 0 else (receiving, giving)
            yield Step(table, hands, discarded, turn, drawn, Move(card, against, lands, number))


def play_out(game: Game) -> Conclusion:
    """Play a game to its end, keeping only the last step."""
    (last,) = deque(play(game), maxlen=1)
    return conclude(last)


def conclude(last: Step) -> Conclusion:
    """Work out from a game's last step who won, and why the game ended."""
    first_size, second_size = map(len, last.hands)
    winner = None
    if first_size != second_size:
        winner = 0 if first_size < second_size else 1

    if last.turn == 0:
        ending = Ending.NO_TURNS
    elif first_size == 0 or second_size == 0:
        ending = Ending.DECK_EMPTY
    else:
        ending = Ending.TABLE_EMPTY
    return Conclusion(winner, ending, last)
