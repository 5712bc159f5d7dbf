"""The one way into the window, for the command and the Python API alike."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from suite.base import system
from suite.games.memory.options import Options, checked_pace
from suite.games.result import Result
from suite.games.seats import Seat
from suite.play.opening import Opening


def memory(seats: Sequence[Seat], ask: bool, pace: object, **given: Any) -> Opening:
    """`given` are fields of Options, None where left open. InputError if any is out of range."""
    choices = {name: value for name, value in given.items() if value is not None}
    Options(**choices)
    preferences = {} if pace is None else {"pace": checked_pace(pace)}
    return Opening("memory", seats=tuple(seats), choices=choices, ask=ask, preferences=preferences)


def run(opening: Opening, data_folder: Path, one_page: bool = False) -> Result | None:
    """Show the window until it closes, or with `one_page` until Quit. Gives the last result.

    Raises NoWindowError if there can be no window, and InputError for a deck that is refused.
    """
    system.check_window()
    from suite.ui.shell import app  # noqa: PLC0415 - Qt is loaded here, and no sooner.

    return app.run(opening, data_folder, one_page)


def tell(text: str) -> None:
    """Show `text` in a dialog. Raises NoWindowError."""
    system.check_window()
    from suite.ui.shell import alert  # noqa: PLC0415 - as above.

    alert.tell(text)
