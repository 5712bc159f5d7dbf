"""How the host ends a page's socket, with no window and no browser."""

from contextlib import closing
from functools import partial
from types import SimpleNamespace

from suite.net import lobby
from suite.net.web.messages import Heartbeat
from tests.play.devices import HostDevice
from tests.web.client import Client


def test_a_page_that_is_opened_again_is_told_so_and_asked_to_close(store, clock, monkeypatch):
    monkeypatch.setattr(lobby, "USUAL_PORT", 0)
    presenter = SimpleNamespace(frame=Heartbeat, welcome=str, sentence=str)
    room = HostDevice(store, clock).plan(guests=2).room
    with closing(lobby.Lobby(room, clock, lambda: None, presenter, "127.0.0.1")) as host:
        host.invite("")
        clock.pump(host.web_link, step=0)
        table = SimpleNamespace(link=host.web_link(), until=partial(clock.pump, step=0))
        with closing(Client(table)) as old, closing(Client(table)) as new:
            assert new.knock(old.join()["token"])["type"] == "Admitted"
            assert "another tab" in old.next("Notice", isFinal=True)["text"]
            table.until(lambda: old.is_dropped() or old.is_asked_to_close)
            assert (old.is_asked_to_close, new.is_dropped()) == (True, False)
