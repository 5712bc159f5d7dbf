"""Making or changing a deck. Nothing is stored before Save."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QUndoCommand, QUndoStack
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from suite.base.messages import InputError, Message
from suite.decks import checks, editing, face_edits, folders, sounds
from suite.decks.build_sounds import Sound
from suite.decks.editing import BLANK, Rows
from suite.decks.pairs import Face, Languages, MemoryDeck
from suite.decks.sources import Source
from suite.ui.audio.recording import Phase
from suite.ui.pages.decks.edit_table import EditTable
from suite.ui.pages.decks.languages_dialog import LanguagesDialog
from suite.ui.pages.decks.list_dialog import ListDialog
from suite.ui.pages.decks.media import Media, read_media
from suite.ui.pages.decks.record_button import RecordButton
from suite.ui.pages.decks.unit_dialog import UnitDialog
from suite.ui.pages.page import Context
from suite.ui.style.card_art import CardArt
from suite.ui.style.direction import fill
from suite.ui.style.language import count_pairs, said, translated
from suite.ui.widgets import dialogs, file_dialogs
from suite.ui.widgets.controls import Button, Label, add_key, announce, label_for, row
from suite.ui.widgets.flow import Flow
from suite.ui.widgets.job import Job
from suite.ui.widgets.text_box import check_text_size

_MAX_NOTES = 4
_LOW_LINES = 18  # In line heights.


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
        self._look = context.look
        self._deck = deck
        self._rows: Rows = ()
        self._languages = deck.languages
        self._pair_count = 0
        # Read now, because another window may remove the deck and its files before this is saved.
        self._files = self._store.pictures(deck.files)
        self._sounds = context.sounds
        self._recording_cell = 0, 0
        self._undo_stack = QUndoStack(self)

        self._name = QLineEdit(deck.name)
        self._name.setCursorPosition(0)
        name = row(label_for(self._name, self.tr("&Name")), self._name)

        self.table = EditTable(CardArt(self._load_file))
        self.table.typed.connect(self._type)
        self.table.pasted.connect(self._paste)
        self.table.clear_requested.connect(self._clear)
        self.table.dropped.connect(self._add_files)
        self.table.selectionModel().currentChanged.connect(self._offer_sound_tools)
        self._record = RecordButton()
        self._record.recorder.phase_changed.connect(self._follow_recorder)
        self._record.recorder.recorded.connect(self._place_recording)
        self._listen_button = Button(self.tr("Listen"), self._listen)
        tools = Flow(
            Button(self.tr("Type a List…"), self._type_list),
            Button(self.tr("Picture…"), self._choose_picture),
            Button(self.tr("Sound…"), self._choose_sound),
            self._record,
            self._listen_button,
            Button(self.tr("Remove Pair"), self._remove),
            *self._undo_buttons(),
            self._more_button(),
        )
        self._summary = Label(role="muted", wrap=True)
        self._error = dialogs.ErrorLabel()
        self._record.recorder.failed.connect(self._error.show_error)
        self._save_button = Button(self.tr("Save"), self._ask_to_save, primary=True)
        footer = row(self._summary, Button(self.tr("Cancel"), self.reject), self._save_button)
        footer.setStretch(0, 1)
        self.set_contents(name, tools, self.table, self._error, footer)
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

    def done(self, result: int) -> None:
        self._record.recorder.cancel()
        super().done(result)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_summary()

    def _load_file(self, name: str) -> bytes:
        return self._files.get(name) or self._store.picture(name)

    def _face_at(self, index: int, side: int) -> Face:
        return self._rows[index][side] if index < len(self._rows) else Face()

    def _has_changes(self) -> bool:
        return (
            not self._undo_stack.isClean()
            or self._name.text() != self._deck.name
            or self._languages != self._deck.languages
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

    def _more_button(self) -> Button:
        """Return a button whose menu holds the tools that are seldom needed."""
        button = Button(self.tr("More…"))
        menu = QMenu(button, toolTipsVisible=True)
        menu.addAction(self.tr("Swap Sides"), self._swap)
        self._as_words = menu.addAction(self.tr("Pair with Names"), self._use_names)
        self._as_words.setToolTip(self.tr("Pair each picture with its file's name"))
        self._silence = menu.addAction(self.tr("Remove Sound"), self._remove_sound)
        #: A unit is a lesson or chapter of a word list.
        unit = menu.addAction(self.tr("Unit…"), self._ask_for_unit)
        unit.setToolTip(self.tr("Put the selected pairs in a part of the deck, such as a chapter"))
        menu.addAction(self.tr("Languages…"), self._ask_for_languages)
        button.setMenu(menu)
        return button

    def _show(self, rows: Rows, swap_languages: bool = False) -> None:
        self._rows = rows
        if swap_languages:
            self._languages = self._languages[::-1]
        faults = editing.faults(rows)
        notes = {number - 1: said(fault) for number, fault in faults.items()}
        shown = MemoryDeck.of("", "", (*rows, BLANK))
        self.table.show_pairs(shown.pairs, notes, shown.units)
        self._as_words.setVisible(editing.with_names_as_words(rows) != rows)
        self._pair_count = len(rows) - rows.count(BLANK) - len(faults)
        self._show_summary()
        self._offer_sound_tools()
        self._error.show_error(None)

    def _show_summary(self) -> None:
        text = self.tr(
            "{pairs}. Type, paste from a spreadsheet, or drop a picture or a sound on a cell."
        )
        pairs = count_pairs(self._pair_count)
        table_needs_room = self.height() < _LOW_LINES * self.fontMetrics().height()
        summary = pairs if table_needs_room and self._rows else fill(text, pairs=pairs)
        self._summary.setText(self._record.instruction() or summary)

    def _show_change(self, rows: Rows, swap_languages: bool) -> None:
        self._show(rows, swap_languages)
        if isinstance(self.focusWidget(), Button):  # In the table, the changed cell is spoken.
            announce(self, self.table.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole) or "")
            announce(self, count_pairs(self._pair_count))

    def _change(self, rows: Rows, swap_languages: bool = False) -> None:
        """Show `rows`, as a step that can be undone."""
        if rows != self._rows:
            undo = partial(self._show_change, self._rows, swap_languages)
            redo = partial(self._show_change, rows, swap_languages)
            self._undo_stack.push(_UndoStep(undo, redo))

    def _place(self, top: int, side: int, block: Sequence[Sequence[Face]]) -> None:
        """Put a block of faces into the table, from row `top` and column `side`."""
        try:
            self._change(editing.placed(self._rows, top, side, block))
        except InputError as error:
            self._error.show_error(error)

    def _type(self, top: int, side: int, text: str) -> None:
        self._place(top, side, [[face_edits.with_text(self._face_at(top, side), text)]])

    def _paste(self, text: str) -> None:
        try:
            check_text_size(text, checks.MAX_BYTES)
            top, side = self.table.cell
            if side == 0 and editing.is_typed_list(text):
                self._take_list(text)
            else:
                self._place(top, side, editing.copied_cells(text))
        except InputError as error:
            self._error.show_error(error)

    def _type_list(self) -> None:
        self._take_list("")

    def _take_list(self, text: str) -> None:
        """Show how a list that starts as `text` is read, and then add its pairs at the end."""
        dialog = ListDialog(self, self._look, None)
        dialog.set_text(text)
        dialog.source_chosen.connect(self._add_pairs)
        dialog.open()

    def _add_pairs(self, source: Source) -> None:
        self._place(len(self._rows), 0, source.deck.faces)
        front, back = self._languages
        listed_front, listed_back = source.deck.languages
        self._languages = front or listed_front, back or listed_back

    def _clear(self) -> None:
        self._change(editing.cleared(self._rows, self.table.chosen_cells))

    def _remove(self) -> None:
        cells = {(index, side) for index, _ in self.table.chosen_cells for side in (0, 1)}
        self._change(editing.cleared(self._rows, cells))

    def _swap(self) -> None:
        self._change(editing.swapped(self._rows), swap_languages=True)

    def _ask_for_unit(self) -> None:
        units = [editing.unit_of(pair) for pair in (*self._rows, BLANK)]
        top, _ = self.table.cell
        dialog = UnitDialog(self, units, units[top])
        dialog.chosen.connect(self._set_unit)
        dialog.open()

    def _set_unit(self, unit: str) -> None:
        indexes = {index for index, _ in self.table.chosen_cells}
        self._change(editing.with_unit(self._rows, indexes, unit))

    def _ask_for_languages(self) -> None:
        dialog = LanguagesDialog(self, self._languages)
        dialog.chosen.connect(self._set_languages)
        dialog.open()

    def _set_languages(self, languages: Languages) -> None:
        self._languages = languages

    def _use_names(self) -> None:
        self._change(editing.with_names_as_words(self._rows, translated))

    def _choose_picture(self) -> None:
        kinds = file_dialogs.kinds(self.tr("Pictures ({patterns})"), folders.PICTURES)
        file_dialogs.choose_file(self, self.tr("Choose a Picture"), kinds, self._add_file)

    def _choose_sound(self) -> None:
        kinds = file_dialogs.kinds(self.tr("Sounds ({patterns})"), folders.SOUNDS)
        file_dialogs.choose_file(self, self.tr("Choose a Sound"), kinds, self._add_file)

    def _add_file(self, path: str) -> None:
        self._add_files([path])

    def _add_files(self, paths: list[str]) -> None:
        job = Job(self, partial(read_media, list(map(Path, paths))))
        job.describe(self.windowTitle(), self.tr("Reading %n file(s)…", "", len(paths)))
        job.succeeded.connect(self._place_media)
        job.refused.connect(self._error.show_error)
        job.start()

    def _place_media(self, media: Media) -> None:
        """Add a picture or a sound to each cell, from the current one down."""
        top, side = self.table.cell
        block = []
        for index, (name, file) in enumerate(media.named, top):
            self._files[file.name] = file.data
            add = face_edits.with_sound if isinstance(file, Sound) else face_edits.with_picture
            block.append([add(self._face_at(index, side), file.name, name)])
        self._place(top, side, block)
        if media.skipped:
            notes = [said(note) for note in media.skipped[:_MAX_NOTES]]
            if more := len(media.skipped[_MAX_NOTES:]):
                notes.append(self.tr("and %n more", "", more))
            self._error.show_text(" · ".join(notes))

    def _follow_recorder(self) -> None:
        phase = self._record.recorder.phase
        self._save_button.setEnabled(phase == Phase.IDLE)  # Saving would lose the recording.
        if phase == Phase.OPENING:
            self._recording_cell = self.table.cell
            self._error.show_error(None)
            self._sounds.check()  # So that it is ready to play the recording back.
        self._show_summary()

    def _place_recording(self, sound: Sound) -> None:
        """Give the recording to the cell in which it began, and play it back."""
        top, side = self._recording_cell
        face, partner = self._face_at(top, side), self._face_at(top, 1 - side)
        name = face.text or partner.text or fill(self.tr("Sound {number}"), number=top + 1)
        self._files[sound.name] = sound.data
        self._place(top, side, [[face_edits.with_sound(face, sound.name, name)]])
        self._sounds.play_card(sound.data)

    def _offer_sound_tools(self) -> None:
        has_sound = bool(self._face_at(*self.table.cell).sound)
        self._listen_button.setEnabled(has_sound)
        self._silence.setEnabled(has_sound)

    def _listen(self) -> None:
        if data := sounds.load(self._face_at(*self.table.cell).sound, self._load_file):
            self._sounds.play_card(data)
            if problem := self._sounds.problem():
                self._error.show_text(problem)
        else:
            self._error.show_error(Message("this sound is missing or damaged"))

    def _remove_sound(self) -> None:
        cell = self.table.cell
        self._place(*cell, [[face_edits.without_sound(self._face_at(*cell))]])

    def _ask_to_save(self) -> None:
        faces = editing.sound(self._rows)
        try:
            name = self._store.free_name(self._deck.id, self._name.text())
            checks.check(faces)
            folders.check_sound_count(len({face.sound for pair in faces for face in pair} - {""}))
        except InputError as error:
            self._error.show_error(error)
            return
        save = partial(self._save, MemoryDeck.of(self._deck.id, name, faces, self._languages))
        if faulty := len(editing.faults(self._rows)):
            question = self.tr("%n row(s) cannot be a pair, and will be left out.", "", faulty)
            dialogs.Confirmation(self, question, self.tr("Save Anyway"), save).open()
        else:
            save()

    def _save(self, deck: MemoryDeck) -> None:
        if deck.id:
            stored = self._store.update(deck, self._files)
        else:
            stored = self._store.add(deck, self._files)
        self.accept()
        self.saved.emit(stored)
