"""Making or changing a deck. Nothing is stored before Save."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeySequence, QUndoCommand, QUndoStack
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from suite.base.messages import InputError, Message
from suite.decks import checks, editing, face_edits, folders, sounds
from suite.decks.build_sounds import Sound
from suite.decks.editing import BLANK, Rows
from suite.decks.pairs import Face, Languages, MemoryDeck
from suite.decks.sources import Source
from suite.ui.audio.recording import Phase
from suite.ui.pages.decks.boxes import LanguageBox
from suite.ui.pages.decks.edit_table import EditTable
from suite.ui.pages.decks.list_dialog import ListDialog
from suite.ui.pages.decks.media import Media, read_media
from suite.ui.pages.decks.record_button import RecordButton
from suite.ui.pages.decks.unit_dialog import UnitDialog
from suite.ui.pages.page import Context
from suite.ui.style.card_art import CardArt
from suite.ui.style.direction import fill
from suite.ui.style.language import count_pairs, said, translated
from suite.ui.widgets import dialogs, file_dialogs
from suite.ui.widgets.controls import Button, Label, add_key, announce, boxed, row
from suite.ui.widgets.flow import Flow
from suite.ui.widgets.job import Job
from suite.ui.widgets.text_box import check_text_size

_MAX_NOTES = 4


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
        self._pair_count = 0
        # Read now, because another window may remove the deck and its files before this is saved.
        self._files = self._store.pictures(deck.files)
        self._sounds = context.sounds
        self._recording_cell = 0, 0
        self._undo_stack = QUndoStack(self)

        self._name = QLineEdit(deck.name)
        self._name.setCursorPosition(0)
        self._languages = [LanguageBox(language) for language in deck.languages]
        labels = self.tr("&Name"), self.tr("Language of &fronts"), self.tr("Language of &backs")
        for box in self._languages:
            box.setToolTip(self.tr("The language in which the cards are read aloud"))
        fields = map(_labelled, labels, (self._name, *self._languages))

        self.table = EditTable(CardArt(self._load_file))
        self.table.typed.connect(self._type)
        self.table.pasted.connect(self._paste)
        self.table.clear_requested.connect(self._clear)
        self.table.dropped.connect(self._add_files)
        self.table.selectionModel().currentChanged.connect(self._offer_sound_buttons)
        self._record = RecordButton()
        self._record.recorder.phase_changed.connect(self._follow_recorder)
        self._record.recorder.recorded.connect(self._place_recording)
        self._sound_buttons = (
            Button(self.tr("Listen"), self._listen),
            Button(self.tr("Remove Sound"), self._remove_sound),
        )
        self._as_words = Button(self.tr("Pair with Names"), self._use_names)
        self._as_words.setToolTip(self.tr("Pair each picture with its file's name"))
        #: A unit is a lesson or chapter of a word list.
        unit = Button(self.tr("Unit…"), self._ask_for_unit)
        unit.setToolTip(self.tr("Put the selected pairs in a part of the deck, such as a chapter"))
        tools = Flow(
            Button(self.tr("Type a List…"), self._type_list),
            Button(self.tr("Picture…"), self._choose_picture),
            Button(self.tr("Sound…"), self._choose_sound),
            self._record,
            *self._sound_buttons,
            Button(self.tr("Remove Pair"), self._remove),
            Button(self.tr("Swap Sides"), self._swap),
            unit,
            self._as_words,
            *self._undo_buttons(),
            centred=True,
        )
        self._summary = Label(role="muted", wrap=True)
        self._error = dialogs.ErrorLabel()
        self._record.recorder.failed.connect(self._error.show_error)
        self._save_button = Button(self.tr("Save"), self._ask_to_save, primary=True)
        footer = row(self._summary, Button(self.tr("Cancel"), self.reject), self._save_button)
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

    def done(self, result: int) -> None:
        self._record.recorder.cancel()
        super().done(result)

    def _load_file(self, name: str) -> bytes:
        return self._files.get(name) or self._store.picture(name)

    def _face_at(self, index: int, side: int) -> Face:
        return self._rows[index][side] if index < len(self._rows) else Face()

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
        shown = MemoryDeck.of("", "", (*rows, BLANK))
        self.table.show_pairs(shown.pairs, notes, shown.units)
        self._as_words.setVisible(editing.with_names_as_words(rows) != rows)
        self._pair_count = len(rows) - rows.count(BLANK) - len(faults)
        self._show_summary()
        self._offer_sound_buttons()
        self._error.show_error(None)

    def _show_summary(self) -> None:
        text = self.tr(
            "{pairs}. Type, paste from a spreadsheet, or drop a picture or a sound on a cell."
        )
        summary = fill(text, pairs=count_pairs(self._pair_count))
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
        for box, language in zip(self._languages, source.deck.languages, strict=True):
            if not box.currentData():
                box.setCurrentIndex(max(0, box.findData(language)))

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

    def _offer_sound_buttons(self) -> None:
        has_sound = bool(self._face_at(*self.table.cell).sound)
        for button in self._sound_buttons:
            button.setEnabled(has_sound)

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
            stored = self._store.update(deck, self._files)
        else:
            stored = self._store.add(deck, self._files)
        self.accept()
        self.saved.emit(stored)


def _labelled(label: str, field: QWidget) -> QWidget:
    form = QFormLayout()
    form.setContentsMargins(0, 0, 0, 0)
    form.addRow(label, field)
    return boxed(form)
