"""The sounds that may be stored or sent, at the ends of each limit."""

import io
import wave

import pytest

from suite.decks import sounds
from suite.decks.build_sounds import with_stored_sounds
from suite.decks.naming import sound_seconds
from suite.decks.pairs import SPEAKER, Face
from suite.decks.sounds import LOWEST_RATE, MAX_SECONDS, RATE
from tests.sound_files import silence, tone


def wav(samples=100, channels=1, sample_bytes=2, rate=RATE):
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((channels, sample_bytes, rate, 0, "NONE", ""))
        sound.writeframes(bytes(samples * channels * sample_bytes))
    return file.getvalue()


@pytest.mark.parametrize(
    ("within", "beyond"),
    [
        ({"samples": 1}, {"samples": 0}),
        ({"samples": (MAX_SECONDS + 1) * RATE}, {"samples": (MAX_SECONDS + 1) * RATE + 1}),
        ({"channels": 1}, {"channels": 2}),
        ({"sample_bytes": 1}, {"sample_bytes": 3}),
        ({"rate": LOWEST_RATE}, {"rate": LOWEST_RATE - 1}),
        ({"rate": RATE}, {"rate": RATE + 1}),
    ],
    ids=str,
)
def test_a_sound_is_read_up_to_each_limit_and_refused_beyond_it(within, beyond):
    assert len(sounds.read(wav(**within)).samples) == within.get("samples", 100)
    with pytest.raises(ValueError, match="a sound is"):
        sounds.read(wav(**beyond))


def test_a_card_without_a_sound_takes_no_time_to_hear():
    assert sound_seconds("") == 0


@pytest.mark.parametrize(("before", "after"), [(1, 1), (0, 1), (1, 0)])
def test_a_little_of_the_silence_on_each_side_is_kept(before, after):
    stored = sounds.prepared(silence(before) + tone(500, 0.2) + silence(after))
    seconds = len(sounds.read(stored).samples) / RATE
    assert seconds == pytest.approx(0.06 * before + 0.2 + 0.12 * after, abs=0.005)


@pytest.mark.parametrize("picture", ["0.png", "zebra.png", ""])
def test_a_card_whose_sound_was_not_read_stays_if_it_has_a_word_or_a_picture(picture):
    shown, meaning = Face("zebra", picture), Face("Zebra")
    rows = [(shown._replace(sound="a.mp3"), meaning), (Face("", SPEAKER, sound="b.mp3"), meaning)]
    assert with_stored_sounds(rows, {}) == [(shown, meaning)]
