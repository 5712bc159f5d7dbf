"""Making or changing a deck. Nothing is stored before Save."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QKeySequence, QUndoCommand, QUndoStack
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from suite.base import textfile
from suite.base.messages import InputError
from suite.decks import checks, editing, folders, sources
from suite.decks.build import read_picture
from suite.decks.editing import BLANK, Rows
from suite.decks.pairs import DRAWN, Face, Languages, MemoryDeck
from suite.decks.pictures import Picture
from suite.ui.pages.decks.adding import rasterise
from suite.ui.pages.decks.boxes import LanguageBox
from suite.ui.pages.decks.edit_table import EditTable
from suite.ui.pages.page import Context
from suite.ui.style.card_art import CardArt
from suite.ui.style.direction import fill
from suite.ui.style.language import count_pairs, said, translated
from suite.ui.widgets import dialogs, file_dialogs
from suite.ui.widgets.controls import Button, Label, add_key, boxed, row
from suite.ui.widgets.flow import Flow
from suite.ui.widgets.job import Job, Progress
from suite.ui.widgets.text_box import check_text_size


class _UndoStep(QUndoCommand):
    def __init__(self, undo: Callable[[], None], redo: Callable[[], None]) -> None:
        super().__init__()
        self._undo = undo
        self._redo = redo

    def undo(self) -> None:
        self._undo()

    def redo(self) -> None:
        self._redo()


class DeckEditor(dialogs.Dialog):
    """Edits a deck's name, languages and pairs. A deck with no id is saved as a new one."""

    saved = Signal(object)  # The stored MemoryDeck.

    def __init__(self, parent: QWidget, context: Context, deck: MemoryDeck) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Edit Deck") if deck.id else self.tr("New Deck"))
        self._store = context.store.decks
        self._deck = deck
        self._rows: Rows = ()
        # Read now, because another window may remove the deck and its files before this is saved.
        self._pictures = self._store.pictures(deck.pictures)
        self._undo_stack = QUndoStack(self)

        self._name = QLineEdit(deck.name)
        self._name.setCursorPosition(0)
        self._languages = [LanguageBox(language) for language in deck.languages]
        labels = self.tr("&Name"), self.tr("&Front spoken in"), self.tr("&Back spoken in")
        fields = map(_labelled, labels, (self._name, *self._languages))

        self.table = EditTable(CardArt(lambda n: self._pictures.get(n) or self._store.picture(n)))
        self.table.typed.connect(self._type)
        self.table.pasted.connect(self._paste)
        self.table.clear_requested.connect(self._clear)
        self.table.dropped.connect(self._add_pictures)
        self._as_words = Button(self.tr("Names as Words"), self._use_names)
        self._as_words.setToolTip(self.tr("Pair each picture with its file's name"))
        tools = Flow(
            Button(self.tr("Picture…"), self._choose_picture),
            Button(self.tr("Remove Pair"), self._remove),
            Button(self.tr("Swap Sides"), self._swap),
            self._as_words,
            *self._undo_buttons(),
            centred=True,
        )
        self._summary = Label(role="muted", wrap=True)
        self._error = dialogs.ErrorLabel()
        save = Button(self.tr("Save"), self._ask_to_save, primary=True)
        footer = row(self._summary, Button(self.tr("Cancel"), self.reject), save)
        footer.setStretch(0, 1)
        self.set_contents(Flow(*fields, centred=True), tools, self.table, self._error, footer)
        self.table.commit_before(*self.findChildren(Button))
        self.fit(QSize(980, 680))
        self._show(tuple(deck.faces))
        self.table.go_to(0, 0)
        self.table.setFocus()

    def reject(self) -> None:
        """Close, after asking if changes would be lost."""
        self.table.commit()
        is_being_discarded = self.signalsBlocked()  # By `discard`, along with its page.
        if is_being_discarded or not self._has_changes():
            super().reject()
        else:
            question = self.tr("Throw away your changes to this deck?")
            dialogs.Confirmation(self, question, self.tr("Throw Away"), self._discard).open()

    def _has_changes(self) -> bool:
        return (
            not self._undo_stack.isClean()
            or self._name.text() != self._deck.name
            or self._chosen_languages() != self._deck.languages
        )

    def _discard(self) -> None:
        super().reject()

    def _undo_buttons(self) -> list[Button]:
        stack = self._undo_stack
        keys = QKeySequence.StandardKey
        buttons = []
        for text, act, key, availability_changed in (
            (self.tr("Undo"), stack.undo, keys.Undo, stack.canUndoChanged),
            (self.tr("Redo"), stack.redo, keys.Redo, stack.canRedoChanged),
        ):
            button = Button(text, act)
            button.setEnabled(False)
            availability_changed.connect(button.setEnabled)
            add_key(self, text, QKeySequence(key), act)
            buttons.append(button)
        return buttons

    def _chosen_languages(self) -> Languages:
        front, back = (box.currentData() for box in self._languages)
        return front, back

    def _show(self, rows: Rows, swap_languages: bool = False) -> None:
        self._rows = rows
        if swap_languages:
            for box, language in zip(self._languages, self._chosen_languages()[::-1], strict=True):
                box.setCurrentIndex(max(0, box.findData(language)))
        faults = editing.faults(rows)
        notes = {number - 1: said(fault) for number, fault in faults.items()}
        self.table.show_pairs(MemoryDeck.of("", "", (*rows, BLANK)).pairs, notes)
        self._as_words.setVisible(editing.with_names_as_words(rows) != rows)
        text = self.tr("{pairs}. Type, paste from a spreadsheet, or drop a picture on a cell.")
        pairs = len(rows) - rows.count(BLANK) - len(faults)
        self._summary.setText(fill(text, pairs=count_pairs(pairs)))
        self._error.show_error(None)

    def _change(self, rows: Rows, swap_languages: bool = False) -> None:
        """Show `rows`, as a step that can be undone."""
        if rows != self._rows:
            undo = partial(self._show, self._rows, swap_languages)
            redo = partial(self._show, rows, swap_languages)
            self._undo_stack.push(_UndoStep(undo, redo))

    def _place(self, top: int, side: int, block: Sequence[Sequence[Face]]) -> None:
        """Put a block of faces into the table, from row `top` and column `side`."""
        try:
            self._change(editing.placed(self._rows, top, side, block))
        except InputError as error:
            self._error.show_error(error)

    def _type(self, top: int, side: int, text: str) -> None:
        """Set a cell's text. A photo stays under its new name; a built-in drawing goes."""
        picture = (*self._rows, BLANK)[top][side].picture
        kept = "" if picture.startswith(DRAWN) or not text.strip() else picture
        self._place(top, side, [[Face(checks.clean(text), kept)]])

    def _paste(self, text: str) -> None:
        try:
            check_text_size(text, checks.MAX_BYTES)
            self._place(*self.table.cell, editing.copied_cells(text))
        except InputError as error:
            self._error.show_error(error)

    def _clear(self) -> None:
        self._change(editing.cleared(self._rows, self.table.chosen_cells))

    def _remove(self) -> None:
        cells = {(index, side) for index, _ in self.table.chosen_cells for side in (0, 1)}
        self._change(editing.cleared(self._rows, cells))

    def _swap(self) -> None:
        self._change(editing.swapped(self._rows), swap_languages=True)

    def _use_names(self) -> None:
        self._change(editing.with_names_as_words(self._rows, translated))

    def _choose_picture(self) -> None:
        kinds = file_dialogs.kinds(self.tr("Pictures ({patterns})"), folders.PICTURES)
        file_dialogs.choose_file(self, self.tr("Choose a Picture"), kinds, self._add_picture)

    def _add_picture(self, path: str) -> None:
        self._add_pictures([path])

    def _add_pictures(self, paths: list[str]) -> None:
        job = Job(self, partial(_read_pictures, list(map(Path, paths))))
        job.describe(self.windowTitle(), self.tr("Reading %n picture(s)…", "", len(paths)))
        job.succeeded.connect(self._place_pictures)
        job.refused.connect(self._error.show_error)
        job.start()

    def _place_pictures(self, named: list[tuple[str, Picture]]) -> None:
        self._pictures |= {picture.name: picture.data for _, picture in named}
        self._place(*self.table.cell, [[Face(name, picture.name)] for name, picture in named])

    def _ask_to_save(self) -> None:
        faces = editing.sound(self._rows)
        try:
            name = self._store.free_name(self._deck.id, self._name.text())
            checks.check(faces)
        except InputError as error:
            self._error.show_error(error)
            return
        save = partial(
            self._save, MemoryDeck.of(self._deck.id, name, faces, self._chosen_languages())
        )
        if faulty := len(editing.faults(self._rows)):
            question = self.tr("%n row(s) cannot be a pair, and will be left out.", "", faulty)
            dialogs.Confirmation(self, question, self.tr("Save Anyway"), save).open()
        else:
            save()

    def _save(self, deck: MemoryDeck) -> None:
        if deck.id:
            stored = self._store.update(deck, self._pictures)
        else:
            stored = self._store.add(deck, self._pictures)
        self.accept()
        self.saved.emit(stored)


def _labelled(label: str, field: QWidget) -> QWidget:
    form = QFormLayout()
    form.setContentsMargins(0, 0, 0, 0)
    form.addRow(label, field)
    return boxed(form)


def _read_pictures(paths: list[Path], progress: Progress) -> list[tuple[str, Picture]]:
    """Return each file's name and picture. Runs on a job's thread."""
    checks.check_size(0, len(paths))
    named = []
    for done, path in enumerate(paths):
        progress(done, len(paths))
        with textfile.naming(path):
            named.append((sources.name_of(path), read_picture(path, rasterise)))
    return named
