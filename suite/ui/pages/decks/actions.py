"""What can be done with decks, for the prompt and the Decks page alike."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu, QWidget

from suite.base.deferred import deferred
from suite.base.messages import InputError
from suite.base.names import fitted_name
from suite.decks import export
from suite.decks.generated import is_built_in
from suite.decks.pairs import MemoryDeck
from suite.decks.reading import LISTS, SHARED
from suite.ui.pages.decks import TOPIC
from suite.ui.pages.page import Context
from suite.ui.style.direction import fill
from suite.ui.style.language import deck_name, sentence
from suite.ui.widgets import dialogs, file_dialogs

if TYPE_CHECKING:
    from suite.ui.pages.decks.adding import DeckAdder


class DeckActions(QObject):
    """Adds decks, and edits, shares, prints or removes the one that `chosen` returns.

    If only some of its units are to be shared or printed, `part` returns those.
    """

    changed = Signal(str)  # The id of the deck to show now; empty after a removal.

    def __init__(
        self,
        owner: QWidget,
        context: Context,
        chosen: Callable[[], MemoryDeck],
        part: Callable[[], MemoryDeck] | None = None,
    ) -> None:
        super().__init__(owner)
        self._owner = owner
        self._context = context
        self._chosen = chosen
        self._part = part or chosen
        self._store = context.store.decks

    def offer_adding(self, menu: QMenu) -> None:
        """Put the ways to add a deck into `menu`."""
        menu.addAction(self.tr("Add a &Folder of Pictures…"), self._choose_folder)
        menu.addAction(self.tr("Add a &Word List or Deck File…"), self._choose_file)
        menu.addAction(self.tr("Make a &New Deck…"), self._make)

    def open_path(self, path: str) -> None:
        self._adder().open_path(path)

    def edit(self) -> None:
        """Open the chosen deck in the editor, or a copy of it if it is built in."""
        deck = self._chosen()
        if is_built_in(deck):  # The name is stored, so it must not get the marks that `fill` adds.
            name = self.tr("{name} (my copy)").replace("{name}", deck_name(deck))
            deck = replace(deck, id="", name=fitted_name(name))
        self._open_editor(deck)

    def share(self) -> None:
        name = file_dialogs.file_name(deck_name(self._chosen()), SHARED)
        file_dialogs.choose_destination(self._owner, self.tr("Share as a File"), name, self._export)

    def save_csv(self) -> None:
        name = file_dialogs.file_name(deck_name(self._chosen()), export.CSV)
        file_dialogs.choose_destination(self._owner, self.tr("Save as CSV"), name, self._write_csv)

    def print_cards(self) -> None:
        dialog = deferred("suite.ui.pages.decks.print_dialog:PrintDialog")
        dialog(self._owner, self._context, self._part()).open()

    def remove(self) -> None:
        text = self.tr('Remove the deck "{name}"? Games played with it stay as they are.')
        question = fill(text, name=self._chosen().name)
        dialogs.Confirmation(self._owner, question, self.tr("Remove"), self._remove).open()

    def _adder(self) -> "DeckAdder":
        adder: DeckAdder = deferred("suite.ui.pages.decks.adding:DeckAdder")(
            self._owner, self._context
        )
        adder.added.connect(self._show)
        return adder

    def _choose_folder(self) -> None:
        file_dialogs.choose_folder(
            self._owner, self.tr("Choose a Folder of Pictures"), self.open_path
        )

    def _choose_file(self) -> None:
        kinds = file_dialogs.kinds(
            self.tr("Lists and decks ({patterns});;All files (*)"), (*LISTS, SHARED)
        )
        file_dialogs.choose_file(
            self._owner, self.tr("Open a List or a Deck"), kinds, self.open_path
        )

    def _make(self) -> None:
        self._open_editor(MemoryDeck("", self.tr("My deck"), ()))

    def _open_editor(self, deck: MemoryDeck) -> None:
        editor = deferred("suite.ui.pages.decks.editor:DeckEditor")(
            self._owner, self._context, deck
        )
        editor.saved.connect(self._show)
        editor.open()

    def _show(self, deck: MemoryDeck) -> None:
        self.changed.emit(deck.id)

    def _export(self, path: str) -> None:
        from suite.decks import sharing  # noqa: PLC0415 - it loads the picture library.

        try:
            data = sharing.pack(self._part(), self._store.picture)
        except InputError as error:
            self._tell(sentence(error))
            return
        if file_dialogs.save_file(path, data, self._tell):
            self._context.notices.post(fill(self.tr("Saved {path}"), path=path), TOPIC, brief=True)

    def _write_csv(self, path: str) -> None:
        deck = self._part()
        if not file_dialogs.save_file(path, export.as_csv(deck), self._tell):
            return
        if any(card.picture or card.sound for card in deck.cards):
            text = self.tr("Saved {path}, with only the names of its pictures and sounds.")
            self._tell(fill(text, path=path))
        else:
            self._context.notices.post(fill(self.tr("Saved {path}"), path=path), TOPIC, brief=True)

    def _tell(self, text: str) -> None:
        self._context.notices.post(text, TOPIC)

    def _remove(self) -> None:
        self._store.remove(self._chosen().id)
        self.changed.emit("")
