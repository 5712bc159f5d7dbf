"""An Update on its way to a guest, who makes sure that it is one that a page can draw."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from suite.base.names import clean_name, fitted_name
from suite.cards.card import Card
from suite.decks.generated import drawn_pictures
from suite.games.memory.deal import Deal
from suite.games.memory.options import SIZES, Options
from suite.games.memory.view import Collected, Matched, MemoryView, Missed, Revealed
from suite.games.result import Tally
from suite.games.seats import MOST_SEATS, PORTRAITS
from suite.games.tictactoe.view import SIDE, Marked, TicTacToeView
from suite.net.messages import Told, tagged, typed, untagged
from suite.play.dealer import PLAYBOOKS
from suite.play.view import Finished, Hinted, Opened, Update, View
from suite.storage.values import MOST

_PICTURE = re.compile(r"[0-9a-f]{32}\.(jpg|png)")  # A digest of its contents, and so never a path.


def told(update: Update[Any], pictures: Iterable[str]) -> Told:
    view = update.view
    if view.record:  # Its seed is the host's own name for it.
        view = view._replace(record=replace(view.record, seed=0))
    # In the order of their names, which says nothing of where they lie.
    return Told(view, list(map(tagged, update.events)), sorted(pictures))


def understood(game: str, message: Told) -> Update[Any]:
    """The update in a message from the host; ValueError unless it makes sense throughout."""
    kind, rules = _KINDS[game], PLAYBOOKS[game].rules
    view: View[Any] = typed(message.view, View[kind.board])  # type: ignore[name-defined]
    view = view._replace(options=typed(view.options, kind.options), hosting=False, cut_off=False)
    events = tuple(
        untagged(*event, (Opened, Hinted, Finished, *kind.events)) for event in message.events
    )
    seats = range(len(view.seats))
    result_comes_with_record = bool(view.result) == bool(view.record)
    has_result_if_ended = bool(view.result) or not view.ended
    _require(
        len(seats) > 1 and len(seats) in rules.seating.counts and len(events) < 10,
        all(clean_name(seat.name) for seat in view.seats),
        all(
            s.level in rules.seating.levels if s.level is not None else s.portrait in PORTRAITS
            for s in view.seats
        ),
        len(view.mine) == 1 and _among(seats, view.acting, view.mover, *view.mine, *view.away),
        _is_tally(view.tally),
        result_comes_with_record and has_result_if_ended,
        all(event.result == view.result for event in events if isinstance(event, Finished)),
        len(message.pictures) <= 2 * SIZES[-1] and all(map(_PICTURE.fullmatch, message.pictures)),
    )
    setup = kind.check(view, events)
    if view.record:
        record = replace(view.record, game=game, seats=view.seats, setup=setup, party={})
        _require(rules.states(record)[-1].over, record.seconds >= 0, _is_tally(record.tally))
        _require(rules.result(record) == view.result)
        view = view._replace(record=record, variants=rules.variants(record))
    return Update(view, events)


def layout(view: View[Any]) -> object:
    """What a page lays out when a game opens, and takes for granted from then on."""
    board = view.board
    return view.seats, (len(board.faces), board.columns) if isinstance(board, MemoryView) else None


def _check_memory(view: View[MemoryView], events: tuple[object, ...]) -> dict[str, Any]:
    board, seats = view.board, range(len(view.seats))
    places, pointed = range(len(board.faces)), board.advice.places if board.advice else ()
    cards = [
        *board.faces,
        *board.taken,
        *(card for pile in board.piles for pair in pile for card in pair),
    ]
    _require(
        len(places) / 2 in SIZES and len(places) == len(board.owners) == len(board.taken),
        0 < board.columns <= len(places) and len(cards) <= 3 * len(places),
        len(seats) == len(board.piles) == len(board.scores) == len(board.turns),
        _among(seats, *(owner for owner in board.owners if owner is not None)),
        _among(places, *view.playable, *board.lit, *pointed),
        len(pointed) in (0, 1 if board.up else 2) and len(board.lit) <= 2 and board.honours is None,
    )
    for event in events:
        if isinstance(event, Revealed):
            _require(event.place in places)
            cards.append(event.card)
        elif isinstance(event, Matched | Collected):
            _require(
                event.seat in seats,
                len(set(event.places)) == len(event.places) == 2,
                _among(places, *event.places),
            )
            cards += event.cards if isinstance(event, Collected) else ()
    setup = {}
    if view.record:
        deal = Deal.from_setup(view.record.setup)
        _require((len(deal.cards), deal.columns) == (len(places), board.columns))
        cards += deal.cards
        setup = replace(deal, deck=fitted_name(deal.deck)).to_setup()
    _require(all(map(_is_drawable, filter(None, cards))))
    return setup


def _check_tictactoe(view: View[TicTacToeView], events: tuple[object, ...]) -> dict[str, Any]:
    squares, marked = (
        range(SIDE * SIDE),
        (event.place for event in events if isinstance(event, Marked)),
    )
    _require(
        len(view.board.marks) == len(squares) and set(view.board.marks) <= {0, 1, None},
        _among(squares, *view.playable, *view.board.line, *marked),
    )
    return {}


class _Kind(NamedTuple):
    board: type
    options: type | None
    events: tuple[type, ...]
    check: Callable[[View[Any], tuple[object, ...]], dict[str, Any]]  # Gives a clean setup.


_KINDS = {
    "memory": _Kind(MemoryView, Options, (Revealed, Matched, Missed, Collected), _check_memory),
    "tictactoe": _Kind(TicTacToeView, None, (Marked,), _check_tictactoe),
}
GAMES = tuple(_KINDS)


def _is_tally(tally: Tally) -> bool:
    return len(tally.wins) == MOST_SEATS and _among(range(MOST), *tally.wins, tally.draws)


def _is_drawable(card: Card) -> bool:
    return card.picture in drawn_pictures() or bool(_PICTURE.fullmatch(card.picture))


def _among(allowed: range, *numbers: int) -> bool:
    return all(number in allowed for number in numbers)


def _require(*conditions: object) -> None:
    if not all(conditions):
        raise ValueError("this update does not make sense")
