"""How the host ends a page's socket, with no window and no browser."""

from contextlib import closing
from functools import partial
from types import SimpleNamespace

from suite.net import lobby
from suite.net.web.messages import Heartbeat
from tests.play.devices import HostDevice
from tests.web.client import Client


def test_a_page_that_the_host_removes_is_told_so_and_asked_to_close(store, clock, monkeypatch):
    monkeypatch.setattr(lobby, "USUAL_PORT", 0)
    presenter = SimpleNamespace(frame=Heartbeat, welcome=str, sentence=str)
    room = HostDevice(store, clock).plan(guests=2).room
    with closing(lobby.Lobby(room, clock, lambda: None, presenter, "127.0.0.1")) as host:
        host.invite("")
        clock.pump(host.web_link, step=0)
        table = SimpleNamespace(link=host.web_link(), until=partial(clock.pump, step=0))
        with closing(Client(table)) as page:
            page.join()
            table.until(lambda: room.guests)
            host.remove(*room.guests)
            assert "taken you out" in page.next("Notice", isFinal=True)["text"]
            table.until(lambda: page.is_dropped() or page.is_asked_to_close)
            assert page.is_asked_to_close
