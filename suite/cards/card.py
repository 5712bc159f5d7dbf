"""The one card that every card game uses."""

from dataclasses import KW_ONLY, dataclass

SUITS = ("spades", "hearts", "diamonds", "clubs")
RANKS = range(1, 14)

_RANK_NAMES = {1: "ace", 11: "jack", 12: "queen", 13: "king"}
_COLOURS = {"spades": "black", "hearts": "red", "diamonds": "red", "clubs": "black"}


@dataclass(frozen=True)
class Card:
    """An immutable card.

    `value` and `suit` say what a card is: `Card(12, "hearts")`, or a plain number, `Card(-7)`.
    `text` and `picture` say what it shows instead, so the two halves of a pair may look unlike.
    `side` is then 1 on the front half and 2 on the back half. `sound` plays as the card turns.
    """

    value: int
    suit: str | None = None
    _: KW_ONLY
    text: str = ""
    picture: str = ""
    side: int = 0
    sound: str = ""

    def __post_init__(self) -> None:
        if not isinstance(self.value, int):
            raise TypeError(f"a card's value is a whole number, not {self.value!r}")
        if self.suit is not None and self.suit not in SUITS:
            raise ValueError(f"a suit is one of {', '.join(SUITS)}, not {self.suit!r}")
        if self.suit is not None and self.value not in RANKS:
            raise ValueError(f"a playing card's value is 1 to 13, not {self.value}")

    @property
    def colour(self) -> str | None:
        return _COLOURS[self.suit] if self.suit else None

    def matches(self, other: "Card") -> bool:
        """Tell whether the two cards make a pair, whatever they show."""
        return self.value == other.value and self.suit == other.suit

    def __str__(self) -> str:
        if self.suit:
            return f"{_RANK_NAMES.get(self.value, self.value)} of {self.suit}"
        return self.text or str(self.value)

    def __repr__(self) -> str:
        parts = [repr(self.value)]
        if self.suit:
            parts.append(repr(self.suit))
        shown = {"text": self.text, "picture": self.picture, "side": self.side, "sound": self.sound}
        parts += [f"{name}={value!r}" for name, value in shown.items() if value]
        return f"Card({', '.join(parts)})"
