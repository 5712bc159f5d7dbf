"""`cardgame`: plays shedding game files on the console. It never loads Qt.

Start-up is most of its time, so a command line with only files loads no option parser.
"""

import sys
from collections.abc import Sequence

from suite.cli.console import write_output
from suite.cli.game_files import print_count, print_each

PROGRAM = "cardgame"


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    return write_output(PROGRAM, lambda: _run(words))


def _run(words: list[str]) -> int:
    has_options = any(word.startswith("-") and word != "-" for word in words)
    if words and not has_options:
        return print_each(PROGRAM, words, print_count)

    from suite.base import signals  # noqa: PLC0415 - plain files start sooner without these.
    from suite.cli import cardgame_options  # noqa: PLC0415

    with signals.cleaning_up_first():
        return cardgame_options.run(PROGRAM, words)
