"""`cardsuite deck read`: prints the pairs that a file holds, and what was left out."""

import argparse
import io
import re
import sys
from pathlib import Path

from suite.base import textfile
from suite.base.messages import InputError, printable
from suite.cli.console import complain
from suite.decks.reading import NO_SEPARATOR, ONE_COLUMN, Choices


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--columns", type=_columns, default=(), metavar="1,4", help="the list's columns to pair"
    )
    parser.add_argument(
        "--separator",
        default="",
        metavar="TEXT",
        help=r"what stands between them (\t for a tab, none for one column)",
    )
    parser.add_argument(
        "--header",
        action=argparse.BooleanOptionalAction,
        help="whether the list's first row names its columns",
    )
    parser.add_argument("--sheet", default="", metavar="NAME", help="the workbook's sheet to read")
    parser.add_argument(
        "--markup", choices=("keep", "remove"), help="what to do with HTML in the list's cells"
    )


def choices(options: argparse.Namespace) -> Choices:
    separator = options.separator.replace(r"\t", "\t")
    return Choices(
        columns=options.columns,
        separator=ONE_COLUMN if separator == NO_SEPARATOR else separator,
        header=options.header,
        sheet=options.sheet,
        keep_markup=None if options.markup is None else options.markup == "keep",
    )


def print_deck(program: str, path: Path, how_to_read: Choices) -> int:
    """Print a deck's pairs, with notes and doubts on standard error, and return the exit status."""
    from suite.decks import checks, sharing, sources  # noqa: PLC0415 - the window starts without.
    from suite.decks.reading.advice import print_doubts  # noqa: PLC0415

    try:
        with textfile.naming(path):
            if sources.is_shared(path):
                shared = sharing.unpack(path)
                source = sources.Source(shared.deck, shared.notes)
            else:
                source = sources.from_path(path, how_to_read)
            if sys.stderr:
                for note in source.notes:
                    print(printable(str(note)), file=sys.stderr)
            print_doubts(source.doubts)
            checks.check(source.deck.faces)
    except InputError as error:
        return complain(program, error)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # A list may be in any script.
    sys.stdout.writelines(f"{front.text}\t{back.text}\n" for front, back in source.deck.pairs)
    return 0


def _columns(text: str) -> tuple[int, ...]:
    """Parse `--columns`. People count columns from 1, and the result counts from 0."""
    if not re.fullmatch(r"[1-9]\d{0,3}(, ?[1-9]\d{0,3})?", text):
        raise argparse.ArgumentTypeError("give one or two column numbers, as in 1,4")
    return tuple(int(number) - 1 for number in text.split(","))
