"""The sets of pairs that Memory deals from. Players know them as decks."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from suite.base.messages import Message
from suite.cards.card import RANKS, SUITS, Card
from suite.cards.shuffle import shuffled

MIN_PAIRS = 2
MAX_WORDS = 80  # Characters that can be typed on a card, or read onto it from a list.
# Characters of any text that a card carries. A picture's name may be as long as a file's.
MAX_CARD_TEXT = 255
BUILT_IN = "built-in:"  # Begins the id of every built-in deck but the first two.
MOTIF, DOTS, CLOCK, PIE = "motif:", "dots:", "clock:", "pie:"
SPEAKER = "speaker:"  # The picture of a card that has only a sound. Its text is the sound's name.
DRAWN = MOTIF, DOTS, CLOCK, PIE, SPEAKER  # These mark a picture that ships with the suite.
BUILT_IN_SOUND = "sound:"  # Marks a sound that does.
FRONT, BACK = 1, 2
LARGEST_PICTURE = 720  # Pixels, each way.
MAX_PICTURE_BYTES = 3 << 20

Pair = tuple[Card, Card]
Alike = Callable[[str, str], bool]  # Tells whether the picture files with two names look the same.
Languages = tuple[str, str]  # Of the front and the back, as in `de`; empty for the system's.


class Face(NamedTuple):
    """What one half of a pair shows. With a picture, the text is its name."""

    text: str = ""
    picture: str = ""
    sound: str = ""
    unit: str = ""  # The part of a long list that its pair belongs to. Either half may say it.

    @property
    def shown(self) -> str:
        """What a player knows it by: the picture, or else the text, or else the sound."""
        if self.picture == SPEAKER:
            return self.sound
        return self.picture or self.text or self.sound


Faces = tuple[Face, Face]


@dataclass(frozen=True)
class MemoryDeck:
    """A named set of pairs, from which a game of Memory is dealt."""

    id: str  # Never changes, whatever the deck is renamed to. Empty until it is stored.
    name: str
    pairs: tuple[Pair, ...]
    languages: Languages = ("", "")
    units: tuple[str, ...] = ()  # Each pair's, by its value from 1. Empty if none has one.

    @classmethod
    def of(
        cls, deck_id: str, name: str, faces: Iterable[Faces], languages: Languages = ("", "")
    ) -> "MemoryDeck":
        """Make a deck from pairs of faces. Both cards of a pair have its number as their value."""

        def pair(value: int, front: Face, back: Face) -> Pair:
            first, second = (0, 0) if front.shown == back.shown else (FRONT, BACK)
            return (
                Card(value, text=front.text, picture=front.picture, side=first, sound=front.sound),
                Card(value, text=back.text, picture=back.picture, side=second, sound=back.sound),
            )

        rows = list(faces)
        pairs = tuple(pair(value, *halves) for value, halves in enumerate(rows, 1))
        units = tuple(front.unit or back.unit for front, back in rows)
        return cls(deck_id, name, pairs, languages, units if any(units) else ())

    @classmethod
    def from_cards(cls, deck_id: str, name: str, cards: Iterable[Card]) -> "MemoryDeck":
        """Make a deck by pairing up `cards`. Raises ValueError unless each has one partner."""
        groups: dict[tuple[int, str | None], list[Card]] = {}
        for card in cards:
            groups.setdefault((card.value, card.suit), []).append(card)
        return cls(deck_id, name, tuple((first, second) for first, second in groups.values()))

    @property
    def cards(self) -> list[Card]:
        return [card for pair in self.pairs for card in pair]

    @property
    def faces(self) -> list[Faces]:
        def face(card: Card) -> Face:
            return Face(card.text, card.picture, card.sound, self.unit_of(card))

        return [(face(front), face(back)) for front, back in self.pairs]

    def unit_of(self, card: Card) -> str:
        return self.units[card.value - 1] if self.units else ""

    @cached_property
    def unit_names(self) -> tuple[str, ...]:
        """The units that its pairs belong to, in the order of the list."""
        names = dict.fromkeys(self.unit_of(front) for front, _ in self.pairs)
        return tuple(name for name in names if name)

    def only_units(self, names: Collection[str]) -> "MemoryDeck":
        """Return the part of this deck that is in these units, or all of it for no names."""
        if not names:
            return self
        wanted = set(names)
        pairs = tuple(pair for pair in self.pairs if self.unit_of(pair[0]) in wanted)
        return replace(self, pairs=pairs)

    @property
    def pictures(self) -> set[str]:
        """The names of the pictures that are files, and not drawn by the suite."""
        return _picture_files(self.cards)

    @property
    def sounds(self) -> set[str]:
        """The names of the sounds that are files, and not built in."""
        names = {card.sound for card in self.cards}
        return {name for name in names if name and not name.startswith(BUILT_IN_SOUND)}

    @property
    def files(self) -> set[str]:
        """The names of its picture and sound files, which are stored and sent alike."""
        return self.pictures | self.sounds

    @cached_property
    def size(self) -> int:
        """The number of pairs. Playing cards of one value and colour count once."""
        return len({(card.value, card.colour) for card, _ in self.pairs})

    @property
    def is_playable(self) -> bool:
        return len(self.select(MIN_PAIRS, seed=0)) == MIN_PAIRS

    def select(self, count: int, seed: int, alike: Alike | None = None) -> list[Pair]:
        """Choose up to `count` pairs, no two of which share a face or have pictures that are alike.

        Only a deck that could not be played otherwise is dealt with such pictures.
        """
        order = shuffled(self.pairs, seed)
        if alike and len(unlike := _distinct(order, count, alike)) >= MIN_PAIRS:
            return unlike
        chosen = _distinct(order, count)
        if len(chosen) == 1 and count > 1:
            # Every pair shares a face with the first, yet two of them may share none.
            for card in order[0]:
                without_face = [pair for pair in order if _look(card) not in looks(pair)]
                retry = _distinct(without_face[:1] + order, count)
                if len(retry) > len(chosen):
                    chosen = retry
        return chosen


def looks(pair: Pair) -> frozenset[object]:
    """Return a key that identifies a pair in any deal, even after its deck has been edited."""
    return frozenset(map(_look, pair))


def _look(card: Card) -> object:
    """Return a key that is equal for cards which a player would take for the same."""
    if card.picture == SPEAKER:
        return card.sound
    return card.picture or card.text or (card.value, card.colour)


def _picture_files(cards: Iterable[Card]) -> set[str]:
    return {card.picture for card in cards if card.picture and not card.picture.startswith(DRAWN)}


def _distinct(pairs: Iterable[Pair], count: int, alike: Alike | None = None) -> list[Pair]:
    """Take the first `count` pairs that share no face with one taken before."""
    chosen: list[Pair] = []
    shown: set[object] = set()
    files: set[str] = set()
    for pair in pairs:
        if len(chosen) == count:
            break
        if not shown.isdisjoint(looks(pair)):
            continue
        own_files = _picture_files(pair)
        if alike and any(alike(own, other) for own in own_files for other in files):
            continue
        chosen.append(pair)
        shown |= looks(pair)
        files |= own_files
    return chosen


def card_to_json(card: Card) -> dict[str, Any]:
    optional = {
        "suit": card.suit,
        "text": card.text,
        "picture": card.picture,
        "side": card.side,
        "sound": card.sound,
    }
    return {"value": card.value} | {name: value for name, value in optional.items() if value}


def card_from_json(fields: dict[str, Any]) -> Card:
    text = str(fields.get("text", ""))
    picture = str(fields.get("picture", ""))
    side = int(fields["side"]) if fields.get("side") in (FRONT, BACK) else 0
    return Card(
        fields["value"],
        fields.get("suit"),
        text=text,
        picture=picture,
        side=side,
        sound=str(fields.get("sound", "")),
    )


def _identical_pairs(name: Message, cards: Iterable[Card]) -> MemoryDeck:
    return MemoryDeck(name.template.lower(), name.template, tuple((card, card) for card in cards))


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
PLAYING_CARDS = _identical_pairs(
    Message("Playing cards"), (Card(rank, suit) for suit in SUITS for rank in RANKS)
)
PICTURES = _identical_pairs(
    Message("Pictures"),
    (
        Card(number, text=motif.template, picture=MOTIF + motif.template)
        for number, motif in enumerate(_MOTIFS, 1)
    ),
)
CLASSIC = (PLAYING_CARDS, PICTURES)
