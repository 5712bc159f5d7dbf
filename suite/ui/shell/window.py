"""The main window: it shows one page at a time, and owns what the pages share."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QMimeData, QSize, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from suite.base.messages import InputError, Message
from suite.base.resources import ASSETS
from suite.games.record import Record
from suite.storage.store import Store
from suite.ui.pages import registry
from suite.ui.pages.page import Context, Page
from suite.ui.pages.registry import GAMES, MENU, game_title
from suite.ui.shell.menu_bar import MenuBar
from suite.ui.style.appearance import Appearance
from suite.ui.style.language import sentence
from suite.ui.style.look import Look
from suite.ui.style.preferences import Preferences
from suite.ui.style.sound import Sounds
from suite.ui.widgets.controls import column, discard
from suite.ui.widgets.felt import Felt
from suite.ui.widgets.notices import NoticeBar

_USUAL_SIZE = QSize(1180, 760)
_SMALLEST = QSize(800, 520)
_TITLE_BAR = 32
_COVERING = (QEvent.Type.WindowStateChange, QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked)


class MainWindow(QMainWindow):
    page_left = Signal()
    closed = Signal()

    def __init__(self, data_folder: Path) -> None:
        super().__init__()
        self.page_key = ""
        self.page: Page | None = None
        self.setWindowIcon(QIcon(str(ASSETS / "icon.svg")))
        self.setAcceptDrops(True)
        self._notices = NoticeBar()
        store = Store(data_folder, self._report)
        preferences = Preferences(store.settings, self)
        look = Look(store.decks.picture, self)
        self.context = Context(store, preferences, look, Sounds(preferences, self), self._notices)
        Appearance(self, preferences, look)

        felt = Felt(look)
        self._pages = column(self._notices, spacing=0)
        felt.setLayout(self._pages)
        self.setCentralWidget(felt)
        look.changed.connect(felt.update)
        look.settled.connect(felt.update)

        self._closing = False
        self._menus = MenuBar(self, self.context)
        self._menus.new_game_requested.connect(self._ask_new_game)
        self._menus.quit_requested.connect(self._quit_page)
        self._menus.page_requested.connect(self.enter)
        self._menus.game_file_chosen.connect(self._watch)
        self.setMenuBar(self._menus)
        self._restore_geometry()

    def open_page(self, key: str) -> Page:
        """Put a fresh page in place of the current one."""
        self._drop_page()
        page = registry.make_page(key, self.context)
        page.quit_requested.connect(self._quit_page)
        page.help_requested.connect(self._menus.show_instructions)
        page.settings_requested.connect(self._menus.show_settings)
        page.page_requested.connect(self.enter)
        page.game_requested.connect(self.load_game)
        self.page_key, self.page = key, page
        self._pages.addWidget(page, 1)
        page.show()
        self._menus.set_page(key)
        title = self.tr("Card Suite")
        if key in GAMES:
            title = self.tr("{game} – Card Suite").format(game=game_title(key))
        self.setWindowTitle(title)
        return page

    def enter(self, key: str) -> None:
        self.open_page(key).greet()

    def load_game(self, record: Record, game_id: int | None) -> None:
        self.open_page(record.game).load(record, game_id)

    def resume(self) -> None:
        """Continue the game that was played last."""
        if saved := next(registry.games_in_progress(self.context.store.games), None):
            self.load_game(saved.record, saved.id)
        else:
            self.enter(MENU)
            self._notices.post(self.tr("There is no game to continue. Choose one to start."), MENU)

    def open_path(self, path: str) -> None:
        """Open a dropped file or folder in the game that it is meant for."""
        from suite.ui.shell import drops

        self._open_checked(path, partial(drops.game_for, current=self.page_key))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _local_path(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _local_path(event.mimeData()):
            event.acceptProposedAction()
            self.open_path(path)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.oldSize().isValid():
            self.context.look.note_resize()

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind in _COVERING and self.page:
            covered = kind == QEvent.Type.WindowBlocked or self.isMinimized()
            self.page.set_on_screen(not covered)
        return super().event(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._closing:
            self._closing = True
            self._drop_page()
            geometry = self.saveGeometry().toBase64().toStdString()
            self.context.store.settings.set("geometry", geometry)
            self.context.store.close()
            self.closed.emit()

    def _restore_geometry(self) -> None:
        room = self.screen().availableSize() - QSize(0, _TITLE_BAR)
        self.setMinimumSize(_SMALLEST.boundedTo(room))
        self.resize(_USUAL_SIZE.boundedTo(room))
        # Qt moves and shrinks a restored window to fit the screens that there are now.
        saved = self.context.store.settings.get("geometry", "")
        self.restoreGeometry(QByteArray.fromBase64(saved.encode()))

    def _drop_page(self) -> None:
        if page := self.page:
            self._notices.withdraw(self.page_key)
            self.page = None
            page.leave()
            discard(page)

    def _quit_page(self) -> None:
        self.enter(MENU)
        self.page_left.emit()

    def _report(self, message: Message) -> None:
        self._notices.post(sentence(message))

    def _watch(self, path: str) -> None:
        from suite.ui.shell import drops

        self._open_checked(path, drops.viewer_for)

    def _open_checked(self, path: str, game_for: Callable[[str], str]) -> None:
        """A bad file gets a message, and the page on screen stays."""
        try:
            key = game_for(path)
        except InputError as error:
            self._notices.post(sentence(error), "shedding")
        else:
            page = self.page if self.page and self.page_key == key else self.open_page(key)
            page.open_path(path)

    def _ask_new_game(self) -> None:
        if self.page:
            self.page.new_game()


def _local_path(data: QMimeData) -> str:
    return next((url.toLocalFile() for url in data.urls() if url.isLocalFile()), "")
