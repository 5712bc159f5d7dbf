"""The Statistics page: players, games and export."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QMenu, QTabWidget

from suite.play.opening import STATISTICS, Opening
from suite.storage import export
from suite.storage.history import FinishedGame
from suite.ui.pages.page import Context, Page
from suite.ui.pages.statistics.games import GamesTab
from suite.ui.pages.statistics.players import PlayersTab
from suite.ui.style.theme import GAP
from suite.ui.widgets import dialogs
from suite.ui.widgets.controls import Button


class StatisticsPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.heading.setText(self.tr("Statistics"))
        self.players_tab, self.games_tab = PlayersTab(context), GamesTab(context)
        self.games_tab.requested.connect(self.requested)
        self.tabs = QTabWidget()
        for tab, title in (
            (self.players_tab, self.tr("Players")),
            (self.games_tab, self.tr("Games")),
        ):
            tab.setContentsMargins(0, GAP, 0, GAP)
            tab.edited.connect(self._refresh)
            self.tabs.addTab(tab, title)
        self.tabs.currentChanged.connect(self._refresh)

        export_button = Button(self.tr("Export…"))
        menu = QMenu(export_button)
        menu.addAction(self.tr("For a &Spreadsheet (CSV)…"), self._choose_csv)
        menu.addAction(self.tr("For a &Program (JSON)…"), self._choose_json)
        export_button.setMenu(menu)
        back = Button(self.tr("Back to the Menu"), self.quit_requested)
        self.set_contents([export_button, back], self.tabs)

    def open(self, opening: Opening) -> None:
        self._refresh()
        self.tabs.setFocus()

    def _refresh(self) -> None:
        (self.games_tab if self.tabs.currentIndex() else self.players_tab).refresh()

    def _choose_csv(self) -> None:
        dialogs.choose_destination(self, self.tr("Export"), "history.csv", self._export_csv)

    def _choose_json(self) -> None:
        dialogs.choose_destination(self, self.tr("Export"), "history.json", self._export_json)

    def _export_csv(self, path: str) -> None:
        self._export(path, export.as_csv)

    def _export_json(self, path: str) -> None:
        self._export(path, export.as_json)

    def _export(self, path: str, encode: Callable[[Sequence[FinishedGame]], bytes]) -> None:
        games, damaged = export.finished_games(self.context.store.history)
        if dialogs.save_file(path, encode(games), self.context.notices.post):
            text = self.tr("Exported %n game(s) to {path}.", "", len(games)).format(path=path)
            if damaged:
                text += " " + self.tr("Left out %n damaged record(s).", "", damaged)
            self.context.notices.post(text, STATISTICS)
