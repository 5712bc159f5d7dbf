"""What the window asks to be played, and what it says when there is no sound."""

import sys
from pathlib import Path

import pytest
from PySide6.QtWidgets import QCheckBox

from suite.ui.audio.worker_process import WorkerProcess
from tests.driver import dialog, push, texts, turn
from tests.games import laid_out

PATIENCE_MS = 20_000
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="other systems have built-in audio")


def test_each_event_has_its_sound_until_it_is_muted(start, window, clock, audio_requests):
    for muted in (False, True):
        window.context.preferences.update(muted=muted)
        turn(start(laid_out("abab", "Ada")), 0, 1, 2, 0, 1, 3)
        clock.advance(5)
    played = [Path(request["path"]).stem for request in audio_requests]
    assert " ".join(played) == "flip flip miss flip flip match flip flip run win"


def test_a_muted_game_starts_no_worker_until_it_is_unmuted(start, window, qtbot, monkeypatch):
    started = []
    monkeypatch.setattr(WorkerProcess, "start", lambda self: started.append(self))
    turn(start(laid_out("abab", "Ada")), 0)
    qtbot.wait(400)
    assert started == []
    window.context.preferences.update(muted=False)
    qtbot.waitUntil(lambda: len(started) == 1)


def test_without_the_sound_extra_settings_says_why(window, qtbot, monkeypatch, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import sys, suite.base.system\n"
        "suite.base.system.SOUND_LIBRARIES = {}\n"
        "sys.modules['PySide6.QtMultimedia'] = None\n"
    )
    monkeypatch.syspath_prepend(tmp_path)  # The worker gets this path, and so runs that file.
    with qtbot.waitSignal(window.context.sounds.checked, timeout=PATIENCE_MS):
        push(window, "Settings")
    assert "the optional sound part is not installed" in texts(dialog(window))


@linux_only
@pytest.mark.qt_log_ignore("Couldn't .* pipewire", extend=True)  # From importing it here.
def test_without_a_server_settings_says_why(window, qtbot):
    pytest.importorskip("PySide6.QtMultimedia", exc_type=ImportError)
    with qtbot.waitSignal(window.context.sounds.checked, timeout=PATIENCE_MS):
        push(window, "Settings")
    assert "no audio device was found" in texts(dialog(window))


@linux_only
def test_without_an_engine_the_choice_says_why(window, qtbot):
    pytest.importorskip("PySide6.QtTextToSpeech", exc_type=ImportError)
    push(window, "Memory")
    (box,) = [box for box in window.findChildren(QCheckBox) if box.text() == "Speak the cards"]
    with qtbot.waitSignal(window.context.sounds.speech.failed, timeout=PATIENCE_MS):
        box.click()
    assert not box.isChecked()
    assert "no speech engine" in window.context.notices.text()
