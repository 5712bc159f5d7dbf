import pytest

from suite.games.rejoin import Ticket
from suite.net import lobby
from suite.net.wormholes import WormholeToHost
from tests.net.support import free_port
from tests.play.devices import GuestDevice, HostDevice


@pytest.fixture
def host(open_store, tmp_path, clock, monkeypatch):
    """Makes Ada's computer, with a lobby."""
    monkeypatch.setattr(lobby, "USUAL_PORT", free_port())  # Other tests may be running.
    made = []

    def make(name="ada"):
        ada = HostDevice(open_store(tmp_path / name), clock)
        ada.lobby = lobby.Lobby(ada.room, clock, lambda: None, None, "127.0.0.1")
        ada.room.on_change = ada.lobby.follow_room
        made.append(ada)
        return ada

    yield make
    for ada in made:
        ada.room.close()
        ada.lobby.close()


@pytest.fixture
def invite(host, mailbox, clock):
    """Ada's computer, once it has its codes."""

    def invite(mailbox=mailbox, name="ada", **how):
        ada = host(name).plan(**how)
        ada.lobby.invite(mailbox)
        invitations = ada.lobby.invitations.values()
        clock.pump(lambda: invitations and all(each.code for each in invitations))
        return ada

    return invite


@pytest.fixture
def join(open_store, tmp_path, mailbox, clock):
    made = []

    def join(code="", name="Ben", mailbox=mailbox):
        """With no code, the guest chooses Continue."""
        guest = GuestDevice(open_store(tmp_path / name), clock)
        ticket = Ticket("", mailbox) if code else guest.store.bookmarks.all()[0].ticket
        made.append(guest.visit(WormholeToHost(clock, ticket, code), name))
        return guest

    yield join
    for guest in made:
        guest.link.close()


@pytest.fixture
def meet(invite, join, clock):
    def meet(**how):
        ada = invite(**how)
        ben = join(ada.lobby.invitations[1].code)
        clock.pump(lambda: ada.playing and ben.playing)
        return ada, ben

    return meet
