"""The one way into the window, for the command and the Python API alike."""

import gc
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from suite.base import system
from suite.games.result import Result
from suite.ui.routes import Route
from suite.ui.shell.plain_imports import plain_imports


def run(
    route: Route,
    data_folder: Path,
    one_page: bool = False,
    own_process: bool = False,
    on_invitation: Callable[[str, str], object] | None = None,
) -> Result | None:
    """Show the window until it closes, or with `one_page` until Quit. Return the last result.

    `own_process` says that no other program's code shares the process. `on_invitation` is told
    each "code" and "link" that is made for guests. Raises NoWindowError if there can be no window,
    and InputError for a deck that is refused.
    """
    system.check_window()
    with ExitStack() as stack:
        with _loading_for_good():
            if own_process:
                stack.enter_context(plain_imports())
            from suite.ui.shell import app  # noqa: PLC0415 - Qt is loaded here, and no sooner.
        stack.callback(gc.unfreeze)  # The objects of a program that called us were frozen too.
        return app.run(route, data_folder, one_page, on_invitation)


def tell(text: str) -> None:
    """Show `text` in a dialog. Raises NoWindowError."""
    system.check_window()
    from suite.ui.shell import alert  # noqa: PLC0415 - as above.

    alert.tell(text)


@contextmanager
def _loading_for_good() -> Iterator[None]:
    """Keep the garbage collector from searching what the block loads, now or later."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
        gc.freeze()
    finally:
        if was_enabled:
            gc.enable()
