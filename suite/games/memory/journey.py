"""The journey: boards that grow from 2 pairs to 26, each of which opens the next."""

from collections.abc import Mapping
from typing import NamedTuple

from suite.decks.pairs import BUILT_IN, PICTURES, PLAYING_CARDS
from suite.decks.picture_decks import ANIMALS, DINOSAURS_AND_SEA, FOOD, VEHICLES_AND_SPACE
from suite.games.memory.options import Options


class JourneyBoard(NamedTuple):
    pairs: int
    deck: str  # Its id.
    sticker: str  # The English name of the drawing that finishing it earns.
    opponent: str = ""  # A computer's level.


_GARDEN, _ANIMALS, _FOOD = PICTURES.id, ANIMALS.id, FOOD.id
_SEA, _SPACE = DINOSAURS_AND_SEA.id, VEHICLES_AND_SPACE.id

BOARDS_IN_A_LAND = 8
# Stored games name their board by its number, from 1, so new boards go at the end.
BOARDS = (
    JourneyBoard(2, _GARDEN, "sun"),
    JourneyBoard(3, _GARDEN, "flower"),
    JourneyBoard(3, _GARDEN, "bee"),
    JourneyBoard(4, _GARDEN, "snail"),
    JourneyBoard(4, _GARDEN, "frog", "buddy"),
    JourneyBoard(5, _GARDEN, "mushroom"),
    JourneyBoard(4, BUILT_IN + "dots", "ladybird"),
    JourneyBoard(6, _GARDEN, "rainbow", "buddy"),
    JourneyBoard(5, _ANIMALS, "rabbit"),
    JourneyBoard(6, _ANIMALS, "hedgehog"),
    JourneyBoard(6, _ANIMALS, "fox"),
    JourneyBoard(7, _ANIMALS, "penguin", "buddy"),
    JourneyBoard(8, _ANIMALS, "panda"),
    JourneyBoard(6, BUILT_IN + "letters", "zebra"),
    JourneyBoard(9, _ANIMALS, "giraffe"),
    JourneyBoard(9, _ANIMALS, "lion", "beginner"),
    JourneyBoard(8, _FOOD, "strawberry"),
    JourneyBoard(9, _FOOD, "carrot"),
    JourneyBoard(10, _FOOD, "pizza"),
    JourneyBoard(10, _FOOD, "watermelon", "buddy"),
    JourneyBoard(11, _FOOD, "doughnut"),
    JourneyBoard(6, BUILT_IN + "sums-10", "cherries"),
    JourneyBoard(12, _FOOD, "ice cream"),
    JourneyBoard(12, _FOOD, "cake", "beginner"),
    JourneyBoard(12, _SEA, "crab"),
    JourneyBoard(13, _SEA, "octopus"),
    JourneyBoard(14, _SEA, "dolphin"),
    JourneyBoard(14, _SEA, "whale", "buddy"),
    JourneyBoard(12, PLAYING_CARDS.id, "dinosaur egg"),
    JourneyBoard(15, _SEA, "stegosaurus"),
    JourneyBoard(16, _SEA, "triceratops"),
    JourneyBoard(18, _SEA, "tyrannosaurus", "casual"),
    JourneyBoard(18, _SPACE, "tractor"),
    JourneyBoard(8, BUILT_IN + "clocks", "train"),
    JourneyBoard(20, _SPACE, "fire engine"),
    JourneyBoard(20, _SPACE, "helicopter", "buddy"),
    JourneyBoard(8, BUILT_IN + "fractions", "Saturn"),
    JourneyBoard(22, _SPACE, "flying saucer"),
    JourneyBoard(24, _SPACE, "robot", "casual"),
    JourneyBoard(26, _SPACE, "astronaut"),
)
NUMBERS = range(1, len(BOARDS) + 1)


def board(number: int) -> JourneyBoard:
    return BOARDS[number - 1]


def options_for(number: int) -> Options:
    return Options(board(number).pairs, board(number).deck, journey=number)


def furthest_open(stars: Mapping[int, int]) -> int:
    """Return the last board that may be played, given the stars of the finished ones."""
    return min(max(stars, default=0) + 1, NUMBERS[-1])
