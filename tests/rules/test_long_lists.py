import csv
import io
import json
import zipfile

import pytest
from PIL import Image, ImageDraw

from suite.decks import editing, export, pictures, sharing, sources
from suite.decks.look_alikes import LookAlikes
from suite.decks.pairs import Face, MemoryDeck
from suite.decks.reading import Choices
from suite.games.memory.deal import Deal

WORDS = [
    ("cat", "chat", "Animals"),
    ("dog", "chien", "Animals"),
    ("red", "rouge", "Colours & shades"),
    ("blue", "bleu", "Colours & shades"),
    ("one", "un", "Numbers"),
]


def deck_of(words=WORDS):
    return MemoryDeck.of("", "French", [(Face(a, unit=unit), Face(b)) for a, b, unit in words])


def units(rows):
    return [editing.unit_of(row) for row in rows]


def test_a_part_of_a_deck_keeps_its_units_in_a_shared_file_of_format_1(tmp_path):
    part = deck_of().only_units(["Numbers", "Animals"])
    assert part.unit_names == ("Animals", "Numbers")
    (path := tmp_path / "part.carddeck").write_bytes(sharing.pack(part, bytes))
    assert sharing.unpack(path).deck.faces == part.faces
    with zipfile.ZipFile(path) as archive:
        assert json.loads(archive.read("deck.json"))["version"] == 1


def test_a_pair_stays_in_its_unit_through_every_edit():
    rows = tuple(deck_of().faces)
    before = units(rows)
    rows = editing.placed(rows, 2, 0, [[Face("green"), Face("vert")]])
    rows = editing.swapped(editing.cleared(rows, {(0, 0), (1, 1)}))
    assert units(rows) == before
    assert units(editing.cleared(rows, {(0, 0), (0, 1)})) == before[1:]
    assert units(editing.placed(rows, 5, 0, [[Face("two")]])) == [*before, "Numbers"]


AWKWARD = [
    ("'tis", "007", ""),
    ("=1+1", "+2", "-ing"),
    ("@home", "'=x", "-ing"),
    ("run", "laufen; rennen", "Verbs"),
    ('say "hi", then go', "a | b", "Verbs"),
    ("être", "قطة", "Verbs"),
]


@pytest.mark.parametrize("words", [WORDS, AWKWARD, [(a, b, "") for a, b, _ in AWKWARD]])
def test_a_csv_holds_no_formula_and_reads_back_the_same(tmp_path, words):
    deck = deck_of(words)
    (path := tmp_path / "French.csv").write_bytes(export.as_csv(deck))
    cells = [cell for row in csv.reader(path.read_text("utf-8-sig").splitlines()) for cell in row]
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]
    assert sources.from_path(path, Choices()).deck == deck


def photo(shade, text="", size=720):
    image = Image.new("RGB", (720, 720), shade)
    ImageDraw.Draw(image).text((300, 330), text, "black", font_size=40)
    file = io.BytesIO()
    image.resize((size, size)).save(file, "JPEG")
    return pictures.shrink(file)


def dealt_names(photos, number):
    faces = [(Face(name, picture.name),) * 2 for name, picture in photos.items()]
    alike = LookAlikes({picture.name: picture.data for picture in photos.values()}.get)
    deal = Deal.shuffle(MemoryDeck.of("", "Photos", faces), 12, number, alike)
    return {card.text for card in deal.cards}


def test_pictures_that_look_the_same_are_never_dealt_together():
    photos = {"red": photo("red", "a"), "copy": photo("red", "a", 400), "blue": photo("blue")}
    deals = {frozenset(dealt_names(photos, number)) for number in range(12)}
    assert deals == {frozenset({"red", "blue"}), frozenset({"copy", "blue"})}


def test_a_picture_is_not_read_again_for_the_next_deal():
    files = {picture.name: picture.data for picture in (photo("teal"), photo("teal", size=400))}
    assert LookAlikes(files.get)(*files)
    assert LookAlikes(pytest.fail)(*files)


def test_pictures_that_differ_only_in_small_print_are_dealt_together():
    photos = {word: photo("white", word) for word in ("cat", "cot", "car", "3 + 4", "3 + 5")}
    assert dealt_names(photos, 1) == photos.keys()
