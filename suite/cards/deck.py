"""The one deck that every card game uses."""

from collections.abc import Iterable, Iterator

from suite.cards.card import Card
from suite.cards.shuffle import shuffled

# A node of a linked list: the top card, and the node below it. None is the empty list.
_Link = tuple[Card, "_Link"] | None


class Deck:
    """An immutable stack of cards, listed from bottom to top.

    `push` and `draw` take constant time and return a deck that shares its cards with this one,
    so a game can keep every position it passes through.
    """

    __slots__ = ("_link", "_size")

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        link: _Link = None
        size = 0
        for card in cards:
            link = (card, link)
            size += 1
        self._link = link
        self._size = size

    @property
    def top(self) -> Card:
        if self._link is None:
            raise IndexError("the deck is empty")
        return self._link[0]

    def push(self, card: Card) -> "Deck":
        """Return this deck with `card` on top."""
        return _linked((card, self._link), self._size + 1)

    def draw(self) -> tuple[Card, "Deck"]:
        """Return the top card, and the deck without it."""
        if self._link is None:
            raise IndexError("the deck is empty")
        card, below = self._link
        return card, _linked(below, self._size - 1)

    def shuffled(self, seed: int) -> "Deck":
        """Return the cards in an order that `seed` fixes, on every machine and in every release."""
        return Deck(shuffled(self, seed))

    def __reversed__(self) -> Iterator[Card]:
        link = self._link
        while link is not None:
            card, link = link
            yield card

    def __iter__(self) -> Iterator[Card]:
        return reversed(list(reversed(self)))

    def __len__(self) -> int:
        return self._size

    def __eq__(self, other: object) -> bool:
        return list(self) == list(other) if isinstance(other, Deck) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __reduce__(self) -> tuple[type["Deck"], tuple[list[Card]]]:
        # Copying the links one inside the other would overflow the stack on a tall deck.
        return Deck, (list(self),)

    def __repr__(self) -> str:
        return f"Deck({list(self)!r})"


def _linked(link: _Link, size: int) -> Deck:
    """Make a deck from an existing linked list, without copying it."""
    deck = object.__new__(Deck)
    deck._link = link
    deck._size = size
    return deck
