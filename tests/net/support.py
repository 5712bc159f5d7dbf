import json
import socket
import subprocess
import sys
import threading
import time
from collections import defaultdict
from contextlib import closing, contextmanager, suppress
from itertools import pairwise

from tests.commands.running import ROOT


def free_port():
    with closing(socket.create_server(("127.0.0.1", 0))) as probe:
        return probe.getsockname()[1]


@contextmanager
def mailbox_server(folder):
    """Started as the manual says."""
    port = free_port()
    words = [sys.executable, "-m", "twisted", "wormhole-mailbox", "--channel-db=:memory:"]
    words.append(f"--port=tcp:{port}:interface=127.0.0.1")
    with subprocess.Popen(words, cwd=folder, stdout=subprocess.DEVNULL) as server:
        try:
            for _ in range(300):
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.05)
            yield f"ws://127.0.0.1:{port}/v1"
        finally:
            server.kill()


class Agent:
    """A process of tests.net.agent, with all that it has printed, over every restart."""

    def __init__(self, folder, manner, prefix=()):
        self.said, self.codes, self.links = [], [], []
        self._words = [
            *prefix,
            sys.executable,
            "-m",
            "tests.net.agent",
            manner,
            "--data-dir",
            folder,
        ]
        self.process = None

    def start(self, *arguments):
        self.last = {}
        words = list(map(str, [*self._words, *arguments]))
        self.process = subprocess.Popen(words, stdout=subprocess.PIPE, text=True, cwd=ROOT)
        self._reader = threading.Thread(target=self._read)
        self._reader.start()
        return self

    def kill(self):
        if self.process:
            self.process.kill()
            self.wait()

    def wait(self):
        status = self.process.wait(60)
        self._reader.join()
        self.process.stdout.close()
        return status

    def _read(self):
        for line in self.process.stdout:
            if line.startswith("code: "):
                self.codes.append(line.split()[1])
            elif line.startswith("link: "):
                self.links.append(line.split()[1])
            elif line.endswith("}\n"):
                self.said.append(facts := json.loads(line))
                self.last = facts if "board" in facts else self.last


def wait_until(done, seconds=60):
    give_up = time.monotonic() + seconds
    while not done():
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.02)


def all_play_on(agents, seconds=60):
    """Wait until everyone has seen a move that nobody had seen before."""
    most = max(facts.get("moves", 0) for agent in agents for facts in agent.said or [{}])
    wait_until(lambda: all(agent.last.get("moves", 0) > most for agent in agents), seconds)


def disagreements(agents):
    """The moves for which two boards differed, and those that some screen went back on."""
    versions, undone = defaultdict(set), []
    for agent in agents:
        moves = [facts["moves"] for facts in agent.said if "board" in facts]
        undone += [before for before, after in pairwise(moves) if after < before]
        for facts in agent.said:
            for key in ("board", "shown"):
                if facts.get(key):
                    versions[facts["moves"], key].add(facts[key])
    return [key for key, seen in versions.items() if len(seen) > 1], undone
