"""Cards with sounds in the editor and in a game. `tests/audio` listens to them."""

from base64 import b64decode
from importlib.util import find_spec
from statistics import pstdev

import pytest
from PIL import Image
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest

from suite.decks import sounds
from suite.decks.pairs import SPEAKER, Face, MemoryDeck
from suite.ui.audio import decoding
from suite.ui.pages.decks.editor import DeckEditor
from suite.ui.widgets.job import Job
from tests.driver import Key, cells, dealt_cards, drop, own_decks, push, texts, turn, visible
from tests.games import dealt
from tests.sound_files import BEEPS, pitch, places_of, sound_deck, tone, write_wav

PATIENCE_MS = 30_000


@pytest.fixture
def multimedia():
    if not find_spec("PySide6.QtMultimedia"):
        pytest.skip("needs the sound extra")


@pytest.fixture
def editor(window):
    faces = [(Face(word), Face(word.upper())) for word in ("one", "two")]
    editor = DeckEditor(window, window.context, MemoryDeck.of("", "Beeps", faces))
    editor.open()
    return editor


@pytest.fixture
def play(window, start, audio_requests):
    def start_game(*players, seconds=0.5):
        deck = window.context.store.decks.add(*sound_deck(seconds, low=300, high=900))
        window.context.preferences.update(muted=False, motion="reduced")
        page = start(dealt(*players, pairs=2, deck=deck))
        return page, places_of(dealt_cards(page), "low"), places_of(dealt_cards(page), "high")

    return start_game


def heard(requests):
    return [round(pitch(*sounds.read(b64decode(request["data"]))), -1) for request in requests]


def test_each_format_is_dropped_trimmed_and_saved(window, editor, multimedia, qtbot, tmp_path):
    (cut := tmp_path / "cut.m4a").write_bytes((BEEPS / "beep.m4a").read_bytes()[:900])
    long = write_wav(tmp_path / "song.wav", tone(441, 1) * 61)
    good = *sorted(BEEPS.iterdir()), write_wav(tmp_path / "plain.wav", tone(880, 0.68))
    editor.table.dropped.emit([str(path) for path in (cut, long, *good)])
    qtbot.waitUntil(lambda: not visible(editor, Job), timeout=PATIENCE_MS)
    assert "cut.m4a was skipped: the sound is damaged" in texts(editor)
    assert "song.wav was skipped: the sound is too long" in texts(editor)
    for row in (2, 3):
        editor.table.typed.emit(row, 1, f"word {row}")
    push(editor, "Save")

    (deck,) = own_decks(window.context.store)
    fronts = [front for front, _ in deck.faces]
    assert [face[:2] for face in fronts] == [
        *(("one", ""), ("two", "")),
        *(("beep", SPEAKER), ("plain", SPEAKER)),
    ]
    for face in fronts:
        clip = sounds.read(window.context.store.decks.picture(face.sound))
        assert pitch(*clip) == pytest.approx(880, rel=0.02)
        assert (clip.seconds, pstdev(clip.samples)) == pytest.approx((0.68, 3400), rel=0.2)


def test_a_hung_decoder_is_cancelled_at_once(editor, qtbot, monkeypatch, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import time\ntime.sleep(600)\n")
    monkeypatch.syspath_prepend(tmp_path)  # The worker gets this path, and so runs that file.
    monkeypatch.setattr(decoding.protocol, "START_SECONDS", 600)
    editor.table.dropped.emit([str(BEEPS / "beep.mp3")])
    (job,) = visible(editor, Job)
    with qtbot.waitSignal(job.rejected):
        QTimer.singleShot(100, lambda: push(job, "Cancel"))
    assert not visible(editor, Job)


def test_a_dropped_folder_pairs_a_sound_with_its_picture(window, multimedia, qtbot, tmp_path):
    (folder := tmp_path / "Zoo").mkdir()
    (folder / "cat.mp3").write_bytes((BEEPS / "beep.mp3").read_bytes())
    Image.new("RGB", (9, 9), "red").save(folder / "cat.jpg")
    write_wav(folder / "owl.wav", tone(300, 0.3))
    drop(window, folder)
    qtbot.waitUntil(lambda: bool(own_decks(window.context.store)), timeout=PATIENCE_MS)
    (cat, photo), (owl, twin) = own_decks(window.context.store)[0].pairs
    assert (cat.picture, photo.picture[-4:], owl) == (SPEAKER, ".jpg", twin)


def test_a_card_sounds_as_it_turns_and_on_a_click_and_a_miss_waits(play, clock, audio_requests):
    page, low, high = play("Ada", "Ben", seconds=3)
    turn(page, low[0], low[0], high[0], low[0])
    assert heard(audio_requests) == [300, 300, 900, 300]
    clock.advance(3.2)
    assert len(page.area.view.board.up) == 2
    clock.advance(0.2)
    assert page.area.view.board.up == []


def test_a_computer_lets_its_first_card_be_heard(play, clock, audio_requests):
    play("sharp", "Ada", seconds=3)
    clock.advance(3.5)
    assert len(audio_requests) == 1
    clock.advance(0.5)
    assert len(audio_requests) == 2


def test_sound_cards_look_alike_until_they_are_muted(window, play, audio_requests):
    page, low, high = play("Ada", "Ben")
    turn(page, low[0], high[0])

    def look_alike():
        first, second = (cells(page)[place] for place in (low[0], high[0]))
        return first.pixmap(first.face).toImage() == second.pixmap(second.face).toImage()

    assert look_alike()
    window.context.preferences.update(muted=True)
    assert not look_alike()
    turn(page, low[0])
    assert audio_requests[2:] == [{"stop": True}]


def test_while_a_miss_waits_for_a_click_a_card_replays_and_space_goes_on(
    window, play, audio_requests
):
    page, low, high = play("Ada", "Ben")
    window.context.preferences.update(pace="click")
    turn(page, low[0], high[0], high[0])
    assert (heard(audio_requests), len(page.area.view.board.up)) == ([300, 900, 900], 2)
    QTest.keyClick(cells(page)[high[0]], Key.Key_Space)
    assert page.area.view.board.up == []
