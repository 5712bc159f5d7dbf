"""The main window: it shows one page at a time, and owns what the pages share."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from PySide6.QtCore import QByteArray, QEvent, QSize, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from suite.base.deferred import deferred, load
from suite.base.messages import InputError
from suite.base.resources import ASSETS
from suite.catalogue import GAMES, SHEDDING
from suite.play.clock import Scheduler
from suite.storage.folder import wrappable
from suite.ui import routes
from suite.ui.audio.sounds import Sounds
from suite.ui.pages import school
from suite.ui.pages.page import AnyPage, Context
from suite.ui.shell.drag_cover import DragCover
from suite.ui.shell.letter_keys import trigger_by_position
from suite.ui.shell.menu_bar import MenuBar
from suite.ui.shell.saving import Saving
from suite.ui.shell.scheduler import QtScheduler
from suite.ui.style import translations
from suite.ui.style.direction import fill
from suite.ui.style.language import game_title, sentence
from suite.ui.style.look import Look
from suite.ui.style.preferences import DWELL, ONE_SWITCH, ORDINARY, TWO_SWITCHES, Preferences
from suite.ui.widgets.controls import column, discard, local_paths
from suite.ui.widgets.felt import Felt
from suite.ui.widgets.notices import NoticeBar

if TYPE_CHECKING:
    from suite.ui.access.method import Method

_USUAL_SIZE = QSize(1180, 760)
_SMALLEST = QSize(800, 520)
_TITLE_BAR = 32
_confirm = deferred("suite.ui.widgets.dialogs:Confirmation")
_route_for = deferred("suite.ui.shell.drops:route_for")

# PySide builds each class as it is imported, so a page is loaded only when it is first opened.
_PAGES: dict[type, str] = {
    routes.Menu: "suite.ui.pages.menu.page:MenuPage",
    routes.Statistics: "suite.ui.pages.statistics.page:StatisticsPage",
    routes.Decks: "suite.ui.pages.decks.page:DecksPage",
    routes.Journey: "suite.ui.pages.journey.page:JourneyPage",
    routes.Shedding: "suite.ui.pages.shedding.page:SheddingPage",
    **dict.fromkeys((routes.Join, routes.Rejoin), "suite.ui.pages.friends.join:JoinPage"),
    **dict.fromkeys(get_args(routes.GameRoute), "suite.ui.pages.turns.page:TurnPage"),
    **dict.fromkeys(get_args(routes.ClassRoute), "suite.ui.pages.school.page:ClassPage"),
}
_METHODS = {
    **dict.fromkeys((ONE_SWITCH, TWO_SWITCHES), "suite.ui.access.switches:Switches"),
    DWELL: "suite.ui.access.pointer:RestingPointer",
}
_FILE_ROUTES = routes.Decks, routes.Shedding, routes.GameWithFile


def _page_class(route_type: type) -> type[AnyPage]:
    kind: type[AnyPage] = load(_PAGES[route_type])
    return kind


class MainWindow(QMainWindow):
    page_left = Signal()
    game_finished = Signal(object)  # The Result.
    code_made = Signal(str)  # For a guest to join by.
    link_made = Signal(str)  # For a browser to join by.
    closed = Signal()

    def __init__(self, data_folder: Path, scheduler: Scheduler | None = None) -> None:
        super().__init__()
        self.page: AnyPage | None = None
        self._waiting: AnyPage | None = None  # A game that Statistics has covered.
        self.setWindowIcon(QIcon(str(ASSETS / "icon.svg")))
        self.setAcceptDrops(True)
        self._notices = NoticeBar()
        scheduler = scheduler or QtScheduler(self)
        self.saving = Saving(data_folder, scheduler, self._notices, self._reread)
        store = self.saving.store
        preferences = Preferences(store.settings, self)
        translations.use(translations.resolved(preferences.language))
        look = Look(self, preferences, store.decks.picture)
        sounds = Sounds(preferences, self)
        sounds.works.connect(look.note_sound)
        sounds.speech.failed.connect(self._notices.post)
        self.context = Context(store, scheduler, preferences, look, sounds, self._notices)

        felt = Felt(look)
        self._pages = column(self._notices, spacing=0)
        felt.setLayout(self._pages)
        self.setCentralWidget(felt)
        look.changed.connect(felt.update)
        look.settled.connect(felt.update)
        self._drag_cover = DragCover(felt, self._pages)
        look.settled.connect(self._drag_cover.lift)

        self._closing = self._may_lose = False
        self._behind_dialog = False
        self._menus = MenuBar(self, self.context)
        self._menus.new_game_requested.connect(self._ask_new_game)
        self._menus.quit_requested.connect(self._quit_page)
        self._menus.requested.connect(self.open)
        self.setMenuBar(self._menus)
        preferences.changed.connect(self._follow_language)
        self.method: Method | None = None  # Switches or dwell, if someone plays with them.
        self._play_with = ORDINARY
        preferences.changed.connect(self._follow_method)
        self._follow_method()
        self._restore_geometry()

    @property
    def topic(self) -> str:
        """What the page on screen shows: a game's key, or the page's own name."""
        return self.page.topic if self.page else ""

    def open(self, route: routes.Route) -> None:
        """Go where `route` says. Raises InputError for a deck that cannot be used."""
        match route:
            case routes.OpenFile(path):
                self._open_file(path)
            case routes.Resume(hosting):
                self._resume(hosting)
            case routes.StoredGame() if self.context.store.games.load(route.id) is None:
                #: A record is a saved game, not a best score.
                text = self.tr("This game's record is damaged or gone, so it cannot be opened.")
                self._notices.post(text, self.topic)
            case routes.Statistics():
                self._open_statistics()
            case _ if self._stays_for(route) or self._may_leave(partial(self.open, route)):
                self._page_for(route).open(route)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if local_paths(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if paths := local_paths(event.mimeData()):
            event.acceptProposedAction()
            self.open(routes.OpenFile(paths[0]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not trigger_by_position(self, event):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.oldSize().isValid():
            is_dragged = event.spontaneous() and self.context.look.resizing
            self.context.look.note_resize()
            if is_dragged:
                self._drag_cover.follow()

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self._behind_dialog = kind == QEvent.Type.WindowBlocked
            self._tell_page_if_seen()
        elif kind == QEvent.Type.WindowStateChange:
            self._tell_page_if_seen()
        return super().event(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not (self._may_lose or self._may_leave(self.close)):
            event.ignore()
            return
        if self._may_lose or not self.saving.would_lose():
            self._shut()
            return
        event.ignore()
        text = self.tr(
            "Your latest games or changes could not be saved in {folder}, and will be lost if you "
            "close now. While the window is open, Card Suite keeps trying to save them."
        )
        question = fill(text, folder=wrappable(self.context.store.folder))
        _confirm(self, question, self.tr("Close Anyway"), self.close_anyway).open()

    def close_anyway(self) -> None:
        self._may_lose = True
        self.close()

    def _shut(self) -> None:
        if not self._closing:
            self._closing = self._may_lose = True
            self._use_method(ORDINARY)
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

    def _resume(self, hosting: routes.Hosting) -> None:
        if latest := next(self.context.store.unfinished(), None):
            self.open(routes.to_unfinished(latest, hosting))
        else:
            self.open(routes.Menu())
            text = self.tr("There is no game to continue. Choose one to start.")
            self._notices.post(text, self.topic)

    def _open_statistics(self) -> None:
        """Show Statistics. A game on screen waits behind it."""
        if self.page and self.topic in (*GAMES, school.TOPIC):
            self._waiting, self.page = self.page, None
            self._waiting.set_on_screen(False)
            self._waiting.hide()
        self._drop_page()
        page = self._add_page(_page_class(routes.Statistics))
        page.open(routes.Statistics(over_game=self._waiting is not None))

    def _page_for(self, route: routes.PageRoute) -> AnyPage:
        """Put a fresh page in place of the current one, unless that can take the route's file."""
        if self.page and self._stays_for(route):
            return self.page  # A bad file then costs nothing.
        self._drop_page()
        self._drop_waiting()
        return self._add_page(_page_class(type(route)))

    def _stays_for(self, route: routes.PageRoute) -> bool:
        """Tell whether the page on screen can take the route's file."""
        has_file = isinstance(route, _FILE_ROUTES) and route.path != ""
        return has_file and isinstance(self.page, _page_class(type(route)))

    def _may_leave(self, retry: Callable[[], object]) -> bool:
        """Tell whether the pages can go. One that would lose work asks, and then calls `retry`."""
        return all(page.may_leave(retry) for page in (self.page, self._waiting) if page)

    def _add_page(self, kind: type[AnyPage]) -> AnyPage:
        page = kind(self.context)
        page.requested.connect(self.open)
        page.quit_requested.connect(self._quit_page)
        page.help_requested.connect(self._menus.show_instructions)
        page.settings_requested.connect(self._menus.show_settings)
        page.game_finished.connect(self.game_finished)
        page.code_made.connect(self.code_made)
        page.link_made.connect(self.link_made)
        page.topic_changed.connect(self._show_topic)
        page.players_edited.connect(self._drop_waiting_game)
        page.back_requested.connect(self._go_back)
        self._pages.addWidget(page, 1)
        self._show_page(page)
        return page

    def _show_page(self, page: AnyPage) -> None:
        self.page = page
        self._tell_page_if_seen()
        page.show()
        self._show_topic()

    def _show_topic(self) -> None:
        if page := self.page:
            self._menus.set_topic(page.topic, page.help_topic or page.topic)
        title = self.tr("Card Suite")
        if self.topic in GAMES:
            title = fill(self.tr("{game} – Card Suite"), game=game_title(self.topic))
        self.setWindowTitle(title)

    def _go_back(self) -> None:
        if self._waiting is None:
            self._quit_page()
            return
        page, self._waiting = self._waiting, None
        self._drop_page()
        self._show_page(page)
        page.take_focus()
        self._translate_page()

    def _follow_method(self) -> None:
        self._use_method(self.context.preferences.play_with)

    def _use_method(self, play_with: str) -> None:
        if play_with != self._play_with:
            self._play_with = play_with
            if self.method:
                self.method.close()
            name = _METHODS.get(play_with)
            self.method = load(name)(self, self.context) if name else None

    def _follow_language(self) -> None:
        code = translations.resolved(self.context.preferences.language)
        if code != translations.in_use():
            translations.use(code)
            self.context.look.redraw_cards()
            self._menus.fill()
            self._translate_page()

    def _translate_page(self) -> None:
        """Have a new page take over from one in another language: words are set as it is made."""
        old = self.page
        if old and old.language != translations.in_use():
            self._notices.withdraw(old.topic)
            old.hide()
            self._add_page(type(old)).take_over(old)
            old.leave()
            discard(old)

    def _drop_waiting_game(self) -> None:
        if self._waiting and self._waiting.topic != school.TOPIC:  # Pupils are not the family.
            self._drop_waiting()

    def _drop_waiting(self) -> None:
        if page := self._waiting:
            self._waiting = None
            page.leave()
            discard(page)

    def _tell_page_if_seen(self) -> None:
        if self.page:
            self.page.set_on_screen(not (self._behind_dialog or self.isMinimized()))

    def _drop_page(self) -> None:
        if page := self.page:
            self._notices.withdraw(page.topic)
            self.page = None
            page.leave()
            discard(page)

    def _quit_page(self) -> None:
        if self._may_leave(self._quit_page):
            self.open(routes.Menu())
            self.page_left.emit()

    def _reread(self) -> None:
        if self.page:
            self.page.reread()

    def _open_file(self, path: str) -> None:
        """Go where a file leads. A bad one gets a message, and the page on screen stays."""
        try:
            route = _route_for(path, self.topic)
        except InputError as error:
            if self.page is None:
                self.open(routes.Menu())
            self._notices.post(sentence(error), SHEDDING.key)
        else:
            self.open(route)

    def _ask_new_game(self) -> None:
        if self.page:
            self.page.new_game()
