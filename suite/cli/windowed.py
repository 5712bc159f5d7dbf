"""`cardsuite-gui`: `cardsuite` for where there is no console, so that errors show in a dialog."""

import io
import traceback
from collections.abc import Sequence
from contextlib import redirect_stderr

from suite import launch
from suite.base.system import NoWindowError
from suite.cli import cardsuite
from suite.cli.console import INTERRUPTED, complain


def main(arguments: Sequence[str] | None = None) -> int:
    with redirect_stderr(io.StringIO()) as said:
        try:
            if (status := cardsuite.main(arguments)) in (0, INTERRUPTED):
                return status
        except SystemExit as stop:  # A usage error, or --help with nowhere else to go.
            status = int(stop.code or 0)
        except Exception:
            traceback.print_exc(limit=-4)
            status = 1
    try:
        if text := said.getvalue().strip():
            launch.tell(text)
    except NoWindowError as error:
        complain(cardsuite.PROGRAM, error)
    return status
