"""Real workers and real servers, with no window."""

import os
import signal
import subprocess
import sys
from contextlib import closing

import pytest

from suite.base.resources import ASSETS
from suite.ui.audio import protocol
from suite.ui.audio.mixer import read_clip
from suite.ui.audio.protocol import Reply, Service, Status
from suite.ui.audio.sounds import VOLUMES
from suite.ui.audio.worker_process import WorkerProcess
from tests.audio.servers import children, is_running
from tests.commands.running import ROOT

PATIENCE_MS = 20_000


def start_effects(qtbot, sounds):
    """Start the effects worker, and return its process id."""
    before = children(os.getpid())
    with qtbot.waitSignal(sounds.checked, timeout=PATIENCE_MS):
        sounds.check()
    assert sounds.problem() == ""
    (worker,) = set(children(os.getpid())) - set(before)
    return worker


def listen(qtbot, recorder):
    qtbot.waitUntil(lambda: recorder.heard() and recorder.is_quiet(), timeout=PATIENCE_MS)


def energy(samples):
    return sum(sample * sample for sample in samples)


def test_an_effect_arrives_whole_and_then_the_stream_rests(qtbot, sound_server, sounds):
    speakers = sound_server.record()
    start_effects(qtbot, sounds)
    sounds.play("match")
    listen(qtbot, speakers)
    expected = energy(read_clip(str(ASSETS / "sounds" / "match.wav"))) * VOLUMES["match"] ** 2
    assert energy(speakers.samples) == pytest.approx(expected, rel=0.1)
    qtbot.waitUntil(lambda: "Corked: yes" in sound_server.control("list", "sink-inputs").stdout)


def test_effects_overlap(qtbot, sound_server, sounds):
    speakers = sound_server.record()
    start_effects(qtbot, sounds)
    for _ in range(2):
        sounds.play("miss")
    listen(qtbot, speakers)
    loudest_alone = max(read_clip(str(ASSETS / "sounds" / "miss.wav"))) * VOLUMES["miss"]
    assert max(speakers.samples) > 1.1 * loudest_alone


@pytest.mark.parametrize("mishap", ["SIGKILL", "SIGSTOP"])
def test_a_dead_or_hung_worker_is_replaced(qtbot, sound_server, sounds, monkeypatch, mishap):
    monkeypatch.setattr(protocol, "ANSWER_SECONDS", 0.3)
    speakers = sound_server.record()
    worker = start_effects(qtbot, sounds)
    os.kill(worker, signal.Signals[mishap])
    sounds.play("flip")
    qtbot.waitUntil(lambda: sounds.problem() != "")
    monkeypatch.setattr(protocol, "ANSWER_SECONDS", 5)
    qtbot.waitUntil(lambda: sounds.problem() == "", timeout=PATIENCE_MS)
    sounds.play("flip")
    listen(qtbot, speakers)
    assert not is_running(worker)


def test_a_worker_that_cannot_start_is_not_retried_at_each_sound(qtbot, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    replies = []
    with closing(WorkerProcess(Service.EFFECTS, 1, None)) as worker:
        worker.replied.connect(replies.append)
        for _ in range(5):
            worker.send({})
            qtbot.wait(1)
        qtbot.waitUntil(lambda: bool(replies))
    assert [reply.status for reply in replies] == [Status.CRASHED]


def test_speech_arrives_and_returns_after_its_server_restarts(
    qtbot, sound_server, speech_server, sounds
):
    speakers, problems = sound_server.record(), []
    sounds.speech.failed.connect(problems.append)

    def say_and_listen():
        sounds.speech.say("Eule", "de")
        qtbot.wait(400)
        return speakers.heard()

    qtbot.waitUntil(say_and_listen, timeout=PATIENCE_MS)
    assert problems == []
    sounds.speech.say("ìlú", "yo")
    qtbot.waitUntil(lambda: "has no voice for" in "".join(problems))
    speech_server.kill()
    speech_server.start()
    qtbot.waitUntil(speakers.is_quiet)
    speakers.clear()
    qtbot.waitUntil(say_and_listen, timeout=PATIENCE_MS)


def test_a_hung_speech_server_is_reported(qtbot, hung_speech_server, sounds, monkeypatch):
    monkeypatch.setattr(protocol, "START_SECONDS", 1.5)
    with qtbot.waitSignal(sounds.speech.failed) as failure:
        sounds.speech.say("owl", "en")
    assert failure.args == ["Cards cannot be spoken, because the speech service does not answer."]


def test_a_hung_worker_with_no_window_ends_by_itself(hung_speech_server):
    script = "from suite.ui.audio import worker; worker.START_SECONDS = 2; worker.main('speech')"
    ended = subprocess.run(
        [sys.executable, "-c", script], input=b"", capture_output=True, cwd=ROOT, timeout=15
    )
    assert b"in working_engine" in ended.stderr


def test_the_packaged_program_can_run_as_a_worker(sound_server):
    entry = ROOT / "packaging" / "entry_cardsuite.py"
    words = [sys.executable, entry, protocol.WORKER_FLAG, Service.EFFECTS]
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen(words, **pipes) as worker:
        assert Reply.decode(worker.stdout.readline()) == Reply(Status.READY)
    assert worker.returncode == 0
