"""Mixes clips of sound into one stream of 16-bit mono samples."""

import wave
from array import array
from collections.abc import Sequence
from dataclasses import dataclass

SAMPLE_RATE = 44_100
SAMPLE_BYTES = 2
MAX_VOICES = 8
_LOWEST, _HIGHEST = -32_768, 32_767


def read_clip(path: str) -> "array[int]":
    """Read the samples of a WAV file. Raises ValueError unless it has the mixer's format."""
    with wave.open(path) as file:
        found = file.getnchannels(), file.getsampwidth(), file.getframerate()
        if found != (1, SAMPLE_BYTES, SAMPLE_RATE):
            raise ValueError(f"{path} is not 16-bit mono sound at {SAMPLE_RATE} Hz")
        return array("h", file.readframes(file.getnframes()))


@dataclass
class _Voice:
    clip: "array[int]"
    volume: float
    rate: int = SAMPLE_RATE
    is_card: bool = False
    position: int = 0  # In the mixer's samples, and not the clip's.

    @property
    def has_ended(self) -> bool:
        return self.position * self.rate >= len(self.clip) * SAMPLE_RATE

    def take(self, count: int) -> Sequence[float]:
        """Return up to `count` more samples, at the mixer's rate."""
        start = self.position
        self.position += count
        if self.rate == SAMPLE_RATE:
            return self.clip[start : self.position]
        samples = []
        for position in range(start, self.position):
            index, rest = divmod(position * self.rate, SAMPLE_RATE)
            if index + 1 >= len(self.clip):
                break
            before, after = self.clip[index], self.clip[index + 1]
            samples.append(before + (after - before) * rest / SAMPLE_RATE)
        return samples


class Mixer:
    def __init__(self) -> None:
        self._voices: list[_Voice] = []

    @property
    def is_playing(self) -> bool:
        return bool(self._voices)

    def play(self, clip: "array[int]", volume: float) -> None:
        """Start `clip` over those that are playing. Past MAX_VOICES, the oldest one stops."""
        self._voices = [*self._voices, _Voice(clip, volume)][-MAX_VOICES:]

    def play_card(self, clip: "array[int]", rate: int, volume: float) -> None:
        """Start a card's sound in place of any other card's, as two at once are hard to follow."""
        self.stop_card()
        self._voices = [*self._voices, _Voice(clip, volume, rate, is_card=True)][-MAX_VOICES:]

    def stop_card(self) -> None:
        self._voices = [voice for voice in self._voices if not voice.is_card]

    def read(self, count: int) -> "array[int]":
        """Take the next `count` samples, which are silence where nothing plays."""
        sums = [0.0] * count
        for voice in self._voices:
            for index, sample in enumerate(voice.take(count)):
                sums[index] += sample * voice.volume
        self._voices = [voice for voice in self._voices if not voice.has_ended]
        return array("h", [max(_LOWEST, min(_HIGHEST, round(total))) for total in sums])
