"""The shedding page: getting a game in, and saving it or its trace."""

import random
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from suite.base.messages import InputError, printable
from suite.games.shedding import gamefile, report
from suite.games.shedding.generate import random_game
from suite.games.shedding.replay import Replay
from suite.games.shedding.rules import Game
from suite.play.opening import Opening
from suite.ui.pages.page import Context, Page
from suite.ui.pages.shedding import files, words
from suite.ui.pages.shedding.viewer import Viewer
from suite.ui.style import svg
from suite.ui.style.language import sentence
from suite.ui.style.theme import WIDE
from suite.ui.widgets import dialogs
from suite.ui.widgets.controls import STRETCH, Button, Label, column, discard, row
from suite.ui.widgets.flow import Flow
from suite.ui.widgets.sheet import Sheet

_TOPIC = "shedding"


class SheddingPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.viewer: Viewer | None = None
        self._title = ""
        self._watch = files.FileWatch(self)
        self._watch.changed.connect(self._reload)

        open_button = Button(self.tr("Open…"))
        self._open_menu = QMenu(open_button)
        self._open_menu.aboutToShow.connect(self._fill_open_menu)
        self._open_menu.triggered.connect(self._open_chosen)
        open_button.setMenu(self._open_menu)
        self._save = Button(self.tr("Save…"))
        save_menu = QMenu(self._save)
        save_menu.addAction(self.tr("Save the &Game As…"), self._choose_game_destination)
        save_menu.addAction(self.tr("Export the &Trace…"), self._choose_trace_destination)
        self._save.setMenu(save_menu)
        self._save.setEnabled(False)

        self._welcome = self._make_welcome()
        self._body = column(self._welcome)
        self.heading.setText(self.tr("Shedding Game"))
        self.set_contents(
            [open_button, self._save, self.help_button(), self.quit_button()], self._body
        )

    def open(self, opening: Opening) -> None:
        if self.viewer is None:
            self._choose.setFocus()
        if opening.path:
            self.open_path(opening.path)

    def new_game(self) -> None:
        self.context.notices.withdraw(_TOPIC)
        self._watch.follow(None)
        self._title = self.tr("A random game")
        self._show(random_game(random.getrandbits(32)))

    def open_path(self, path: str) -> None:
        if (game := self._read(path)) is not None:
            self._adopt(path)
            self._show(game)

    def set_on_screen(self, on_screen: bool) -> None:
        if self.viewer and not on_screen:
            self.viewer.playback.pause()

    def leave(self) -> None:
        self.set_on_screen(False)
        self._watch.follow(None)

    def _make_welcome(self) -> Sheet:
        picture = Label()
        picture.setPixmap(svg.pixmap("tiles/shedding", QSize(270, 180), self.devicePixelRatioF()))
        text = self.tr(
            "Two players try to get rid of their cards, and a file fixes every move. "
            "Open one, or drop it on this window."
        )
        self._choose = Button(self.tr("Open a File…"), self._choose_file, primary=True)
        start = Flow(self._choose, Button(self.tr("Random Game"), self.new_game))
        about = column(
            Label(self.tr("Watch a game"), "title"),
            Label(text, wrap=True),
            start,
            STRETCH,
            spacing=WIDE,
        )
        samples = Flow(Label(self.tr("Or try a sample:"), "muted"))
        for title in files.samples():
            samples.addWidget(Button(title, self._open_sample))
        sheet = Sheet()
        sheet.set_contents(row(picture, about, spacing=WIDE), samples)
        return sheet

    def _open_sample(self) -> None:
        if isinstance(button := self.sender(), Button):
            self.open_path(str(files.samples()[button.text()]))

    def _fill_open_menu(self) -> None:
        menu = self._open_menu
        menu.clear()
        menu.addAction(self.tr("A &File…"), self._choose_file)
        menu.addAction(self.tr("A &Random Game"), self.new_game)
        menu.addSeparator()
        for title, sample in files.samples().items():
            menu.addAction(self.tr("Sample: {title}").format(title=title)).setData(str(sample))
        menu.addSeparator()
        for path in files.recent(self.context.store.settings):
            shown = self.fontMetrics().elidedText(printable(path), Qt.TextElideMode.ElideLeft, 420)
            menu.addAction(shown.replace("&", "&&")).setData(path)

    def _open_chosen(self, action: QAction) -> None:
        if action.data():
            self.open_path(action.data())

    def _choose_file(self) -> None:
        files.choose_game_file(self, self.open_path)

    def _read(self, path: str) -> Game | None:
        try:
            game = gamefile.read(path)
        except InputError as error:
            self.context.notices.post(sentence(error), _TOPIC)
            return None
        self.context.notices.withdraw(_TOPIC)
        return game

    def _adopt(self, path: str) -> None:
        """Make `path` the open file."""
        file = Path(path).absolute()
        titles = {sample: title for title, sample in files.samples().items()}
        self._title = titles.get(file, printable(file.name))
        self._watch.follow(file if file.is_file() else None)
        if file.is_file():
            files.add_recent(self.context.store.settings, file)

    def _reload(self) -> None:
        game = self._read(str(self._watch.path))
        if self.viewer and game is not None and game != self.viewer.playback.replay.game:
            playback, replay = self.viewer.playback, Replay(game)
            self.viewer.load(replay, replay.last if playback.at_end else playback.index)

    def _show(self, game: Game) -> None:
        replay = Replay(game)
        if self.viewer is None:
            self.viewer = Viewer(self.context, replay)
            self.viewer.stepped.connect(self._show_heading)
            discard(self._welcome)
            self._body.addWidget(self.viewer)
            self.viewer.show()
            self._save.setEnabled(True)
        self.viewer.load(replay)
        self.viewer.timeline.setFocus()

    def _show_heading(self) -> None:
        if self.viewer:
            playback = self.viewer.playback
            self.heading.setText(words.verdict(playback.replay) if playback.at_end else self._title)

    def _stem(self) -> str:
        return self._watch.path.stem if self._watch.path else "random"

    def _choose_game_destination(self) -> None:
        dialogs.choose_destination(
            self, self.tr("Save the Game"), f"{self._stem()}.game", self._save_game
        )

    def _choose_trace_destination(self) -> None:
        name = f"{self._stem()}.howitworks"
        dialogs.choose_destination(self, self.tr("Export the Trace"), name, self._save_trace)

    def _save_game(self, path: str) -> None:
        if self.viewer and self._write(path, gamefile.write(self.viewer.playback.replay.game)):
            self._adopt(path)
            self._show_heading()

    def _save_trace(self, path: str) -> None:
        if self.viewer:
            self._write(path, "".join(report.trace(self.viewer.playback.replay.game)))

    def _write(self, path: str, text: str) -> bool:
        return dialogs.save_file(path, text.encode(), self.context.notices.post)
