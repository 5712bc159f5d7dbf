"""The ways to get a game on the table: the first screen, and the Open menu."""

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from suite.base.messages import printable
from suite.storage.settings import Settings
from suite.ui.pages.shedding import files
from suite.ui.style import svg
from suite.ui.style.direction import fill
from suite.ui.style.theme import WIDE
from suite.ui.widgets.controls import (
    STRETCH,
    Button,
    ElidedLabel,
    Label,
    column,
    picture_label,
    row,
)
from suite.ui.widgets.flow import Flow
from suite.ui.widgets.sheet import Sheet

DRAFT = "shedding.draft"  # The setting that keeps a game's unsaved text.
_MAX_PATH_WIDTH = 420


class Sources(QObject):
    """Makes the welcome sheet and the Open menu, and signals what was chosen in either."""

    path_chosen = Signal(str)
    random_requested = Signal()
    writing_requested = Signal()
    check_requested = Signal()

    def __init__(self, page: QWidget, settings: Settings) -> None:
        super().__init__(page)
        self._page = page
        self._settings = settings
        self.menu = QMenu(page)
        self.menu.aboutToShow.connect(self._fill_menu)
        self.menu.triggered.connect(self._open_chosen)

    def welcome(self) -> Sheet:
        picture = svg.pixmap("tiles/shedding", QSize(225, 150), self._page.devicePixelRatioF())
        text = self.tr(
            "Two players try to get rid of their cards, and a file fixes every move. "
            "Open one, or drop it on this window."
        )
        choose = Button(self.tr("Open a File…"), self._choose_file, primary=True)
        start = Flow(
            choose,
            Button(self.tr("Random Game"), self.random_requested),
            Button(self.tr("Write a Game"), self.writing_requested),
        )
        title = ElidedLabel(self.tr("Watch a game"), "title")
        about = column(title, Label(text, wrap=True), start, STRETCH, spacing=WIDE)
        samples = Flow(Label(self.tr("Or try a sample:"), "muted"))
        for name in files.samples():
            samples.addWidget(Button(name, self._open_sample))
        sheet = Sheet()
        sheet.set_contents(row(picture_label(picture), about, spacing=WIDE), samples)
        sheet.setFocusProxy(choose)
        return sheet

    def _open_sample(self) -> None:
        if isinstance(button := self.sender(), Button):
            self.path_chosen.emit(str(files.samples()[button.text()]))

    def _fill_menu(self) -> None:
        menu = self.menu
        menu.clear()
        menu.addAction(self.tr("A &File…"), self._choose_file)
        menu.addAction(self.tr("A &Random Game")).triggered.connect(self.random_requested)
        unsaved = self._settings.get(DRAFT, "")
        text = self.tr("The Game That You Were &Writing") if unsaved else self.tr("&Write a Game")
        menu.addAction(text).triggered.connect(self.writing_requested)
        menu.addAction(self.tr("&Check a Program…")).triggered.connect(self.check_requested)
        menu.addSeparator()
        for title, sample in files.samples().items():
            menu.addAction(fill(self.tr("Sample: {title}"), title=title)).setData(str(sample))
        menu.addSeparator()
        for path in files.recent(self._settings):
            shown = menu.fontMetrics().elidedText(
                printable(path), Qt.TextElideMode.ElideLeft, _MAX_PATH_WIDTH
            )
            menu.addAction(shown.replace("&", "&&")).setData(path)

    def _open_chosen(self, action: QAction) -> None:
        if action.data():
            self.path_chosen.emit(action.data())

    def _choose_file(self) -> None:
        files.choose_game_file(self._page, self.path_chosen.emit)
