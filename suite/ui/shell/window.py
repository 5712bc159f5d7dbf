"""The main window: it shows one page at a time, and owns what the pages share."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QSize, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from suite.base.messages import InputError
from suite.base.resources import ASSETS
from suite.play.clock import Scheduler
from suite.play.dealer import Dealer
from suite.play.opening import ANY_FILE, HOST, JOIN, MENU, RESUME, STATISTICS, Opening
from suite.ui.audio.sounds import Sounds
from suite.ui.deferred import deferred
from suite.ui.pages.page import Context, Page
from suite.ui.pages.registry import GAMES, PAGES, game_title
from suite.ui.shell.letter_keys import trigger_by_position
from suite.ui.shell.menu_bar import MenuBar
from suite.ui.shell.saving import Saving
from suite.ui.shell.scheduler import QtScheduler
from suite.ui.style import translations
from suite.ui.style.direction import fill
from suite.ui.style.language import sentence
from suite.ui.style.look import Look
from suite.ui.style.preferences import Preferences
from suite.ui.widgets.controls import column, discard, local_paths
from suite.ui.widgets.felt import Felt
from suite.ui.widgets.notices import NoticeBar

_USUAL_SIZE = QSize(1180, 760)
_SMALLEST = QSize(800, 520)
_TITLE_BAR = 32
_confirm = deferred("widgets.dialogs:Confirmation")
_page_for = deferred("shell.drops:page_for")


class MainWindow(QMainWindow):
    page_left = Signal()
    game_finished = Signal(object)  # The Result.
    closed = Signal()

    def __init__(self, data_folder: Path, scheduler: Scheduler | None = None) -> None:
        super().__init__()
        self.page_key = ""
        self.page: Page | None = None
        self._waiting: tuple[str, Page] | None = None  # A game that Statistics has covered.
        self.setWindowIcon(QIcon(str(ASSETS / "icon.svg")))
        self.setAcceptDrops(True)
        self._notices = NoticeBar()
        scheduler = scheduler or QtScheduler(self)
        self.saving = Saving(data_folder, scheduler, self._notices, self._reread)
        store = self.saving.store
        preferences = Preferences(store.settings, self)
        translations.use(translations.resolved(preferences.language))
        look = Look(self, preferences, store.decks.picture)
        dealer = Dealer(store, scheduler)
        sounds = Sounds(preferences, self)
        sounds.speech.failed.connect(self._notices.post)
        self.context = Context(store, dealer, scheduler, preferences, look, sounds, self._notices)

        felt = Felt(look)
        self._pages = column(self._notices, spacing=0)
        felt.setLayout(self._pages)
        self.setCentralWidget(felt)
        look.changed.connect(felt.update)
        look.settled.connect(felt.update)

        self._closing = self._may_lose = False
        self._behind_dialog = False
        self._menus = MenuBar(self, self.context)
        self._menus.new_game_requested.connect(self._ask_new_game)
        self._menus.quit_requested.connect(self._quit_page)
        self._menus.requested.connect(self.open)
        self._menus.game_file_chosen.connect(self._watch)
        self.setMenuBar(self._menus)
        preferences.changed.connect(self._follow_language)
        self._restore_geometry()

    def open(self, opening: Opening) -> None:
        """Go where `opening` says. Raises InputError for a deck that cannot be used."""
        dealer, saved = self.context.dealer, None
        if opening.page == ANY_FILE:
            if self.page is None:
                self.open(Opening(MENU))
            self._open_file(opening.path, self.page_key)
        elif opening.page == RESUME:
            saved = next(dealer.in_progress(), None)
            self.open(Opening(saved.record.game, saved=saved.id) if saved else Opening(MENU))
            if saved is None:
                self._notices.post(
                    self.tr("There is no game to continue. Choose one to start."), MENU
                )
        elif opening.saved is not None and (saved := dealer.saved(opening.saved)) is None:
            text = self.tr("This game's record is damaged or gone, so it cannot be opened.")
            self._notices.post(text, self.page_key)
        elif saved and saved.record.party and opening.page in GAMES:
            key = HOST if saved.record.party.get("hosting") else JOIN
            self._new_page(key).open(opening._replace(game=opening.page))
        else:
            self.context.preferences.update(**opening.preferences)
            # A file goes to the page that is there, so that a bad one costs nothing.
            kept = self.page if opening.path and opening.page == self.page_key else None
            page = kept or self._new_page(opening.page)
            page.open(opening._replace(over_game=self._waiting is not None))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if local_paths(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if paths := local_paths(event.mimeData()):
            event.acceptProposedAction()
            self.open(Opening(ANY_FILE, paths[0]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not trigger_by_position(self, event):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.oldSize().isValid():
            self.context.look.note_resize()

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self._behind_dialog = kind == QEvent.Type.WindowBlocked
            self._tell_page_if_seen()
        elif kind == QEvent.Type.WindowStateChange:
            self._tell_page_if_seen()
        return super().event(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._may_lose or not self.saving.would_lose():
            self._shut()
            return
        event.ignore()
        text = self.tr(
            "Your latest games or changes could not be saved in {folder}, and will be lost if you "
            "close now. While the window is open, Card Suite keeps trying to save them."
        )
        question = fill(text, folder=self.context.store.folder)
        _confirm(self, question, self.tr("Close Anyway"), self.close_anyway).open()

    def close_anyway(self) -> None:
        self._may_lose = True
        self.close()

    def _shut(self) -> None:
        if not self._closing:
            self._closing = self._may_lose = True
            self._drop_page()
            self._drop_waiting()
            self.context.sounds.close()
            geometry = self.saveGeometry().toBase64().toStdString()
            self.context.store.settings.set("geometry", geometry)
            self.saving.close()
            self.closed.emit()

    def _restore_geometry(self) -> None:
        room = self.screen().availableSize() - QSize(0, _TITLE_BAR)
        self.setMinimumSize(_SMALLEST.boundedTo(room))
        self.resize(_USUAL_SIZE.boundedTo(room))
        # Qt moves and shrinks a restored window to fit the screens that there are now.
        saved = self.context.store.settings.get("geometry", "")
        self.restoreGeometry(QByteArray.fromBase64(saved.encode(errors="ignore")))

    def _new_page(self, key: str) -> Page:
        """Put a fresh page in place of the current one."""
        if key == STATISTICS and self.page and self.page_key in GAMES:
            self._waiting = self.page_key, self.page
            self.page.set_on_screen(False)
            self.page.hide()
        else:
            self._drop_page()
        if key != STATISTICS:
            self._drop_waiting()
        page = PAGES[key](self.context)
        page.requested.connect(self.open)
        page.quit_requested.connect(self._quit_page)
        page.help_requested.connect(self._menus.show_instructions)
        page.settings_requested.connect(self._menus.show_settings)
        page.game_finished.connect(self.game_finished)
        page.players_edited.connect(self._drop_waiting)
        page.back_requested.connect(self._go_back)
        self._pages.addWidget(page, 1)
        self._show_page(key, page)
        return page

    def _show_page(self, key: str, page: Page) -> None:
        self.page_key, self.page = key, page
        self._tell_page_if_seen()
        page.show()
        self._menus.set_page(key)
        title = self.tr("Card Suite")
        if key in GAMES:
            title = fill(self.tr("{game} – Card Suite"), game=game_title(key))
        self.setWindowTitle(title)

    def _go_back(self) -> None:
        if self._waiting is None:
            self._quit_page()
            return
        (key, page), self._waiting = self._waiting, None
        self._drop_page()
        self._show_page(key, page)
        page.take_focus()
        self._translate_page()

    def _follow_language(self) -> None:
        code = translations.resolved(self.context.preferences.language)
        if code != translations.in_use():
            translations.use(code)
            self.context.look.redraw_cards()
            self._menus.fill()
            self._translate_page()

    def _translate_page(self) -> None:
        """A page gets its words as it is made, so another takes over where it stands."""
        page = self.page
        if page and page.language != translations.in_use() and (opening := page.hand_on()):
            self._new_page(self.page_key).open(opening._replace(over_game=bool(self._waiting)))

    def _drop_waiting(self) -> None:
        if self._waiting:
            self._waiting[1].leave()
            discard(self._waiting[1])
            self._waiting = None

    def _tell_page_if_seen(self) -> None:
        if self.page:
            self.page.set_on_screen(not (self._behind_dialog or self.isMinimized()))

    def _drop_page(self) -> None:
        if page := self.page:
            self._notices.withdraw(self.page_key)
            self.page = None
            page.leave()
            discard(page)

    def _quit_page(self) -> None:
        self.open(Opening(MENU))
        self.page_left.emit()

    def _reread(self) -> None:
        if self.page:
            self.page.reread()

    def _watch(self, path: str) -> None:
        self._open_file(path, None)

    def _open_file(self, path: str, current: str | None) -> None:
        """A bad file gets a message, and the page on screen stays."""
        try:
            key = _page_for(path, current)
        except InputError as error:
            self._notices.post(sentence(error), "shedding")
        else:
            self.open(Opening(key, path))

    def _ask_new_game(self) -> None:
        if self.page:
            self.page.new_game()
