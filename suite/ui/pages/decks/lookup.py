"""Finding the deck that a command or a program has asked for."""

import os
from collections.abc import Callable
from pathlib import Path

from suite.base.deferred import deferred
from suite.base.messages import InputError, shortened
from suite.base.names import fold
from suite.decks.generated import later_built_ins
from suite.decks.pairs import MemoryDeck
from suite.decks.reading import Choices
from suite.ui.pages.page import AnyPage


def _generated_deck(name: str) -> MemoryDeck | None:
    return next((deck for deck in later_built_ins() if fold(deck.name) == fold(name)), None)


def find_deck(
    page: AnyPage, wanted: str, reading: Choices, use: Callable[[MemoryDeck], object]
) -> None:
    """Pass to `use` the deck with this name or path. Raises InputError if there is none.

    A file or folder is added as a deck first, which may take a dialog.
    """
    decks = page.context.store.decks
    named = decks.named(wanted)
    if named and reading == Choices():
        use(named)
    elif os.path.exists(wanted):
        adder = deferred("suite.ui.pages.decks.adding:DeckAdder")(page, page.context)
        adder.added.connect(use)
        adder.abandoned.connect(page.new_game)
        adder.take_path(Path(wanted), reading)
    elif deck := named or _generated_deck(wanted):
        use(deck)
    else:
        raise InputError(
            'there is no deck, file or folder named "{name}"; the decks are: {names}',
            name=shortened(wanted, 100),
            names=", ".join(deck.name for deck in decks.all()),
        )
