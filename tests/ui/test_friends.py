"""Two windows, through a real mailbox; and a page under a host that talks nonsense."""

import json
import os
import sys
from random import Random

import pytest
from msgspec import structs
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QLineEdit

from suite.base.codes import new_code
from suite.cards.card import Card
from suite.games.seats import Seat
from suite.play import wire
from suite.play.link import AskHint
from suite.play.visit import Visit
from suite.storage.library import StoredLibrary
from suite.ui import routes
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
from tests.net.support import free_port
from tests.pixels import share, shot
from tests.play.devices import End, GuestDevice, HostDevice, move, new_ticket


@pytest.fixture
def other(window, tmp_path, clock, monkeypatch):
    """The friend's window."""
    monkeypatch.setattr("suite.net.lobby.USUAL_PORT", free_port())  # Other tests may be running.
    friend = MainWindow(tmp_path / "friend", clock)
    friend.context.preferences.update(muted=True, motion="reduced")
    friend.open(routes.Menu())
    friend.show()
    yield friend
    friend.close_anyway()
    friend.deleteLater()


def invite(window, clock, game="Memory"):
    push(window, game)
    type_into(named(window, QLineEdit, "Name of player 1"), "Ada")
    push(window, "A friend on another device")
    push(window, "Start")
    return copied_code(window, clock)


def copied_code(window, clock):
    QGuiApplication.processEvents()
    clock.pump(button(window, "Copy").isEnabled)
    push(window, "Copy")
    return QGuiApplication.clipboard().text()


def join(other, clock, code, address=None):
    push(other, "Join a Friend")
    name, field = visible(other, QLineEdit)
    type_into(name, "Ben")
    type_into(field, code.replace("-", " "))
    if address:
        push(other, "Address or Server…")
        type_into(visible(other, QLineEdit)[2], address)
    push(other, "Join")


def over_the_internet(window):
    button(window, "Over the internet").click()


def heading(window):
    return window.page.heading.text()


def test_a_friend_on_this_network_has_the_whole_game(window, other, clock, spoken):
    code = invite(window, clock)
    assert code in texts(window) and "relay.magic-wormhole.io" not in texts(window)
    join(other, clock, code, f"127.0.0.1:{window.page.session.lobby._own_table.port}")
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
    assert spoken.count("Ada: 0 pairs. Ben: 12 pairs. A trophy.") == 2
    push(other, "Details")
    push(other, "Review game")
    assert heading(other) == "Turn 1 of 13: Ada"
    assert [(s.name, s.wins) for s in other.context.store.history.standings()] == [
        ("Ada", 0),
        ("Ben", 1),
    ]
    push(window, "Rematch")
    assert "Ready for a rematch: Ada\nWaiting for Ben" in texts(window)
    push(other, "Back to the Result")
    clock.pump(lambda: "Ready for a rematch: Ada" in texts(other))
    push(other, "Rematch")
    clock.pump(lambda: heading(window) == heading(other) == "Ben's turn")


def test_over_the_internet_uses_the_setting_and_a_friend_who_leaves_can_be_replaced(
    window, other, clock, mailbox
):
    for each in (window, other):
        each.context.preferences.update(mailbox=mailbox)
    invite(window, clock, "Tic-Tac-Toe")
    over_the_internet(window)
    assert mailbox in texts(window)
    join(other, clock, copied_code(window, clock))
    clock.pump(lambda: heading(window) == heading(other) == "Ada's turn")
    turn(window.page, 4)
    clock.pump(lambda: heading(other) == "Ben's turn")
    push(other, "Quit")
    clock.pump(lambda: window.page.area.waiting)
    assert heading(window) == "Ben has left"
    push(other, "Continue")
    clock.pump(lambda: heading(window) == heading(other) == "Ben's turn")
    assert (window.page.area.waiting, cards(other.page)[4]) == (None, "X, Ada")
    push(other, "Quit")
    clock.pump(lambda: window.page.area.waiting)
    push(window, "Let a Computer Play for Ben")
    clock.pump(lambda: heading(window) == "Ada's turn", step=0.3)
    assert "O, Medium" in cards(window.page)


def meet(window, other, clock, game="Memory"):
    code = invite(window, clock, game)
    join(other, clock, code, f"127.0.0.1:{window.page.session.lobby._own_table.port}")
    clock.pump(lambda: heading(window) == heading(other) == "Ada's turn")


def test_new_game_takes_the_friend_along_to_another_size_and_game(window, other, clock):
    meet(window, other, clock)
    push(window, "New Game")
    assert button(window, "Ben, who has joined: player 2").isChecked()
    push(window, "Hard")
    push(window, "Start")
    clock.pump(lambda: len(cells(other.page)) == 48 and heading(window) == "Ada's turn")
    push(window, "New Game")
    push(window, "Tic-Tac-Toe")
    push(window, "Start")
    clock.pump(lambda: other.windowTitle() == "Tic-Tac-Toe – Card Suite")
    turn(window.page, 4)
    clock.pump(lambda: heading(other) == "Ben's turn")
    push(window, "Quit")
    clock.pump(lambda: heading(other) == "Ada has left")


def test_next_week_the_host_picks_the_friend_who_taps_her_picture(window, other, clock):
    meet(window, other, clock)
    for each in (other, window):
        push(each, "Quit")
    push(other, "Join a Friend")
    push(other, "Join Ada")
    push(window, "Tic-Tac-Toe")
    type_into(named(window, QLineEdit, "Name of player 1"), "Ada")
    push(window, "Ben, on their own computer")
    push(window, "Start")
    clock.pump(lambda: heading(window) == heading(other) == "Ada's turn")
    assert len(cells(other.page)) == 9


def test_a_change_of_language_keeps_the_code_and_then_the_game(window, other, clock):
    code = invite(window, clock)
    window.context.preferences.update(language="de")
    assert code in texts(window) and heading(window) != "Invite your friends"
    window.context.preferences.update(language="en")
    join(other, clock, code, f"127.0.0.1:{window.page.session.lobby._own_table.port}")
    clock.pump(lambda: heading(window) == heading(other) == "Ada's turn")
    for language in ("fr", "en"):
        other.context.preferences.update(language=language)
    turn(window.page, 0)
    clock.pump(lambda: cards(other.page)[0] == cards(window.page)[0] != "face down")


def test_a_wrong_code_is_explained_to_both_and_cancel_goes_back_to_the_prompt(window, other, clock):
    code = invite(window, clock)
    wrong = next(each for each in iter(lambda: new_code(True), code) if each[:3] == code[:3])
    join(other, clock, wrong, f"127.0.0.1:{window.page.session.lobby._own_table.port}")
    clock.pump(
        lambda: "That code is wrong" in texts(other) and "typed a wrong code" in texts(window)
    )
    assert copied_code(window, clock) != code and button(other, "Join").isEnabled()
    push(window, "Cancel")
    assert button(window, "A friend on another device: player 2").isChecked()


def test_a_mailbox_that_is_down_is_named(window, clock):
    address = f"ws://127.0.0.1:{free_port()}/v1"
    window.open(
        routes.NewGame(
            "tictactoe",
            seats=(Seat("Ada"), Seat("", guest=True)),
            ask=False,
            hosting=routes.Hosting(address),
        )
    )
    clock.pump(lambda: f"{address} cannot be reached" in texts(window))
    assert button(window, "Try Again")


def test_without_the_extra_each_choice_says_what_is_missing(window, monkeypatch):
    monkeypatch.setitem(sys.modules, "wormhole", None)
    push(window, "Join a Friend")
    assert "network part (magic-wormhole)" in texts(window)
    window.open(routes.NewGame("memory", seats=(Seat("Ada"), Seat("", guest=True))))
    assert "network part" in texts(window.page.prompt)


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


def true_messages(open_store, tmp_path, game):
    """All that a guest in the second seat is sent in a short game."""
    clock = Clock()
    ada = HostDevice(open_store(tmp_path / "host"), clock).plan(game, pairs=3)
    ben = GuestDevice(open_store(tmp_path / "guest"), clock).join(ada, "Ben")
    while not ada.view.result:
        for device in (ada, ben, ada, ben):
            device.send(AskHint(device.view.step, device.view.mover))
        move(clock, ada, ben)
    clock.advance(5)
    return ben.far_end.sent[1:]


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
    told = true_messages(open_store, tmp_path, game)
    connection = End(clock, wire.decode_from_host, new_ticket())
    visit = Visit(connection, Seat("Ben"), StoredLibrary(context.store), clock)

    def hear(data):
        connection.listener(wire.decode_from_host(data))

    hear(told[0])
    window.open(routes.FriendsGame(visit))
    for number, data in enumerate(told):
        for _ in range(12 if number < len(told) - 2 else 60):
            message = json.loads(data)
            update, view = message["update"], message["update"]["view"]
            holder, key = source.choice(
                [
                    (view, "board"),
                    (view, "record" if view["record"] else "board"),
                    (update, "view"),
                    (update, "events"),
                ]
            )
            holder[key] = garbled(holder[key], source)
            visit.view, visit._needs_whole_view = structs.replace(visit.view, step=0), False
            hear(json.dumps(message).encode())
        hear(data)
        hear(source.choice(told[: number + 1]))
        window.grab()
    clock.advance(9)
    if game == "memory" and window.page.area.result_sheet:
        push(window, "Details")
        push(window, "Review game")
        press(Key.Key_End)
    window.grab()
    for game_id in context.store.history.game_ids():
        assert context.store.games.load(game_id) and context.store.history.game(game_id)
    assert len(cards(window.page)) in (6, 9)
