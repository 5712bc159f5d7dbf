"""Sound's figures, from a game on one core and a private PulseAudio server."""

import os
import re
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median
from unittest.mock import patch

from suite.base.resources import ASSETS
from suite.storage.store import Store
from suite.ui.audio.protocol import encode
from tests.audio.game import Game
from tests.audio.servers import NO_SERVERS, SoundServer, wait_until
from tests.benchmarks.common import memory_mib, report, rounds

_SUSPENDED_AFTER_SECONDS = 1.7  # From a click, past its sounds and the worker's idle time.


def milliseconds(times):
    return f"median {median(times) * 1000:.1f} ms, worst {max(times) * 1000:.1f} ms"


def cpu_ticks(pid):
    return sum(map(int, Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]))


def private_mib(pid):
    sizes = re.findall(r"Private_\w+:\s+(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())
    return sum(map(int, sizes)) / 1024


def started_game(folder, stack, muted):
    with closing(Store(folder, print)) as store:
        store.settings.set("muted", muted)
    game = Game(folder)
    stack.callback(game.kill)
    game.do("face_up")
    time.sleep(3)
    return game


def report_latency(game, speakers):
    delays = []
    for _ in range(rounds(20)):
        speakers.clear()
        clicked_at, _ = game.turn_a_card()
        wait_until(speakers.heard)
        delays.append(speakers.first_heard - clicked_at)
        time.sleep(_SUSPENDED_AFTER_SECONDS)
    report("From a click to its sound, the stream suspended", milliseconds(delays))


def report_overlap(speakers):
    """Time an effect that joins another, which plays at no volume to leave its start audible."""
    words = sys.executable, "-m", "suite.ui.audio.worker", "effects"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    delays = []
    with subprocess.Popen(words, bufsize=0, **pipes) as worker:

        def play(name, volume):
            path = ASSETS / "sounds" / f"{name}.wav"
            worker.stdin.write(encode({"path": str(path), "volume": volume}))

        worker.stdout.readline()
        for _ in range(rounds(20)):
            play("match", 0)
            time.sleep(0.3)
            speakers.clear()
            asked_at = time.monotonic()
            play("flip", 0.5)
            wait_until(speakers.heard)
            delays.append(speakers.first_heard - asked_at)
            wait_until(speakers.is_quiet)
    report("From a request to its sound, over another effect", milliseconds(delays))


def report_rest(game):
    time.sleep(3)
    (worker,) = game.workers()
    processes = {"window": game.process.pid, "effects worker": worker}
    before = {name: cpu_ticks(pid) for name, pid in processes.items()}
    time.sleep(seconds := rounds(10))
    for name, pid in processes.items():
        ticks = f"{cpu_ticks(pid) - before[name]} CPU ticks in {seconds} s"
        memory = f"{memory_mib(process=pid):.0f} MiB ({private_mib(pid):.0f} private)"
        report(f"At rest after play, the {name}", f"{ticks}, {memory}")


def report_clicks(game, condition):
    durations = []
    for _ in range(rounds(40)):
        durations.append(game.turn_a_card()[1])
        time.sleep(0.1)
    report(f"A click, {condition}", milliseconds(durations))


def sound(folder, checkouts):
    with ExitStack() as stack:
        stack.enter_context(patch.dict(os.environ, NO_SERVERS))
        server = SoundServer(folder)
        stack.callback(server.kill)
        os.environ.update(PULSE_SERVER=server.address, PULSE_COOKIE=str(folder / "cookie"))
        game = started_game(folder / "muted", stack, muted=True)
        report_clicks(game, "muted")
        game.kill()

        game = started_game(folder / "heard", stack, muted=False)
        wait_until(lambda: server.control("list", "short", "sink-inputs").stdout)
        speakers = server.record()
        report_latency(game, speakers)
        report_overlap(speakers)
        report_clicks(game, "with sound")
        report_rest(game)
        server.freeze()
        report_clicks(game, "the server stopped")
        began = time.monotonic()
        game.do("close")
        game.process.wait()
        report("Closing, the server stopped", f"{(time.monotonic() - began) * 1000:.0f} ms")


BENCHMARKS = {"sound": sound}
