"""The menu: a tile for each game, and the way back into an unfinished one."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from suite.storage.games import SavedGame
from suite.ui.pages.menu.tile import Tile
from suite.ui.pages.page import Context, Page
from suite.ui.pages.registry import GAMES, STATISTICS, game_title, games_in_progress
from suite.ui.style.language import date_and_time, listed, translated
from suite.ui.style.theme import GAP, ROOMY, WIDE
from suite.ui.widgets.controls import STRETCH, Button, ElidedLabel, Label, column, padded, row


class MenuPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._latest: SavedGame | None = None
        self._tiles = [
            Tile(context.look, key, game_title(key), entry.blurb.render(translated))
            for key, entry in GAMES.items()
        ]
        tiles = row(STRETCH, *self._tiles, STRETCH, spacing=WIDE)
        for tile in self._tiles:
            tile.clicked.connect(self._tile_clicked)
            tiles.setStretchFactor(tile, 100)

        self._about_latest = ElidedLabel()
        self._continue = Button(self.tr("Continue"), self._continue_latest, primary=True)
        self._strip = QFrame()
        self._strip.setProperty("role", "sheet")
        others = Button(self.tr("Saved Games…"), self._show_saved_games)
        self._strip.setLayout(
            padded(row(self._continue, self._about_latest, others, spacing=WIDE), GAP)
        )

        title = Label(self.tr("Card Suite"), "display")
        subtitle = Label(self.tr("Pull up a chair and choose a game."), "muted")
        for label in (title, subtitle):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        buttons = row(
            STRETCH,
            Button(self.tr("Statistics"), self._show_statistics),
            Button(self.tr("Settings"), self.settings_requested),
            self.help_button(),
            STRETCH,
        )
        heading = column(title, subtitle, spacing=0)
        strip = row(STRETCH, self._strip, STRETCH)
        layout = column(STRETCH, heading, tiles, strip, buttons, STRETCH, spacing=WIDE)
        layout.setContentsMargins(ROOMY, 0, ROOMY, GAP)
        self.setLayout(layout)

    def greet(self) -> None:
        self._latest = next(games_in_progress(self.context.store.games), None)
        self._strip.setVisible(self._latest is not None)
        if self._latest:
            record = self._latest.record
            text = self.tr("{game} with {players}, {when}").format(
                game=game_title(record.game),
                players=listed([seat.name for seat in record.seats]),
                when=date_and_time(self._latest.played_at),
            )
            self._about_latest.setText(text)
            self._continue.setAccessibleDescription(text)
        (self._continue if self._latest else self._tiles[0]).setFocus()

    def _tile_clicked(self) -> None:
        if isinstance(tile := self.sender(), Tile):
            self.page_requested.emit(tile.key)

    def _continue_latest(self) -> None:
        self.greet()  # Another window may have played on since the menu was shown.
        if self._latest:
            self.game_requested.emit(self._latest.record, self._latest.id)

    def _show_saved_games(self) -> None:
        from suite.ui.pages.menu.saved_games import SavedGamesDialog

        dialog = SavedGamesDialog(self, self.context.store.games)
        dialog.chosen.connect(self.game_requested)
        dialog.rejected.connect(self.greet)
        dialog.open()

    def _show_statistics(self) -> None:
        self.page_requested.emit(STATISTICS)
