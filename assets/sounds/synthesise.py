"""Write the sound effects beside this script, as 16-bit mono WAV files."""

import math
import random
import struct
import wave
from pathlib import Path

RATE = 44_100
PEAK = 10 ** (-9 / 20)  # -9 dBFS leaves headroom for effects that overlap.

# One key for every effect, so that any two sound well together.
E4, G4, C5, E5, G5, C6 = 329.63, 392.00, 523.25, 659.26, 783.99, 1046.50

# (frequency ratio, level); the fourth harmonic gives the colour of a wooden bar.
Timbre = tuple[tuple[int, float], ...]
BRIGHT: Timbre = ((1, 1.0), (2, 0.22), (4, 0.08))
MELLOW: Timbre = ((1, 1.0), (2, 0.08))


def ramp(position: float) -> float:
    """Rise smoothly from 0 to 1, since a sudden edge is heard as a click."""
    return 0.5 - 0.5 * math.cos(math.pi * min(position, 1.0))


def chime(notes: list[tuple[float, float]], decay: float, timbre: Timbre) -> list[float]:
    """Strike each (start in seconds, pitch in hertz) and let it ring out."""
    length = max(start for start, _ in notes) + 5 * decay
    samples = [0.0] * round(length * RATE)
    for start, pitch in notes:
        first = round(start * RATE)
        for index in range(first, len(samples)):
            time = (index - first) / RATE
            # Higher partials die sooner, as they do on a real instrument.
            samples[index] += ramp(time / 0.008) * sum(
                level * math.exp(-time * ratio / decay) * math.sin(math.tau * pitch * ratio * time)
                for ratio, level in timbre
            )
    return samples


def flip() -> list[float]:
    """Brush a card through the air, then pat it onto the felt."""
    noise = random.Random(1)  # Seeded, so that every run writes the same file.
    samples = []
    rough = smooth = rumble = 0.0
    for index in range(round(0.13 * RATE)):
        time = index / RATE
        # Keep only the middle of the spectrum: paper has neither hiss nor rumble.
        rough += 0.3 * (noise.uniform(-1, 1) - rough)
        smooth += 0.3 * (rough - smooth)
        rumble += 0.07 * (smooth - rumble)
        brush = (smooth - rumble) * ramp(time / 0.035) * math.exp(-time / 0.025)
        landed = max(time - 0.05, 0.0)
        pat = ramp(landed / 0.003) * math.exp(-landed / 0.01) * math.sin(math.tau * 210 * landed)
        samples.append(brush + 0.1 * pat)
    return samples


def write(name: str, samples: list[float]) -> None:
    """Fade the tail to silence, scale to PEAK and save."""
    fade = len(samples) / 5
    faded = [sample * ramp((len(samples) - 1 - i) / fade) for i, sample in enumerate(samples)]
    gain = 32_767 * PEAK / max(map(abs, faded))
    with wave.open(str(Path(__file__).with_name(f"{name}.wav")), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"={len(faded)}h", *(round(s * gain) for s in faded)))


def main() -> None:
    """Write every effect."""
    write("flip", flip())
    write("match", chime([(0.0, G5), (0.09, C6)], 0.1, BRIGHT))
    write("run", chime([(0.0, E5), (0.08, G5), (0.16, C6), (0.24, 2 * E5)], 0.1, BRIGHT))
    write("end", chime([(0.0, G4), (0.2, C5)], 0.2, MELLOW))
    # A falling minor third is a friendly "uh-oh" rather than a reproach.
    write("miss", chime([(0.0, G4), (0.13, E4)], 0.06, MELLOW))
    run = [(0.0, C5), (0.11, E5), (0.22, G5), (0.33, C6)]
    chord = [(0.55, C5), (0.565, E5), (0.58, G5), (0.595, C6)]
    write("win", chime(run + chord, 0.22, BRIGHT))


if __name__ == "__main__":
    main()
