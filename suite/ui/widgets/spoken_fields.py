"""Makes up for what Qt tells a screen reader about fields, on every page and in every dialog."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QTableView, QWidget

from suite.ui.widgets.controls import announce


def without_mark(label: str) -> str:
    """Return a label as it is read: "M&otion" as "Motion", and "A && B" as "A & B"."""
    return re.sub(r"\(&\w\)|&(.)", r"\1", label)


def make_readable(*labels: QLabel) -> None:
    """Let Tab reach these labels, so that their text can be heard again, and copied."""
    flags = Qt.TextInteractionFlag
    for label in labels:
        label.setTextInteractionFlags(flags.TextSelectableByMouse | flags.TextSelectableByKeyboard)
        label.setFocusPolicy(Qt.FocusPolicy.StrongFocus)


class _FocusFollower(QObject):
    def prepare(self, _left: QWidget | None, field: QWidget | None) -> None:
        """Prepare the field that has just got the focus. A screen reader has yet to ask for it."""
        parent = field.parentWidget() if field else None
        if field is None or parent is None:
            return
        beside = parent.findChildren(QLabel, options=Qt.FindChildOption.FindDirectChildrenOnly)
        labels = [label for label in beside if label.buddy() is field]
        for label in labels:  # Orca 48 would say the mark of the Alt key.
            label.setAccessibleName(without_mark(label.text()))
        table = parent.parentWidget()
        if isinstance(table, QTableView):  # The field is the editor of a cell.
            field.setAccessibleName(table.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole))
        tip_repeats_name = field.toolTip() and field.toolTip() in field.accessibleName()
        if tip_repeats_name and not field.accessibleDescription():
            field.setAccessibleDescription(" ")  # With none at all, Qt would give the tip.
        if isinstance(field, QComboBox):
            # On Linux, Qt gives the chosen item in place of a combo box's name.
            if not labels:
                field.setAccessibleDescription(field.accessibleName())
            field.textActivated.connect(self._say_choice, Qt.ConnectionType.UniqueConnection)

    def _say_choice(self, text: str) -> None:
        """Say what the arrow keys chose in a closed combo box, where Orca 43 is silent."""
        box = self.sender()
        assert isinstance(box, QComboBox)
        announce(box, text, replace=True)


@contextmanager
def spoken_fields(application: QApplication) -> Iterator[None]:
    follower = _FocusFollower()
    application.focusChanged.connect(follower.prepare)
    try:
        yield
    finally:
        application.focusChanged.disconnect(follower.prepare)
