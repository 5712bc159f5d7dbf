"""A card's sound as it is stored: a short mono WAV file, trimmed and of even loudness."""

import io
import logging
import math
import wave
from array import array
from collections.abc import Callable
from operator import mul
from typing import NamedTuple

from suite.base.messages import InputError
from suite.base.resources import ASSETS
from suite.decks.pairs import BUILT_IN_SOUND

RATE = 22_050  # Samples a second. It holds all of speech, in half the room of a CD's rate.
LOWEST_RATE = 5_000  # Of a reduced copy. Below it, words cannot be told apart.
MAX_SECONDS = 10  # Once its silence is trimmed.
MAX_FILE_SECONDS = 60
MAX_FILE_BYTES = 20 << 20
MAX_SOUNDS = 400  # In one deck.
MAX_STORED_BYTES = 500_000

_FULL_SCALE = 32_767
_LOUDNESS = 0.12 * _FULL_SCALE  # The root mean square that every sound is brought to.
_HIGHEST_PEAK = 0.9 * _FULL_SCALE
_SILENCE = 0.002 * _FULL_SCALE  # A sound that never gets louder is only a microphone's hiss.
_FRAME = RATE // 50  # Loudness is measured over this many samples at a time.
# Kept before and after, because a word can begin and end very softly.
_LEAD_IN, _TAIL = 3 * _FRAME, 6 * _FRAME
_FADE = RATE // 200  # A sudden edge is heard as a click.

_log = logging.getLogger(__name__)


class Clip(NamedTuple):
    """Mono sound, as 16-bit samples."""

    samples: "array[int]"
    rate: int = RATE

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate


def prepared(samples: "array[int]") -> bytes:
    """Trim samples at RATE, even their loudness, and return the file to store.

    Raises InputError if they are silent or too long.
    """
    frames = (samples[start : start + _FRAME] for start in range(0, len(samples), _FRAME))
    levels = list(map(_level, frames))
    if max(levels, default=0) < _SILENCE:
        raise InputError("the sound is silent")
    threshold = _audible_level(levels)
    audible = [index for index, level in enumerate(levels) if level >= threshold]
    start, end = audible[0] * _FRAME, min((audible[-1] + 1) * _FRAME, len(samples))
    if end - start > MAX_SECONDS * RATE:
        raise too_long()
    kept = samples[max(0, start - _LEAD_IN) : end + _TAIL]

    offset = sum(kept) / len(kept)  # A cheap microphone's samples are not centred on zero.
    peak = max(max(kept) - offset, offset - min(kept))
    loudness = math.sqrt(sum(levels[index] ** 2 for index in audible) / len(audible))
    gain = min(_LOUDNESS / loudness, _HIGHEST_PEAK / peak)
    evened = array("h", [round((sample - offset) * gain) for sample in kept])
    tail = min(_TAIL, len(samples) - end)
    _fade(evened, _FADE, max(_FADE, tail))
    return _wav(evened.tobytes(), sample_bytes=2, rate=RATE)


def too_long() -> InputError:
    return InputError("the sound is too long: the limit is {limit} seconds", limit=MAX_SECONDS)


def read(data: bytes) -> Clip:
    """Read a stored sound, or a reduced copy. Raises ValueError for anything else."""
    try:
        with wave.open(io.BytesIO(data)) as file:
            channels, sample_bytes, rate, count, *_ = file.getparams()
            frames = file.readframes(count)
    except (wave.Error, EOFError, RuntimeError) as error:  # The last is for a bad chunk size.
        raise ValueError(f"a sound is damaged: {error!r}") from None
    if channels != 1 or sample_bytes not in (1, 2) or not LOWEST_RATE <= rate <= RATE:
        raise ValueError("a sound is not in the stored format")
    is_whole = len(frames) == count * sample_bytes
    if not is_whole or not 0 < count <= (MAX_SECONDS + 1) * rate:
        raise ValueError("a sound is empty, cut short or too long")
    if sample_bytes == 1:  # These are unsigned.
        return Clip(array("h", [(sample - 128) << 8 for sample in frames]), rate)
    return Clip(array("h", frames), rate)


def is_playable(data: bytes) -> bool:
    try:
        read(data)
    except ValueError as error:
        if data:  # A missing one may still be on its way.
            _log.warning("A card's sound cannot be played: %s", error)
        return False
    return True


def load(name: str, load_file: Callable[[str], bytes]) -> bytes:
    """Return the file of a card's sound, or nothing if it is missing or damaged."""
    if name.startswith(BUILT_IN_SOUND):
        # Looked up in the folder's listing, so that a name can never be a path.
        wanted = name.removeprefix(BUILT_IN_SOUND)
        files = (ASSETS / "sounds" / "cards").iterdir()
        return next((file.read_bytes() for file in files if file.stem == wanted), b"")
    data = load_file(name)
    return data if is_playable(data) else b""


def reduced(data: bytes, most_bytes: int) -> bytes:
    """Return a coarser copy that fits in `most_bytes`, or nothing if the sound is damaged.

    It has 8-bit samples, at a lower rate if need be. If that is not enough, its end is cut off.
    """
    if not is_playable(data):
        return b""
    clip = read(data)
    room = max(1, most_bytes - len(_wav(b"", 1, RATE)))
    rate = max(LOWEST_RATE, min(clip.rate, int(room / clip.seconds)))
    count = int(clip.seconds * rate)
    if count > room:
        _log.warning("Only the first %.1f seconds of a sound fit in its share", room / rate)
    step = clip.rate / rate
    # Averaging each span keeps most of what is too high for the new rate from turning into noise.
    spans = (clip.samples[int(n * step) : int((n + 1) * step)] for n in range(min(count, room)))
    coarse = bytes(min(255, round(sum(span) / len(span) / 256) + 128) for span in spans)
    return _wav(coarse, sample_bytes=1, rate=rate)


def _level(frame: "array[int]") -> float:
    """Return the root mean square of a frame, about its own mean."""
    mean = sum(frame) / len(frame)
    return math.sqrt(max(0, sum(map(mul, frame, frame)) / len(frame) - mean**2))


def _audible_level(levels: list[float]) -> float:
    """Return the level that parts sound from silence: above the room's noise, below the sound."""
    loudest = max(levels)
    noise = sorted(levels)[len(levels) // 10]
    return min(max(2 * noise, loudest / 50), loudest / 8)


def _fade(samples: "array[int]", fade_in: int, fade_out: int) -> None:
    """Fade the first and the last so many samples, in place."""
    for index in range(min(fade_in, len(samples))):
        samples[index] = samples[index] * index // fade_in
    for index in range(min(fade_out, len(samples))):
        samples[-1 - index] = samples[-1 - index] * index // fade_out


def _wav(frames: bytes, sample_bytes: int, rate: int) -> bytes:
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(sample_bytes)
        file.setframerate(rate)
        file.writeframes(frames)
    return data.getvalue()
