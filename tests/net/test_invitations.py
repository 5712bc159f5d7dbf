"""Which seat each invitation is for."""

import pytest

from suite.games.rejoin import Friend, Ticket
from tests.play.test_classroom import Tablet

BEN = Friend("Ben", "owl", Ticket("4713-secret", table="0123456789ab"))


@pytest.fixture
def ada(host, clock):
    """She has invited Ben to seat 1, and anyone to seat 2."""
    ada = host().plan(guests=2)
    ada.lobby.invite("", {1: BEN})
    clock.pump(lambda: ada.lobby.invitations and ada.lobby.invitations[2].code)
    return ada


def test_asking_for_a_code_changes_only_a_friends_invitation(ada, clock):
    invitations = ada.lobby.invitations
    for_anyone = invitations[2]
    ada.lobby.codes.use_code(2)
    ada.lobby.codes.use_code(1)
    clock.pump(lambda: invitations[1].code)
    assert invitations[2] is for_anyone
    assert (invitations[1].friend, invitations[1].setback) == (None, None)


def test_a_browser_leaves_a_friends_seat_free(ada):
    ada.lobby._admit_browser(tablet := Tablet("Cy"))
    tablet.unlock()
    assert (ada.room.plan.open_seats, ada.room.plan.seats[2].name) == ([1], "Cy")
