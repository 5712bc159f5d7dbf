"""From the players' choices to a deal."""

import random
from contextlib import suppress
from typing import Any

from suite.base.messages import InputError
from suite.decks.pairs import PLAYING_CARDS
from suite.games.memory.deal import Deal, Options
from suite.storage.settings import Settings
from suite.storage.store import Store

_SETTING = "memory.options"
_FRESH_NUMBERS = range(1, 1_000_000)  # Short enough to read out to a class.


def remembered_options(settings: Settings) -> Options:
    stored: dict[str, Any] = settings.get(_SETTING, {})
    with suppress(KeyError, InputError):
        return Options(stored["pairs"], str(stored["deck"]), hints=bool(stored["hints"]))
    return Options()


def new_deal(store: Store, options: Options, previous: Deal | None) -> Deal:
    """Deal, and remember the options. A rematch outlives its deck on the `previous` cards."""
    deck = store.decks.find(options.deck) or (previous.pair_set if previous else PLAYING_CARDS)
    store.settings.set(
        _SETTING, {"pairs": options.pairs, "deck": deck.name, "hints": options.hints}
    )
    number = random.choice(_FRESH_NUMBERS) if options.number is None else options.number
    return Deal.shuffle(deck, options.pairs, number, options.hints)
