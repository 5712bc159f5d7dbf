import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress

from suite.play.link import Play, Watch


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


class Party:
    """One computer: its store, its Hosting or Joining, and all that it has been told."""

    def __init__(self, kind, services):
        self.store, self.dealer = services.store, services.dealer
        self.updates = []
        self.link = kind(services, lambda: None, self._open)

    @property
    def view(self):
        return self.updates[-1].view if self.updates else None

    @property
    def playing(self):
        return self.view is not None and not self.view.held_up

    def play(self, move):
        self.link.send(Play(self.view.step, self.view.mover, move))

    def _open(self):
        self.link.open(self.updates.append)
        self.link.send(Watch(True))
