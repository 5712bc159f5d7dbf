import importlib.util
import os
import shutil
import sys
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from suite.ui.audio.sounds import Sounds
from suite.ui.style.preferences import Preferences
from tests.audio.game import Game
from tests.audio.servers import HungSpeechServer, SoundServer, SpeechServer


def require(*programs):
    """Skip the test where something that it needs is absent. In CI, fail instead."""
    if sys.platform != "linux":
        pytest.skip("the sound and speech servers are Linux's")
    absent = [program for program in programs if not shutil.which(program)]
    if not importlib.util.find_spec("PySide6.QtMultimedia"):
        absent.append("the sound extra")
    if absent:
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop(f"needs {', '.join(absent)}")


@pytest.fixture
def server_folder():
    """A folder with a short path, which a socket needs."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


@pytest.fixture
def sound_server(server_folder, monkeypatch):
    require("pulseaudio", "pactl", "parec")
    server = SoundServer(server_folder)
    monkeypatch.setenv("PULSE_SERVER", server.address)
    monkeypatch.setenv("PULSE_COOKIE", str(server_folder / "cookie"))
    yield server
    server.kill()


@pytest.fixture
def speech_server(server_folder, sound_server, monkeypatch):
    require("speech-dispatcher")
    server = SpeechServer(server_folder, sound_server)
    monkeypatch.setenv("SPEECHD_ADDRESS", server.address)
    yield server
    server.kill()


@pytest.fixture
def hung_speech_server(server_folder, monkeypatch):
    require("speech-dispatcher")  # For its client library.
    with closing(HungSpeechServer(server_folder)) as server:
        monkeypatch.setenv("SPEECHD_ADDRESS", server.address)
        yield server


@pytest.fixture
def launch(data_dir):
    """Starts a Game."""
    require("taskset")
    with ExitStack() as stack:

        def launch_one():
            game = Game(data_dir)
            stack.callback(game.kill)
            return game

        yield launch_one


@pytest.fixture
def sounds(qapp, store):
    """The window's sounds, without the window."""
    preferences = Preferences(store.settings, None)
    preferences.update(speak=True)
    with closing(Sounds(preferences, preferences)) as sounds:
        yield sounds
