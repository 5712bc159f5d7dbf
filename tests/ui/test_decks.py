import shutil
import struct
import zlib
from dataclasses import replace

import pytest
from PySide6.QtGui import QColor, QImage, QImageIOHandler, QImageWriter
from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit, QSpinBox, QTableView

from suite import launch
from suite.base.messages import InputError
from suite.decks import sources
from suite.decks.build import build
from suite.ui.pages.decks.pictures import shrink
from tests.driver import (
    button,
    cards,
    dealt_cards,
    dialog,
    drop,
    pick,
    push,
    rows,
    stored,
    sweep,
    texts,
    turn,
    type_into,
    visible,
)
from tests.games import seats


def picture(path, colour, size=(40, 30)):
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill(QColor(colour))
    assert image.save(str(path))


def built(path):
    return build(sources.from_path(path), shrink)


@pytest.fixture
def photos(tmp_path, qapp):
    folder = tmp_path / "Holiday"
    folder.mkdir()
    for name in ("red.png", "green.JPG", "blue.webp"):
        picture(folder / name, name.partition(".")[0])
    return folder


def deck_names(window):
    return [deck.name for deck in window.context.store.decks.all()]


def test_a_dropped_folder_becomes_a_deck_that_outlives_the_originals(window, photos, qtbot, clock):
    shutil.copy(photos / "red.png", photos / "red copy.png")
    (photos / "IMG_1.HEIC").write_bytes(b"\0\0\0\x18ftypheic")
    (photos / "Thumbs.db").write_bytes(b"x")
    drop(window, photos)
    qtbot.waitUntil(lambda: window.page.prompt.form.decks.chosen.name == "Holiday")
    assert "Skipped 1 picture that could not be read: IMG_1.HEIC" in window.context.notices.text()
    shutil.rmtree(photos)
    push(window, "Start")
    assert "only 3 pairs, so the board is smaller" in window.context.notices.text()
    sweep(window.page)
    clock.run_until(lambda: window.page.area.result_sheet is not None)

    push(window, "New Game")
    assert (window.findChild(QSpinBox).value(), "smaller" in texts(window)) == (12, False)
    pick(window, "Your Decks…", "Remove This Deck…")
    push(dialog(window), "Remove")
    push(window, "Cancel")
    assert "Holiday" not in deck_names(window)
    push(window, "Rematch")
    (blue,) = {card for card in dealt_cards(window.page) if card.text == "blue"}
    face = window.context.look.art.pixmap(blue, 200, 1).toImage()
    middle = face.pixelColor(face.rect().center())
    assert (middle.blue() > 240, middle.red() < 15) == (True, True)


def test_removing_a_deck_removes_just_the_pictures_that_nothing_else_shows(store, photos, data_dir):
    def kept():
        return {path.name for path in (data_dir / "pictures").iterdir()}

    deck, pictures, _ = built(photos)
    whole = store.decks.add(deck, pictures)
    assert store.decks.add(deck, pictures) == whole
    part = store.decks.add(replace(deck, name="Part", pairs=deck.pairs[:2]), pictures)
    assert len(kept()) == 3
    store.decks.remove(whole.id)
    assert kept() == {card.picture for card in part.cards}
    assert [each.name for each in store.decks.all()[2:]] == ["Part"]
    store.decks.remove(part.id)
    assert kept() == set()


def test_a_deck_that_is_renamed_in_play_is_still_the_deck_of_the_rematch(window, tmp_path, clock):
    (path := tmp_path / "sums.tsv").write_text("".join(f"{n} + 1\t{n + 1}\n" for n in range(900)))
    window.open(launch.memory(seats("Ada"), False, None, deck=str(path), pairs=4))
    page = window.page
    first = set(dealt_cards(page))
    push(page, "New Game")
    pick(page, "Your Decks…", "Rename This Deck…")
    type_into(visible(dialog(window), QLineEdit)[0], "Adding")
    push(dialog(window), "Rename")
    push(page, "Cancel")
    sweep(page)
    clock.run_until(lambda: page.area.result_sheet)
    push(page, "Rematch")
    assert (stored(page).setup["deck"], set(dealt_cards(page)) == first) == ("Adding", False)
    push(page, "New Game")
    assert page.prompt.form.decks.chosen.name == "Adding"


def test_photos_are_turned_upright_and_scaled_down_without_distortion(photos):
    image = QImage(2000, 1000, QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    writer = QImageWriter(str(photos / "sideways.tiff"))
    writer.setTransformation(QImageIOHandler.Transformation.TransformationRotate90)
    assert writer.write(image)
    writer.device().close()
    deck, pictures, _ = built(photos)
    stored = QImage.fromData(pictures[deck.pairs[-1][0].picture])
    assert (stored.width(), stored.height()) == (360, 720)


def test_a_photo_that_was_cut_short_is_named_and_skipped(photos):
    picture(photos / "half.jpg", "orange", size=(800, 600))
    (photos / "half.jpg").write_bytes((photos / "half.jpg").read_bytes()[:3000])
    assert built(photos).unreadable == ["half.jpg"]


def test_the_same_cards_under_another_name_are_another_deck(store, photos):
    deck, pictures, _ = built(photos)
    names = [
        store.decks.add(replace(deck, name=n), pictures).name for n in ("A", "B", "a", "Pictures")
    ]
    assert names == ["A", "B", "A", "Pictures 2"]


def test_a_dropped_list_of_sums_is_not_taken_for_a_shedding_game(window, tmp_path):
    (path := tmp_path / "sums.csv").write_text("2+3,5\n4+4,8\n7-1,6\n")
    drop(window, path)
    assert "Read 3 pairs" in texts(dialog(window))


def test_too_many_pixels_are_refused_from_the_header_alone(photos):
    data = bytearray((photos / "red.png").read_bytes())
    data[16:24] = struct.pack(">II", 30_000, 30_000)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    (photos / "huge.png").write_bytes(data)
    with pytest.raises(InputError, match=r"huge\.png is too large"):
        built(photos)


def test_too_many_pictures_are_refused(photos):
    for number in range(200):
        (photos / f"{number}.jpg").touch()
    with pytest.raises(InputError, match="the limit is 200"):
        built(photos)


def test_a_list_may_name_pictures_but_not_one_face_twice(photos):
    (words := photos / "words.txt").write_text("red.png,rot\ngone.png,weg\nblue.webp,blau\n")
    deck, _, unreadable = built(words)
    assert [(bool(a.picture), b.text) for a, b in deck.pairs] == [(True, "rot"), (True, "blau")]
    assert unreadable == ["gone.png"]
    shutil.copy(photos / "red.png", photos / "gone.png")
    with pytest.raises(InputError, match="rows 1 and 2 would show the same face"):
        built(words)


@pytest.mark.parametrize("way_out", ["Cancel", "Quit", "close"])
def test_an_import_can_be_abandoned_and_stores_nothing(window, photos, qtbot, data_dir, way_out):
    drop(window, photos)
    {
        "Cancel": lambda: push(dialog(window), "Cancel"),
        "Quit": button(window, "Quit").click,
        "close": window.close,
    }[way_out]()
    qtbot.wait(50)
    assert not (data_dir / "pictures").exists()


def test_the_preview_lets_the_encoding_be_chosen(window, tmp_path):
    (path := tmp_path / "mac.csv").write_bytes("boy,garçon\npupil,élève\n".encode("mac-roman"))
    drop(window, path)
    visible(dialog(window), QComboBox)[-1].setCurrentText("Western European (Mac)")
    pairs = visible(dialog(window), QTableView)[0]
    assert rows(pairs) == [["1", "boy", "garçon"], ["2", "pupil", "élève"]]


def test_the_preview_lets_a_header_be_skipped(window, tmp_path):
    (path := tmp_path / "Zvířata.CSV").write_bytes(
        "beast;zviratko\ncat;kočka\ndog;pes\n".encode("cp1250")
    )
    drop(window, path)
    preview = dialog(window)
    pairs = visible(preview, QTableView)[0]
    assert rows(pairs)[:2] == [["1", "beast", "zviratko"], ["2", "cat", "kočka"]]
    visible(preview, QSpinBox)[0].setValue(1)
    assert rows(pairs) == [["2", "cat", "kočka"], ["3", "dog", "pes"]]
    push(preview, "Add Deck")
    push(window, "Start")
    page = window.page
    places = {card.text: place for place, card in enumerate(dealt_cards(page))}
    turn(page, places["cat"])
    assert cards(page)[places["cat"]] == "cat"
    turn(page, places["kočka"])
    assert cards(page).count("taken by Player 1") == 2


def test_a_pasted_list_shows_its_fault_until_it_is_mended_and_can_be_renamed(window):
    push(window, "Memory")
    pick(window, "Your Decks…", "Paste or Type Words…")
    text = visible(window, QPlainTextEdit)[0]
    text.setPlainText("one\ntwo\none")
    assert "Rows 1 and 3 would show the same face" in texts(dialog(window))
    assert not button(window, "Add Deck").isEnabled()
    text.setPlainText("one\ntwo\n<b>three")
    push(window, "Add Deck")
    pick(window, "Your Decks…", "Rename This Deck…")
    for name in ("pictures", "Numbers"):
        type_into(visible(dialog(window), QLineEdit)[0], name)
        push(dialog(window), "Rename")
    assert deck_names(window) == ["Playing cards", "Pictures", "Numbers"]


def test_a_deck_given_by_path_deals_at_once_and_the_number_fixes_the_selection(window, tmp_path):
    (path := tmp_path / "sums.tsv").write_text("".join(f"{n} + 1\t{n + 1}\n" for n in range(60)))

    def deal(deck, number):
        window.open(launch.memory(seats("Ada"), False, None, deck=deck, number=number))
        return dealt_cards(window.page)

    first = deal(str(path), 5)
    assert first == deal(str(path), 5) == deal("SUMS", 5)
    assert set(first) != set(deal("sums", 6))
    with pytest.raises(InputError, match="the decks are: Playing cards, Pictures, sums"):
        deal("nothing", 5)
