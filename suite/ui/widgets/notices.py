"""Messages across the top of the window, which never interrupt a game."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import QFrame, QSizePolicy

from suite.ui.style.theme import GAP, WIDE
from suite.ui.widgets.controls import Button, Label, announce, row

_MAX_NOTICES = 3
_BRIEF_MS = 8000


class NoticeBar(QFrame):
    """Shows the latest few notices until they are withdrawn or dismissed, or their time is up."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._notices: dict[str, str] = {}
        self._brief: set[str] = set()  # The keys of the notices that go by themselves.
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._withdraw_brief)
        self._label = Label(wrap=True)
        self._label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._label.setMinimumWidth(1)  # A long path must not widen the window.
        self._dismiss = Button("", self.dismiss)
        layout = row(self._label, self._dismiss, spacing=WIDE)
        layout.setStretch(0, 1)
        layout.setContentsMargins(WIDE, GAP, WIDE, GAP)
        self.setLayout(layout)
        self.hide()

    def text(self) -> str:
        return self._label.text()

    def post(self, text: str, topic: str = "", brief: bool = False) -> None:
        """Show `text`, in place of an earlier notice on the same topic.

        A `brief` notice goes by itself, so it must not be one that tells of a problem.
        """
        key = topic or text
        if brief:
            self._brief.add(key)
            self._timer.start(_BRIEF_MS)
        else:
            self._brief.discard(key)
        self._notices.pop(key, None)  # So that it moves to the end.
        self._notices[key] = text
        self._notices = dict(list(self._notices.items())[-_MAX_NOTICES:])
        self._refresh()
        announce(self, text)

    def withdraw(self, topic: str) -> None:
        if self._notices.pop(topic, None):
            self._refresh()

    def dismiss(self) -> None:
        self._notices.clear()
        self._refresh()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._refresh()
        super().changeEvent(event)

    def _withdraw_brief(self) -> None:
        while self._brief:
            self.withdraw(self._brief.pop())

    def _refresh(self) -> None:
        self._label.setText("\n".join(self._notices.values()))
        self._dismiss.setText(self.tr("Dismiss"))
        self._dismiss.setAccessibleDescription(self.text())
        self.setVisible(bool(self._notices))
