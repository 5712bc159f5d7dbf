"""Mixes clips of sound into one stream of 16-bit mono samples."""

import wave
from array import array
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
    position: int = 0


class Mixer:
    def __init__(self) -> None:
        self._voices: list[_Voice] = []

    @property
    def is_playing(self) -> bool:
        return bool(self._voices)

    def play(self, clip: "array[int]", volume: float) -> None:
        """Start `clip` over those that are playing. Past MAX_VOICES, the oldest one stops."""
        self._voices = [*self._voices, _Voice(clip, volume)][-MAX_VOICES:]

    def read(self, count: int) -> "array[int]":
        """Take the next `count` samples, which are silence where nothing plays."""
        sums = [0.0] * count
        for voice in self._voices:
            for index, sample in enumerate(voice.clip[voice.position : voice.position + count]):
                sums[index] += sample * voice.volume
            voice.position += count
        self._voices = [voice for voice in self._voices if voice.position < len(voice.clip)]
        return array("h", [max(_LOWEST, min(_HIGHEST, round(total))) for total in sums])
