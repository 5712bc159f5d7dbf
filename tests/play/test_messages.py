"""What crosses a connection: nothing secret goes out, and nothing bad gets in."""

import json
import logging
import re
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from suite.cards.card import Card
from suite.decks.naming import picture_name
from suite.decks.pairs import MemoryDeck
from suite.games.rejoin import Ticket
from suite.play import wire
from suite.play.connection import Unreadable
from suite.play.link import AskHint, GoOn, Play, Rematch, Replace, Watch
from suite.play.messages import Fetch, FromGuest, FromHost, Hello, Show
from tests.games import latest
from tests.play.devices import GuestDevice, HostDevice, move, play_out


def test_no_message_names_a_card_that_has_not_been_shown(meet, clock):
    ada, ben = meet(pairs=12)
    assert latest(ada.store).record.setup.number is None
    for number in range(16):
        move(clock, ada, ben)
        if number == 6:
            ben.close()
            ben.rejoin(ada)
        record, sent = latest(ada.store).record, b"".join(ben.far_end.sent).decode()
        found = re.findall(r'"value":(\d+),"suit":"(\w+)"', sent)
        named = {Card(int(value), suit) for value, suit in found}
        assert named == {record.setup.cards[place] for place in record.moves}
    for message in map(wire.decode_from_host, ben.far_end.sent):
        assert not isinstance(message, Show) or len(message.update.view.board.up) <= 2


def test_no_message_holds_a_ticket_or_the_seed_even_at_the_end(host, join, clock):
    host.plan(guests=2, pairs=2)
    ben, cy = join("Ben"), join("Cy")
    play_out(clock, host, ben, cy)
    sent = b"".join(ben.far_end.sent).decode()
    assert '"moves"' in sent and "secret" not in sent
    assert str(latest(host.store).record.seed) not in sent


def test_two_different_secret_deals_begin_with_the_very_same_messages(open_store, tmp_path, clock):
    def begin(folder):
        ada = HostDevice(open_store(tmp_path / folder), clock).plan(pairs=26)
        ben = GuestDevice(open_store(tmp_path / "ben"), clock).join(ada, "Ben")
        return latest(ada.store).record.setup.cards, ben.far_end.sent

    one, other = begin("one"), begin("other")
    assert one[0] != other[0] and one[1] == other[1]


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        (Play(1, 0, 0), "seat is another's"),
        (Play(1, 1, 0), "not that seat's turn"),
        (Play(0, 1, 0), "answers step 0"),
        (Play(1, 1, 52), "Expected `int` <= 51 - at `$.move`"),
        (AskHint(1, 0), "seat is another's"),
        (GoOn(1), "another device's click"),
        (Rematch(1), "has not ended"),
        (Replace(1, 0, True), "only the host"),
        (Hello("Eve", ""), "in the room already"),
        (Fetch("../cardsuite.sqlite3", 0), "at `$.picture`"),
        (Fetch("0" * 32 + ".png", 0), "not in this game"),
        (b"", "truncated"),
        (b"\xff", "malformed"),
        (b"[" * 99_999, "Expected `object`"),
        (b'{"type": "Welcome", "game": "memory"}', "Invalid value 'Welcome'"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_message_from_a_guest_changes_nothing_and_is_logged(meet, caplog, message, reason):
    ada, ben = meet(pairs=4)
    before = list(ada.updates), list(ben.updates)
    with caplog.at_level(logging.INFO):
        ben.connection.send_bytes(message if isinstance(message, bytes) else wire.encode(message))
        ben.clock.settle()
    assert ((ada.updates, ben.updates), reason in caplog.text) == (before, True)
    assert "from guest " in caplog.text and "Ben" not in caplog.text


def test_a_guest_who_cannot_use_an_update_gets_the_whole_view_again(meet, clock, caplog):
    ada, ben = meet(pairs=4)
    send_bytes = ben.far_end.send_bytes

    def spoil_once(data):
        ben.far_end.send_bytes = send_bytes
        send_bytes(data.replace(b'"mover":0', b'"mover":3'))

    ben.far_end.send_bytes = spoil_once
    ada.play(0)
    assert "not at the table" in caplog.text
    assert (ben.view.board.up, ben.updates[-1].opens) == ([0], True)


def test_a_host_whose_updates_stay_unusable_is_shown_as_missing_and_asked_seldom(meet, clock):
    ada, ben = meet(pairs=4)
    send_bytes, asked = ben.far_end.send_bytes, len(ben.connection.sent)
    ben.far_end.send_bytes = lambda data: send_bytes(b"{}")
    ada.play(0)
    clock.advance(9)
    assert (ben.view.company.cut_off, len(ben.connection.sent) - asked) == (True, 5)
    ben.far_end.send_bytes = send_bytes
    clock.advance(2)
    assert (ben.playing, ben.view.board.up) == (True, [0])


def test_the_guest_gets_the_pictures_before_the_game_starts_but_no_false_one(
    host, join, clock, monkeypatch
):
    monkeypatch.setattr("tests.play.devices.new_ticket", lambda: Ticket("1-a", table="0" * 12))
    files = [Random(n).randbytes(size) for n, size in enumerate((10, 130_000, 50))]
    pictures = {picture_name(data): data for data in files}
    cards = [Card(n // 2, picture=list(pictures)[n // 2]) for n in range(6)]
    forged = pictures | {cards[-1].picture: b"something else"}
    host.plan(
        deck=host.store.decks.add(MemoryDeck.from_cards("", "Photos", cards), forged).id, peek=1
    )
    ben = join()
    assert (host.view.company.away, host.view.board.up) == ((1,), [])
    clock.run_until(lambda: host.playing)
    assert [ben.store.decks.picture(name) for name in pictures] == [*files[:2], b""]
    assert host.view.board.peeking


def test_a_second_click_made_before_the_first_is_answered_is_not_lost(meet, clock):
    ada, ben = meet(pairs=12, one_pair_a_turn=True)
    for _ in range(2):
        move(clock, ada, ben)
    clock.run_until(lambda: ben.view.playable)
    first, second, third = ben.view.playable[:3]
    for place in (first, second, third):
        ben.link.send(Play(ben.view.step, 1, place))
    clock.settle()
    assert latest(ada.store).record.moves[2:] == (first, second)


def test_a_request_from_a_device_that_is_not_watching_is_refused(meet):
    ada, _ = meet()
    ada.play(0)
    ada.send(Watch(False))
    ada.play(1)
    assert latest(ada.store).record.moves == (0,)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
)
MESSAGES = st.one_of(
    st.fixed_dictionaries(
        {"type": st.just(kind.__name__), **dict.fromkeys(kind.__struct_fields__, JSON)}
    )
    for kind in (*get_args(FromGuest), *get_args(FromHost))
)


@settings(max_examples=300)
@given(st.binary(max_size=40) | MESSAGES.map(lambda message: json.dumps(message).encode()))
def test_any_bytes_give_a_message_or_a_reason(data):
    for decode in (wire.decode_from_guest, wire.decode_from_host):
        message = decode(data)
        if isinstance(message, Unreadable):
            assert message.reason
        else:
            assert decode(wire.encode(message)) == message
