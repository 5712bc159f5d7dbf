"""Dialogs that open without blocking, show text as text, and delete themselves when closed."""

import re
from collections.abc import Callable, Iterable

from PySide6.QtCore import QIODevice, QSaveFile, QSize, Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QLineEdit, QProgressBar, QSizePolicy, QWidget

from suite.base.messages import InputError, Message
from suite.ui.style.direction import fill
from suite.ui.style.language import sentence, translate
from suite.ui.style.theme import ROOMY, WIDE
from suite.ui.widgets.controls import STRETCH, Button, Item, Label, announce, column, padded, row

_WIDTH = 380


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str = "") -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.addActions(parent.window().actions())  # The shortcuts that hold on every screen.

    def set_contents(self, *items: Item, stretched: Item = None) -> None:
        layout = padded(column(*items, spacing=WIDE), ROOMY)
        if stretched:
            layout.setStretch(items.index(stretched), 1)
        self.setLayout(layout)

    def fit(self, size: QSize) -> None:
        self.resize(size.boundedTo(self.screen().availableSize() * 0.92))

    def close_button(self) -> Button:
        return Button(self.tr("Close"), self.reject)

    def cancel_button(self) -> Button:
        return Button(self.tr("Cancel"), self.reject)


class ErrorLabel(Label):
    """Takes no room until there is something to say."""

    def __init__(self) -> None:
        super().__init__(role="error", wrap=True)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.hide()

    def show_error(self, error: Message | None) -> None:
        self.setText(sentence(error) if error else "")
        self.setVisible(error is not None)
        if error:
            announce(self, self.text())


class Confirmation(Dialog):
    def __init__(
        self,
        parent: QWidget,
        question: str,
        verb: str,
        act: Callable[[], object],
        other: tuple[str, Callable[[], object]] | None = None,
    ) -> None:
        super().__init__(parent, verb)
        text = Label(question, wrap=True)
        text.setMinimumWidth(_WIDTH)
        cancel = self.cancel_button()
        buttons = row(STRETCH, cancel, Button(verb, self.accept, primary=True))
        if other:
            button = Button(other[0], self.reject)
            button.clicked.connect(other[1])
            buttons.insertWidget(2, button)
        self.set_contents(text, buttons)
        self.setAccessibleDescription(question)
        self.accepted.connect(act)
        cancel.setFocus()


class ProgressDialog(Dialog):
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
        self, parent: QWidget, title: str, about: str, name: str, use: Callable[[str], object]
    ) -> None:
        super().__init__(parent, title)
        self._use = use
        self._name = QLineEdit(name)
        self._name.setAccessibleName(self.tr("New name"))
        self._name.setMinimumWidth(_WIDTH)
        self._name.selectAll()
        self._name.returnPressed.connect(self._submit)
        self._error = ErrorLabel()
        rename = Button(self.tr("Rename"), self._submit, primary=True)
        buttons = row(STRETCH, self.cancel_button(), rename)
        self.set_contents(Label(about, wrap=True), self._name, self._error, buttons)

    def _submit(self) -> None:
        try:
            self._use(self._name.text())
        except InputError as error:
            self._error.show_error(error)
        else:
            self.accept()


def choose_file(parent: QWidget, title: str, shown: str, use: Callable[[str], object]) -> None:
    dialog = _file_dialog(parent, title, QFileDialog.FileMode.ExistingFile)
    if shown:
        dialog.setNameFilter(shown)
    dialog.fileSelected.connect(use)
    dialog.open()


def choose_files(parent: QWidget, title: str, use: Callable[[list[str]], object]) -> None:
    dialog = _file_dialog(parent, title, QFileDialog.FileMode.ExistingFiles)
    dialog.filesSelected.connect(use)
    dialog.open()


def choose_folder(parent: QWidget, title: str, use: Callable[[str], object]) -> None:
    dialog = _file_dialog(parent, title, QFileDialog.FileMode.Directory)
    dialog.fileSelected.connect(use)
    dialog.open()


def choose_destination(
    parent: QWidget, title: str, name: str, use: Callable[[str], object]
) -> None:
    dialog = _file_dialog(parent, title, QFileDialog.FileMode.AnyFile)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(name.rpartition(".")[2])
    dialog.selectFile(name)
    dialog.fileSelected.connect(use)
    dialog.open()


def kinds(template: str, suffixes: Iterable[str]) -> str:
    """A file dialog's filter. Qt parses it, and on some systems minds letter case."""
    patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in suffixes)
    return template.replace("{patterns}", patterns)


def file_name(title: str, suffix: str) -> str:
    """A name to suggest that every system allows."""
    return re.sub(r'[<>:"/\\|?*]', "_", title) + suffix


def save_file(path: str, data: bytes, complain: Callable[[str], object]) -> bool:
    """Write a file whole or not at all."""
    file = QSaveFile(path)
    if file.open(QIODevice.OpenModeFlag.WriteOnly):
        file.write(data)
        if file.commit():
            return True
    complain(not_saved(file))
    return False


def not_saved(file: QSaveFile) -> str:
    text = translate("Files", "{path} could not be saved: {cause}")
    return fill(text, path=file.fileName(), cause=file.errorString())


def _file_dialog(parent: QWidget, title: str, mode: QFileDialog.FileMode) -> QFileDialog:
    dialog = QFileDialog(parent, title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setFileMode(mode)
    return dialog
