"""The built-in deck of sounds, which `assets/sounds/synthesise_cards.py` makes."""

from suite.base.messages import Message
from suite.decks.pairs import BUILT_IN, BUILT_IN_SOUND, SPEAKER, Face, MemoryDeck

# Deal numbers depend on this order. The names are messages, to be translated.
_NAMES = (
    *(
        Message("bell"),
        Message("birdsong"),
        Message("drum"),
        #: The sound of a car's horn.
        Message("horn"),
    ),
    *(
        Message("knocking"),
        Message("laser"),
        Message("siren"),
        #: The sound of a metal coil.
        Message("spring"),
    ),
    *(Message("telephone"), Message("water drops"), Message("whistle"), Message("wind")),
)
_FACES = [
    Face(name.template, SPEAKER, BUILT_IN_SOUND + name.template.replace(" ", "-"))
    for name in _NAMES
]
SOUNDS = MemoryDeck.of(
    BUILT_IN + "sounds", Message("Sounds").template, zip(_FACES, _FACES, strict=True)
)
BUILT_IN_SOUNDS = frozenset(face.sound for face in _FACES)
