"""Two windows, through a real mailbox; and a page under a host that talks nonsense."""

import json
import os
import sys
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QComboBox, QLineEdit, QRadioButton

from suite.cards.card import Card
from suite.games.record import Record
from suite.games.seats import Seat
from suite.net import messages, updates
from suite.net.joining import Joining
from suite.net.services import Services
from suite.play.dealer import PLAYBOOKS
from suite.play.host import Host, LocalLink
from suite.play.link import AskHint, Play, Watch
from suite.play.opening import Opening
from suite.ui.shell.window import MainWindow
from suite.ui.style.card_art import CardArt
from tests.clock import Clock
from tests.driver import (
    Key,
    button,
    cards,
    cells,
    dealt_cards,
    dialog,
    named,
    press,
    push,
    stage,
    texts,
    turn,
    type_into,
    visible,
)
from tests.games import dealt, played_out, seats
from tests.net.support import free_port
from tests.pixels import share, shot


@pytest.fixture
def other(window, tmp_path, clock):
    """The friend's window."""
    friend = MainWindow(tmp_path / "friend", clock)
    friend.context.preferences.update(muted=True, motion="reduced")
    friend.open(Opening())
    friend.show()
    yield friend
    friend.close_anyway()
    friend.deleteLater()


def invite(window, clock, game="Memory"):
    push(window, game)
    type_into(named(window, QLineEdit, "Name of player 1"), "Ada")
    named(window, QComboBox, "Player 2 is").setCurrentText("A friend on another computer")
    push(window, "Start")
    return copied_code(window, clock)


def copied_code(window, clock):
    QGuiApplication.processEvents()
    clock.pump(button(window, "Copy").isEnabled)
    push(window, "Copy")
    return QGuiApplication.clipboard().text()


def join(other, clock, code, address=None):
    push(other, "Join a Friend")
    name, field, where = visible(other, QLineEdit)
    type_into(name, "Ben")
    type_into(field, code.upper().replace("-", " "))
    type_into(where, address) if address else over_the_internet(other)
    push(other, "Join")


def over_the_internet(window):
    visible(window, QRadioButton)[1].click()


def heading(window):
    return window.page.heading.text()


def test_a_friend_on_this_network_has_the_whole_game(window, other, clock, spoken):
    code = invite(window, clock)
    assert code in texts(window) and "relay.magic-wormhole.io" in texts(window)
    join(other, clock, code, f"127.0.0.1:{window.page.link._party.port}")
    clock.pump(lambda: heading(window) == heading(other) == "Ada's turn")
    deal = dealt_cards(window.page)
    turn(other.page, 0)  # Out of turn.
    turn(window.page, 0, next(place for place, card in enumerate(deal) if card != deal[0]))
    clock.pump(lambda: heading(other) == "Ben's turn", step=0.3)
    assert window.page.area.caption.text() == "Ben is choosing…"

    push(window, "How to Play")  # One person's dialog does not stop the other.
    push(other, "Hint")
    clock.pump(lambda: "No whole pair" in texts(other))
    stage(other.page).board.settle()
    before = shot(cells(other.page)[0])
    turn(other.page, 0)
    assert (shot(cells(other.page)[0]) != before, cards(other.page)[0]) == (True, "face down")
    clock.pump(lambda: cards(other.page)[0] == str(deal[0]))
    dialog(window).reject()
    for place in sorted(range(1, 24), key=lambda n: (deal[n] != deal[0], str(deal[n]))):
        step = other.page.area.view.step
        turn(other.page, place)
        clock.pump(lambda step=step: other.page.area.view.step > step)
    clock.pump(lambda: other.page.area.finale, step=0.3)
    clock.pump(lambda: other.page.area.result_sheet and window.page.area.result_sheet, step=0.3)
    assert spoken.count("Ben wins") == 2
    push(other, "Review game")
    assert heading(other) == "Turn 1 of 13: Ada"
    assert [(s.name, s.wins) for s in other.context.store.history.standings()] == [
        ("Ada", 0),
        ("Ben", 1),
    ]
    push(window, "Rematch")
    clock.pump(lambda: heading(window) == heading(other) == "Ben's turn")


def test_over_the_internet_uses_the_setting_and_a_friend_who_leaves_can_be_replaced(
    window, other, clock, mailbox
):
    for each in (window, other):
        each.context.preferences.update(mailbox=mailbox)
    invite(window, clock, "Tic-Tac-Toe")
    assert mailbox in texts(window)
    over_the_internet(window)
    join(other, clock, copied_code(window, clock))
    clock.pump(lambda: heading(window) == heading(other) == "Ada's turn")
    turn(window.page, 4)
    clock.pump(lambda: heading(other) == "Ben's turn")
    push(other, "Quit")
    clock.pump(lambda: window.page.area.waiting)
    assert heading(window) == "Waiting for Ben"
    push(other, "Continue")
    clock.pump(lambda: heading(window) == heading(other) == "Ben's turn")
    assert (window.page.area.waiting, cards(other.page)[4]) == (None, "X, Ada")
    push(other, "Quit")
    clock.pump(lambda: window.page.area.waiting)
    push(window, "Let a Computer Play for Ben")
    clock.pump(lambda: heading(window) == "Ada's turn", step=0.3)
    assert "O, Medium" in cards(window.page)


def test_a_wrong_code_is_explained_to_both_and_cancel_goes_back_to_the_prompt(window, other, clock):
    code = invite(window, clock)
    join(other, clock, code + "x", f"127.0.0.1:{window.page.link._party.port}")
    clock.pump(
        lambda: "That code is wrong" in texts(other) and "typed a wrong code" in texts(window)
    )
    assert copied_code(window, clock) != code and button(other, "Join").isEnabled()
    push(window, "Cancel")
    assert named(window, QComboBox, "Player 2 is").currentText() == "A friend on another computer"


def test_a_mailbox_that_is_down_is_named(window, clock):
    address = f"ws://127.0.0.1:{free_port()}/v1"
    window.open(
        Opening("tictactoe", seats=(Seat("Ada"), Seat("", guest=True)), ask=False, mailbox=address)
    )
    clock.pump(lambda: f"{address} cannot be reached" in texts(window))
    assert button(window, "Try Again")


def test_without_the_extra_each_choice_says_what_is_missing(window, monkeypatch):
    monkeypatch.setitem(sys.modules, "wormhole", None)
    push(window, "Join a Friend")
    assert "network extra (magic-wormhole)" in texts(window)
    window.open(Opening("memory", seats=(Seat("Ada"), Seat("", guest=True))))
    assert "network extra" in texts(window.page.prompt)


def test_a_picture_larger_than_a_deck_stores_is_never_decoded(qapp):
    def red(side):
        image, buffer = QImage(side, side, QImage.Format.Format_RGB32), QBuffer()
        image.fill(0xFF0000)
        image.save(buffer, "png")
        art = CardArt(lambda name: bytes(buffer.data().data()))
        return (
            share(art.pixmap(Card(1, text="x", picture="a.png"), 100, 1).toImage(), "#ff0000") > 0.3
        )

    assert (red(720), red(721)) == (True, False)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
)
KINDS = (*messages.FROM_GUEST, *messages.FROM_HOST)


@settings(max_examples=400)
@given(
    st.binary(max_size=40)
    | st.tuples(st.sampled_from([k.__name__ for k in KINDS]), JSON).map(
        lambda m: json.dumps(m).encode()
    )
)
def test_any_bytes_give_a_message_or_the_decoders_own_error(data):
    try:
        message = messages.decode(data, KINDS)
    except ValueError:
        return
    assert messages.decode(messages.encode(message), KINDS) == message


def true_messages(store, game):
    """All that a guest in the second seat is told in a short game."""
    clock, told = Clock(), []
    record = dealt("Ada", "Ben", pairs=3) if game == "memory" else Record(game, seats("Ada", "Ben"))
    record = replace(
        record, seats=(Seat("Ada", portrait="cat"), Seat("Ben", None, True, "owl", True))
    )
    playbook = PLAYBOOKS[game](store)
    host = Host(playbook, clock, record, playbook.options_of(record))
    links, views = [LocalLink(host), LocalLink(host, 1)], []
    links[0].open(lambda update: views.append(update.view))
    links[1].open(lambda update: told.append(messages.encode(updates.told(update, ()))))
    for link in links:
        link.send(Watch(True))
    host.set_away(1, False)
    for move in played_out(record).moves if game == "memory" else (0, 3, 1, 4, 2):
        view = views[-1]
        for request in (*[AskHint(view.step, view.mover)] * 2, Play(view.step, view.mover, move)):
            links[view.mover].send(request)
        clock.advance(5)
    return told


WRONG = [
    0,
    1,
    2,
    3,
    5,
    7,
    -1,
    99,
    2**29,
    10**30,
    1.5,
    True,
    None,
    "",
    "../x",
    "motif:../icon",
    "<b>{0}",
    [],
    [0],
    [0, 0],
    [1, 2, 3],
    {},
]


def garbled(value, source):
    if value and isinstance(value, list | dict) and source.random() < 0.93:
        key = source.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if source.random() < 0.1:
            del value[key]
        else:
            value[key] = garbled(value[key], source)
        return value
    return source.choice(WRONG)


@pytest.mark.parametrize("game", ["memory", "tictactoe"])
@pytest.mark.parametrize("seed", range(int(os.environ.get("GARBLED_GAMES", 6))))
def test_no_garbled_repeated_or_stale_message_harms_the_guest(
    window, open_store, tmp_path, clock, game, seed
):
    context, source = window.context, Random(seed)
    told = true_messages(open_store(tmp_path / "host"), game)
    guest = Joining(
        Services(context.store, context.dealer, clock),
        lambda: None,
        lambda: window.open(Opening(game, link=guest)),
    )
    guest.join(f"ws://127.0.0.1:{free_port()}/v1", "1-a-b", Seat("Ben"))
    guest._line.close()  # From here on, this test is the line.
    guest._hear(messages.encode(messages.Welcome(game, "Ada", "")))
    guest._hear(told[0])
    for number, data in enumerate(told):
        for _ in range(12 if number < len(told) - 2 else 60):
            tag, fields = json.loads(data)
            part = source.choice([0, 0, 0, 1])
            if part == 0 and source.random() < 0.6:  # The board, and at the end the record.
                inner = source.choice([4, 4, 14]) if fields[0][14] else 4
                fields[0][inner] = garbled(fields[0][inner], source)
            else:
                fields[part] = garbled(fields[part], source)
            guest._last = guest._last._replace(view=guest._last.view._replace(step=0))
            guest._hear(json.dumps([tag, fields]).encode())
        guest._hear(data)
        guest._hear(source.choice(told[: number + 1]))
        window.grab()
    clock.advance(9)
    if game == "memory" and window.page.area.result_sheet:
        push(window, "Review game")
        press(Key.Key_End)
    window.grab()
    for game_id in context.store.history.game_ids():
        assert context.dealer.saved(game_id) and context.store.history.game(game_id)
    assert len(cards(window.page)) in (6, 9)
