"""Checks that an update of Memory from another device agrees with itself.

The decoder has already held each value to the limits of its type.
"""

import re
from collections.abc import Iterator

from suite.base.names import CONTROL_CHARACTER
from suite.cards.card import Card
from suite.decks.generated import drawn_pictures
from suite.decks.naming import is_sound_name
from suite.decks.pairs import BACK, FRONT, MAX_CARD_TEXT
from suite.decks.sound_deck import BUILT_IN_SOUNDS
from suite.games.limits import MOST_COUNTED
from suite.games.memory.deal import Deal
from suite.games.memory.options import SIZES
from suite.games.memory.view import Collected, Matched, MemoryView, Revealed
from suite.play.messages import PICTURE_NAME
from suite.play.playbook import require
from suite.play.view import Update, View


def check_memory_update(update: Update[MemoryView]) -> None:
    """Raise ValueError, with the reason, unless the board can draw `update`."""
    view = update.view
    _check_board(view)
    for event in update.events:
        _check_event(event, view)
    if view.record:
        _check_deal(view.record.setup, view.board)
    for card in _cards_in(update):
        _check_card(card)


def _check_board(view: View[MemoryView]) -> None:
    board, seats = view.board, len(view.seats)
    cells = len(board.faces)
    require(cells / 2 in SIZES, "the board has an impossible size")
    require(len(board.owners) == len(board.taken) == cells, "the board's lists differ in length")
    require(board.columns <= cells, "the board has more columns than cards")
    by_seat = board.piles, board.scores, board.turns
    require(all(len(each) == seats for each in by_seat), "the scores do not fit the seats")
    require(all(owner is None or owner < seats for owner in board.owners), "an owner has no seat")

    hinted = board.advice.places if board.advice else ()
    named = (*view.playable, *board.lit, *board.selected, *hinted)
    require(all(place < cells for place in named), "a place is off the board")
    require(all(board.faces[place] for place in board.selected), "a selected card has no face")
    cards_to_find = 1 if board.up else 2
    require(len(hinted) in (0, cards_to_find), "a hint names the wrong number of cards")


def _check_event(event: object, view: View[MemoryView]) -> None:
    cells = len(view.board.faces)
    if isinstance(event, Revealed):
        require(event.place < cells, "a revealed card is off the board")
    elif isinstance(event, Matched | Collected):
        first, second = event.places
        require(event.seat < len(view.seats), "a pair's winner has no seat")
        require(first != second and max(first, second) < cells, "a pair is off the board")


def _check_deal(deal: Deal, board: MemoryView) -> None:
    same_grid = len(deal.cards) == len(board.faces) and deal.columns == board.columns
    require(same_grid, "the record is of another board")
    require(deal.languages == board.languages, "the record has other languages")
    require(_is_plain_text(deal.deck_name), "the deck's name is not plain text")
    require(_is_plain_text(deal.words), "the language is not plain text")
    require(all(map(_is_plain_text, deal.units)), "a unit's name is not plain text")
    require(deal.journey is None, "a game with guests is no board of a journey")
    require(_is_plain_text(deal.deck_id), "the deck's id is not plain text")


def _cards_in(update: Update[MemoryView]) -> Iterator[Card]:
    board, record = update.view.board, update.view.record
    yield from filter(None, (*board.faces, *board.taken))
    for pile in board.piles:
        for pair in pile:
            yield from pair
    for event in update.events:
        if isinstance(event, Revealed):
            yield event.card
        elif isinstance(event, Collected):
            yield from event.cards
    if record:
        yield from record.setup.cards


def _check_card(card: Card) -> None:
    """Hold a card to Memory's limits. Card itself has none, because it is part of the API."""
    is_drawn = card.picture in drawn_pictures()
    require(is_drawn or bool(re.match(PICTURE_NAME, card.picture)), "a card's picture is unknown")
    needs_no_file = not card.sound or card.sound in BUILT_IN_SOUNDS
    require(needs_no_file or is_sound_name(card.sound), "a card's sound is unknown")
    require(_is_plain_text(card.text), "a card's text is too long, or is not plain text")
    require(0 <= card.value <= MOST_COUNTED, "a card's value is out of range")
    require(card.side in (0, FRONT, BACK), "a card's side is unknown")


def _is_plain_text(text: str) -> bool:
    return len(text) <= MAX_CARD_TEXT and not CONTROL_CHARACTER.search(text)
