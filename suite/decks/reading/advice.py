"""Telling a doubt on the command line, with the options that would change the reading."""

import shlex
import sys
from collections.abc import Iterable

from suite.base.messages import printable
from suite.decks.reading import NO_SEPARATOR, ONE_COLUMN, Choices
from suite.decks.reading.readings import MAX_ALTERNATIVES, Doubt


def print_doubts(doubts: Iterable[Doubt]) -> None:
    """Print a line that starts with `check:` on standard error for each doubt."""
    if not sys.stderr:
        return
    for doubt in doubts:
        options = " or ".join(map(_option, doubt.changes[:MAX_ALTERNATIVES]))
        line = f"check: {doubt.cause}; try {options or 'another --separator or --columns'}"
        print(printable(line), file=sys.stderr)


def _option(change: Choices) -> str:
    if change.separator == ONE_COLUMN:
        return f"--separator {NO_SEPARATOR}"
    if change.separator:  # With `=`, a separator may begin with a dash.
        return f"--separator={_quoted(change.separator)}"
    if change.columns:
        return "--columns " + ",".join(str(column + 1) for column in change.columns)
    if change.sheet:
        return f"--sheet={_quoted(change.sheet)}"
    if change.header is not None:
        return "--header" if change.header else "--no-header"
    return "--markup keep" if change.keep_markup else "--markup remove"


def _quoted(text: str) -> str:
    """Quote for a shell. Double quotes work on Windows too, but do not protect every character."""
    if set(text).isdisjoint('"$`\\!'):
        return f'"{text}"'
    return shlex.quote(text)
