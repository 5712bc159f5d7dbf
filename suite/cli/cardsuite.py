"""`cardsuite`: opens the window, or prints a deck or the history."""

import argparse
import os
import re
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from suite import __version__, launch, net
from suite.base import system
from suite.base.messages import InputError
from suite.cli import deck
from suite.cli.console import INTERRUPTED, complain, write_output
from suite.cli.history import print_history
from suite.games.memory.options import EASY, SIZES
from suite.games.seats import UNNAMED, Seat, seat_wishes, with_help
from suite.net.addresses import checked_code, checked_mailbox
from suite.play.dealer import PLAYBOOKS, seating
from suite.play.opening import ANY_FILE, JOIN, MENU, RESUME, Opening
from suite.storage.folder import data_folder

PROGRAM = "cardsuite"
_COMMANDS = {*PLAYBOOKS, JOIN, RESUME, ANY_FILE, "watch", "deck", "history"}


def main(arguments: Sequence[str] | None = None) -> int:
    parser, words = _parser(), list(sys.argv[1:] if arguments is None else arguments)
    options = parser.parse_args(_with_command(words))
    if options.command == "deck":
        write = partial(deck.print_deck, PROGRAM, Path(options.file), deck.choices(options))
        return write_output(PROGRAM, write)
    try:
        folder = data_folder(getattr(options, "data_dir", None))
        opening = _with_network(_opening(options), options)
    except InputError as error:
        parser.error(str(error))
    if options.command == "history":
        write = partial(print_history, PROGRAM, folder, options.csv, options.output)
        return write_output(PROGRAM, write, to_file=bool(options.output))
    if (opening.page == JOIN or opening.on_code) and (lack := net.missing()):
        return complain(PROGRAM, lack)
    try:
        launch.run(opening, folder)
    except (system.NoWindowError, InputError) as error:
        return complain(PROGRAM, error)
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _with_command(words: list[str]) -> list[str]:
    """A path stands for `open PATH`. A bare word that names no file is a command, or a slip."""
    first = next(
        (
            n
            for n, word in enumerate(words)
            if word[:1] != "-" and words[n - 1 : n] != ["--data-dir"]
        ),
        None,
    )
    if first is None or words[first] in _COMMANDS:
        return words
    is_path = re.search(r"[/\\]|\.[^\W\d]", words[first]) or os.path.exists(words[first])
    return [*words[:first], *[ANY_FILE] * bool(is_path), *words[first:]]


def _parser() -> argparse.ArgumentParser:
    # Accepted before and after the command; SUPPRESS keeps the later from erasing the earlier.
    shared = argparse.ArgumentParser(add_help=False)
    shared.add_argument(
        "--data-dir", metavar="FOLDER", default=argparse.SUPPRESS, help="where games are saved"
    )
    parser = argparse.ArgumentParser(
        prog=PROGRAM,
        description="Memory, a shedding game viewer and Tic-Tac-Toe. With no command, the menu. "
        "`cardsuite FILE` opens a game or a deck.",
        parents=[shared],
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, about: str) -> argparse.ArgumentParser:
        added = commands.add_parser(
            name, help=about, description=about, parents=[shared], allow_abbrev=False
        )
        if name in PLAYBOOKS:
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
                choices=seating(name).levels,
                help="seat a computer, after the people",
            )
            added.add_argument(
                "--guests",
                type=int,
                choices=range(1, 4),
                default=0,
                metavar="N",
                help="seat friends on other computers, and print their codes",
            )
        if name in (*PLAYBOOKS, JOIN):
            added.add_argument("--mailbox", metavar="URL", help="meet on this server, and no other")
        return added

    game = command("memory", "play Memory")
    game.add_argument("--pairs", type=int, metavar="N", help=f"{SIZES[0]} to {SIZES[-1]} ({EASY})")
    game.add_argument("--deal", type=int, metavar="N", help="the deal's number")
    game.add_argument("--pace", metavar="SECONDS|click", help="how long a missed pair stays up")
    game.add_argument(
        "--deck", metavar="NAME|PATH", help="a deck, or a file or folder that holds one"
    )
    deck.add_options(game)
    game.add_argument(
        "--helped", action="append", default=[], metavar="NAME", help="give a helping hand"
    )
    game.add_argument(
        "--one-pair-a-turn", action="store_true", default=None, help="a match also ends the turn"
    )
    game.add_argument("--peek", type=float, metavar="SECONDS", help="show all the cards first")
    command("tictactoe", "play Tic-Tac-Toe")
    join = command(JOIN, "join a friend's game on another computer")
    join.add_argument("code", metavar="CODE", nargs="*")
    join.add_argument("--player", metavar="NAME", default="", help="your name")
    command("watch", "watch a shedding game").add_argument("file", metavar="FILE", nargs="?")
    command(ANY_FILE, "open a file as a drop would").add_argument("file", metavar="FILE")
    command("resume", "continue the last unfinished game")
    about = "print a list's pairs, without storing it"
    actions = command("deck", "look at a deck file").add_subparsers(required=True, metavar="read")
    read = actions.add_parser(
        "read", help=about, description=about, parents=[shared], allow_abbrev=False
    )
    read.add_argument("file", metavar="FILE")
    deck.add_options(read)
    history = command("history", "print the finished games")
    history.add_argument("--output", metavar="FILE", help="write to a file instead")
    form = history.add_mutually_exclusive_group(required=True)
    form.add_argument("--json", action="store_true", help="as JSON")
    form.add_argument("--csv", action="store_true", help="as CSV, for a spreadsheet")
    return parser


def _opening(options: argparse.Namespace) -> Opening:
    """What the window does first. Arguments are checked here, before Qt is loaded."""
    if options.command == "memory":
        return _memory(options)
    if options.command in PLAYBOOKS:
        seats, ask = _seats(options)
        return Opening(options.command, seats=seats, ask=ask)
    if options.command == JOIN:
        code = checked_code(" ".join(options.code)) if options.code else ""
        return Opening(JOIN, code=code, seats=tuple(seat_wishes([options.player], [])))
    if options.command == ANY_FILE:
        return Opening(ANY_FILE, path=options.file)
    if options.command == "watch":
        return Opening("shedding", path=options.file or "")
    return Opening(RESUME if options.command == "resume" else MENU)


def _with_network(opening: Opening, options: argparse.Namespace) -> Opening:
    if getattr(options, "guests", 0):
        opening = opening._replace(on_code=_print_code)
    if mailbox := getattr(options, "mailbox", None):
        opening = opening._replace(mailbox=checked_mailbox(mailbox))
    return opening


def _seats(options: argparse.Namespace) -> tuple[tuple[Seat, ...], bool]:
    """The seats, and whether the prompt must still ask for more."""
    wishes, allowed = (
        seat_wishes(options.player, options.computer, options.guests),
        seating(options.command),
    )
    if len(wishes) == 1 and not options.player:
        return (Seat(""), *wishes), True
    if len(wishes) < allowed.counts[0]:
        return tuple(wishes), True
    return allowed.seat(wishes), False


def _memory(options: argparse.Namespace) -> Opening:
    if options.guests and options.deal is not None:
        raise InputError("a game with guests is shuffled in secret, so it takes no --deal")
    if options.deck is None and (options.columns or options.separator):
        raise InputError("--columns and --separator go with --deck")
    seats, ask = _seats(options)
    if options.deck is not None and ask:  # A deck deals at once; with no seats, to the last ones.
        ask = False
        if seats:
            seats = seating("memory").seat(
                seat_wishes([UNNAMED[0].name], options.computer, options.guests)
            )
    return launch.memory(
        with_help(seats, options.helped),
        ask,
        options.pace,
        pairs=options.pairs,
        number=options.deal,
        deck=options.deck,
        one_pair_a_turn=options.one_pair_a_turn,
        peek=options.peek,
    )._replace(reading=deck.choices(options))


def _print_code(code: str) -> None:
    """The window shows it too, so a reader that has gone is no reason to stop."""

    def write() -> int:
        print(f"code: {code}")
        return 0

    write_output(PROGRAM, write)
