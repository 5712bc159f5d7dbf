"""The one card that every card game uses."""

SUITS = ("spades", "hearts", "diamonds", "clubs")
RANKS = range(1, 14)

_RANK_NAMES = {1: "ace", 11: "jack", 12: "queen", 13: "king"}
_COLOURS = {"spades": "black", "hearts": "red", "diamonds": "red", "clubs": "black"}


class Card:
    """An immutable card.

    `value` and `suit` say what a card is: `Card(12, "hearts")`, or a plain number, `Card(-7)`.
    `text` and `picture` say what it shows instead, so the two halves of a pair may look unlike.
    """

    # Not a dataclass: importing that module would take a third of `cardgame`'s running time.
    __slots__ = ("_picture", "_suit", "_text", "_value")

    def __init__(
        self, value: int, suit: str | None = None, *, text: str = "", picture: str = ""
    ) -> None:
        if not isinstance(value, int):
            raise TypeError(f"a card's value is a whole number, not {value!r}")
        if suit is not None and suit not in SUITS:
            raise ValueError(f"a suit is one of {', '.join(SUITS)}, not {suit!r}")
        if suit is not None and value not in RANKS:
            raise ValueError(f"a playing card's value is 1 to 13, not {value}")
        self._value = value
        self._suit = suit
        self._text = text
        self._picture = picture

    @property
    def value(self) -> int:
        return self._value

    @property
    def suit(self) -> str | None:
        return self._suit

    @property
    def text(self) -> str:
        return self._text

    @property
    def picture(self) -> str:
        return self._picture

    @property
    def colour(self) -> str | None:
        return _COLOURS[self._suit] if self._suit else None

    def matches(self, other: "Card") -> bool:
        """Whether the two make a pair, whatever they show."""
        return self._value == other._value and self._suit == other._suit

    def _fields(self) -> tuple[int, str | None, str, str]:
        return self._value, self._suit, self._text, self._picture

    def __eq__(self, other: object) -> bool:
        return self._fields() == other._fields() if isinstance(other, Card) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._fields())

    def __str__(self) -> str:
        if self._suit:
            return f"{_RANK_NAMES.get(self._value, self._value)} of {self._suit}"
        return self._text or str(self._value)

    def __repr__(self) -> str:
        parts = [repr(self._value)]
        if self._suit:
            parts.append(repr(self._suit))
        shown = {"text": self._text, "picture": self._picture}
        parts += [f"{name}={value!r}" for name, value in shown.items() if value]
        return f"Card({', '.join(parts)})"
