"""The instructions viewer."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QListWidget, QTextBrowser, QWidget

from suite.base.resources import INSTRUCTIONS
from suite.catalogue import GAMES
from suite.ui.style.theme import GAP, WIDE
from suite.ui.style.translations import ENGLISH, in_use
from suite.ui.widgets.controls import STRETCH, row
from suite.ui.widgets.dialogs import Dialog


class InstructionsDialog(Dialog):
    """Each page's first line is its title."""

    def __init__(self, parent: QWidget, topic: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Instructions"))
        order = ["menu", *GAMES]
        others = sorted(path.stem for path in INSTRUCTIONS.glob("*.md") if path.stem not in order)
        folder = INSTRUCTIONS if in_use() == ENGLISH else INSTRUCTIONS / in_use()
        self._pages = {
            key: (folder / f"{key}.md").read_text(encoding="utf-8") for key in order + others
        }
        self._topics = QListWidget()
        self._topics.setAccessibleName(self.tr("Topics"))
        self._topics.setTextElideMode(Qt.TextElideMode.ElideNone)
        self._topics.setWordWrap(True)
        self._topics.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._topics.addItems(
            [text.partition("\n")[0].lstrip("# ") for text in self._pages.values()]
        )
        self._topics.currentRowChanged.connect(self._show_page)
        self._text = QTextBrowser(openLinks=False)
        self._text.setAccessibleName(self.windowTitle())
        self._text.document().setDocumentMargin(WIDE)
        body = row(self._topics, self._text)
        body.setStretch(0, 2)
        body.setStretch(1, 5)
        self.set_contents(body, row(STRETCH, self.close_button()))
        self.fit(QSize(900, 640))
        topic = topic
        self._topics.setCurrentRow(list(self._pages).index(topic) if topic in self._pages else 0)

    def _show_page(self, index: int) -> None:
        self._text.setMarkdown(list(self._pages.values())[index])
        # Markdown comes out tightly set; give it some air.
        block = self._text.document().begin()
        while block.isValid():
            style, cursor = block.blockFormat(), QTextCursor(block)
            style.setLayoutDirection(
                Qt.LayoutDirection.LeftToRight
                if style.nonBreakableLines()
                else self.layoutDirection()
            )
            if style.headingLevel() > 1:
                style.setTopMargin(WIDE + GAP)
            if not style.nonBreakableLines() and not cursor.currentTable():
                style.setBottomMargin(GAP)
            cursor.setBlockFormat(style)
            block = block.next()
