"""`cardsuite`: opens the window, at the menu or straight into a game, or prints the history."""

import argparse
import gc
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from suite import __version__
from suite.base import system
from suite.base.messages import InputError
from suite.cli.console import INTERRUPTED, complain, write_output
from suite.games import tictactoe
from suite.games.memory import rules as memory
from suite.games.memory.deal import EASY, SIZES, Options
from suite.games.memory.pace import checked_pace
from suite.games.record import Rules
from suite.games.seats import Seat, seat_wishes
from suite.storage.database import data_folder

if TYPE_CHECKING:
    from suite.ui.shell.window import MainWindow

PROGRAM = "cardsuite"

Opening = Callable[["MainWindow"], object]


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(arguments)
    folder = data_folder(getattr(options, "data_dir", None))
    if options.command == "history":
        return write_output(PROGRAM, lambda: _print_history(folder, options.csv))
    try:
        opening = _opening(options)
    except InputError as error:
        parser.error(str(error))
    try:
        system.check_window()
        gc.disable()
        from suite.ui.shell import app

        app.run(folder, opening, _start_collecting)
    except (system.NoWindowError, InputError) as error:
        return complain(PROGRAM, error)
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _start_collecting() -> None:
    """What start-up made lives to the end. Combing through it would only stall a frame."""
    gc.freeze()
    gc.enable()


def _parser() -> argparse.ArgumentParser:
    # Accepted before and after the command; SUPPRESS keeps the later from erasing the earlier.
    shared = argparse.ArgumentParser(add_help=False)
    shared.add_argument(
        "--data-dir", metavar="FOLDER", default=argparse.SUPPRESS, help="where games are saved"
    )
    parser = argparse.ArgumentParser(
        prog=PROGRAM,
        description="Memory, a shedding game viewer and Tic-Tac-Toe. With no command, the menu.",
        parents=[shared],
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, about: str, rules: Rules[Any] | None = None) -> argparse.ArgumentParser:
        added = commands.add_parser(
            name, help=about, description=about, parents=[shared], allow_abbrev=False
        )
        if rules:
            added.add_argument(
                "--player",
                action="append",
                default=[],
                metavar="NAME",
                help="seat a person, and skip the prompt",
            )
            added.add_argument(
                "--computer",
                action="append",
                default=[],
                type=str.lower,
                choices=rules.levels,
                help="seat a computer, after the people",
            )
        return added

    game = command("memory", "play Memory", memory.RULES)
    game.add_argument("--pairs", type=int, metavar="N", help=f"{SIZES[0]} to {SIZES[-1]} ({EASY})")
    game.add_argument("--deal", type=int, metavar="N", help="the deal's number")
    game.add_argument("--pace", metavar="SECONDS|click", help="how long a missed pair stays up")
    game.add_argument("--deck", metavar="NAME|PATH", help="a deck, a picture folder or a word list")
    command("tictactoe", "play Tic-Tac-Toe", tictactoe.RULES)
    command("watch", "watch a shedding game").add_argument("file", metavar="FILE", nargs="?")
    command("resume", "continue the last unfinished game")
    form = command("history", "print the finished games").add_mutually_exclusive_group(
        required=True
    )
    form.add_argument("--json", action="store_true", help="as JSON")
    form.add_argument("--csv", action="store_true", help="as CSV, for a spreadsheet")
    return parser


def _opening(options: argparse.Namespace) -> Opening:
    """What the window does first. Arguments are checked here, before Qt is loaded."""
    match options.command:
        case "memory":
            return _memory(options)
        case "tictactoe":
            return _turn_game(tictactoe.RULES, options)
        case "watch" if options.file:
            return lambda window: window.open_page("shedding").open_path(options.file)
        case "watch":
            return lambda window: window.enter("shedding")
        case "resume":
            return lambda window: window.resume()
    return lambda window: window.enter("menu")


def _seats(rules: Rules[Any], options: argparse.Namespace) -> tuple[Sequence[Seat], bool]:
    """The seats, and whether the prompt must still ask for more."""
    wishes = seat_wishes(options.player, options.computer)
    if not wishes:
        return (), True
    if len(wishes) == 1 and options.computer:
        return [Seat(""), *wishes], True
    if len(wishes) < rules.seat_counts[0]:
        return wishes, True
    return rules.seat(wishes), False


def _turn_game(rules: Rules[Any], options: argparse.Namespace) -> Opening:
    seats, ask = _seats(rules, options)

    def opening(window: "MainWindow") -> None:
        from suite.ui.shell.launch import open_game

        open_game(window, rules.game, seats, ask)

    return opening


def _memory(options: argparse.Namespace) -> Opening:
    seats, ask = _seats(memory.RULES, options)
    given = {"pairs": options.pairs, "number": options.deal, "deck": options.deck}
    choices = {name: value for name, value in given.items() if value is not None}
    Options(**choices)  # Refuses a size or a number out of range.
    pace = None if options.pace is None else checked_pace(options.pace)
    if options.deck is not None and ask:  # A deck deals at once; with no seats, to the last ones.
        ask = False
        if seats:
            seats = memory.RULES.seat(seat_wishes(["Player 1"], options.computer))

    def opening(window: "MainWindow") -> None:
        from suite.ui.shell.launch import open_memory

        open_memory(window, seats, ask, pace, **choices)

    return opening


def _print_history(folder: Path, as_csv: bool) -> int:
    from contextlib import closing

    from suite.storage import export
    from suite.storage.database import Database
    from suite.storage.history import History

    with closing(Database(folder, lambda message: complain(PROGRAM, message))) as database:
        games, damaged = export.finished_games(History(database))
        if database.unread:
            return 1  # An empty list would pass for the truth.
    if damaged:
        complain(PROGRAM, f"damaged records left out: {damaged}")
    sys.stdout.buffer.write(export.as_csv(games) if as_csv else export.as_json(games))
    return 0
