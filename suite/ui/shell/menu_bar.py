"""The menu bar, and the dialogs that it opens."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal, SignalInstance
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from suite.base.deferred import deferred
from suite.catalogue import GAMES, TURN_GAMES
from suite.ui.pages.page import Context
from suite.ui.routes import OpenFile, Statistics
from suite.ui.style.preferences import SYSTEM, TEXT_SIZES

_MENU = "menu"

_about_dialog = deferred("suite.ui.shell.about:AboutDialog")
_choose_file = deferred("suite.ui.widgets.file_dialogs:choose_file")
_instructions_dialog = deferred("suite.ui.shell.help:InstructionsDialog")
_settings_dialog = deferred("suite.ui.shell.settings_dialog:SettingsDialog")


class MenuBar(QMenuBar):
    new_game_requested = Signal()
    quit_requested = Signal()
    requested = Signal(object)  # A Route.

    def __init__(self, window: QWidget, context: Context) -> None:
        super().__init__(window)
        self._context = context
        self._topic = self._help_topic = _MENU
        context.preferences.changed.connect(self._show_mute)
        self.fill()

    def fill(self) -> None:
        """Make the menus, in the language in use."""
        self._remove_menus()
        self._add_game_menu()
        self._add_view_menu()
        self._add_help_menu()
        self.set_topic(self._topic, self._help_topic)

    def _remove_menus(self) -> None:
        for menu in self.findChildren(QMenu):
            if menu.menuAction() in self.actions():
                for action in menu.actions():
                    self.window().removeAction(action)
                self.removeAction(menu.menuAction())
                menu.deleteLater()

    def _add_game_menu(self) -> None:
        keys = QKeySequence.StandardKey

        game = self.addMenu(self.tr("&Game"))
        self._new_game = _add(game, self.tr("&New Game"), self.new_game_requested, keys.New)
        _add(game, self.tr("&Open…"), self._choose_file, keys.Open)
        _add(game, self.tr("S&tatistics"), self._show_statistics, "Ctrl+T")
        settings = _add(game, self.tr("&Settings…"), self.show_settings, "Ctrl+,")
        settings.setMenuRole(QAction.MenuRole.PreferencesRole)
        game.addSeparator()
        self._back = _add(game, self.tr("Back to the &Menu"), self.quit_requested, "Ctrl+W")
        exit_action = _add(game, self.tr("E&xit"), self.window().close, "Ctrl+Q")
        exit_action.setMenuRole(QAction.MenuRole.QuitRole)

    def _add_view_menu(self) -> None:
        view = self.addMenu(self.tr("&View"))
        system_keys = QKeySequence.keyBindings(QKeySequence.StandardKey.FullScreen)
        full_screen = system_keys or [QKeySequence("F11")]
        _add(view, self.tr("&Full Screen"), self._toggle_full_screen).setShortcuts(full_screen)
        larger = _add(view, self.tr("&Larger Text"), self._enlarge_text)
        larger.setShortcuts([QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")])
        smaller = _add(view, self.tr("&Smaller Text"), self._shrink_text, "Ctrl+-")
        usual = _add(view, self.tr("&Normal Text Size"), self._reset_text, "Ctrl+0")
        self.window().addActions([larger, smaller, usual])  # Dialogs copy the window's actions.
        self._mute = _add(view, self.tr("&Mute"), self._toggle_mute, "Ctrl+Shift+M")
        self._mute.setCheckable(True)
        self._show_mute()
        self._fill_screen_reader_menu(view.addMenu(self.tr("Screen &Reader")))

    def _fill_screen_reader_menu(self, menu: QMenu) -> None:
        ask, preferences = self._context.look.screen_reader.asked.emit, self._context.preferences
        self._questions = [
            _add(menu, self.tr("&Repeat the Last Turn"), partial(ask, "last_turn"), "Ctrl+R"),
            _add(menu, self.tr("Say the &Score"), partial(ask, "score"), "Ctrl+I"),
            _add(menu, self.tr("Say What Is &Left"), partial(ask, "left"), "Ctrl+L"),
        ]
        menu.addSeparator()
        choices = {
            SYSTEM: self.tr("&Detect a Screen Reader"),
            "on": self.tr("I &Use a Screen Reader"),
            "off": self.tr("I Use &No Screen Reader"),
        }
        group = QActionGroup(menu)
        for choice, text in choices.items():
            action = group.addAction(_add(menu, text, partial(self._choose_screen_reader, choice)))
            action.setCheckable(True)
            action.setChecked(choice == preferences.screen_reader)

    def _choose_screen_reader(self, choice: str) -> None:
        self._context.preferences.update(screen_reader=choice)

    def _add_help_menu(self) -> None:
        help_menu = self.addMenu(self.tr("&Help"))
        _add(help_menu, self.tr("&Instructions"), self.show_instructions, "F1")
        about = _add(help_menu, self.tr("&About Card Suite"), self._show_about)
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def set_topic(self, topic: str, help_topic: str) -> None:
        """Enable the actions that suit the page on show, and note its page of instructions."""
        self._topic = topic
        self._help_topic = help_topic
        self._new_game.setEnabled(topic in GAMES)
        self._back.setEnabled(topic != _MENU)
        for question in self._questions:
            question.setEnabled(topic in TURN_GAMES)

    def show_instructions(self) -> None:
        _instructions_dialog(self.window(), self._help_topic).open()

    def show_settings(self) -> None:
        _settings_dialog(self.window(), self._context).open()

    def _show_about(self) -> None:
        _about_dialog(self.window(), self._context.store.folder).open()

    def _choose_file(self) -> None:
        # No filter: a game file or a list may have any name.
        _choose_file(self.window(), self.tr("Open a Deck, a List or a Game"), "", self._open_file)

    def _open_file(self, path: str) -> None:
        self.requested.emit(OpenFile(path))

    def _show_statistics(self) -> None:
        self.requested.emit(Statistics())

    def _toggle_full_screen(self) -> None:
        self.window().setWindowState(self.window().windowState() ^ Qt.WindowState.WindowFullScreen)

    def _enlarge_text(self) -> None:
        now = self._context.preferences.text_size
        self._context.preferences.update(
            text_size=min((n for n in TEXT_SIZES if n > now), default=now)
        )

    def _shrink_text(self) -> None:
        now = self._context.preferences.text_size
        self._context.preferences.update(
            text_size=max((n for n in TEXT_SIZES if n < now), default=now)
        )

    def _reset_text(self) -> None:
        self._context.preferences.update(text_size=TEXT_SIZES[0])

    def _toggle_mute(self) -> None:
        self._context.preferences.update(muted=self._mute.isChecked())

    def _show_mute(self) -> None:
        self._mute.setChecked(self._context.preferences.muted)


def _add(
    menu: QMenu,
    text: str,
    act: Callable[[], object] | SignalInstance,
    keys: QKeySequence.StandardKey | str = "",
) -> QAction:
    action = menu.addAction(text)
    action.setShortcut(QKeySequence(keys))
    action.setAutoRepeat(False)
    action.triggered.connect(act)
    return action
