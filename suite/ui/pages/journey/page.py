"""The Journey page: choose a player, and see their map, their album or their calendar."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QButtonGroup, QStackedWidget

from suite.games.seats import UNNAMED, Seat, person
from suite.ui import routes
from suite.ui.pages.journey.album import Album, album_summary
from suite.ui.pages.journey.map import JourneyMap
from suite.ui.pages.journey.star_calendar import StarCalendar
from suite.ui.pages.page import Context, Page
from suite.ui.style import svg
from suite.ui.style.direction import fill
from suite.ui.style.names import player_name, stored_name
from suite.ui.style.theme import GOLD
from suite.ui.widgets.controls import Button, announce, column, discard, plain_tip
from suite.ui.widgets.dialogs import NameDialog
from suite.ui.widgets.flow import Flow
from suite.ui.widgets.portrait import Portrait
from suite.ui.widgets.sheet import LazyTab, Scroller

_PORTRAIT = 40
_ICON = QSize(26, 26)
_MOST_SHOWN = 12
_NAME_WIDTH = 110


class JourneyPage(Page[routes.Journey]):
    topic = "journey"
    left_by_escape = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.player = Seat("")
        self._stars: Mapping[int, int] = {}  # The player's, by the board's number.
        self.map = JourneyMap(context.look)
        self.map.board_chosen.connect(self._play)
        self._album = LazyTab(Album)
        self._calendar = LazyTab(partial(StarCalendar, context))
        self._stack = QStackedWidget()
        self._tabs = QButtonGroup(self, exclusive=False)  # Tab would reach only the chosen one.
        self._tabs.idClicked.connect(self._show_tab)
        #: The journey's map.
        self._add_tab(Scroller(column(self.map), fills=True), self.tr("Map"), "motifs/tree")
        self._add_tab(self._album, self.tr("Album", "of stickers"), "controls/star")
        self._add_tab(self._calendar, self.tr("Calendar"), "motifs/sun")

        self._people: dict[Button, Seat] = {}
        self._people_row = Flow()
        self._help = self._icon_button("", "players/hand")
        #: Help for a weaker player, not a hand of cards.
        self._help.setAccessibleName(self.tr("Helping hand"))
        self._help.setToolTip(self.tr("Helping hand"))
        self._help.clicked.connect(self._set_help)
        self._add = Button("+", self._ask_for_name)
        self._add.setAccessibleName(self.tr("Add a Player"))
        self._add.setToolTip(self.tr("Add a Player"))
        self._back = Button(self.tr("Menu"), self.quit_requested)
        body = column(self._people_row, self._stack)
        body.setStretch(1, 1)
        self.set_contents([*self._tabs.buttons(), self._back], body)

    @property
    def album(self) -> Album:
        return self._album.content

    @property
    def calendar(self) -> StarCalendar:
        return self._calendar.content

    def open(self, route: routes.Journey) -> None:
        self._show_player(route.player)
        self._show_tab(routes.JOURNEY_TABS.index(route.tab))

    def take_over(self, old: "JourneyPage") -> None:
        self.calendar.chosen = old.calendar.chosen
        self._show_player(old.player)
        self._show_tab(old._stack.currentIndex())

    def _add_tab(self, tab: Scroller, title: str, drawing: str) -> None:
        number = self._stack.addWidget(tab)
        self._tabs.addButton(self._icon_button(title, drawing), number)

    def _icon_button(self, text: str, drawing: str) -> Button:
        button = Button(text)
        button.setCheckable(True)
        button.setIcon(svg.pixmap(drawing, _ICON, self.devicePixelRatioF(), GOLD))
        button.setIconSize(_ICON)
        return button

    def _show_tab(self, number: int) -> None:
        for tab in self._tabs.buttons():
            tab.setChecked(self._tabs.id(tab) == number)
        self._stack.setCurrentIndex(number)
        self._fill_tab()
        (self.map.next_stop() if number == 0 else self._tabs.button(number)).setFocus()

    def _show_player(self, wanted: Seat | None) -> None:
        """Show the journey of `wanted`, or else of whoever played last."""
        people = self.context.store.people
        known = people.known() or list(people.with_portraits(UNNAMED[:1]))
        self.player = next((each for each in known if wanted and each.key == wanted.key), known[0])
        if self.player.key not in (each.key for each in self._people.values()):
            self._offer(list(dict.fromkeys([*known[:_MOST_SHOWN], self.player])))
        for button, each in self._people.items():
            button.setChecked(each.key == self.player.key)
        self._help.setChecked(self.player.helped)
        self.heading.setText(fill(self.tr("{name}'s journey"), name=player_name(self.player)))
        self._stack.setAccessibleName(self.heading.text())
        self._stars = self.context.store.achievements.journey_stars(self.player.key)
        self.map.show_player(self.player, self._stars)
        album_tab = self._tabs.button(routes.JOURNEY_TABS.index("album"))
        album_tab.setAccessibleDescription(album_summary(self._stars))
        self._fill_tab()

    def _fill_tab(self) -> None:
        """Bring the album or the calendar up to date, if it is the tab on show."""
        if self._stack.currentWidget() is self._album:
            self.album.show_stickers(self._stars)
        elif self._stack.currentWidget() is self._calendar:
            self.calendar.show_player(self.player)

    def _offer(self, people: list[Seat]) -> None:
        while self._people_row.takeAt(0):
            pass
        for button in self._people:
            discard(button)
        self._people = {self._person_button(each): each for each in people}
        for button in (*self._people, self._add, self._help):
            self._people_row.addWidget(button)
            button.show()
        for first, second in pairwise([self._back, *self._people, self._add, self._help]):
            self.setTabOrder(first, second)

    def _person_button(self, seat: Seat) -> Button:
        name = player_name(seat)
        shown = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, _NAME_WIDTH)
        button = Button(shown.replace("&", "&&"), self._choose_person)
        button.setCheckable(True)
        button.setAccessibleName(name)
        button.setToolTip(plain_tip(name))
        button.setProperty("role", "compact")
        portrait, ratio = Portrait(f"motifs/{seat.portrait}"), self.devicePixelRatioF()
        button.setIcon(portrait.pixmap(_PORTRAIT, ratio, self.context.look.theme))
        button.setIconSize(QSize(_PORTRAIT, _PORTRAIT))
        return button

    def _choose_person(self) -> None:
        button = self.sender()
        assert isinstance(button, Button)
        self._show_player(self._people[button])

    def _ask_for_name(self) -> None:
        about = self.tr("Everyone has a journey of their own. Who is starting one?")
        NameDialog(
            self, self.tr("Add a Player"), about, "", self._add_player, self.tr("Add a Player")
        ).open()

    def _add_player(self, typed: str) -> None:
        people = self.context.store.people
        seats = people.with_portraits([person(stored_name(typed))])
        people.remember(seats, keep_help=True)
        self._show_player(seats[0])
        announce(self, self.heading.text())

    def _set_help(self, wanted: bool) -> None:
        self.player = replace(self.player, helped=wanted)
        self.context.store.people.remember([self.player])

    def _play(self, number: int) -> None:
        self.requested.emit(routes.to_journey_board(number, self.player))
