"""The Join page, against a host that has no window."""

import pytest
from PySide6.QtWidgets import QLineEdit

from suite.base.codes import new_code
from suite.games.rejoin import Friend, Ticket
from suite.games.seats import Seat
from suite.net import discovery, session
from suite.net.invitations import Invitations
from suite.ui import routes
from tests.driver import button, dialog, double_click, push, texts, type_into, visible
from tests.net.outside import OutsideMailbox
from tests.play.devices import HostDevice

NEARBY = Ticket("77-secret", table="0123456789ab")


@pytest.fixture
def host(open_store, tmp_path, clock):
    """Ada, with a seat open at Tic-Tac-Toe."""
    ada = HostDevice(open_store(tmp_path / "ada"), clock).plan("tictactoe")
    ada.codes = Invitations(ada.room, clock, lambda: None)
    ada.room.on_change = ada.codes.follow_room
    yield ada
    ada.room.close()
    ada.codes.close()


def open_join(window, *friends):
    window.context.store.people.remember([Seat("Ben")])
    for friend in friends:
        window.context.store.friends.save(friend)
    push(window, "Join a Friend")


def has_begun(window):
    return window.page.heading.text() == "Ada's turn"


def test_nothing_connects_for_a_typo_and_the_server_is_named_before_it_is_used(
    window, clock, monkeypatch
):
    started = []
    monkeypatch.setattr(discovery.TableFinder, "__init__", lambda *how: started.append(how))
    monkeypatch.setattr(session.Session, "__init__", lambda *how: started.append(how))
    open_join(window, Friend("Ada", "cat", NEARBY))
    name, code = visible(window, QLineEdit)
    assert (name.text(), "relay.magic-wormhole.io" in texts(window)) == ("Ben", False)
    type_into(code, "572 400 001")
    push(window, "Join")
    clock.pump(lambda: "A digit of that code is wrong" in texts(window))
    type_into(code, "572 400 000")
    assert ("relay.magic-wormhole.io" in texts(window), started) == (True, [])


def test_with_no_table_the_address_unfolds_with_advice(window, clock):
    window.open(routes.Join(new_code(nearby=True), "Ben"))
    clock.pump(lambda: "No game was found" in texts(window), step=0.5)
    assert ("same Wi-Fi" in texts(window), len(visible(window, QLineEdit))) == (True, 4)


def test_a_tap_joins_a_friend_at_their_server_whose_notice_stays_on_show(window, host, clock):
    server = OutsideMailbox(welcome_motd="<b>Down on Sunday")
    ticket = Ticket("78-secret", server.address)
    open_join(window, Friend("Ada", "cat", ticket))
    push(window, "Join Ada")
    assert button(window, "Over the internet").isChecked()
    assert "Waiting for Ada" in texts(window) and server.address in texts(window)
    host.codes.open_at(Ticket("", server.address), {1: Friend("Ben", "owl", ticket)})
    clock.pump(lambda: has_begun(window))
    assert window.context.notices.text().count("<b>Down on Sunday") == 1
    window.open(routes.Menu())
    server.close()


def test_the_place_can_be_changed_while_waiting_and_survives_a_change_of_language(
    window, host, mailbox, clock
):
    window.context.preferences.update(mailbox=mailbox)
    host.codes.open_at(Ticket("", mailbox), {1: Friend("Ben", "owl", NEARBY)})
    open_join(window, Friend("Ada", "cat", NEARBY))
    push(window, "Join Ada")
    clock.pump(lambda: "same Wi-Fi" in texts(window), step=1)
    for language in ("de", "en"):
        window.context.preferences.update(language=language)
    assert button(window, "On this network").isChecked() and "Waiting for Ada" in texts(window)
    button(window, "Over the internet").click()
    clock.pump(lambda: has_begun(window))
    assert window.context.store.friends.all()[0].server == mailbox


def test_cancel_goes_back_to_the_friends_and_one_can_be_forgotten(window):
    cy = Friend("Cy", "bee", Ticket("79-secret", table=NEARBY.table))
    open_join(window, Friend("Ada", "cat", NEARBY), cy)
    push(window, "Join Ada")
    push(window, "Cancel")
    push(window, "Forget Ada")
    push(dialog(window), "Forget")
    assert window.context.store.friends.all() == [cy]
    assert "Ada" not in texts(window) and button(window, "Join Cy").isEnabled()


def test_a_double_click_answers_a_question_once(window):
    """On a slow computer, both clicks reach the dialog before it has left the screen."""
    open_join(window, Friend("Ada", "cat", NEARBY))
    push(window, "Forget Ada")
    double_click(button(dialog(window), "Forget"))
    assert window.context.store.friends.all() == []
