"""Trimming and evening sounds, making decks of them, and carrying them in a deck file."""

import json
import random
import zipfile
from array import array

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from suite.base.messages import InputError
from suite.decks import folders, sharing, sounds
from suite.decks.build import build
from suite.decks.build_sounds import Sound
from suite.decks.naming import sound_seconds
from suite.decks.pairs import SPEAKER, Face, MemoryDeck
from suite.decks.picture_words import with_words
from suite.decks.sound_deck import SOUNDS
from suite.decks.sources import Source
from tests.sound_files import BEEPS, pitch, silence, sound_deck, tone, write_wav

SHORT = Sound.of(tone(440, 0.05)).data


def decode_wav(data):
    try:
        return sounds.read(data).samples
    except ValueError:
        raise InputError("it is damaged") from None


def built(faces, files=()):
    source = Source(MemoryDeck.of("", "Zoo", faces), files=dict(files))
    return build(source, rasterise=lambda drawing: b"", decode=decode_wav)


def reopened(tmp_path, data):
    (path := tmp_path / "deck.carddeck").write_bytes(data)
    return sharing.unpack(path)


@pytest.mark.parametrize(
    ("level", "noise", "offset"), [(600, 0, 0), (30_000, 0, 0), (4000, 300, 900)]
)
def test_silence_is_trimmed_and_loudness_evened(level, noise, offset):
    hiss = random.Random(1)
    clean = silence(1) + tone(440, 0.5, level) + silence(2)
    sound = Sound.of(array("h", [s + offset + hiss.randint(-noise, noise) for s in clean]))
    clip = sounds.read(sound.data)
    assert clip.seconds == pytest.approx(0.68, abs=0.03)
    assert sound_seconds(sound.name) == pytest.approx(clip.seconds, abs=0.001)
    assert max(clip.samples) == pytest.approx(5560, rel=0.1)
    assert min(clip.samples) == pytest.approx(-5560, rel=0.1)


def test_a_pause_inside_a_sound_stays_and_a_click_is_not_clipped():
    samples = tone(440, 0.3, 500) + silence(1) + tone(440, 0.3, 500)
    samples[3000] = 30_000
    clip = sounds.read(Sound.of(samples).data)
    assert clip.seconds == pytest.approx(1.6)
    assert max(clip.samples) < 30_000


@pytest.mark.parametrize(
    ("samples", "cause"),
    [
        (array("h"), "silent"),
        (tone(440, 1, 20), "silent"),
        (tone(440, 10.1), "limit is 10 seconds"),
    ],
)
def test_a_silent_or_long_sound_is_refused(samples, cause):
    with pytest.raises(InputError, match=cause):
        Sound.of(samples)


def test_the_longest_sound_can_be_stored():
    sound = Sound.of(silence(2) + tone(440, 10) + silence(2))
    assert sounds.is_playable(sound.data)
    assert len(sound.data) <= sounds.MAX_STORED_BYTES


@given(st.integers(0, 43), st.integers(0, 255), st.integers(0, len(SHORT)))
def test_a_damaged_stored_sound_is_refused_or_can_still_be_reduced(place, byte, length):
    damaged = bytearray(SHORT)
    damaged[place] = byte
    for data in (bytes(damaged), SHORT[:length]):
        assert sounds.is_playable(data) == sounds.is_playable(sounds.reduced(data, 600))


@pytest.mark.parametrize(("most_bytes", "seconds"), [(48_000, 2), (12_000, 2), (5044, 1)])
def test_a_reduced_copy_fits_and_keeps_its_pitch(most_bytes, seconds):
    copy = sounds.reduced(Sound.of(tone(440, 2)).data, most_bytes)
    clip = sounds.read(copy)
    assert len(copy) <= most_bytes
    assert (clip.seconds, pitch(*clip)) == pytest.approx((seconds, 440), rel=0.02)


def test_a_folder_pairs_each_sound_with_its_picture_and_skips_a_damaged_one(tmp_path):
    write_wav(tmp_path / "Cat.wav", tone(440, 0.2))
    write_wav(tmp_path / "wind.wav", tone(660, 0.2))
    (tmp_path / "owl.mp3").write_bytes(b"not a sound")
    Image.new("RGB", (9, 9), "red").save(tmp_path / "cat.jpg")
    Image.new("RGB", (9, 9), "blue").save(tmp_path / "sea.png")
    deck, files, notes = built(folders.pairs_in(tmp_path))
    kinds = [[(card.text, bool(card.sound), card.side) for card in pair] for pair in deck.pairs]
    assert kinds == [
        [("Cat", True, 1), ("cat", False, 2)],
        [("wind", True, 0), ("wind", True, 0)],
        [("sea", False, 0), ("sea", False, 0)],
    ]
    assert (len(files), set(files)) == (4, deck.files)
    assert list(map(str, notes)) == ["owl.mp3 was skipped: it is damaged"]


def test_a_word_outlives_its_damaged_sound_and_a_bare_sound_is_named():
    faces = [(Face("owl", sound="owl.mp3"), Face("Eule")), (Face(sound="cat.wav"), Face("Katze"))]
    deck, _, notes = built(faces, {"owl.mp3": b"", "cat.wav": SHORT})
    (owl, _), (cat, _) = deck.faces
    assert (owl, cat[:2]) == (Face("owl"), ("cat", SPEAKER))
    assert len(notes) == 1


def test_the_limits_on_size_and_number(tmp_path, monkeypatch):
    monkeypatch.setattr(sounds, "MAX_SOUNDS", 2)
    monkeypatch.setattr(folders, "MAX_SOUNDS", 2)
    files = {"a.wav": SHORT, "b.wav": bytes(sounds.MAX_FILE_BYTES + 1), "c.wav": SHORT}
    deck, _, notes = built([(Face(name, sound=name), Face(name.upper())) for name in files], files)
    assert [bool(front.sound) for front, _ in deck.pairs] == [True, False, False]
    assert list(map(str, notes)) == [
        "only the first 2 sounds were read",
        "b.wav was skipped: the sound's file is too large: the limit is 20 MiB",
    ]
    for name in files:
        (tmp_path / name).touch()
    with pytest.raises(InputError, match="too many sounds: the limit is 2"):
        folders.pairs_in(tmp_path)


def test_a_deck_file_is_format_2_only_with_sound(tmp_path):
    tones, files = sound_deck(low=300, high=900)
    words = MemoryDeck.of("", "Words", [(Face(word), Face(word)) for word in "ab"])
    for deck, version in ((tones, 2), (SOUNDS, 2), (words, 1)):
        again = reopened(tmp_path, sharing.pack(deck, files.get))
        assert again.deck.pairs == deck.pairs
        assert again.pictures == {name: files[name] for name in deck.files}
        with zipfile.ZipFile(tmp_path / "deck.carddeck") as archive:
            assert json.loads(archive.read("deck.json"))["version"] == version


def test_format_2_opens():
    deck, files, notes = sharing.unpack(BEEPS.parent / "format-2.carddeck")
    (low, word), (spoken, sun), (bell, _) = deck.pairs
    assert (low.text, low.picture, word.text, word.sound) == ("low", SPEAKER, "tief", "")
    assert (spoken.text, spoken.picture, sun.picture) == ("high", "", "motif:sun")
    heard = [pitch(*sounds.read(files[card.sound])) for card in (low, spoken)]
    assert heard == pytest.approx([300, 900], rel=0.02)
    assert (bell.sound, notes) == ("sound:bell", [])


def test_a_damaged_sound_in_a_deck_file_leaves_its_name_as_a_word(tmp_path):
    deck, files = sound_deck(low=300, high=900)
    data = bytearray(sharing.pack(deck, files.get))
    data[data.index(deck.pairs[0][0].sound.encode()) + 100] ^= 0xFF
    again = reopened(tmp_path, data)
    assert again.deck.faces == [(Face("low"), Face("low")), deck.faces[1]]
    assert list(map(str, again.notes)) == ['the sound of "low" is damaged, and was skipped']


def test_the_built_in_deck_has_twelve_sounds_within_their_stated_length():
    dealt = SOUNDS.select(24, seed=1)
    files = {card.sound: sounds.load(card.sound, None) for card, _ in dealt}
    assert len(set(files.values())) == 12
    for name, data in files.items():
        assert 0.7 < sounds.read(data).seconds <= sound_seconds(name)
    assert sounds.load("sound:../flip", None) == b""


def test_the_built_in_sounds_can_be_paired_with_their_words():
    sound, word = with_words(SOUNDS, "de", lambda name, language: f"{language} {name}").faces[0]
    assert (sound.sound, word) == ("sound:bell", Face("de bell"))
