"""Turns messages into JSON and back. Whatever arrives is bad input until it has been decoded."""

import operator
from dataclasses import replace
from functools import reduce
from typing import Any

import msgspec
from msgspec import structs

from suite.base.names import CONTROL_CHARACTER, clean_name, truncated
from suite.catalogue import TURN_GAMES
from suite.decks.pairs import MAX_CARD_TEXT
from suite.games.limits import MOST_COUNTED
from suite.games.result import Tally
from suite.games.seats import MOST_SEATS, PORTRAITS
from suite.play.connection import Unreadable
from suite.play.messages import FromGuest, FromHost, Show, Welcome
from suite.play.playbook import Playbook, playbook_for, require
from suite.play.view import Finished, Hinted, Opened, Reacted, Update, View

MOST_MOVES = 6000  # In a finished game, and as many hints.

_FROM_GUEST: msgspec.json.Decoder[FromGuest] = msgspec.json.Decoder(FromGuest)
_FROM_HOST: msgspec.json.Decoder[FromHost] = msgspec.json.Decoder(FromHost)
_DECODING_ERRORS = msgspec.MsgspecError, ValueError, RecursionError


def encode(message: FromGuest | FromHost) -> bytes:
    if isinstance(message, Show):
        return msgspec.json.encode(_with_text_fitted(msgspec.to_builtins(message)))
    return msgspec.json.encode(message)


def decode_from_guest(data: bytes) -> FromGuest | Unreadable:
    try:
        return _FROM_GUEST.decode(data)
    except _DECODING_ERRORS as error:
        return Unreadable(str(error))


def decode_from_host(data: bytes) -> FromHost | Unreadable:
    """Decode a message, and make sure that an update in it is one that a page can draw."""
    try:
        message = _FROM_HOST.decode(data)
        if isinstance(message, Welcome):
            require(message.game in TURN_GAMES, "the game is unknown")
        elif isinstance(message, Show):
            message = Show(_checked(message.update), message.pictures)
    except _DECODING_ERRORS as error:
        return Unreadable(str(error))
    return message


def _with_text_fitted(value: object) -> object:
    """Shorten long text and blank out control characters, which an older stored deck may hold."""
    if isinstance(value, str):
        return CONTROL_CHARACTER.sub(" ", truncated(value, MAX_CARD_TEXT))
    if isinstance(value, dict):
        return {key: _with_text_fitted(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [_with_text_fitted(part) for part in value]
    return value


def _checked(update: Update[Any]) -> Update[Any]:
    require(update.view.game in TURN_GAMES, "the game is unknown")
    playbook = playbook_for(update.view.game)
    update = _with_game_types(update, playbook)
    _check_seats(update.view, playbook)
    reacting = (event.seat for event in update.events if isinstance(event, Reacted))
    require(max(reacting, default=0) < len(update.view.seats), "a reaction is nobody's")
    playbook.check_update(update)
    _check_ending(update, playbook)
    return update


def _with_game_types(update: Update[Any], playbook: Playbook[Any, Any]) -> Update[Any]:
    """Convert the parts whose types depend on the game: the board, the setup and the events."""
    view, record = update.view, update.view.record
    if record:
        record = replace(record, setup=msgspec.convert(record.setup, playbook.setup_type))
    board: object = msgspec.convert(view.board, playbook.board_type)
    any_event: Any = reduce(
        operator.or_, (Opened, Hinted, Reacted, Finished, *playbook.event_types)
    )
    events = tuple(msgspec.convert(event, any_event) for event in update.events)
    return Update(structs.replace(view, board=board, record=record), events)


def _check_seats(view: View[Any], playbook: Playbook[Any, Any]) -> None:
    seating, company = playbook.rules.seating, view.company
    require(not view.hosting, "a guest is told that it holds the game")
    require(len(view.seats) in seating.counts, "the seats do not fit the game")
    for seat in view.seats:
        require(clean_name(seat.name) != "", "a player has no name")
        require(seat.level in (None, *seating.levels), "a computer's level is unknown")
        has_portrait = seat.portrait in PORTRAITS
        require(has_portrait or (bool(seat.level) and not seat.portrait), "a portrait is unknown")
    require(len(view.mine) <= 1, "a guest has several seats")
    named = (view.acting, view.mover, *view.mine, *company.want_rematch)
    absent = (*company.missing, *company.unready)
    require(max(*named, *absent) < len(view.seats), "a seat is named that is not at the table")
    _check_tally(view.tally)


def _check_ending(update: Update[Any], playbook: Playbook[Any, Any]) -> None:
    view, record, rules = update.view, update.view.record, playbook.rules
    require((view.result is None) == (record is None), "a result comes only with its record")
    require(view.result is not None or not view.ended, "an ended game has no result")
    for event in update.events:
        if isinstance(event, Finished):
            require(event.result == view.result, "the announced result is not the view's")
    if record:
        require((record.game, record.seats) == (view.game, view.seats), "the record is another's")
        require(
            max(len(record.moves), len(record.hints), len(record.helps or ())) <= MOST_MOVES,
            "the record is too long",
        )
        require(0 <= record.seconds <= MOST_COUNTED, "the game's time is out of range")
        _check_tally(record.tally)
        require(rules.states(record)[-1].over, "the record's game is not over")
        require(rules.result(record) == view.result, "the result does not follow from the record")


def _check_tally(tally: Tally) -> None:
    require(len(tally.wins) == MOST_SEATS, "the tally does not fit the seats")
    counts = (*tally.wins, tally.draws)
    require(all(0 <= count < MOST_COUNTED for count in counts), "the tally is out of range")
