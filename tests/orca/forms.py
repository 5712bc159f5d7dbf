"""Goes by keyboard through all that is around a game, and checks what Orca speaks.

python -m tests.orca.forms [--root FOLDER] [SCENE ...]

It also needs Openbox: without a window manager, no window has the focus after a dialog closes.
"""

import re
import subprocess
import sys
from urllib.parse import urlsplit

from tests.orca.command import run_scenes
from tests.orca.listener import MisheardError

_MOST_TABS = 40


class Visitor:
    """Knows only what Orca says. The two versions word roles differently, so patterns are parts."""

    def __init__(self, desktop):
        self.desktop = desktop

    def start(self, *arguments, hear):
        return self._check("start", self.desktop.start(*arguments, until=hear), [hear])

    def press(self, key, *patterns):
        """Press a key, and hear each pattern exactly once."""
        until = "".join(f"(?=.*{pattern})" for pattern in patterns)
        return self._check(key, self.desktop.press(key, until=until, quiet=0.6), patterns)

    def tab_to(self, pattern, key="Tab"):
        """Press Tab until `pattern` is heard. No stop on the way may be silent."""
        for _ in range(_MOST_TABS):
            said = self._check(key, self.desktop.press(key, until=r"\w", quiet=0.3), [])
            if re.search(pattern, said):
                return said
        raise MisheardError(f"Tab never came to {pattern!r}")

    def _check(self, key, heard, patterns):
        print(f"{key:>9}  {heard}", flush=True)
        if re.search(r"&\w", heard.text):
            raise MisheardError(f"the mark of an Alt key was spoken: {heard}")
        whole = " ".join(each.text for each in heard if not each.cut_off)
        for pattern in patterns:
            if len(re.findall(pattern, whole)) != 1:
                raise MisheardError(f"{key} should give {pattern!r} once and whole: {heard}")
        return heard.text


def menu(visitor):
    visitor.start(hear="Find the pairs")
    visitor.press("Tab", "Journey", "Travel from board to board")
    visitor.press("F1", "Topics", "Welcome")
    visitor.press("Tab", "Instructions read only text", "Welcome")
    visitor.press("Down", r"^Choose a game on the menu\.")
    visitor.press("Down", "^Your games are saved")
    visitor.press("Escape", "Journey")
    visitor.press("ctrl+comma", "Language")
    visitor.tab_to("Text size")
    visitor.press("Tab", "Animations")
    visitor.press("Down", "(?<!box )Full")


def prompt(visitor):
    visitor.start("memory", hear="Name of player 1")
    visitor.desktop.type("Ada")
    visitor.tab_to("Name of player 2")
    visitor.tab_to("Computer: beginner")
    visitor.press("space", "Computer: beginner: player 2")
    visitor.tab_to("Start.* Players: Ada and Beginner")
    visitor.tab_to("Just me", "shift+Tab")
    visitor.press("space", r"Players: Ada\.?$")
    visitor.tab_to("Picture of player 1.* cat", "shift+Tab")
    visitor.press("space", "cat")
    visitor.press("Right", "check box")


def journey(visitor):
    visitor.start(hear="Find the pairs")
    visitor.tab_to("Journey")
    visitor.press("space", "Player 1's journey", "Board 1, 2 pairs: ready to play")
    visitor.tab_to("Album.* No stickers yet", "shift+Tab")
    visitor.press("Tab", "Calendar")
    visitor.press("space", "checked")
    visitor.tab_to("Earlier")
    visitor.press("space", r"^\w+ \d{4}")
    day = visitor.tab_to(r"day, .*\d{4}")
    if visitor.press("Up", r"day, \D*\d+\D*\d{4}") == day:
        raise MisheardError("the arrow did not move to another day")


def details(visitor):
    game = "--pairs", "2", "--player", "Ada", "--deal", "1", "--face-up"
    visitor.start("memory", *game, hear="Row 1, column 1")
    visitor.press("space", "10 of hearts")
    for column, answer in ((2, "A match"), (3, "^[^.]+ of "), (4, "The game is over")):
        visitor.press("Right", f"Row 1, column {column}")  # This deal's pairs lie side by side.
        visitor.press("space", answer)
    visitor.press("space", "All pairs found")
    visitor.tab_to("Details")
    visitor.press("space", "Ada, Pairs: 2", "Ada, Turns: 2")


def editor(visitor):
    visitor.start(hear="Find the pairs")
    visitor.tab_to("Decks", "shift+Tab")
    visitor.press("space", "Decks")
    visitor.tab_to("Add", "shift+Tab")
    visitor.desktop.press("space")
    visitor.press("Up", "Make a New Deck")
    visitor.press("Return", "Row 1, Front: empty")
    visitor.desktop.type("cat")
    visitor.press("Return", "Row 1, Back: empty", "half a pair")
    visitor.desktop.type("Katze")
    visitor.press("Return", "Row 2, Front: empty")
    visitor.press("Up", "Row 1, Front: cat", "Row 1, Back: Katze")
    visitor.press("Delete", "Row 1, Front: empty")
    visitor.press("ctrl+z", "Row 1, Front: cat")
    visitor.tab_to("More", "shift+Tab")
    visitor.desktop.press("space")
    visitor.press("Down", "Swap Sides")
    visitor.press("Return", r"Row 1, Front: Katze\. 1 pair")
    visitor.press("Escape", "Throw away your changes", "Cancel")


def invite(visitor):
    game = "memory", "--player", "Ada", "--guests", "1", "--listen", "127.0.0.1"
    said = visitor.start(*game, hear=r"\d{3}-\d{3}-\d{3}")
    code = re.search(r"\d{3}-\d{3}-\d{3}", said)[0]
    visitor.tab_to(f"Copy the code of player 2.*{code}")
    visitor.press("space", "The code is copied")
    visitor.tab_to(r"Number: \d{3}-\d{3}", "shift+Tab")
    address = re.search(r"127\.0\.0\.1:\d+", visitor.press("shift+Tab", r"127\.0\.0\.1:\d+"))[0]
    guest = "join", code, "--player", "Ben", "--mailbox", f"ws://{address}/v1"
    visitor.desktop.spawn_suite(*guest, data="guest", QT_QPA_PLATFORM="offscreen")
    print(f"{'guest':>9} ", visitor.desktop.listen(until="Row 1, column 1.*Your turn"))


def join(visitor):
    game = "memory", "--player", "Ada", "--guests", "2", "--listen", "127.0.0.1"
    host = visitor.desktop.spawn_suite(
        *game, data="host", stdout=subprocess.PIPE, QT_QPA_PLATFORM="offscreen"
    )
    printed = "".join(host.stdout.readline() for _ in range(3))
    code, link = re.search(r"\d{3}-\d{3}-\d{3}", printed)[0], re.search(r"http\S+", printed)[0]
    visitor.start("join", "--mailbox", f"ws://{urlsplit(link).netloc}/v1", hear="Your name")
    visitor.desktop.type("Ben")
    visitor.press("Tab", "Code", "Ask your friend")
    visitor.desktop.type("12")
    visitor.press("Return", "digits")
    visitor.desktop.press("ctrl+a")
    visitor.desktop.type(code)
    visitor.press("Return", "You are in")


SCENES = {each.__name__: each for each in (menu, prompt, journey, details, editor, invite, join)}


def visitor_with_window_manager(desktop):
    manager = subprocess.Popen(["openbox"], env=desktop.environment)
    desktop.callback(manager.wait)
    desktop.callback(manager.terminate)
    return Visitor(desktop)


if __name__ == "__main__":
    sys.exit(run_scenes("python -m tests.orca.forms", __doc__, SCENES, visitor_with_window_manager))
