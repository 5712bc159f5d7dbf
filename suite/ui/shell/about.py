"""The About box, and the notices that the libraries' licences require."""

from pathlib import Path

from PySide6.QtCore import QSize, qVersion
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from suite import __version__
from suite.base.resources import ASSETS
from suite.storage.folder import wrappable
from suite.ui.style import svg
from suite.ui.style.direction import directed, fill
from suite.ui.style.theme import WIDE
from suite.ui.widgets.controls import STRETCH, Button, Label, column, picture_label, row, unmirrored
from suite.ui.widgets.dialogs import Dialog
from suite.ui.widgets.sheet import Scroller
from suite.ui.widgets.spoken_fields import make_readable

_WIDTH_IN_LINES = 36  # In line heights, so that the box grows with the text.


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget, data_folder: Path) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("About Card Suite"))
        icon = picture_label(svg.pixmap("icon", QSize(112, 112), self.devicePixelRatioF()))
        versions = self.tr("Version {version}, with Qt {qt} under the GNU LGPL, version 3")
        folder = self.tr("Your games are kept on this computer, in {folder}")
        translations = self.tr(
            "Every language but English is model-translated. To correct a text, tell whoever "
            "gave you Card Suite."
        )
        words = column(
            Label(directed(self.tr("Card Suite")), "title"),
            Label(self.tr("Memory, a shedding game viewer and Tic-Tac-Toe."), wrap=True),
        )
        for text in (
            fill(versions, version=__version__, qt=qVersion()),
            fill(folder, folder=wrappable(data_folder)),
            directed(translations),
        ):
            label = Label(text, "muted", wrap=True)
            make_readable(label)
            words.addWidget(label)
        body = row(icon, words, spacing=WIDE)
        body.setStretch(1, 1)
        licences = Button(self.tr("Licences"), self._show_licences)
        self.set_contents(Scroller(body), row(licences, STRETCH, self.close_button()))
        width = _WIDTH_IN_LINES * self.fontMetrics().height()
        self.fit(QSize(width, self.heightForWidth(width)))

    def _show_licences(self) -> None:
        dialog = Dialog(self, self.tr("Licences"))
        text = QPlainTextEdit((ASSETS / "notices.txt").read_text(encoding="utf-8"), readOnly=True)
        text.setAccessibleName(dialog.windowTitle())
        unmirrored(text)
        dialog.set_contents(text, row(STRETCH, dialog.close_button()))
        dialog.fit(QSize(900, 640))
        dialog.open()
