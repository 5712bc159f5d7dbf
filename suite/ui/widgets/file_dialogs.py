"""Choosing files, and saving them."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QIODevice, QSaveFile, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from suite.base.names import portable
from suite.ui.style.direction import fill
from suite.ui.style.language import translate


def choose_file(
    parent: QWidget, title: str, name_filter: str, use: Callable[[str], object]
) -> None:
    """Ask for an existing file, and call `use` with its path. Returns at once."""
    dialog = _file_dialog(parent, title, QFileDialog.FileMode.ExistingFile)
    if name_filter:
        dialog.setNameFilter(name_filter)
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
    """Ask where to save, suggesting `name`, and call `use` with the path. Returns at once."""
    dialog = _file_dialog(parent, title, QFileDialog.FileMode.AnyFile)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(name.rpartition(".")[2])
    dialog.selectFile(name)
    dialog.fileSelected.connect(use)
    dialog.open()


def kinds(template: str, suffixes: Iterable[str]) -> str:
    """Return a name filter: `template` with its `{patterns}` made from `suffixes`.

    Each comes in both letter cases, which some systems tell apart. Qt parses the filter, so it must
    not get the direction marks that `fill` adds.
    """
    patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in suffixes)
    return template.replace("{patterns}", patterns)


def file_name(title: str, suffix: str) -> str:
    """Return a file name for `title` that every system allows."""
    return portable(title + suffix)


def save_file(path: str, data: bytes, on_error: Callable[[str], object]) -> bool:
    """Write a file whole or not at all. On failure, call `on_error` and return False."""
    file = QSaveFile(path)
    if file.open(QIODevice.OpenModeFlag.WriteOnly):
        file.write(data)
        if file.commit():
            return True
    on_error(not_saved(file))
    return False


def not_saved(file: QSaveFile) -> str:
    """Return the sentence that says why `file` could not be saved."""
    text = translate("Files", "{path} could not be saved: {cause}")
    return fill(text, path=file.fileName(), cause=file.errorString())


def _file_dialog(parent: QWidget, title: str, mode: QFileDialog.FileMode) -> QFileDialog:
    dialog = QFileDialog(parent, title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setFileMode(mode)
    return dialog
