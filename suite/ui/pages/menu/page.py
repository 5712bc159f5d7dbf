"""The menu: a tile for each game, and the way back into an unfinished one."""

from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from suite.base.deferred import deferred
from suite.catalogue import GAMES, MEMORY
from suite.games.memory.daily import deal_of_the_day
from suite.games.memory.lesson import SavedLesson
from suite.ui import routes
from suite.ui.pages.menu.shelf import Shelf
from suite.ui.pages.menu.tile import Tile
from suite.ui.pages.page import Context, Page
from suite.ui.style.direction import fill
from suite.ui.style.language import date_and_time, game_title, listed, said
from suite.ui.style.names import player_name
from suite.ui.style.theme import GAP, ROOMY, WIDE
from suite.ui.widgets.controls import STRETCH, Button, ElidedLabel, Label, column, padded, row
from suite.ui.widgets.flow import Flow

_JOURNEY, _TODAY, _JOIN = "journey", "today", "join"  # The tiles that are not games.


class MenuPage(Page[routes.Menu]):
    topic = "menu"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._tiles = [
            Tile(context.look, key, game_title(key), said(entry.blurb))
            for key, entry in GAMES.items()
        ]
        blurb = self.tr("One game of Memory, the same for everyone. Earn three stars!")
        #: A deal is one fixed layout of the cards, not a bargain.
        self._today = Tile(context.look, _TODAY, self.tr("Today's deal"), blurb)
        blurb = self.tr("Travel from board to board, and fill your album with stickers.")
        self._tiles[1:1] = [Tile(context.look, _JOURNEY, self.tr("Journey"), blurb), self._today]
        blurb = self.tr("Play with a friend who has a game open on another computer.")
        self._tiles.append(Tile(context.look, _JOIN, self.tr("Join a Friend"), blurb))
        self._shelf = Shelf(self._tiles)
        context.look.changed.connect(self._shelf.arrange)
        for tile in self._tiles:
            tile.clicked.connect(self._tile_clicked)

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
        buttons = Flow(
            #: A deck is a set of Memory cards, such as Animals.
            Button(self.tr("Decks"), self._show_decks),
            Button(self.tr("Statistics"), self._show_statistics),
            Button(self.tr("Settings"), self.settings_requested),
            self.help_button(),
            centred=True,
        )
        self._title, self._subtitle = title, subtitle
        heading = column(title, subtitle, spacing=0)
        strip = row(STRETCH, self._strip, STRETCH)
        layout = column(STRETCH, heading, self._shelf, strip, buttons, STRETCH, spacing=GAP)
        layout.setStretchFactor(self._shelf, 30)
        layout.setContentsMargins(ROOMY, GAP, ROOMY, GAP)
        self.setLayout(layout)

    def open(self, route: routes.Menu) -> None:
        self._refresh()

    def take_over(self, old: "MenuPage") -> None:
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a low window, give the heading's room to the tiles."""
        lines = self.height() / self.fontMetrics().height()
        self._subtitle.setVisible(lines > 20)
        self._title.setVisible(lines > 17)

    def _show_todays_stars(self) -> None:
        store, today = self.context.store, date.today()
        if earned := store.achievements.daily_stars(today, today).get(today):
            people = store.people.with_portraits(list(earned))
            self._today.show_stars(dict(zip(people, earned.values(), strict=True)))

    def _refresh(self) -> None:
        self._show_todays_stars()
        latest = next(self.context.store.unfinished(), None)
        self._strip.setVisible(latest is not None)
        if latest:
            if isinstance(latest, SavedLesson):
                game, players = MEMORY.key, latest.lesson.school_class.name
            else:
                game, players = latest.game, listed(map(player_name, latest.seats))
            text = fill(
                self.tr("{game} with {players}, {when}"),
                game=game_title(game),
                players=players,
                when=date_and_time(latest.played_at),
            )
            self._about_latest.setText(text)
            self._continue.setAccessibleDescription(text)
        (self._continue if latest else self._tiles[0]).setFocus()

    def _tile_clicked(self) -> None:
        tile = self.sender()
        assert isinstance(tile, Tile)
        if tile.key == _TODAY:
            options = deal_of_the_day(date.today())
            self.requested.emit(routes.SoloGame(MEMORY.key, tile.text(), options))
        elif tile.key == _JOURNEY:
            self.requested.emit(routes.Journey())
        elif tile.key == _JOIN:
            self.requested.emit(routes.Join())
        else:
            self.requested.emit(routes.to_game(tile.key))

    def _continue_latest(self) -> None:
        self.requested.emit(routes.Resume())

    def _show_saved_games(self) -> None:
        dialog = deferred("suite.ui.pages.menu.saved_games:SavedGamesDialog")(self, self.context)
        dialog.chosen.connect(self.requested)
        dialog.rejected.connect(self._refresh)
        dialog.open()

    def _show_decks(self) -> None:
        self.requested.emit(routes.Decks())

    def _show_statistics(self) -> None:
        self.requested.emit(routes.Statistics())
