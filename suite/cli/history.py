"""`cardsuite history`: prints the finished games, and changes nothing in the data folder."""

import sys
from contextlib import ExitStack
from pathlib import Path

from suite.base.messages import printable
from suite.cli.console import complain
from suite.storage.database import DAMAGE
from suite.storage.export import Export
from suite.storage.file import FILE_NAME
from suite.storage.history import History
from suite.storage.integrity import NewerReleaseError
from suite.storage.snapshot import snapshot


def print_history(program: str, folder: Path, as_csv: bool, output: str | None) -> int:
    """Print the finished games, and return the exit status: 1 for any error or damage."""
    topics: list[str] = []  # Of the problems that the database reports.
    source = printable(str(folder / FILE_NAME))
    if output and _could_replace_database(output, folder):
        return complain(
            program, f"{printable(output)} would replace saved games: choose another name"
        )
    with ExitStack() as stack:
        try:
            database = stack.enter_context(snapshot(folder, lambda topic, _: topics.append(topic)))
            export = Export(History(database))
            if database.outage:  # An empty list would pass for the truth.
                raise database.outage
        except NewerReleaseError:
            return complain(program, f"{source} was saved by a newer Card Suite: update to read it")
        except OSError as error:
            return complain(program, f"cannot read {source}: {error.strerror or error}")
        file = stack.enter_context(open(output, "wb")) if output else sys.stdout.buffer
        file.writelines(export.as_csv() if as_csv else export.as_json())
    if export.damaged:
        complain(program, f"damaged records left out: {export.damaged}")
    file_is_damaged = DAMAGE in topics
    if file_is_damaged:
        complain(program, f"{source} is damaged; games that could be read: {export.written}")
    return 1 if export.damaged or file_is_damaged else 0


def _could_replace_database(output: str, folder: Path) -> bool:
    return Path(output).resolve().parent == folder.resolve() and ".sqlite3" in output
