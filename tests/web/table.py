"""A host to visit: a window in this process with a false clock, or the command in another."""

import subprocess
import sys

from PySide6.QtWidgets import QApplication

from suite.games.seats import Seat
from suite.ui import routes
from tests.commands.running import ROOT
from tests.driver import dealt_cards

ADA, GUEST = Seat("Ada"), Seat("", guest=True)
LOOPBACK = routes.Hosting(listen="127.0.0.1", nearby=True)

_ON_ANY_PORT = """
import sys, suite.base.addresses
suite.base.addresses.USUAL_PORT = 0
from suite.cli.cardsuite import main
sys.exit(main(sys.argv[1:]))
"""


class Table:
    def __init__(self, window, clock):
        self.window, self.clock = window, clock

    @property
    def page(self):
        return self.window.page

    @property
    def view(self):
        return self.page.view

    @property
    def heading(self):
        return self.page.heading.text()

    def invite(self, *seats, game="memory", hosting=LOOPBACK, **choices):
        """Ask for a game, by default of Ada and one guest, and wait for its link."""
        options = routes.MemoryChoices(**choices) if game == "memory" else None
        self.window.open(routes.NewGame(game, seats or (ADA, GUEST), False, options, hosting))
        self.until(lambda: self.page.invite and self.page.invite.web.link)
        self.link = self.page.invite.web.link
        return self

    def until(self, done):
        """Let the host work until `done`. Its clock stands still."""

        def check():
            self.clock.settle()
            QApplication.processEvents()
            return done()

        self.clock.pump(check, step=0)

    def end_pause(self):
        self.clock.advance(2)

    def pairs_left(self):
        """Return the places of each pair that is still on the board."""
        places = {}
        for place, card in enumerate(dealt_cards(self.page)):
            if self.view.board.owners[place] is None:
                places.setdefault((card.value, card.colour), []).append(place)
        return list(places.values())

    def a_miss(self):
        first, second, *_ = self.pairs_left()
        return first[0], second[0]


def start_command(folder, *arguments):
    """Start `cardsuite` on a port of the system's choice, since the usual one may be in use."""
    words = [sys.executable, "-c", _ON_ANY_PORT, "--data-dir", folder, *arguments]
    return subprocess.Popen(list(map(str, words)), stdout=subprocess.PIPE, text=True, cwd=ROOT)


def read_invitation(process):
    """Return the lines that the command prints, up to and including its link."""
    lines = []
    for line in process.stdout:
        lines.append(line.strip())
        if line.startswith("link: "):
            return lines
    raise AssertionError(f"no link came after {lines}")


def kill(process):
    """Kill the command, and return what it printed that has not been read."""
    process.kill()
    process.wait()
    if process.stdout.closed:
        return ""
    with process.stdout:
        return process.stdout.read()
