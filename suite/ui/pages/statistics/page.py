"""The Statistics page: players, games and export."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QTabWidget

from suite.storage.export import Export
from suite.ui.pages.page import Context, Page
from suite.ui.pages.statistics.export import TOPIC, Encoder, ExportDialog
from suite.ui.pages.statistics.games import GamesTab
from suite.ui.pages.statistics.players import PlayersTab
from suite.ui.routes import Statistics
from suite.ui.style.region import list_separator
from suite.ui.style.theme import GAP
from suite.ui.widgets import file_dialogs
from suite.ui.widgets.controls import Button, column
from suite.ui.widgets.sheet import LazyTab, Scroller


class StatisticsPage(Page[Statistics]):
    topic = TOPIC
    left_by_escape = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.heading.setText(self.tr("Statistics"))
        self._route = Statistics()
        self.players_tab = PlayersTab(context)
        self.players_tab.edited.connect(self.reread)
        self.players_tab.edited.connect(self._leave_game_behind)
        self._games = LazyTab(self._make_games_tab)
        self.tabs = QTabWidget()
        self.tabs.addTab(Scroller(column(self.players_tab), fills=True), self.tr("Players"))
        self.tabs.addTab(self._games, self.tr("Games"))
        self.tabs.currentChanged.connect(self.reread)
        context.look.changed.connect(self._fit)

        export_button = Button(self.tr("Export…"))
        export_button.setMenu(self._export_menu(export_button))
        self._back = Button("", self.back_requested)
        self.set_contents([export_button, self._back], self.tabs)

    @property
    def games_tab(self) -> GamesTab:
        return self._games.content

    def open(self, route: Statistics) -> None:
        self._route = route
        self._back.setText(
            self.tr("Back to the Game") if route.over_game else self.tr("Back to the Menu")
        )
        self.reread()
        self.tabs.setFocus()

    def take_over(self, old: "StatisticsPage") -> None:
        self.tabs.setCurrentIndex(old.tabs.currentIndex())
        self.open(old._route)
        self.players_tab.players.go_to_row(old.players_tab.players.current_row or 0)
        self.games_tab.games.go_to_row(old.games_tab.games.current_row or 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _make_games_tab(self) -> GamesTab:
        tab = GamesTab(self.context)
        tab.edited.connect(self.reread)
        tab.requested.connect(self.requested)
        return tab

    def _export_menu(self, button: Button) -> QMenu:
        menu = QMenu(button)
        menu.addAction(self.tr("For a &Spreadsheet (CSV)…"), self._choose_csv)
        if list_separator() == ";":
            menu.addAction(self.tr("CSV with &Commas…"), self._choose_other_csv)
        else:
            menu.addAction(self.tr("CSV with Semi&colons…"), self._choose_other_csv)
        menu.addAction(self.tr("For a &Program (JSON)…"), self._choose_json)
        return menu

    def _leave_game_behind(self) -> None:
        """Make Back lead to the menu, because the open game's players may have changed."""
        self._route = Statistics(over_game=False)
        self._back.setText(self.tr("Back to the Menu"))
        self.players_edited.emit()

    def _fit(self) -> None:
        self.players_tab.fit(self.width() - 2 * GAP)

    def reread(self) -> None:
        """Read the tab on show from the history again."""
        if self.tabs.currentIndex() == 0:
            self.players_tab.refresh()
        else:
            self.games_tab.refresh()

    def _choose_csv(self) -> None:
        self._choose_destination("history.csv", partial(Export.as_csv, separator=list_separator()))

    def _choose_other_csv(self) -> None:
        separator = "," if list_separator() == ";" else ";"
        self._choose_destination("history.csv", partial(Export.as_csv, separator=separator))

    def _choose_json(self) -> None:
        self._choose_destination("history.json", Export.as_json)

    def _choose_destination(self, name: str, encode: Encoder) -> None:
        file_dialogs.choose_destination(
            self, self.tr("Export"), name, partial(self._export, encode)
        )

    def _export(self, encode: Encoder, path: str) -> None:
        ExportDialog(self, self.context, encode, path).start()
