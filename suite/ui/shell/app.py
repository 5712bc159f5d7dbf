"""Running the window from start to finish."""

import signal
import socket
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QEventLoop, QSocketNotifier, QTimer
from PySide6.QtWidgets import QApplication

from suite.games.result import Result
from suite.play.opening import Opening
from suite.storage.file import FolderGoneError
from suite.ui.shell.application import Application, application
from suite.ui.shell.window import MainWindow
from suite.ui.style.direction import fill
from suite.ui.style.language import translate

LOG_NAME = "errors.log"
_LOG_LIMIT = 1 << 20


def run(opening: Opening, data_folder: Path, one_page: bool) -> Result | None:
    """Show the window until it closes, and return the result of the last game finished in it."""
    results: list[Result] = []
    with application():
        window = MainWindow(data_folder)
        window.game_finished.connect(results.append)
        if one_page:
            window.page_left.connect(window.close)
        # A loop of its own, because a program that calls `play()` may want Qt again afterwards.
        loop = QEventLoop()
        window.closed.connect(loop.quit)
        if isinstance(own := QApplication.instance(), Application):
            own.requested.connect(window.open)
        try:
            window.open(opening)
            with _closing_on_signals(window), _reporting_faults(window, data_folder / LOG_NAME):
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
    """Close the window on SIGINT or SIGTERM.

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
    handlers = {n: signal.signal(n, close_soon) for n in (signal.SIGINT, signal.SIGTERM)}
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
def _reporting_faults(window: MainWindow, log: Path) -> Iterator[None]:
    """Write each uncaught exception to `log`, and show a notice about it."""

    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        details = "".join(traceback.format_exception(kind, error, trace))
        try:
            if isinstance(outage := window.context.store.database.outage, FolderGoneError):
                raise outage  # A log in an empty mount point would be hidden by the drive later.
            if log.exists() and log.stat().st_size > _LOG_LIMIT:
                log.replace(log.with_suffix(".old.log"))
            with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')}\n{details}\n")
            text = translate(
                "Faults",
                "Something went wrong ({error}). Your game is kept. Details are in {log}.",
            )
        except OSError:
            if sys.stderr:
                sys.stderr.write(details)
            text = translate("Faults", "Something went wrong ({error}).")
        notice = fill(text, error=kind.__name__, log=log)
        if notice not in window.context.notices.text():  # Showing it again could fault again.
            window.context.notices.post(notice, LOG_NAME)

    previous, sys.excepthook = sys.excepthook, report
    try:
        yield
    finally:
        sys.excepthook = previous
