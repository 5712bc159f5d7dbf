"""A game of Memory in a process of its own, on one core."""

import json
import os
import select
import subprocess
import sys
from itertools import cycle

from tests.audio.servers import children
from tests.commands.running import ROOT

_ARGUMENTS = "memory", "--player", "Ada", "--pairs", "24", "--deal", "5"
# Only a frozen window takes this long. The benchmark has the real figures.
_FROZEN_SECONDS = 4
_START_SECONDS = 15
_OFFSCREEN_WARNING = "This plugin does not support"


class Game:
    def __init__(self, data_folder):
        one_core = "taskset", "--cpu-list", str(min(os.sched_getaffinity(0)))
        program = sys.executable, "-m", "tests.audio.remote_hand", "--data-dir", data_folder
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.process = subprocess.Popen([*one_core, *program, *_ARGUMENTS], cwd=ROOT, **pipes)
        self._places = cycle(range(4))  # No two neighbours match in this deal.
        self._seconds = _START_SECONDS

    def do(self, action, *arguments):
        """Do one of the actions in `remote_hand`, and return its result."""
        self.process.stdin.write(json.dumps([action, *arguments]).encode() + b"\n")
        self.process.stdin.flush()
        answered, _, _ = select.select([self.process.stdout], [], [], self._seconds)
        assert answered, "the window is frozen"
        self._seconds = _FROZEN_SECONDS
        return json.loads(self.process.stdout.readline())

    def turn_a_card(self):
        """Turn the next card, which never matches. Returns the click's start and duration."""
        place = next(self._places)
        timing = self.do("click", place)
        assert place in self.do("face_up")
        return timing

    def workers(self):
        return children(self.process.pid)

    def close(self):
        """Close the window, and check that the program ends promptly and cleanly."""
        self.do("close")
        assert self.process.wait(_FROZEN_SECONDS) == 0
        complaints = self.process.stderr.read().decode().splitlines()
        assert all(_OFFSCREEN_WARNING in line for line in complaints), complaints

    def kill(self):
        with self.process:
            self.process.kill()
