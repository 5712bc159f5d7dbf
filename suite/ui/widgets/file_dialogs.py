"""Choosing files, and saving them."""

import re
from collections.abc import Callable, Iterable

from PySide6.QtCore import QIODevice, QSaveFile, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from suite.ui.style.direction import fill
from suite.ui.style.language import translate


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
