"""What Memory hands to the turn page."""

from collections.abc import Callable

from suite.base.deferred import deferred
from suite.decks.pairs import MemoryDeck
from suite.games.memory.options import Options
from suite.storage import memory_options
from suite.ui.pages.decks.lookup import find_deck
from suite.ui.pages.memory.board import MemoryBoard
from suite.ui.pages.memory.words import MemoryWords
from suite.ui.pages.page import AnyPage, Context
from suite.ui.pages.turns.interface import GameInterface, OptionsSource
from suite.ui.routes import MemoryChoices


def make_interface(context: Context) -> GameInterface:
    return GameInterface(
        MemoryBoard,
        MemoryWords(context.store.memory_history.solo_standing),
        _MemoryOptions(context),
        form=deferred("suite.ui.pages.memory.form:MemoryForm"),
        review=deferred("suite.ui.pages.memory.review:MemoryReview"),
    )


class _MemoryOptions(OptionsSource):
    def __init__(self, context: Context) -> None:
        self._context = context

    def choose(
        self, page: AnyPage, choices: object, remembered: bool, use: Callable[[object], object]
    ) -> None:
        chosen = choices if isinstance(choices, MemoryChoices) else MemoryChoices()
        if chosen.pace is not None:
            self._context.preferences.update(pace=chosen.pace)
        usual = memory_options.last_used(self._context.store.settings) if remembered else Options()
        options = chosen.laid_over(usual)

        def use_with(deck: MemoryDeck) -> None:
            use(MemoryChoices(deck_id=deck.id, units=chosen.units or ()).laid_over(options))

        if chosen.deck is None:
            use(options)
        else:
            find_deck(page, chosen.deck, chosen.reading, use_with)

    def remember(self, options: object) -> None:
        assert isinstance(options, Options)
        memory_options.remember(self._context.store.settings, options)
