"""Shared files, and the dealing of decks whose pairs share a face."""

import json
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from suite.base.messages import InputError
from suite.decks import sharing, sources
from suite.decks.build import build
from suite.decks.generated import generated
from suite.decks.pairs import Face, MemoryDeck, looks
from suite.decks.reading import Choices
from suite.games.memory.deal import Deal
from tests.zips import zipped

FIXTURES = Path(__file__).parent.parent / "fixtures"


@pytest.fixture
def photos(tmp_path):
    (folder := tmp_path / "Holiday").mkdir()
    for name in ("red.png", "green.JPG", "blue.webp"):
        Image.new("RGB", (40, 30), name.partition(".")[0]).save(folder / name)
    return folder


def built(path):
    return build(sources.from_path(path, Choices()), rasterise=lambda drawing: b"")


@pytest.fixture
def shared(photos, tmp_path):
    (words := photos / "Farben.txt").write_text("red.png,rot\nblue.webp,blau\nsky,blau\nup,oben")
    deck, pictures, _ = built(words)
    (path := tmp_path / "a.carddeck").write_bytes(sharing.pack(deck, pictures.get))
    return deck, pictures, path


def test_a_shared_deck_deals_the_same_board(shared):
    deck, pictures, path = shared
    theirs = sharing.unpack(path)
    assert theirs[:2] == (deck, pictures)
    assert Deal.shuffle(theirs.deck, 3, 77) == Deal.shuffle(deck, 3, 77)


def test_a_deck_file_of_version_1_opens_whole():
    deck, pictures, _ = sharing.unpack(FIXTURES / "format-1.carddeck")
    assert (deck.name, deck.languages, len(pictures)) == ("Farben", ("en", "de"), 1)
    assert [(a.text, b.text) for a, b in deck.pairs] == [
        ("red", "rot"),
        ("sun", "Sonne"),
        ("up", "oben"),
    ]
    assert [card.picture for card in deck.cards if card.picture] == [*pictures, "motif:sun"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 3}, "newer version"),
        ({"pairs": [[{"text": 1}, {}]]}, "damaged"),
        ({"pairs": [[{"text": "a", "picture": "motif:../icon"}, {"text": "b"}]] * 2}, "damaged"),
        ({"pairs": [[{"text": "a", "picture": "../deck.json"}, {"text": "b"}]] * 2}, "damaged"),
        ({"pairs": [[{"text": "a"}, {"text": "b"}]] * 20_001}, "20000 pairs"),
        ({"languages": ["de,", "<b>"]}, "damaged"),
        ({"name": " " * (21 << 20)}, "too large"),
    ],
    ids=range(7),
)
def test_a_bad_deck_file_is_refused(shared, change, cause):
    *_, path = shared
    with zipfile.ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    files["deck.json"] = json.dumps(json.loads(files["deck.json"]) | change)
    path.write_bytes(zipped(files | {"pictures/../deck.json": "no picture"}))
    with pytest.raises(InputError, match=cause):
        sharing.unpack(path)


def test_a_deck_file_shared_with_over_long_names_opens_and_deals_the_same_board(shared):
    deck, _, path = shared
    with zipfile.ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    manifest = json.loads(files["deck.json"]) | {"name": "d" * 41}
    manifest["pairs"][0][0]["text"] = "n" * 301
    path.write_bytes(zipped(files | {"deck.json": json.dumps(manifest)}))
    theirs, _, notes = sharing.unpack(path)
    assert (theirs.name, theirs.pairs[0][0].text) == ("d" * 39 + "…", "n" * 254 + "…")
    assert ["shortened" in str(note) for note in notes] == [True, True]
    assert list(map(looks, theirs.select(3, 77))) == list(map(looks, deck.select(3, 77)))


def test_a_deck_stored_with_an_over_long_name_is_shared_within_the_limit(shared):
    deck, pictures, path = shared
    (front, back), *rest = deck.faces
    stored = MemoryDeck.of("", "Old", [(front._replace(text="n" * 301), back), *rest])
    path.write_bytes(sharing.pack(stored, pictures.get))
    theirs, _, notes = sharing.unpack(path)
    assert (len(theirs.pairs[0][0].text), theirs.faces[1:], notes) == (255, rest, [])


def test_a_folders_long_name_is_shortened_with_a_note(photos):
    deck, _, notes = built(photos.rename(photos.with_name("n" * 60)))
    assert deck.name == "n" * 39 + "…"
    assert str(notes[-1]) == "the deck's name was shortened to 40 characters"


def test_a_deck_file_with_any_byte_spoilt_opens_unchanged_or_is_refused(shared):
    deck, pictures, path = shared
    data, refused = path.read_bytes(), 0
    for place in range(0, len(data), 7):
        path.write_bytes(data[:place] + bytes([data[place] ^ 0x10]) + data[place + 1 :])
        try:
            assert sharing.unpack(path)[:2] == (deck, pictures)
        except InputError:
            refused += 1
    assert refused > 100


@given(st.lists(st.tuples(*[st.sampled_from("abcde")] * 2), min_size=2), st.integers(0, 99))
def test_pairs_that_share_a_face_are_never_dealt_together_yet_a_game_is_found(rows, seed):
    deck = MemoryDeck.of("", "", [(Face(a), Face(b)) for a, b in rows])
    shown = [look for pair in deck.select(26, seed) for look in looks(pair)]
    assert len(shown) == len(set(shown))
    possible = any(set(one).isdisjoint(other) for one in rows for other in rows)
    assert (len(deck.select(26, seed)) > 1) == deck.is_playable == possible


def test_the_generated_decks_are_right_and_keep_their_deals():
    ten, twenty, times, letters, dots, *_ = generated()
    for deck in (ten, twenty, times):
        for question, answer in deck.pairs:
            a, sign, b = question.text.split()
            assert int(answer.text) == (int(a) + int(b) if sign == "+" else int(a) * int(b))
    assert [deck.size for deck in generated()] == [45, 190, 121, 26, 12, 48, 31]
    assert (letters.faces[1], dots.faces[2]) == (
        (Face("B"), Face("b")),
        (Face("3"), Face("3", "dots:3")),
    )
    assert [[card.text for card in Deal.shuffle(deck, 2, 1).cards] for deck in generated()[:5]] == [
        ["7 + 3", "10", "9", "1 + 8"],
        ["7 + 3", "10", "19", "6 + 13"],
        ["5 × 9", "45", "40", "8 × 5"],
        ["O", "o", "h", "H"],
        ["4", "4", "9", "9"],
    ]
