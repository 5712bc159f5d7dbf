"""`cardgame` with options: traces, JSON, random games and checking a program."""

import argparse
import json
import sys

from suite import __version__
from suite.cli.console import expanded
from suite.cli.game_files import print_count, print_each
from suite.games.shedding import gamefile
from suite.games.shedding.generate import DEFAULT_HAND, DEFAULT_TABLE, random_game
from suite.games.shedding.report import summary, trace
from suite.games.shedding.values import MAX_COUNT

_MAX_TIME_LIMIT = 600  # Seconds.


def run(program: str, words: list[str]) -> int:
    """Do what the command line asks, and return the exit status."""
    parser = _parser(program)
    end = words.index("--") if "--" in words else len(words)
    options = parser.parse_intermixed_args(words[:end])
    after_dashes = words[end + 1 :]
    if options.check or options.cases is not None or _has_options_of_check(options):
        return _check(parser, options, command=after_dashes)
    options.files += after_dashes

    if options.random is None:
        return _play_files(parser, options)
    return _write_random_game(parser, options)


def _has_options_of_check(options: argparse.Namespace) -> bool:
    return (options.time_limit, options.build, options.feedback) != (None, None, None)


def _play_files(parser: argparse.ArgumentParser, options: argparse.Namespace) -> int:
    if options.table is not None or options.deck is not None:
        parser.error("--table and --deck go with --random")
    if not options.files:
        parser.error("give a game FILE, or - for standard input")
    if options.trace:
        return print_each(parser.prog, options.files, _print_trace)
    return print_each(parser.prog, options.files, _print_json if options.json else print_count)


def _write_random_game(parser: argparse.ArgumentParser, options: argparse.Namespace) -> int:
    if options.files:
        parser.error("--random takes no FILE; give its sizes with --table and --deck")
    table = DEFAULT_TABLE if options.table is None else options.table
    hand = DEFAULT_HAND if options.deck is None else options.deck
    if not (0 <= table <= MAX_COUNT and 0 <= hand <= MAX_COUNT):
        parser.error(f"--table and --deck are 0 to {MAX_COUNT}")
    sys.stdout.write(gamefile.write(random_game(options.random, table, hand)))
    return 0


def _parser(program: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=program,
        description="Play a shedding game file and print the number of cards in the bin.",
        allow_abbrev=False,
    )
    parser.add_argument("files", nargs="*", metavar="FILE", help="a game, or - for standard input")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--trace", action="store_true", help="print the play-by-play")
    mode.add_argument("--json", action="store_true", help="print the result and the final decks")
    mode.add_argument("--random", type=int, metavar="SEED", help="write a random game")
    sizes = parser.add_argument_group(f"sizes for --random, 0 to {MAX_COUNT}")
    sizes.add_argument("--table", type=int, metavar="N", help=f"table deck ({DEFAULT_TABLE})")
    sizes.add_argument("--deck", type=int, metavar="N", help=f"each player's ({DEFAULT_HAND})")
    checks = parser.add_argument_group(
        "checking a program",
        "--check -- COMMAND... runs COMMAND FILE on about 200 games. With hand-ins in place of "
        "FILE (programs, C++ files, folders or zips), it prints each student's mark as CSV. A "
        "COMMAND, such as python3, then runs each FILE as it is.",
    )
    checks.add_argument("--check", action="store_true", help="check a program's answers")
    checks.add_argument(
        "--cases", metavar="FOLDER", help="write the games there; with --check, use those there"
    )
    checks.add_argument("--time-limit", type=float, metavar="SECONDS", help="for each game (2)")
    checks.add_argument(
        "--build",
        metavar="COMMAND",
        help="builds C++, with no shell "
        "(g++ -std=c++0x -Wall -Wextra -Werror main.cpp -o cardgame)",
    )
    checks.add_argument("--feedback", metavar="FOLDER", help="write a page for each student there")
    return parser


def _check(parser: argparse.ArgumentParser, options: argparse.Namespace, command: list[str]) -> int:
    from suite.cli import check  # noqa: PLC0415 - the other options start sooner without it.

    wants_random = (options.random, options.table, options.deck) != (None, None, None)
    if options.trace or wants_random:
        parser.error("--check and --cases do not go with --trace or --random")
    folder = options.cases
    if not options.check:
        if _has_options_of_check(options):
            parser.error("--time-limit, --build and --feedback go with --check")
        if command or options.files or options.json:
            parser.error("give --cases FOLDER alone, or add --check")
        return check.write_cases(parser.prog, folder)
    if not (command or options.files):
        parser.error("give what to check: --check HAND-IN... or --check -- COMMAND...")
    if command and options.build is not None:
        parser.error("--build does not go with -- COMMAND; put its words in one pair of quotes")
    if options.time_limit is not None and not 0 < options.time_limit <= _MAX_TIME_LIMIT:
        parser.error(f"--time-limit is above 0, and at most {_MAX_TIME_LIMIT}")
    chosen = check.Options(
        folder, options.time_limit, options.build, options.feedback, options.json
    )
    return check.check(parser.prog, command, expanded(options.files), chosen)


def _print_trace(path: str, label: str | None) -> None:
    game = gamefile.read(path)
    if label is not None:
        print(f"==> {label} <==")
    sys.stdout.writelines(trace(game))


def _print_json(path: str, label: str | None) -> None:
    fields = summary(gamefile.read(path))
    print(json.dumps(fields if label is None else {"file": label} | fields))
