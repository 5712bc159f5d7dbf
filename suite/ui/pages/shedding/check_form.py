"""The form that says what to check, on which games, and how to build it."""

from collections.abc import Sequence

from PySide6.QtCore import QProcess, Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QMenu, QWidget

from suite.base.messages import InputError
from suite.marking import building
from suite.marking.running import command_for
from suite.storage.settings import Settings
from suite.ui.pages.shedding.marking import Order, is_hand_in
from suite.ui.style.theme import GAP
from suite.ui.widgets import file_dialogs
from suite.ui.widgets.controls import Button, label_for, unmirrored

_COMMAND_SETTING = "shedding.command"
_BUILD_SETTING = "shedding.build"


class CheckForm(QWidget):
    """Takes a command or hand-ins. The games and the build command are folded away."""

    submitted = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._chosen: list[str] = []
        self._program = QLineEdit(settings.get(_COMMAND_SETTING, ""), placeholderText="main.cpp")
        self._games = QLineEdit(placeholderText=self.tr("about 200 that try every rule"))
        self._build = QLineEdit(
            settings.get(_BUILD_SETTING, ""), placeholderText=_quoted(building.HOMEWORK)
        )
        for field in (self._program, self._games, self._build):
            field.returnPressed.connect(self.submitted)
            unmirrored(field)
        self.setFocusProxy(self._program)

        choose = Button(self.tr("Choose…"))
        menu = QMenu(choose)
        menu.addAction(self.tr("&Files or a Zip…"), self._choose_files)
        menu.addAction(self.tr("A F&older…"), self._choose_folder)
        choose.setMenu(menu)
        choose_games = Button(self.tr("Folder…"), self._choose_games)
        games_label = label_for(self._games, self.tr("&Games"))
        #: The command that compiles a program.
        build_label = label_for(self._build, self.tr("&Build with"))
        self._options = games_label, self._games, choose_games, build_label, self._build

        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(GAP)
        grid.addWidget(label_for(self._program, self.tr("&Program")), 0, 0)
        grid.addWidget(self._program, 0, 1)
        grid.addWidget(choose, 0, 2)
        grid.addWidget(games_label, 1, 0)
        grid.addWidget(self._games, 1, 1)
        grid.addWidget(choose_games, 1, 2)
        grid.addWidget(build_label, 2, 0)
        grid.addWidget(self._build, 2, 1, 1, 2)

    @property
    def has_options(self) -> bool:
        return bool(self._games.text() or self._build.text())

    def show_options(self, shown: bool) -> None:
        for widget in self._options:
            widget.setVisible(shown)

    def offer(self, paths: Sequence[str]) -> None:
        """Fill in files or folders that were chosen or dropped."""
        is_one_program = len(paths) == 1 and not is_hand_in(paths[0])
        self._chosen = [] if is_one_program else list(paths)
        self._program.setText(_quoted(command_for(paths[0]) if is_one_program else paths))
        self._program.setFocus()

    def order(self) -> Order:
        """Return what the form asks for, and remember it. Raises InputError."""
        text, build = self._program.text(), self._build.text().strip()
        words = QProcess.splitCommand(text)
        if not words:
            raise InputError("choose a program, or type the command that runs it")
        order = Order(
            words,
            are_hand_ins=words == self._chosen or all(map(is_hand_in, words)),
            games_folder=self._games.text().strip(),
            build=building.split(build) if build else building.HOMEWORK,
        )
        # Read back, a list of programs would be taken for a command and its arguments.
        is_list = order.are_hand_ins and len(words) > 1
        self._settings.set(_COMMAND_SETTING, "" if is_list else text)
        self._settings.set(_BUILD_SETTING, build)
        return order

    def _choose_files(self) -> None:
        file_dialogs.choose_files(self, self.tr("Choose the Programs"), self.offer)

    def _choose_folder(self) -> None:
        title = self.tr("Choose a Folder of Hand-ins")
        file_dialogs.choose_folder(self, title, lambda path: self.offer([path]))

    def _choose_games(self) -> None:
        file_dialogs.choose_folder(self, self.tr("Choose a Folder of Games"), self._games.setText)


def _quoted(words: Sequence[str]) -> str:
    """Join words so that `QProcess.splitCommand` gives them back. It reads three quotes as one."""
    escaped = (word.replace('"', '"' * 3) for word in words)
    return " ".join(f'"{word}"' if any(map(str.isspace, word)) else word for word in escaped)
