"""Dialogs that open without blocking, show text as text, and delete themselves when closed."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QDialog,
    QLineEdit,
    QProgressBar,
    QSizePolicy,
    QWidget,
)

from suite.base.messages import InputError, Message
from suite.ui.style.language import sentence
from suite.ui.style.theme import ROOMY, WIDE
from suite.ui.widgets.controls import STRETCH, Button, Item, Label, announce, column, padded, row

_WIDTH = 380
_MAX_SCREEN_SHARE = 0.92


class Dialog(QDialog):
    """The base of our dialogs, with the usual margins and the window's shortcuts."""

    def __init__(self, parent: QWidget, title: str = "") -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.addActions(parent.window().actions())  # The shortcuts that hold on every screen.

    def set_contents(self, *items: Item, stretched: Item = None) -> None:
        """Lay `items` out in a column, in which `stretched` takes the spare height."""
        layout = padded(column(*items, spacing=WIDE), ROOMY)
        if stretched:
            layout.setStretch(items.index(stretched), 1)
        self.setLayout(layout)

    def fit(self, size: QSize) -> None:
        """Resize to `size`, or to as much of it as fits on the screen."""
        self.resize(size.boundedTo(self.screen().availableSize() * _MAX_SCREEN_SHARE))

    def open(self) -> None:
        """Open at the size that the contents need. Qt would stop at two thirds of the screen."""
        if not self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            self.ensurePolished()
            self.fit(self.sizeHint())
            self.fit(self.size().expandedTo(QSize(0, self.heightForWidth(self.width()))))
        super().open()

    def done(self, result: int) -> None:
        super().done(result)
        # The second half of a double click may be on its way already.
        for button in self.findChildren(QAbstractButton):
            button.blockSignals(True)

    def close_button(self) -> Button:
        return Button(self.tr("Close"), self.reject)

    def cancel_button(self) -> Button:
        return Button(self.tr("Cancel"), self.reject)


class ErrorLabel(Label):
    """Shows and announces an error. It is hidden while there is none."""

    def __init__(self) -> None:
        super().__init__(role="error", wrap=True)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.hide()

    def show_error(self, error: Message | None) -> None:
        self.show_text(sentence(error) if error else "")

    def show_text(self, text: str) -> None:
        self.setText(text)
        self.setVisible(bool(text))
        if text:
            announce(self, text)


class Confirmation(Dialog):
    """Asks before calling `act`. `other` is the text and the action of a third button."""

    def __init__(
        self,
        parent: QWidget,
        question: str,
        verb: str,
        act: Callable[[], object],
        other: tuple[str, Callable[[], object]] | None = None,
    ) -> None:
        super().__init__(parent, verb)
        cancel = self.cancel_button()
        text = _question_for(cancel, question)
        text.setMinimumWidth(_WIDTH)
        buttons = row(STRETCH, cancel, Button(verb, self.accept, primary=True))
        if other:
            other_verb, other_act = other
            button = Button(other_verb, self.reject)
            button.clicked.connect(other_act)
            buttons.insertWidget(2, button)
        self.set_contents(text, buttons)
        self.accepted.connect(act)
        cancel.setFocus()


class ProgressDialog(Dialog):
    """Shows a line of text, a progress bar and Cancel."""

    def __init__(self, parent: QWidget, steps: int) -> None:
        super().__init__(parent)
        self.progress = QProgressBar(maximum=steps, textVisible=False)
        self.progress.setMinimumWidth(_WIDTH)
        self._text = Label()
        self.set_contents(self._text, self.progress, row(STRETCH, self.cancel_button()))

    def describe(self, title: str, text: str) -> None:
        self.setWindowTitle(title)
        self.progress.setAccessibleName(title)
        self._text.setText(text)


class NameDialog(Dialog):
    """Asks for a name, and stays open with the cause if `use` raises InputError."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        about: str,
        name: str,
        use: Callable[[str], object],
        action: str = "",
    ) -> None:
        """`action` is the text of its button, if that is not Rename."""
        super().__init__(parent, title)
        self._use = use
        self._name = QLineEdit(name)
        self._name.setAccessibleName(self.tr("New name"))
        self._name.setMinimumWidth(_WIDTH)
        self._name.selectAll()
        self._name.returnPressed.connect(self._submit)
        self._error = ErrorLabel()
        rename = Button(action or self.tr("Rename"), self._submit, primary=True)
        buttons = row(STRETCH, self.cancel_button(), rename)
        self.set_contents(_question_for(self._name, about), self._name, self._error, buttons)

    def _submit(self) -> None:
        try:
            self._use(self._name.text())
        except InputError as error:
            self._error.show_error(error)
        else:
            self.accept()


def _question_for(control: QWidget, question: str) -> Label:
    """Make a label that is spoken with `control`. Orca 48 cuts a dialog's other text short."""
    label = Label(question.replace("&", "&&"), wrap=True)  # One & would mark a shortcut.
    label.setBuddy(control)
    return label
