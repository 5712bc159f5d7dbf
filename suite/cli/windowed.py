"""`cardsuite-gui`: `cardsuite` for where there is no console, so that errors show in a dialog."""

import io
import logging
import sys
import traceback
from collections.abc import Sequence
from contextlib import redirect_stderr

from suite import launch
from suite.base.system import NoWindowError
from suite.cli import cardsuite
from suite.cli.console import INTERRUPTED

_log = logging.getLogger(__name__)


def main(arguments: Sequence[str] | None = None) -> int:
    went_well = False
    with redirect_stderr(io.StringIO()) as errors:
        try:
            status = cardsuite.main(arguments)
            went_well = status in (0, INTERRUPTED)
        except SystemExit as stop:  # A usage error, or --help with nowhere else to go.
            status = int(stop.code or 0)
        except Exception:
            traceback.print_exc(limit=-4)
            status = 1
    if sys.stderr:  # A desktop keeps this in its log.
        sys.stderr.write(errors.getvalue())
    if errors.getvalue() and not went_well:
        try:
            launch.tell(errors.getvalue().strip())
        except NoWindowError as error:
            _log.info("The error cannot be shown in a dialog: %s", error)
    return status
