"""The built-in decks of drawings, besides Pictures. Deal numbers depend on the order of each."""

from suite.base.messages import Message
from suite.decks.pairs import BUILT_IN, MOTIF, Face, MemoryDeck


def drawing_of(name: str) -> str:
    """Return the name in `assets/motifs` of the drawing with this English name."""
    return name.lower().replace(" ", "-")


def _deck(key: str, title: Message, *names: Message) -> MemoryDeck:
    faces = (Face(name.template, MOTIF + drawing_of(name.template)) for name in names)
    return MemoryDeck.of(BUILT_IN + key, title.template, ((face, face) for face in faces))


ANIMALS = _deck(
    "animals",
    Message("Animals"),
    #: The animal.
    Message("bat"),
    Message("bear"),
    Message("camel"),
    Message("cow"),
    Message("crocodile"),
    Message("deer"),
    Message("dog"),
    Message("flamingo"),
    Message("fox"),
    Message("giraffe"),
    Message("hedgehog"),
    Message("hen"),
    Message("horse"),
    Message("kangaroo"),
    Message("lion"),
    Message("monkey"),
    #: The animal.
    Message("mouse"),
    Message("panda"),
    Message("penguin"),
    Message("pig"),
    Message("rabbit"),
    Message("rhino"),
    Message("sheep"),
    Message("snake"),
    Message("squirrel"),
    Message("zebra"),
)
DINOSAURS_AND_SEA = _deck(
    "dinosaurs-and-sea",
    Message("Dinosaurs and the sea"),
    Message("tyrannosaurus"),
    Message("triceratops"),
    Message("stegosaurus"),
    Message("brachiosaurus"),
    Message("pterodactyl"),
    Message("ankylosaurus"),
    Message("spinosaurus"),
    Message("dinosaur egg"),
    Message("footprint"),
    Message("bone"),
    Message("volcano"),
    Message("whale"),
    Message("shark"),
    Message("dolphin"),
    Message("octopus"),
    Message("crab"),
    Message("seahorse"),
    Message("starfish"),
    Message("jellyfish"),
    Message("turtle"),
    #: The animal.
    Message("seal"),
    Message("lobster"),
    Message("seashell"),
    Message("pufferfish"),
    Message("anchor"),
    Message("lighthouse"),
)
VEHICLES_AND_SPACE = _deck(
    "vehicles-and-space",
    Message("Things that go, and space"),
    Message("aeroplane"),
    Message("ambulance"),
    Message("bicycle"),
    Message("bus"),
    #: The machine.
    Message("crane"),
    Message("digger"),
    Message("fire engine"),
    Message("helicopter"),
    Message("hot-air balloon"),
    Message("motorbike"),
    Message("scooter"),
    Message("ship"),
    Message("skateboard"),
    Message("submarine"),
    Message("tractor"),
    Message("train"),
    Message("cable car"),
    Message("alien"),
    Message("astronaut"),
    Message("comet"),
    Message("Earth"),
    Message("flying saucer"),
    Message("robot"),
    Message("satellite"),
    Message("Saturn"),
    Message("telescope"),
)
FOOD = _deck(
    "food",
    Message("Food"),
    Message("banana"),
    Message("bread"),
    Message("broccoli"),
    Message("burger"),
    Message("cake"),
    Message("carrot"),
    Message("cheese"),
    Message("cherries"),
    Message("chocolate"),
    Message("corn"),
    Message("croissant"),
    Message("doughnut"),
    Message("egg"),
    Message("grapes"),
    Message("ice cream"),
    Message("lemon"),
    Message("lollipop"),
    Message("milk"),
    Message("pear"),
    Message("peas"),
    Message("pineapple"),
    Message("pizza"),
    Message("pretzel"),
    Message("soup"),
    Message("strawberry"),
    Message("watermelon"),
)
PICTURE_DECKS = ANIMALS, DINOSAURS_AND_SEA, VEHICLES_AND_SPACE, FOOD
