"""How the host ends a page's socket, with no window and no browser."""

from contextlib import closing
from functools import partial
from types import SimpleNamespace

import pytest

from suite.net import lobby
from suite.net.web.messages import Heartbeat
from tests.play.devices import HostDevice
from tests.web.client import Client


@pytest.fixture
def table(store, clock, monkeypatch):
    """A room that waits for two guests, and the lobby that serves its page."""
    monkeypatch.setattr(lobby, "USUAL_PORT", 0)
    presenter = SimpleNamespace(frame=Heartbeat, welcome=str, sentence=str)
    room = HostDevice(store, clock).plan(guests=2).room
    with closing(lobby.Lobby(room, clock, lambda: None, presenter, "127.0.0.1")) as host:
        host.invite("")
        clock.pump(host.web_link, step=0)
        until = partial(clock.pump, step=0)
        yield SimpleNamespace(room=room, lobby=host, link=host.web_link(), until=until)


def test_a_page_that_the_host_removes_is_told_so_and_asked_to_close(table):
    with closing(Client(table)) as page:
        page.join()
        table.until(lambda: table.room.guests)
        table.lobby.remove(*table.room.guests)
        assert "taken you out" in page.next("Notice", isFinal=True)["text"]
        table.until(lambda: page.is_dropped() or page.is_asked_to_close)
        assert page.is_asked_to_close


def test_a_second_tab_before_the_deal_takes_over_the_seat(table):
    with closing(Client(table)) as first, closing(Client(table)) as second:
        token = first.join()["token"]
        second.knock(token)
        assert "another tab" in first.next("Notice", isFinal=True)["text"]
        assert [guest.seat.name for guest in table.room.guests] == ["Ben"]
        assert len(table.room.plan.open_seats) == 1
