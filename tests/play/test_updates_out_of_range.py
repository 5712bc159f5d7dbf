"""A guest refuses an update in which one value is just past its range, and says which."""

import json
from functools import reduce
from operator import getitem

import pytest

from suite.decks.pairs import BACK, MAX_CARD_TEXT
from suite.games.limits import MOST_COUNTED
from suite.play import wire
from suite.play.connection import Unreadable
from suite.play.link import Play
from suite.play.messages import Show
from tests.play.devices import play_out


@pytest.fixture
def refusal(meet, clock):
    """Changes one value in a real game's last update. Gives the reason, if it is then refused."""
    ada, ben = meet(pairs=2)
    play_out(clock, ada, ben)
    last = [data for data in ben.far_end.sent if isinstance(wire.decode_from_host(data), Show)][-1]

    def refusal(path, value):
        message = json.loads(last)
        *parents, key = path.split(".")
        reduce(getitem, parents, message["update"])[key] = value
        read = wire.decode_from_host(json.dumps(message).encode())
        return read.reason if isinstance(read, Unreadable) else ""

    return refusal


def revealed(place, **card):
    return [{"type": "Revealed", "place": place, "card": {"value": 1, **card}}]


def matched(*places):
    return [{"type": "Matched", "seat": 0, "places": places, "run": 1}]


def test_each_value_is_taken_up_to_its_limit_and_refused_past_it(refusal):
    for path, allowed, refused, reason in [
        ("view.tally.draws", 0, -1, "tally"),
        ("view.mover", 0, -1, "mover"),
        ("view.mover", 1, 2, "not at the table"),
        ("view.playable", [0], [-1], "playable"),
        ("view.playable", [3], [4], "off the board"),
        ("events", revealed(3), revealed(4), "off the board"),
        ("events", revealed(3), revealed(5), "off the board"),
        ("events", matched(0, 3), matched(0, 4), "off the board"),
        ("events", matched(0, 1), matched(1, 1), "off the board"),
        ("events", revealed(0, text="word"), revealed(0, text="x" * 5000), "too long"),
        ("events", revealed(0, text="a b"), revealed(0, text="a\x1bb"), "not plain text"),
        ("events", revealed(0, picture="0" * 32 + ".png"), revealed(0, picture="../a"), "picture"),
    ]:
        assert refusal(path, allowed) == "", (path, allowed)
        assert reason in refusal(path, refused), (path, refused)


@pytest.mark.parametrize("seconds", [-1, 1e12])
def test_an_impossible_time_is_refused(refusal, seconds):
    assert "time is out of range" in refusal("view.record.seconds", seconds)


def test_a_board_has_no_more_columns_than_cards(refusal):
    assert "more columns than cards" in refusal("view.board.columns", 5)


def test_a_request_may_not_name_a_negative_seat_or_place():
    for request in Play(1, -1, 0), Play(1, 0, -1):
        assert ">= 0" in wire.decode_from_guest(wire.encode(request)).reason


def test_each_part_of_a_card_is_taken_up_to_its_limit_and_refused_past_it(refusal):
    for part, allowed, refused in [
        ("value", 0, -1),
        ("value", MOST_COUNTED, MOST_COUNTED + 1),
        ("side", 0, -1),
        ("side", BACK, BACK + 1),
        ("text", "x" * MAX_CARD_TEXT, "x" * (MAX_CARD_TEXT + 1)),
    ]:
        assert refusal("events", revealed(0, **{part: allowed})) == "", part
        assert f"a card's {part}" in refusal("events", revealed(0, **{part: refused})), part


def test_a_board_that_disagrees_with_itself_or_its_record_is_refused(refusal):
    for path, value, reason in [
        ("view.board.faces", [None] * 2, "impossible size"),
        ("view.board.faces", [None] * 5, "impossible size"),
        ("view.board.faces", [None] * 6, "differ in length"),
        ("view.board.owners", [0] * 3, "differ in length"),
        ("view.board.owners", [0] * 5, "differ in length"),
        ("view.board.taken", [None] * 3, "differ in length"),
        ("view.board.taken", [None] * 5, "differ in length"),
        ("view.board.owners", [0, 0, 2, 2], "an owner has no seat"),
        ("view.board.turns", [1], "do not fit the seats"),
        ("view.board.turns", [1, 1, 1], "do not fit the seats"),
        ("view.board.columns", 1, "another board"),
        ("view.board.languages", ["en", "tr"], "other languages"),
        ("events", [{**matched(0, 1)[0], "seat": 2}], "winner has no seat"),
    ]:
        assert reason in refusal(path, value), (path, value)
