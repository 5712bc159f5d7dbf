"""Sounds made to order, and measuring them."""

import math
import wave
from array import array
from itertools import pairwise
from pathlib import Path

from suite.decks import sounds
from suite.decks.build_sounds import Sound
from suite.decks.pairs import SPEAKER, Face, MemoryDeck

# Each is half a second at 880 Hz between two half seconds of silence, quiet and in stereo.
BEEPS = Path(__file__).parent / "fixtures" / "sounds"


def tone(hertz, seconds, level=8000, rate=sounds.RATE):
    steps = range(round(seconds * rate))
    return array("h", [round(level * math.sin(math.tau * hertz * n / rate)) for n in steps])


def silence(seconds):
    return tone(0, seconds)


def write_wav(path, samples):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, sounds.RATE, 0, "NONE", ""))
        file.writeframes(samples.tobytes())
    return path


def pitch(samples, rate=sounds.RATE):
    """The frequency of a pure tone, from the usual distance between its rises."""
    half = max(samples) / 2
    rises = [n for n, (a, b) in enumerate(pairwise(samples)) if a < half <= b]
    gaps = sorted(after - before for before, after in pairwise(rises))
    usual = [gap for gap in gaps if abs(gap - gaps[len(gaps) // 2]) <= 1]
    return rate * len(usual) / sum(usual)


def sound_deck(seconds=0.5, **pitches):
    """A deck of twin tones by name, and its files."""
    made = {name: Sound.of(tone(hertz, seconds)) for name, hertz in pitches.items()}
    faces = [(Face(name, SPEAKER, sound.name),) * 2 for name, sound in made.items()]
    return MemoryDeck.of("", "Tones", faces), dict(made.values())


def places_of(cards, name):
    return [place for place, card in enumerate(cards) if card.text == name]
