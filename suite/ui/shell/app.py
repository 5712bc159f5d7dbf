"""Running the window from start to finish."""

import signal
import socket
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QEventLoop, QSocketNotifier, QTimer
from PySide6.QtWidgets import QApplication

from suite.base.signals import ending_signals
from suite.games.result import Result
from suite.storage.folder import wrappable
from suite.ui.routes import Route
from suite.ui.shell.application import Application, application
from suite.ui.shell.log_file import ERROR_LOG, append_to_log, logging_events
from suite.ui.shell.window import MainWindow
from suite.ui.style.direction import fill
from suite.ui.style.language import translate


def run(
    route: Route,
    data_folder: Path,
    one_page: bool,
    on_invitation: Callable[[str, str], object] | None = None,
) -> Result | None:
    """Show the window until it closes, and return the result of the last game finished in it."""
    results: list[Result] = []
    with application():
        window = MainWindow(data_folder)
        window.game_finished.connect(results.append)
        if on_invitation:
            window.code_made.connect(partial(on_invitation, "code"))
            window.link_made.connect(partial(on_invitation, "link"))
        if one_page:
            window.page_left.connect(window.close)
        # A loop of its own, because a program that calls `play()` may want Qt again afterwards.
        loop = QEventLoop()
        window.closed.connect(loop.quit)
        if isinstance(own := QApplication.instance(), Application):
            own.requested.connect(window.open)
        try:
            with logging_events(window.context.store):
                window.open(route)
                with _closing_on_signals(window), _reporting_faults(window):
                    window.show()
                    window.saving.start_checks()
                    loop.exec()
        finally:
            window.close_anyway()
            if window.context.store.database.unsaved and sys.stderr:
                print(
                    f"cardsuite: the latest games could not be saved in {data_folder}",
                    file=sys.stderr,
                )
            window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return results[-1] if results else None


@contextmanager
def _closing_on_signals(window: MainWindow) -> Iterator[None]:
    """Close the window on SIGINT, SIGTERM or SIGHUP.

    Python sees a signal only while it runs, so the signal wakes Qt through a socket.
    """
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    receiver, sender = socket.socketpair()
    sender.setblocking(False)
    notifier = QSocketNotifier(receiver.fileno(), QSocketNotifier.Type.Read)
    notifier.activated.connect(lambda: receiver.recv(64))

    def close_soon(*_: object) -> None:
        QTimer.singleShot(0, window, window.close_anyway)  # Not now: a move may be half made.

    wakeup = signal.set_wakeup_fd(sender.fileno())
    handlers = {n: signal.signal(n, close_soon) for n in (signal.SIGINT, *ending_signals())}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        signal.set_wakeup_fd(wakeup)
        notifier.setEnabled(False)
        receiver.close()
        sender.close()


@contextmanager
def _reporting_faults(window: MainWindow) -> Iterator[None]:
    """Write each uncaught exception to the error log, and show a notice about it."""
    store = window.context.store

    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        details = "".join(traceback.format_exception(kind, error, trace))
        try:
            append_to_log(store, ERROR_LOG, details)
            text = translate(
                "Faults",
                "Something went wrong ({error}). Your game is kept. Details are in {log}.",
            )
        except OSError:
            if sys.stderr:
                sys.stderr.write(details)
            text = translate("Faults", "Something went wrong ({error}).")
        notice = fill(text, error=kind.__name__, log=wrappable(store.folder / ERROR_LOG))
        if notice not in window.context.notices.text():  # Showing it again could fault again.
            window.context.notices.post(notice, ERROR_LOG)

    previous, sys.excepthook = sys.excepthook, report
    try:
        yield
    finally:
        sys.excepthook = previous
