"""Write the built-in deck's twelve sounds into `cards/`. Run it with the suite installed.

They differ in pitch, rhythm and colour at once, so that nobody needs a musical ear.
"""

import math
import random
from array import array
from collections.abc import Callable, Iterable
from itertools import accumulate
from pathlib import Path

from suite.decks.naming import BUILT_IN_SOUND_SECONDS
from suite.decks.sounds import RATE, prepared

TIMES = [index / RATE for index in range(round(BUILT_IN_SOUND_SECONDS * RATE))]

Curve = Callable[[float], float]  # A value at each time, in seconds.
Wave = list[float]


def tone(pitch: Curve, level: Curve, harmonics: Iterable[float] = (1,)) -> Wave:
    """Sound a note whose pitch in hertz and level follow curves."""
    weights = list(enumerate(harmonics, 1))
    phases = accumulate(math.tau * pitch(time) / RATE for time in TIMES)
    return [
        level(time) * sum(weight * math.sin(number * phase) for number, weight in weights)
        for time, phase in zip(TIMES, phases, strict=True)
    ]


def noise(pitch: Curve, level: Curve, damping: float) -> Wave:
    """Filter noise around a pitch. With less damping, the band is narrower."""
    source = random.Random(1)  # Seeded, so that every run writes the same file.
    low = band = 0.0
    samples = []
    for time in TIMES:
        tuning = 2 * math.sin(math.pi * pitch(time) / RATE)
        low += tuning * band
        band += tuning * (source.uniform(-1, 1) - low - damping * band)
        samples.append(band * level(time))
    return samples


def mixed(*waves: Wave) -> Wave:
    return [sum(samples) for samples in zip(*waves, strict=True)]


def steady(value: float) -> Curve:
    return lambda time: value


def since(starts: Iterable[float], time: float) -> float:
    """Return the time since the latest of `starts`, the first of which is 0."""
    return min(time - start for start in starts if start <= time)


def struck(decay: float, starts: Iterable[float] = (0,), level: float = 1) -> Curve:
    """Return a level that leaps at each start, and dies away."""

    def curve(time: float) -> float:
        age = since(starts, time)
        return level * min(1, age / 0.002) * math.exp(-age / decay)

    return curve


def held(*spans: tuple[float, float], edge: float = 0.02) -> Curve:
    """Return a level that is on through each span, with soft edges."""
    return lambda time: max(
        max(0, min(1, (time - start) / edge, (end - time) / edge)) for start, end in spans
    )


def bell() -> Wave:
    partials = (660, 1, 0.4), (1320, 0.5, 0.3), (1584, 0.5, 0.25), (2772, 0.3, 0.15)
    return mixed(*(tone(steady(hz), struck(decay, level=level)) for hz, level, decay in partials))


def birdsong() -> Wave:
    starts = 0, 0.13, 0.26, 0.55, 0.68, 0.81
    chirps = held(*((start, start + 0.09) for start in starts))
    return tone(lambda time: 2800 + 1900 * math.sin(since(starts, time) * 25), chirps)


def drum() -> Wave:
    starts = 0, 0.45

    def pitch(time: float) -> float:
        return 95 + 110 * math.exp(-since(starts, time) / 0.04)

    # Its harmonics carry it on a phone's speaker, which has no bass.
    skin = tone(pitch, struck(0.13, starts), (1, 0.6, 0.4, 0.2))
    return mixed(skin, noise(steady(1800), struck(0.05, starts, 0.7), 1))


def horn() -> Wave:
    brassy = [1 / number**0.7 for number in range(1, 11)]
    honks = held((0, 0.22), (0.32, 0.9))
    return mixed(tone(steady(277), honks, brassy), tone(steady(349), honks, brassy))


def knocking() -> Wave:
    starts = 0, 0.16, 0.32, 0.48, 0.64
    wood = (430, 0.022), (710, 0.016), (1150, 0.01)
    return mixed(*(tone(steady(hz), struck(decay, starts)) for hz, decay in wood))


def laser() -> Wave:
    starts = 0, 0.3, 0.6

    def pitch(time: float) -> float:
        return 250 + 2900 * math.exp(-since(starts, time) / 0.06)

    return tone(pitch, held(*((start, start + 0.22) for start in starts)), (1, 0, 0.3))


def siren() -> Wave:
    return tone(lambda time: 590 if time % 0.5 < 0.25 else 440, held((0, 1)), (1, 0, 0.4, 0, 0.2))


def spring() -> Wave:
    def pitch(time: float) -> float:
        return (150 + 220 * time) * (1 + 0.35 * math.exp(-time / 0.6) * math.sin(time * 85))

    return tone(pitch, struck(0.35), (1, 0.7, 0.5, 0.3))


def telephone() -> Wave:
    rings = held((0, 0.38), (0.56, 0.94), edge=0.005)
    return tone(lambda time: 1300 if time % 0.05 < 0.025 else 1700, rings, (1, 0, 0.2))


def water_drops() -> Wave:
    drops = {0.0: 600, 0.37: 900, 0.56: 500, 0.82: 760}  # Each one's start and pitch.

    def pitch(time: float) -> float:
        start = max(start for start in drops if start <= time)
        return drops[start] * (1 + 16 * min(time - start, 0.12))

    return tone(pitch, struck(0.03, list(drops)))


def whistle() -> Wave:
    return tone(lambda time: 800 * 3**time, held((0, 0.97), edge=0.05))


def wind() -> Wave:
    def gust(time: float) -> float:
        return math.sin(math.pi * time)

    return noise(lambda time: 350 + 750 * gust(time) ** 2, gust, 0.35)


def write(name: str, wave: Wave) -> None:
    """Fade the end, and store the sound as a deck's own would be, at the same loudness."""
    fade = held((-1, BUILT_IN_SOUND_SECONDS), edge=0.08)
    gain = 30_000 / max(map(abs, wave))
    samples = (round(sample * fade(time) * gain) for time, sample in zip(TIMES, wave, strict=True))
    folder = Path(__file__).with_name("cards")
    folder.mkdir(exist_ok=True)
    (folder / f"{name}.wav").write_bytes(prepared(array("h", samples)))


def main() -> None:
    percussive = bell, drum, knocking, spring, water_drops
    for make in (*percussive, birdsong, horn, laser, siren, telephone, whistle, wind):
        write(make.__name__.replace("_", "-"), make())


if __name__ == "__main__":
    main()
