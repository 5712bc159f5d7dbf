"""The one way into the window, for the command and the Python API alike."""

from collections.abc import Callable
from pathlib import Path

from suite.base import system
from suite.games.result import Result
from suite.ui.routes import Route


def run(
    route: Route,
    data_folder: Path,
    one_page: bool = False,
    on_invitation: Callable[[str, str], object] | None = None,
) -> Result | None:
    """Show the window until it closes, or with `one_page` until Quit. Return the last result.

    `on_invitation` is told each "code" and "link" that is made for guests. Raises NoWindowError if
    there can be no window, and InputError for a deck that is refused.
    """
    system.check_window()
    from suite.ui.shell import app  # noqa: PLC0415 - Qt is loaded here, and no sooner.

    return app.run(route, data_folder, one_page, on_invitation)


def tell(text: str) -> None:
    """Show `text` in a dialog. Raises NoWindowError."""
    system.check_window()
    from suite.ui.shell import alert  # noqa: PLC0415 - as above.

    alert.tell(text)
