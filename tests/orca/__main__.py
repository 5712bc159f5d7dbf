"""Plays whole games by ear under Orca, and fails if anything is lost, doubled or cut off.

python -m tests.orca [--root FOLDER] [SCENE ...]
"""

import re
import subprocess
import sys
from urllib.parse import urlsplit

from tests.orca.command import run_scenes
from tests.orca.listener import Listener, MemoryPlayer, MisheardError

_DEAL = "--pairs", "3", "--deck", "Pictures"


def solo(desktop):
    player = MemoryPlayer(desktop, ["Ada"])
    player.start("memory", "--player", "Ada", *_DEAL)
    player.play_to_the_end()


def friends(desktop):
    player = MemoryPlayer(desktop, ["Ada", "Ben"])
    player.start("memory", "--player", "Ada", "--player", "Ben", *_DEAL, "--deal", "1")
    player.play_to_the_end()


def computer(desktop):
    player = MemoryPlayer(desktop, ["Ada"], rival="Beginner")
    player.start("memory", "--player", "Ada", "--computer", "beginner", *_DEAL, "--deal", "1")
    player.play_to_the_end()


def guest(desktop):
    # So many pairs that the host's computer is all but sure to get a turn.
    game = "memory", "--guests", "1", "--computer", "beginner", "--listen", "127.0.0.1"
    game += "--pairs", "6", "--deck", "Pictures"
    host = desktop.spawn_suite(
        *game, data="host", stdout=subprocess.PIPE, QT_QPA_PLATFORM="offscreen"
    )
    printed = host.stdout.readline() + host.stdout.readline()
    code, link = re.search(r"\d{3}-\d{3}-\d{3}", printed)[0], re.search(r"http\S+", printed)[0]
    mailbox = f"ws://{urlsplit(link).netloc}/v1"
    player = MemoryPlayer(desktop, ["Ada"], rival="Beginner")
    player.start("join", code, "--player", "Ada", "--mailbox", mailbox)
    player.play_to_the_end()


def tictactoe(desktop):
    player = Listener(desktop)
    player.start("tictactoe", "--player", "Ada", "--computer", "perfect")
    said = "Ada's turn."
    while said.endswith("Ada's turn."):
        player.go_to(player.places_left(r"\d empty squares?")[0])
        reply = r"O, row \d, column \d\. (Ada's turn|The game is over)\."
        said = player.press("space", r"X\. Perfect's turn\.", reply, then=r"Press Space to go on\.")
    player.press("space", r"Perfect wins( label\.)?", r"Games won: Ada 0, Perfect 1\.")
    player.press("Tab", r"Rematch (push )?button\.")


def shedding(desktop):
    path = desktop.folder / "short.game"
    path.write_text("2 3\n1 -2\n6 7 8\n1 5 4\n")
    steps = [
        "Turn 1: the card drawn is -2. First player gives 2 cards.",
        "8 > 4 is true, so 8 goes to the second player.",
        "7 > 8 is false, so 7 goes to the bin.",
        "Turn 2: the card drawn is 1. Second player takes 1 card.",
        "6 > 8 is false, so 6 goes to the bin. The winner has no cards left. "
        "First player wins, with 2 cards in the bin.",
    ]
    player = Listener(desktop)
    player.start("watch", str(path), until="The cards are dealt")
    for step in steps:
        player.press("Right", re.escape(step))
    player.press("Home", "The cards are dealt.*")
    player.press("space", *map(re.escape, steps))
    player.press("Home", "The cards are dealt.*")
    if not any("Start." in desktop.press("Tab").text for _ in range(10)):
        raise MisheardError("Tab does not reach the list of moves")
    # In a list, Orca speaks the row and then a notification.
    heard = desktop.press("Down", until="gives 2 cards.*gives 2 cards")
    print(f"{'Down':>8}  {heard}")
    if heard.text.count(steps[0]) != 1:
        raise MisheardError(f"in the list of moves: {heard}")


SCENES = {scene.__name__: scene for scene in (solo, friends, computer, guest, tictactoe, shedding)}


if __name__ == "__main__":
    sys.exit(run_scenes("python -m tests.orca", __doc__, SCENES))
