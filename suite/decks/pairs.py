"""The sets of pairs that Memory deals from. Players know them as decks."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from suite.base.messages import Message
from suite.cards.card import RANKS, SUITS, Card
from suite.cards.shuffle import shuffled

MIN_PAIRS = 2
MOTIF = "motif:"  # Marks a picture that ships with the suite.

Pair = tuple[Card, Card]


@dataclass(frozen=True)
class PairSet:
    id: str  # Never changes, whatever the deck is renamed to. Empty until it is stored.
    name: str
    pairs: tuple[Pair, ...]

    @classmethod
    def from_cards(cls, deck_id: str, name: str, cards: Iterable[Card]) -> "PairSet":
        """Pair up `cards`; ValueError unless each has exactly one partner."""
        groups: dict[tuple[int, str | None], list[Card]] = {}
        for card in cards:
            groups.setdefault((card.value, card.suit), []).append(card)
        return cls(deck_id, name, tuple((first, second) for first, second in groups.values()))

    @property
    def cards(self) -> list[Card]:
        return [card for pair in self.pairs for card in pair]

    @property
    def capacity(self) -> int:
        """The most pairs that one board can take from this set."""
        return len(self.select(len(self.pairs), seed=0))

    def select(self, count: int, seed: int) -> list[Pair]:
        """Up to `count` pairs, no two of which share both value and colour."""
        chosen: dict[tuple[int, str | None], Pair] = {}
        for pair in shuffled(self.pairs, seed):
            chosen.setdefault((pair[0].value, pair[0].colour), pair)
        return list(chosen.values())[:count]


def card_to_json(card: Card) -> dict[str, Any]:
    optional = {"suit": card.suit, "text": card.text, "picture": card.picture}
    return {"value": card.value} | {name: value for name, value in optional.items() if value}


def card_from_json(fields: dict[str, Any]) -> Card:
    text, picture = str(fields.get("text", "")), str(fields.get("picture", ""))
    return Card(fields["value"], fields.get("suit"), text=text, picture=picture)


def _twins(name: Message, cards: Iterable[Card]) -> PairSet:
    return PairSet(name.template.lower(), name.template, tuple((card, card) for card in cards))


# Deal numbers depend on the order of both sets. The names are messages, to be translated.
_MOTIFS = (
    *(Message("apple"), Message("balloon"), Message("bee"), Message("boat")),
    *(Message("butterfly"), Message("car"), Message("cat"), Message("crown")),
    *(Message("duck"), Message("elephant"), Message("fish"), Message("flower")),
    *(Message("frog"), Message("house"), Message("key"), Message("ladybird")),
    *(Message("moon"), Message("mushroom"), Message("owl"), Message("rainbow")),
    *(Message("rocket"), Message("snail"), Message("star"), Message("sun")),
    *(Message("tree"), Message("umbrella")),
)
PLAYING_CARDS = _twins(
    Message("Playing cards"), (Card(rank, suit) for suit in SUITS for rank in RANKS)
)
PICTURES = _twins(
    Message("Pictures"),
    (
        Card(number, text=motif.template, picture=MOTIF + motif.template)
        for number, motif in enumerate(_MOTIFS, 1)
    ),
)
BUILT_IN = (PLAYING_CARDS, PICTURES)
