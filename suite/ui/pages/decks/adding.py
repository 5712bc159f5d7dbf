"""Adding a deck from a file or a folder. Nothing is stored until all is read."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from suite.base import textfile
from suite.base.messages import InputError
from suite.decks import sharing, sources
from suite.decks.build import Built
from suite.decks.generated import is_built_in
from suite.decks.pairs import MemoryDeck
from suite.decks.reading import TEXT_LISTS, Choices
from suite.decks.reading.advice import print_doubts
from suite.storage.decks import short_name
from suite.ui.pages.decks import TOPIC
from suite.ui.pages.decks.list_dialog import ListDialog, ListFile
from suite.ui.pages.decks.media import build_deck
from suite.ui.pages.page import Context
from suite.ui.style.direction import fill
from suite.ui.style.language import said, sentence
from suite.ui.widgets import dialogs
from suite.ui.widgets.job import Job, Progress

_MAX_NOTES = 6
_BRIEF_BYTES = 50_000  # A smaller text file is read at once, with no progress dialog.


class DeckAdder(QObject):
    """Takes a deck through reading, previewing and storing."""

    added = Signal(object)  # The stored MemoryDeck.
    abandoned = Signal()

    def __init__(self, owner: QWidget, context: Context) -> None:
        super().__init__(owner)
        self._owner = owner
        self._context = context
        self._store = context.store.decks

    def open_path(self, path: str) -> None:
        """Add a deck from a path. It previews a list, and asks before replacing a deck."""
        file = Path(path)
        if file.is_dir() or sources.is_shared(file):
            self._run(partial(_from_path, file), self._add_or_ask)
        else:
            is_small = os.path.isfile(file) and file.stat().st_size < _BRIEF_BYTES
            brief = is_small and file.suffix.lower() in TEXT_LISTS  # A small workbook can be slow.
            self._run(lambda _: ListFile.read(file), self._preview, brief)

    def take_path(self, path: Path, choices: Choices) -> None:
        """Add a deck without asking anything. Raises InputError, except for a bad picture."""
        with textfile.naming(path):
            source = None if sources.is_shared(path) else _told(sources.from_path(path, choices))
            if source is None:
                built = sharing.unpack(path)
            elif source.deck.files:
                self._run(partial(build_deck, source), self._add)
                return
            else:
                built = build_deck(source)
        self._add(built)

    def _run(
        self, work: Callable[[Progress], Any], use: Callable[[Any], object], brief: bool = False
    ) -> None:
        """Run `work` as a Job, and pass its result to `use`."""
        self._context.notices.withdraw(TOPIC)
        job = Job(self._owner, work)
        job.describe(self.tr("Adding a Deck"), self.tr("Reading…"))
        job.succeeded.connect(use)
        job.rejected.connect(self.abandoned)
        job.refused.connect(self._post_error)
        job.start(brief)

    def _preview(self, file: ListFile) -> None:
        dialog = ListDialog(self._owner, self._context.look, file)
        dialog.source_chosen.connect(self._build)
        dialog.open()

    def _build(self, source: sources.Source) -> None:
        self._run(partial(build_deck, source), self._add_or_ask, brief=not source.deck.files)

    def _add_or_ask(self, built: Built) -> None:
        """Add the deck, or ask first if the user has a different one of the same name."""
        old = self._store.named(short_name(built.deck.name))
        if old is None or is_built_in(old) or old.pairs == built.deck.pairs:
            self._add(built)
            return
        question = fill(
            self.tr(
                'There is already a deck named "{name}". Replace its cards with these? '
                "Games played with it stay as they are."
            ),
            name=old.name,
        )
        keep_both = self.tr("Keep Both"), partial(self._add, built)
        dialogs.Confirmation(
            self._owner, question, self.tr("Replace"), partial(self._replace, old, built), keep_both
        ).open()

    def _add(self, built: Built) -> None:
        self._finish(self._store.add(built.deck, built.pictures), built)

    def _replace(self, old: MemoryDeck, built: Built) -> None:
        languages = built.deck.languages if any(built.deck.languages) else old.languages
        deck = replace(old, pairs=built.deck.pairs, languages=languages, units=built.deck.units)
        self._finish(self._store.update(deck, built.pictures), built)

    def _finish(self, deck: MemoryDeck, built: Built) -> None:
        """Post the notes that reading the deck gave, and emit `added`."""
        notes = [said(note) for note in built.notes[:_MAX_NOTES]]
        if more := len(built.notes[_MAX_NOTES:]):
            notes.append(self.tr("and %n more", "", more))
        if notes:
            text = self.tr('Added "{name}". Please note: {notes}.')
            self._context.notices.post(fill(text, name=deck.name, notes=" · ".join(notes)), TOPIC)
        self.added.emit(deck)

    def _post_error(self, error: InputError) -> None:
        self._context.notices.post(sentence(error), TOPIC)


def _told(source: sources.Source) -> sources.Source:
    """Print a source's doubts, and put them first among the notes that the window will show."""
    print_doubts(source.doubts)
    return source._replace(notes=[*(doubt.cause for doubt in source.doubts), *source.notes])


def _from_path(path: Path, progress: Progress) -> Built:
    with textfile.naming(path):
        if sources.is_shared(path):
            return sharing.unpack(path)
        return build_deck(sources.from_path(path, Choices()), progress)
