"""`cardsuite`: opens the window, or prints a deck or the history."""

import argparse
import os
import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from suite import __version__, launch, net
from suite.base import system
from suite.base.addresses import checked_mailbox
from suite.base.codes import checked_code
from suite.base.deferred import deferred
from suite.base.listening import checked_listen
from suite.base.messages import InputError
from suite.base.names import clean_name
from suite.catalogue import MEMORY, TURN_GAMES
from suite.cli import deck
from suite.cli.console import INTERRUPTED, complain, write_output
from suite.games.memory.lesson import MOST_PUPILS
from suite.games.memory.options import EASY, SIZES
from suite.games.pace import UNTIL_CLICK, checked_pace
from suite.games.seats import UNNAMED, Seat, is_nobody, seat_wishes, with_help
from suite.storage.folder import data_folder
from suite.ui import routes

PROGRAM = "cardsuite"
_COMMANDS = {*TURN_GAMES, "class", "join", "resume", "open", "watch", "deck", "history"}
_print_history = deferred("suite.cli.history:print_history")


def main(arguments: Sequence[str] | None = None) -> int:
    parser, words = _parser(), list(sys.argv[1:] if arguments is None else arguments)
    options = parser.parse_args(_with_command(words))
    if options.command == "deck":
        write = partial(deck.print_deck, PROGRAM, Path(options.file), deck.choices(options))
        return write_output(PROGRAM, write)
    try:
        folder = data_folder(getattr(options, "data_dir", None))
        route = _route(options)
    except InputError as error:
        parser.error(str(error))
    if options.command == "history":
        write = partial(_print_history, PROGRAM, folder, options.csv, options.output)
        return write_output(PROGRAM, write, to_file=bool(options.output))
    has_guests = options.command == "class" or getattr(options, "guests", 0) > 0
    if (options.command == "join" or has_guests) and (lack := net.missing()):
        return complain(PROGRAM, lack)
    on_invitation = _print_invitation if has_guests else None
    try:
        launch.run(route, folder, own_process=True, on_invitation=on_invitation)
    except (system.NoWindowError, InputError) as error:
        return complain(PROGRAM, error)
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _with_command(words: list[str]) -> list[str]:
    """Put `open` before a path that stands where the command would.

    A bare word that names no file is left to be refused as a mistyped command.
    """
    for place, word in enumerate(words):
        is_option = word.startswith("-") or words[place - 1 : place] == ["--data-dir"]
        if not is_option:
            looks_like_path = re.search(r"[/\\]|\.[^\W\d]", word) or os.path.exists(word)
            if looks_like_path and word not in _COMMANDS:
                return [*words[:place], "open", *words[place:]]
            break
    return words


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
        if name in TURN_GAMES:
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
                choices=TURN_GAMES[name].rules.seating.levels,
                help="seat a computer, after the people",
            )
            added.add_argument(
                "--guests",
                type=int,
                choices=range(1, 4),
                default=0,
                metavar="N",
                help="seat friends on other devices, and print their codes and a link",
            )
        if name in (*TURN_GAMES, "join"):
            added.add_argument("--mailbox", metavar="URL", help="meet on this server, and no other")
        if name in (*TURN_GAMES, "class", "resume"):
            added.add_argument(
                "--listen", metavar="ADDRESS", help="serve guests on this address alone"
            )
        return added

    game = command("memory", "play Memory")
    _add_board_options(game, pace="SECONDS|click")
    game.add_argument("--deal", type=int, metavar="N", help="the deal's number")
    game.add_argument(
        "--helped", action="append", default=[], metavar="NAME", help="give a helping hand"
    )
    game.add_argument(
        "--one-pair-a-turn", action="store_true", default=None, help="a match also ends the turn"
    )
    game.add_argument("--peek", type=float, metavar="SECONDS", help="show all the cards first")
    lesson = command("class", "play Memory with a class, and print the link to join by")
    _add_board_options(lesson, pace="SECONDS")
    lesson.add_argument(
        "--start-at", type=int, metavar="N", help="begin once this many pupils have joined"
    )
    command("tictactoe", "play Tic-Tac-Toe")
    join = command("join", "join a friend's game on another computer")
    join.add_argument("code", metavar="CODE", nargs="*")
    join.add_argument("--player", metavar="NAME", default="", help="your name")
    command("watch", "watch a shedding game").add_argument("file", metavar="FILE", nargs="?")
    command("open", "open a file as a drop would").add_argument("file", metavar="FILE")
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


def _add_board_options(parser: argparse.ArgumentParser, pace: str) -> None:
    """Add the options that a game of Memory shares with a class's. `pace` shows its values."""
    sizes = f"{SIZES[0]} to {SIZES[-1]} ({EASY})"
    parser.add_argument("--pairs", type=int, metavar="N", help=sizes)
    parser.add_argument("--pace", metavar=pace, help="how long a missed pair stays up")
    parser.add_argument(
        "--deck", metavar="NAME|PATH", help="a deck, or a file or folder that holds one"
    )
    deck.add_options(parser)
    parser.add_argument(
        "--face-up", action="store_true", default=None, help="show every card, to be paired"
    )


def _route(options: argparse.Namespace) -> routes.Route:
    """Return where the window goes first. Arguments are checked here, before Qt is loaded."""
    match options.command:
        case MEMORY.key:
            return _memory(options)
        case game if game in TURN_GAMES:
            seats, ask = _seats(options)
            return routes.NewGame(game, seats, ask, hosting=_hosting(options))
        case "class":
            return _lesson(options)
        case "join":
            code = checked_code(" ".join(options.code)) if options.code else ""
            name = "" if is_nobody(name := clean_name(options.player)) else name
            return routes.Join(code, name, _mailbox(options))
        case "open":
            return routes.OpenFile(options.file)
        case "watch":
            return routes.Shedding(options.file or "")
        case "resume":
            return routes.Resume(routes.Hosting(listen=_listen(options)))
        case _:
            return routes.Menu()


def _hosting(options: argparse.Namespace) -> routes.Hosting:
    if options.mailbox and options.listen:
        raise InputError("with --mailbox this computer serves nothing, so it takes no --listen")
    nearby = options.guests > 0 or options.listen is not None
    return routes.Hosting(_mailbox(options), _listen(options), nearby)


def _listen(options: argparse.Namespace) -> str:
    return "" if options.listen is None else checked_listen(options.listen)


def _mailbox(options: argparse.Namespace) -> str:
    return checked_mailbox(options.mailbox) if options.mailbox else ""


def _seats(options: argparse.Namespace) -> tuple[tuple[Seat, ...], bool]:
    """Return the seats, and whether the prompt must still ask for more."""
    wishes = seat_wishes(options.player, options.computer, options.guests)
    seating = TURN_GAMES[options.command].rules.seating
    only_an_opponent = len(wishes) == 1 and not options.player
    if only_an_opponent:
        return (Seat(""), *wishes), True
    if len(wishes) < seating.counts[0]:
        return tuple(wishes), True
    return seating.seat(wishes), False


def _memory(options: argparse.Namespace) -> routes.NewGame:
    if options.guests and options.deal is not None:
        raise InputError("a game with guests is shuffled in secret, so it takes no --deal")
    board = _board_choices(options)
    seats, ask = _seats(options)
    if options.deck is not None and ask:  # A deck deals at once; with no seats, to the last ones.
        ask = False
        if seats:
            wishes = seat_wishes([UNNAMED[0].name], options.computer, options.guests)
            seats = MEMORY.rules.seating.seat(wishes)
    seats = with_help(seats, options.helped)
    choices = replace(
        board, number=options.deal, one_pair_a_turn=options.one_pair_a_turn, peek=options.peek
    )
    return routes.NewGame(MEMORY.key, seats, ask, choices, _hosting(options))


def _lesson(options: argparse.Namespace) -> routes.NewLesson:
    if options.start_at is not None and not 1 <= options.start_at <= MOST_PUPILS:
        raise InputError("--start-at is 1 to {limit}", limit=MOST_PUPILS)
    if options.pace == UNTIL_CLICK:
        raise InputError("a class's --pace is a number of seconds")
    return routes.NewLesson(_board_choices(options), options.start_at, _listen(options))


def _board_choices(options: argparse.Namespace) -> routes.MemoryChoices:
    if options.deck is None and (options.columns or options.separator):
        raise InputError("--columns and --separator go with --deck")
    return routes.MemoryChoices(
        pairs=options.pairs,
        deck=options.deck,
        reading=deck.choices(options),
        face_up=options.face_up,
        pace=None if options.pace is None else checked_pace(options.pace),
    )


def _print_invitation(kind: str, text: str) -> None:
    """Print a code or a link. The window shows it too, so a closed output is no reason to stop."""

    def write() -> int:
        print(f"{kind}: {text}")
        return 0

    write_output(PROGRAM, write)
