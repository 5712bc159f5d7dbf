"""Finding a table, and meeting a remembered friend. Multicast is tried in the benchmark."""

import ifaddr
import pytest

from suite.games.rejoin import Friend, Ticket
from suite.net import discovery
from suite.net.wormholes import WormholeToHost
from tests.net.support import free_port
from tests.play.devices import GuestDevice, play_out


def address_of(host):
    return f"127.0.0.1:{host.lobby._own_table.port}"


@pytest.fixture
def search(open_store, tmp_path, clock):
    """Makes a guest who tries every table that is found."""
    made = []

    def search(*addresses, code="", secret="", name="Ben", mailbox=""):
        connection = WormholeToHost(clock, Ticket(secret, mailbox), code, addresses)
        made.append(GuestDevice(open_store(tmp_path / name), clock).visit(connection, name))
        return made[-1]

    yield search
    for guest in made:
        guest.link.close()


def test_the_address_that_others_can_reach_comes_first(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "eth1": "169.254.3.4",
        "docker0": "172.17.0.1",
        "Hyper-V Virtual Ethernet Adapter": "172.20.0.1",
        "utun3": "100.64.0.2",
        "wlan0": "192.168.1.5",
    }
    found = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 16, n)]) for n, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    assert [str(each.ip) for each in discovery.own_addresses()] == [
        *("192.168.1.5", "172.17.0.1", "172.20.0.1", "100.64.0.2", "169.254.3.4")
    ]


def test_an_advertised_address_counts_only_if_that_table_answers_there(invite, clock):
    ada, cy = invite(mailbox=""), invite(mailbox="", name="Cy")
    found, table = [], ada.lobby._own_table.table
    finder = discovery.TableFinder(clock, found.append)
    for address in (address_of(cy), f"127.0.0.1:{free_port()}", address_of(ada)):
        finder._consider(discovery.Table(table, address))
    clock.pump(lambda: len(found) == 2)  # A whole round of probes has gone by.
    finder.close()
    assert set(found) == {(table, address_of(ada))}


def test_a_code_is_tried_once_at_each_table_and_harms_no_other(invite, search, clock):
    ada, cy = invite(mailbox="", pairs=2), invite(mailbox="", name="Cy")
    while ada.lobby.invitations[1].code[:3] == cy.lobby.invitations[1].code[:3]:
        cy = invite(mailbox="", name="Cy")
    untouched = cy.lobby.invitations[1]
    ben = search(address_of(cy), address_of(ada), code=ada.lobby.invitations[1].code)
    clock.pump(lambda: ada.playing and ben.playing, step=0)
    assert (cy.lobby.invitations[1], cy.room.guests) == (untouched, [])
    assert ben.store.bookmarks.all()[0].ticket.mailbox == f"ws://{address_of(ada)}/v1"


def test_a_guest_is_told_when_no_table_is_found(search, clock):
    ben = search(f"127.0.0.1:{free_port()}", code="123-456-789")
    clock.advance(7)
    assert "no game was found" in str(ben.link.problem)


def test_friends_meet_again_with_no_code_whoever_hosts(invite, search, host, clock):
    ada = invite(mailbox="", pairs=2)
    ben = search(address_of(ada), code=ada.lobby.invitations[1].code)
    clock.pump(lambda: ada.playing and ben.playing, step=0)
    play_out(clock, ada, ben)
    ben.close()
    ada.close()
    ada.lobby.close()
    (her_friend,), (his_friend,) = ada.store.friends.all(), ben.store.friends.all()
    assert (her_friend.name, her_friend.portrait, her_friend.was_nearby) == ("Ben", "owl", True)
    assert (his_friend.name, his_friend.was_nearby) == ("Ada", True)

    ben = host("Ben").plan("tictactoe", players=["Ben"])
    ben.lobby.invite("", {1: his_friend})
    clock.pump(lambda: ben.lobby.invitations)
    assert (ben.lobby.invitations[1].friend, ben.lobby.invitations[1].code) == (his_friend, "")
    ada = search(address_of(ben), secret=her_friend.ticket.secret, name="Ada")
    clock.pump(lambda: ada.playing and ben.playing)
    assert [seat.name for seat in ada.view.seats] == ["Ben", "Ada"]


def test_a_friend_is_met_at_their_own_server_and_may_come_first(host, search, mailbox, clock):
    friend = Friend("Ben", "owl", Ticket("4711-secret", mailbox))
    ben = search(secret=friend.ticket.secret, mailbox=mailbox)
    clock.advance(600)
    ada = host().plan(guests=2)
    ada.lobby.invite(f"ws://127.0.0.1:{free_port()}/v1", {1: friend})
    clock.pump(lambda: ben.link.game)
    ada.close()  # Before the game has begun: Ben goes on waiting.
    clock.pump(lambda: not ben.link.game)
    assert ben.link.problem is None


def test_a_friend_who_has_forgotten_the_host_can_be_given_a_code(host, join, mailbox, clock):
    ada = host().plan()
    ada.lobby.invite(mailbox, {1: Friend("Ben", "owl", Ticket("4712-forgotten", mailbox))})
    ada.lobby.codes.use_code(1)
    clock.pump(lambda: ada.lobby.invitations[1].code)
    ben = join(ada.lobby.invitations[1].code)
    clock.pump(lambda: ada.playing and ben.playing)
    assert ben.store.friends.all()[0].ticket.secret != "4712-forgotten"
