"""The shedding page: getting a game in, changing it, and saving it or its trace."""

import gc
import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from suite.base.deferred import deferred
from suite.base.messages import InputError
from suite.games.shedding import gamefile, report
from suite.games.shedding.generate import random_game
from suite.games.shedding.replay import Replay
from suite.games.shedding.rules import Game
from suite.ui.pages.page import Context, Page
from suite.ui.pages.shedding import files, words
from suite.ui.pages.shedding.editor import GameEditor
from suite.ui.pages.shedding.sources import DRAFT, Sources
from suite.ui.pages.shedding.viewer import Viewer
from suite.ui.routes import Shedding
from suite.ui.style.language import sentence, translate
from suite.ui.style.theme import GAP, WIDE
from suite.ui.widgets import file_dialogs
from suite.ui.widgets.controls import Button, column, discard, local_paths
from suite.ui.widgets.cramped import FoldingButtons
from suite.ui.widgets.dialogs import Confirmation

if TYPE_CHECKING:
    from suite.ui.pages.shedding.check_dialog import CheckDialog
    from suite.ui.pages.shedding.failures import Failure
    from suite.ui.pages.shedding.marking import Marking

_check_dialog = deferred("suite.ui.pages.shedding.check_dialog:CheckDialog")
_is_hand_in = deferred("suite.ui.pages.shedding.marking:is_hand_in")

_TOPIC = "shedding"
_FIRST_GAME = "1 3  -2  6 7 8  1 5 4"


@contextmanager
def _garbage_collection_paused() -> Iterator[None]:
    """Pause the collector. A large game's 30,000 objects would set off a needless full pass."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class SheddingPage(Page[Shedding]):
    """Shows a welcome sheet until there is a game, and from then on the viewer."""

    topic = _TOPIC

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.viewer: Viewer | None = None
        self.editor = GameEditor()
        self.editor.setParent(self)
        self.editor.hide()
        self.editor.game_changed.connect(self._follow_editor)
        self._title: Callable[[], str] = lambda: ""  # A function, because the language may change.
        self._marked: int | None = None  # The step at which a checked program goes wrong.
        self._class_marks: Marking | None = None
        self.setAcceptDrops(True)
        self._watch = files.FileWatch(self)
        self._watch.changed.connect(self._reload)

        open_button = Button(self.tr("Open…"))
        sources = Sources(self, context.store.settings)
        sources.path_chosen.connect(self.open_path)
        sources.random_requested.connect(self.new_game)
        sources.writing_requested.connect(self._write_game)
        sources.check_requested.connect(self._check_program)
        open_button.setMenu(sources.menu)
        self._save = Button(self.tr("Save…"))
        save_menu = QMenu(self._save)
        save_menu.addAction(self.tr("Save the &Game As…"), self._choose_game_destination)
        save_menu.addAction(self.tr("Export the &Moves…"), self._choose_trace_destination)
        self._save.setMenu(save_menu)
        self._save.hide()
        self._edit = Button(self.tr("Edit"), self._toggle_editor)
        self._edit.setCheckable(True)
        self._edit.hide()
        self._check = Button(self.tr("Check a Program"), self._check_program)
        self._lesser_buttons = FoldingButtons(self.help_button(), self.quit_button())

        context.look.changed.connect(self._fit_buttons)

        self._welcome = sources.welcome()
        self._body = column(self._welcome)
        self.heading.setText(self.tr("Shedding Game"))
        self._buttons: list[QWidget] = [open_button, self._edit, self._save]
        self._buttons += [self._check, self._lesser_buttons]
        self.set_contents(self._buttons, self._body)

    def open(self, route: Shedding) -> None:
        if self.viewer is None:
            self._welcome.setFocus()
            QTimer.singleShot(0, self, self._load_widget_classes)
        if route.path:
            self.open_path(route.path)

    def new_game(self) -> None:
        self.context.notices.withdraw(_TOPIC)
        self._show_without_file(
            lambda: translate("SheddingPage", "A random game"), random_game(random.getrandbits(32))
        )

    def open_path(self, path: str) -> None:
        """Show a game file, or offer to mark a hand-in."""
        with _garbage_collection_paused():
            try:
                game = gamefile.read(path)
            except InputError as error:
                if _is_hand_in(path):
                    self._open_check_dialog().offer([path])
                else:
                    self.context.notices.post(sentence(error), _TOPIC)
                return
            self.context.notices.withdraw(_TOPIC)
            self._set_open_file(path)
            self._show(game)
            self._remark_on_format()

    def set_on_screen(self, on_screen: bool) -> None:
        if self.viewer and not on_screen:
            self.viewer.playback.pause()

    def take_over(self, old: "SheddingPage") -> None:
        self._keep_marks(old._class_marks)
        if old.viewer is None:
            self._welcome.setFocus()
            return
        self._title = old._title
        self._watch.follow(old._watch.path)
        self._show(old.viewer.playback.replay.game, old._marked)
        if old.editor.unsaved:
            self.editor.show_draft(old.editor.unsaved)
        else:
            self._remark_on_format()
        self._edit.setChecked(old._edit.isChecked())
        self._toggle_editor()
        if self.viewer:
            self.viewer.playback.go_to(old.viewer.playback.index)

    def may_leave(self, retry: Callable[[], object]) -> bool:
        if self._class_marks is None or self._class_marks.is_saved:
            return True

        def throw_away() -> None:
            self._keep_marks(None)
            retry()

        #: A mark is a student's grade.
        question = self.tr("The class's marks are not saved. Throw them away?")
        back = self.tr("Back to the Marks"), self._check_program
        Confirmation(self.window(), question, self.tr("Throw Away"), throw_away, back).open()
        return False

    def leave(self) -> None:
        self.set_on_screen(False)
        self._watch.follow(None)
        self._store_draft()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Take several hand-ins at once. The window takes any other drop, and opens one path."""
        paths = local_paths(event.mimeData())
        if len(paths) > 1 and any(map(_is_hand_in, paths)):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self._open_check_dialog().offer(local_paths(event.mimeData()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_buttons()

    def _load_widget_classes(self) -> None:
        """Have PySide set up its widget classes while a file is chosen, not while it opens.

        It does so, in about 20 ms, when it first wraps a widget that Qt made, such as a viewport.
        """
        self.editor.text.viewport()

    def _fit_buttons(self) -> None:
        """Spare the buttons a second row, by hiding or folding the lesser ones."""
        has_marks = self._class_marks is not None
        self._check.setText(
            self.tr("Back to the Marks") if has_marks else self.tr("Check a Program")
        )
        self._check.show()
        self._lesser_buttons.set_folded(False)
        if not self._buttons_fit():
            #: A mark is a student's grade.
            self._check.setText(self.tr("Marks"))
            self._check.setVisible(has_marks)  # The Open menu offers a new check too.
        self._lesser_buttons.set_folded(not self._buttons_fit())

    def _buttons_fit(self) -> bool:
        shown = [each for each in self._buttons if not each.isHidden()]
        needed = sum(each.sizeHint().width() + GAP for each in shown) + 2 * WIDE
        return needed + self.heading.minimumSizeHint().width() < self.width()

    def _read(self, path: str) -> Game | None:
        """Return the game in a file, or post the error and return None."""
        try:
            game = gamefile.read(path)
        except InputError as error:
            self.context.notices.post(sentence(error), _TOPIC)
            return None
        self.context.notices.withdraw(_TOPIC)
        return game

    def _set_open_file(self, path: str) -> None:
        """Take the title from `path`, watch it for changes and add it to the recent files."""
        file = Path(path).absolute()
        self._title = partial(files.title_of, file)
        self._watch.follow(file if file.is_file() else None)
        if file.is_file():
            files.add_recent(self.context.store.settings, file)

    def _reload(self) -> None:
        """Show the changed file, unless that would replace unsaved text."""
        game = self._read(str(self._watch.path))
        if not self.viewer or game is None:
            return
        if self.editor.unsaved:
            #: The table is the card table on screen.
            text = self.tr("The file has changed, but the table shows what you are writing here.")
            self.context.notices.post(text, _TOPIC)
            return
        if game != self.viewer.playback.replay.game:
            self.editor.show_game(game)
            self._replace_game(game)
        self._remark_on_format()

    def _replace_game(self, game: Game) -> None:
        """Replace the game, and stay at the same step, or at the end if that was on show."""
        if self.viewer:
            playback = self.viewer.playback
            replay = Replay(game)
            self.viewer.load(replay, replay.last if playback.at_end else playback.index)

    def _remark_on_format(self) -> None:
        if self.viewer and (path := self._watch.path):
            text = self.tr(
                "A homework program may not be able to read this file. "
                "Save writes the strict format: the counts, and then one card a line."
            )
            self.viewer.set_remark(
                "" if files.is_strict(path, self.viewer.playback.replay.game) else text
            )

    def _write_game(self) -> None:
        self._show_without_file(
            lambda: translate("SheddingPage", "Your own game"), gamefile.parse_text(_FIRST_GAME)
        )
        if draft := self.context.store.settings.get(DRAFT, ""):
            self.editor.show_draft(draft)
        self._edit.setChecked(True)
        self._toggle_editor()

    def _toggle_editor(self) -> None:
        if self.viewer is None:
            return
        if self._edit.isChecked():
            self.viewer.show_beside(self.editor)
            self.editor.setFocus()
        else:
            self.viewer.show_beside(None)
            self.viewer.take_focus()

    def _follow_editor(self, game: Game) -> None:
        if self.viewer and game != self.viewer.playback.replay.game:
            self.viewer.set_remark("")
            self._replace_game(game)

    def _store_draft(self) -> None:
        if unsaved := self.editor.unsaved:
            self.context.store.settings.set(DRAFT, unsaved)

    def _check_program(self) -> None:
        dialog = self._open_check_dialog()
        if self._class_marks:
            dialog.show_marking(self._class_marks)

    def _open_check_dialog(self) -> "CheckDialog":
        dialog: CheckDialog = _check_dialog(self, self.context.store.settings)
        dialog.marked.connect(self._keep_marks)
        dialog.failed.connect(self._show_failure)
        dialog.open()
        return dialog

    def _keep_marks(self, marking: "Marking | None") -> None:
        """Keep a class's marks, so that its table can be opened again."""
        self._class_marks = marking if marking and marking.is_class else None
        self._fit_buttons()

    def _show_failure(self, failure: "Failure") -> None:
        self._show_without_file(failure.title, failure.game, failure.step)
        if self.viewer:
            self.viewer.set_remark(failure.caption)

    def _show_without_file(
        self, title: Callable[[], str], game: Game, marked: int | None = None
    ) -> None:
        self._watch.follow(None)
        self._title = title
        self._show(game, marked)

    def _show(self, game: Game, marked: int | None = None) -> None:
        replay = Replay(game)
        self._marked = marked
        viewer = self.viewer or self._replace_welcome(replay)
        self._store_draft()
        self.editor.show_game(game)
        viewer.set_remark("")
        viewer.load(replay, marked or 0, marked)
        viewer.take_focus()

    def _replace_welcome(self, replay: Replay) -> Viewer:
        """Make the viewer, and show it and its buttons in place of the welcome sheet."""
        self.viewer = Viewer(self.context, replay)
        self.viewer.stepped.connect(self._show_heading)
        discard(self._welcome)
        self._body.addWidget(self.viewer)
        self.viewer.show()
        self._save.show()
        self._edit.show()
        self._fit_buttons()
        return self.viewer

    def _show_heading(self) -> None:
        if self.viewer:
            playback = self.viewer.playback
            verdict = words.verdict(playback.replay)
            self.heading.setText(verdict if playback.at_end else self._title())
            self.editor.result.setText(verdict)

    def _file_stem(self) -> str:
        return self._watch.path.stem if self._watch.path else "game"

    def _choose_game_destination(self) -> None:
        if not self.editor.is_sound:
            self.context.notices.post(
                self.tr("Correct the error in the game before you save it."), _TOPIC
            )
            return
        file_dialogs.choose_destination(
            self, self.tr("Save the Game"), f"{self._file_stem()}.game", self._save_game
        )

    def _choose_trace_destination(self) -> None:
        name = f"{self._file_stem()}.howitworks"
        file_dialogs.choose_destination(self, self.tr("Export the Moves"), name, self._save_trace)

    def _save_game(self, path: str) -> None:
        if self.viewer and self._write(path, gamefile.write(self.viewer.playback.replay.game)):
            if self.editor.unsaved:
                self.editor.set_saved(True)
                self.context.store.settings.set(DRAFT, "")
            self._set_open_file(path)
            self._show_heading()
            self._remark_on_format()

    def _save_trace(self, path: str) -> None:
        if self.viewer:
            self._write(path, "".join(report.trace(self.viewer.playback.replay.game)))

    def _write(self, path: str, text: str) -> bool:
        return file_dialogs.save_file(path, text.encode(), self.context.notices.post)
