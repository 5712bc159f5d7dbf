"""Keeps trying to save through an outage, and keeps the notice about it true."""

from pathlib import Path

from suite.base.messages import Message
from suite.play.clock import Action, Scheduler
from suite.storage.database import OUTAGE
from suite.storage.store import Store
from suite.ui.style.language import sentence
from suite.ui.widgets.notices import NoticeBar

_FIRST_RETRY = 0.1  # Most locks are another window's, and gone before they are worth a word.
_RETRY = 1.0


class Saving:
    def __init__(
        self, folder: Path, scheduler: Scheduler, notices: NoticeBar, recovered: Action
    ) -> None:
        self._scheduler = scheduler
        self._notices = notices
        self._recovered = recovered
        self._untold: Message | None = None
        self.store = Store(folder, self._report)

    def would_lose(self) -> bool:
        """Whether closing now would lose anything, even after one more try."""
        if self.store.database.outage:
            self.store.database.flush()
        return self.store.database.unsaved

    def close(self) -> None:
        self.store.close()
        self._scheduler.cancel(self._retry)

    def _report(self, topic: str, message: Message | None) -> None:
        if message is None:
            self._scheduler.cancel(self._retry)
            self._notices.withdraw(topic)
            self._recovered()
        elif topic == OUTAGE:
            self._untold = message
            self._scheduler.call_later(_FIRST_RETRY, self._retry)
        else:
            self._notices.post(sentence(message), topic)

    def _retry(self) -> None:
        self._scheduler.call_later(_RETRY, self._retry)
        self.store.database.flush()
        if self.store.database.outage and self._untold:
            self._notices.post(sentence(self._untold), OUTAGE)
            self._untold = None
