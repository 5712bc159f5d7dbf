"""Printing a result for each of the game files that `cardgame` is given."""

import sys
from collections.abc import Callable

from suite.base.messages import InputError, printable
from suite.cli.console import complain, expanded
from suite.games.shedding import values

# Reads a path and prints its result under a label, which is None when there is only one file.
Printer = Callable[[str, str | None], None]


def print_each(program: str, patterns: list[str], printer: Printer) -> int:
    """Print every file's result, and return the exit status. A bad file does not stop the rest."""
    paths = expanded(patterns)
    status = 0
    for path in paths:
        try:
            printer(path, printable(path) if len(paths) > 1 else None)
        except InputError as error:
            sys.stdout.flush()  # Keeps the order when both streams go to one place.
            status = complain(program, error)
    return status


def print_count(path: str, label: str | None) -> None:
    count = values.count_bin(values.read(path))
    print(count if label is None else f"{label}\t{count}")
