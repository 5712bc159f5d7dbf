"""Recording a card's sound and playing it, through a real sound server."""

import subprocess
from statistics import pstdev

import pytest

from suite.decks import sounds as card_sounds
from suite.decks.pairs import SPEAKER, Face, MemoryDeck
from suite.ui.pages.decks.editor import DeckEditor
from tests.audio.servers import RATE
from tests.driver import cells, dealt_cards, own_decks, push, texts, turn
from tests.games import dealt
from tests.sound_files import pitch, places_of, silence, sound_deck, tone, write_wav
from tests.ui.conftest import open_window, start, window  # noqa: F401 - They are fixtures.

PATIENCE_MS = 30_000


@pytest.fixture
def editor(window):  # noqa: F811
    faces = [(Face(), Face("owl")), (Face("cat"), Face("Katze"))]
    editor = DeckEditor(window, window.context, MemoryDeck.of("", "Voices", faces))
    editor.open()
    return editor


@pytest.fixture
def until(qtbot):
    return lambda condition: qtbot.waitUntil(condition, timeout=PATIENCE_MS)


@pytest.fixture
def record(sound_server, editor, until):
    """Presses Record. The microphone hears what is played to the headphones."""
    # Qt does not count an output's monitor as an input, so it gets a source of its own.
    remap = "module-remap-source", "master=headphones.monitor", "source_name=headset"
    sound_server.control("load-module", *remap).check_returncode()
    sound_server.control("set-default-source", "headset").check_returncode()
    push(editor, "Record")
    until(lambda: "Speak now" in texts(editor))


def microphone_is_open(server):
    return f"{card_sounds.RATE}Hz" in server.control("list", "short", "source-outputs").stdout


def pitch_heard(speakers, until):
    until(speakers.heard)
    until(speakers.is_quiet)
    found = pitch(speakers.samples[:], RATE)
    speakers.clear()
    return found


def test_press_speak_and_hear_it_back(sound_server, editor, record, until, tmp_path, store):
    speakers = sound_server.record()
    voice = write_wav(tmp_path / "voice.wav", silence(0.4) + tone(520, 0.5, 900) + silence(0.5))
    with subprocess.Popen(["paplay", "--device=headphones", voice]) as speaking:
        until(lambda: speaking.poll() is not None)
    assert microphone_is_open(sound_server)
    push(editor, "Stop")
    assert pitch_heard(speakers, until) == pytest.approx(520, rel=0.02)
    assert not microphone_is_open(sound_server)
    push(editor, "Listen")
    assert pitch_heard(speakers, until) == pytest.approx(520, rel=0.02)

    push(editor, "Save")
    face = own_decks(store)[0].faces[0][0]
    clip = card_sounds.read(store.decks.picture(face.sound))
    assert (face.text, face.picture) == ("owl", SPEAKER)
    assert (clip.seconds, pstdev(clip.samples)) == pytest.approx((0.68, 3400), rel=0.25)


def test_a_long_sound_can_be_stopped(sound_server, sounds, until, qtbot):
    speakers = sound_server.record()
    with qtbot.waitSignal(sounds.checked, timeout=PATIENCE_MS):
        sounds.check()
    sounds.play_card(card_sounds.prepared(tone(441, 1) * 10))
    until(speakers.heard)
    sounds.stop_card()
    until(speakers.is_quiet)
    assert sum(abs(sample) > 100 for sample in speakers.samples[:]) < 5 * RATE


def test_a_silent_recording_says_so(editor, record, until):
    push(editor, "Stop")
    until(lambda: "Nothing was heard" in texts(editor))


def test_the_editor_closes_while_the_server_hangs(sound_server, editor, record):
    sound_server.freeze()
    push(editor, "Stop")
    push(editor, "Cancel")
    assert not editor.isVisible()


def test_without_a_server_there_is_no_microphone(sound_server, editor, until):
    sound_server.kill()
    push(editor, "Record")
    until(lambda: "No microphone was found" in texts(editor))


def test_a_card_is_heard_until_the_device_goes_and_then_shows_its_name(
    sound_server,
    window,  # noqa: F811
    start,  # noqa: F811
    until,
    qtbot,
):
    speakers, context = sound_server.record(), window.context
    context.preferences.update(muted=False)
    deck = context.store.decks.add(*sound_deck(low=300, high=900))
    with qtbot.waitSignal(context.sounds.checked, timeout=PATIENCE_MS):
        page = start(dealt("Ada", "Ben", pairs=2, deck=deck))
    (low, _), (high, _) = (places_of(dealt_cards(page), name) for name in ("low", "high"))
    for place, hertz in ((low, 300), (high, 900), (low, 300)):
        turn(page, place)
        assert pitch_heard(speakers, until) == pytest.approx(hertz, rel=0.02)

    card = cells(page)[low]
    speaker = card.pixmap(card.face).toImage()
    sound_server.kill()
    turn(page, low)
    until(lambda: card.pixmap(card.face).toImage() != speaker)
