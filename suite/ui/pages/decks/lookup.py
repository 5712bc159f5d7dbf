"""Finding the deck that a command or a program has asked for."""

import os
from collections.abc import Callable
from pathlib import Path

from suite.base.messages import InputError, shortened
from suite.base.names import fold
from suite.decks.generated import generated
from suite.decks.pairs import PairSet
from suite.decks.reading import Choices
from suite.play.opening import Opening
from suite.ui.deferred import deferred
from suite.ui.pages.page import Page


def with_deck(page: Page, opening: Opening, proceed: Callable[[Opening], object]) -> None:
    """Hand on `opening` with its deck's id in place of a name or a path. Raises InputError."""

    def use(deck: PairSet) -> None:
        proceed(opening._replace(choices={**opening.choices, "deck": deck.id}))

    decks, wanted = page.context.store.decks, opening.choices.get("deck")
    if wanted is None:
        proceed(opening)
    elif (deck := decks.named(wanted)) and opening.reading == Choices():
        use(deck)
    elif os.path.exists(wanted):
        adder = deferred("pages.decks.adding:DeckAdder")(page, page.context)
        adder.added.connect(use)
        adder.abandoned.connect(page.new_game)
        adder.take_path(Path(wanted), opening.reading)
    elif deck := deck or next((d for d in generated() if fold(d.name) == fold(wanted)), None):
        use(deck)
    else:
        raise InputError(
            'there is no deck, file or folder named "{name}"; the decks are: {names}',
            name=shortened(wanted, 100),
            names=", ".join(deck.name for deck in decks.all()),
        )
