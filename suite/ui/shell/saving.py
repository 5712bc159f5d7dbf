"""Looks after the store: retries through an outage, checks for damage, and shows the notices."""

import threading
from functools import partial
from pathlib import Path

from suite.base.messages import Message
from suite.play.clock import Action, Scheduler
from suite.storage.checkup import Findings, examine
from suite.storage.database import OUTAGE
from suite.storage.store import Store
from suite.ui.style.language import sentence
from suite.ui.widgets.notices import NoticeBar

_FIRST_RETRY = 0.1  # Most locks are another window's, and gone before they are worth a word.
_RETRY = 1.0
_FIRST_CHECK = 0.5  # After the window's first paint.
_CHECK_INTERVAL = 300.0
_CHECK_STOP_WAIT = 0.25  # For a cancelled check to remove its copy. A hung disk is not waited for.


class Saving:
    def __init__(
        self, folder: Path, scheduler: Scheduler, notices: NoticeBar, recovered: Action
    ) -> None:
        self._scheduler = scheduler
        self._notices = notices
        self._recovered = recovered
        self._unshown_outage: Message | None = None
        self._checker: threading.Thread | None = None
        self._closed = threading.Event()
        self.store = Store(folder, self._report)

    def start_checks(self) -> None:
        """Check and back up the database in a thread: soon, then at intervals if it changes."""
        self._scheduler.call_later(_FIRST_CHECK, self._start_check)

    def would_lose(self) -> bool:
        """Return whether closing now would lose anything, even after one more try."""
        if self.store.database.outage:
            self.store.database.flush()
        return self.store.database.unsaved

    def close(self) -> None:
        self._closed.set()
        if self._checker:
            self._checker.join(_CHECK_STOP_WAIT)
            self.store.database.needs_check = True
        self.store.close()
        self._scheduler.cancel(self._retry)
        self._scheduler.cancel(self._start_check)

    def _start_check(self) -> None:
        database = self.store.database
        if database.outage:
            self._scheduler.call_later(_RETRY, self._start_check)
            return
        self._scheduler.call_later(_CHECK_INTERVAL, self._start_check)
        if database.needs_check and self._checker is None:
            database.needs_check = False
            self._checker = threading.Thread(target=self._check, name="storage check", daemon=True)
            self._checker.start()

    def _check(self) -> None:
        """Examine the folder in the checker's thread, and hand the outcome to the window's."""
        try:
            findings = examine(self.store.folder, self._closed.is_set)
        except Exception as error:
            self._scheduler.post(partial(self._fail_check, error))
        else:
            self._scheduler.post(partial(self._finish_check, findings))

    def _fail_check(self, error: Exception) -> None:
        """Raise a bug in the window's thread, where it is logged and shown like any other."""
        self._checker = None
        raise error

    def _finish_check(self, findings: Findings) -> None:
        self._checker = None
        if self._closed.is_set():
            return
        self.store.act_on(findings)
        if findings.damaged_file:
            self._recovered()

    def _report(self, topic: str, message: Message | None) -> None:
        if message is None:
            self._scheduler.cancel(self._retry)
            self._notices.withdraw(topic)
            self._recovered()
        elif topic == OUTAGE:
            self._unshown_outage = message
            self._scheduler.call_later(_FIRST_RETRY, self._retry)
        else:
            self._notices.post(sentence(message), topic)

    def _retry(self) -> None:
        self._scheduler.call_later(_RETRY, self._retry)
        self.store.database.flush()
        if self.store.database.outage and self._unshown_outage:
            self._notices.post(sentence(self._unshown_outage), OUTAGE)
            self._unshown_outage = None
