"""The instructions viewer."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QTextBlock, QTextCursor
from PySide6.QtWidgets import QListWidget, QTextEdit, QWidget

from suite.base.resources import INSTRUCTIONS
from suite.catalogue import GAMES
from suite.ui.style.theme import GAP, WIDE
from suite.ui.style.translations import ENGLISH, in_use
from suite.ui.widgets.controls import STRETCH, row
from suite.ui.widgets.dialogs import Dialog


class InstructionsDialog(Dialog):
    """Shows a list of topics beside the chosen one's page, starting at `topic`."""

    def __init__(self, parent: QWidget, topic: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Instructions"))
        self._pages = _read_pages()
        self._topics = QListWidget()
        self._topics.setAccessibleName(self.tr("Topics"))
        self._topics.setTextElideMode(Qt.TextElideMode.ElideNone)
        self._topics.setWordWrap(True)
        self._topics.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._topics.addItems([_title(page) for page in self._pages.values()])
        self._topics.currentRowChanged.connect(self._show_page)
        # A screen reader follows the caret line by line. It takes a QTextBrowser for one label.
        self._text = QTextEdit(readOnly=True, tabChangesFocus=True)
        selectable = Qt.TextInteractionFlag
        self._text.setTextInteractionFlags(
            selectable.TextSelectableByMouse | selectable.TextSelectableByKeyboard
        )
        self._text.setAccessibleName(self.windowTitle())
        self._text.document().setDocumentMargin(WIDE)
        body = row(self._topics, self._text)
        body.setStretch(0, 2)
        body.setStretch(1, 5)
        self.set_contents(body, row(STRETCH, self.close_button()))
        self.fit(QSize(900, 640))
        self._topics.setCurrentRow(list(self._pages).index(topic) if topic in self._pages else 0)

    def _show_page(self, index: int) -> None:
        self._text.setMarkdown(list(self._pages.values())[index])
        block = self._text.document().begin()
        while block.isValid():
            self._format_block(block)
            block = block.next()
        self._text.moveCursor(QTextCursor.MoveOperation.Start)

    def _format_block(self, block: QTextBlock) -> None:
        """Set a block's direction, and add margins, because Qt sets Markdown tightly."""
        style = block.blockFormat()
        cursor = QTextCursor(block)
        is_code = style.nonBreakableLines()
        style.setLayoutDirection(
            Qt.LayoutDirection.LeftToRight if is_code else self.layoutDirection()
        )
        if style.headingLevel() > 1:
            style.setTopMargin(WIDE + GAP)
        if not is_code and not cursor.currentTable():
            style.setBottomMargin(GAP)
        cursor.setBlockFormat(style)


def _read_pages() -> dict[str, str]:
    """Return each topic's Markdown in the language in use: the menu, the games, and the rest."""
    first = ["menu", *GAMES]
    others = sorted(path.stem for path in INSTRUCTIONS.glob("*.md") if path.stem not in first)
    folder = INSTRUCTIONS if in_use() == ENGLISH else INSTRUCTIONS / in_use()
    return {topic: (folder / f"{topic}.md").read_text(encoding="utf-8") for topic in first + others}


def _title(page: str) -> str:
    first_line, _, _ = page.partition("\n")
    return first_line.lstrip("# ")
