"""Hosts and guests in one process, through a real mailbox."""

import shutil
import socket
from pathlib import Path

import pytest

from suite.base.addresses import checked_mailbox, table_mailbox
from suite.base.messages import InputError
from suite.net import channel, session
from suite.net.rate import RateLimit
from tests.commands.running import python
from tests.faults import sql
from tests.games import latest
from tests.net.support import free_port
from tests.play.devices import move, play_out

FIXTURES = Path(__file__).parents[1] / "fixtures"


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_one_code_serves_for_several_games(meet, clock):
    ada, ben = meet(pairs=2)
    play_out(clock, ada, ben)
    ada.room.play("tictactoe", ada.room.next_seats(), None)
    clock.pump(lambda: ben.view.game == "tictactoe")
    play_out(clock, ada, ben)
    ben.close()
    clock.pump(lambda: ada.view.company.left == (1,))
    assert (len(ben.store.history.game_ids()), ada.lobby.invitations) == (2, {})


def test_a_wrong_code_lets_nobody_in_and_each_fresh_one_comes_later(invite, join, clock):
    ada = invite()
    for wait in (1, 2):
        first = ada.lobby.invitations[1]
        stranger = join(first.code.partition("-")[0] + "-wrong-words", "Stranger")
        clock.pump(lambda: stranger.link.problem and ada.lobby.invitations[1] is not first, step=0)  # noqa: B023
        assert "code is wrong" in str(stranger.link.problem)
        fresh = ada.lobby.invitations[1]
        assert ("wrong code" in str(fresh.setback), stranger.view, ada.view) == (True, None, None)
        clock.advance(wait - 0.1)
        assert fresh.connection is None
        clock.advance(0.2)
        clock.pump(lambda: fresh.code, step=0)  # noqa: B023
    ben = join(fresh.code)
    clock.pump(lambda: ben.playing)


def test_a_friend_who_does_not_stay_is_replaced_by_a_new_code(invite, join, clock):
    ada = invite(guests=2)
    ben = join(ada.lobby.invitations[2].code)
    clock.pump(lambda: ben.link.game)
    assert list(ada.lobby.invitations) == [1]
    ben.close()
    clock.pump(lambda: 2 in ada.lobby.invitations and ada.lobby.invitations[2].code)
    assert "did not stay" in str(ada.lobby.invitations[2].setback)


def test_a_wrong_number_and_a_dead_address_each_get_their_message(join, clock, monkeypatch):
    monkeypatch.setattr(channel, "_FIRST_MEETING", 2)
    nobody = join("987654-wrong-number")
    nowhere = join("1-no-server", "Cy", f"ws://127.0.0.1:{free_port()}/v1")
    clock.pump(lambda: nobody.link.problem and nowhere.link.problem)
    assert "no game has that code" in str(nobody.link.problem)
    assert "nothing answers at that address" in str(nowhere.link.problem)


@pytest.mark.parametrize("old_host", [True, False])
def test_a_copy_with_another_protocol_is_told_so(invite, join, clock, monkeypatch, old_host):
    def introduce(listener, mailbox, code, introduction):
        if introduction["hosting"] == old_host:
            introduction = {"protocol": 1, "hosting": old_host}
        return session.Session(listener, mailbox, code, introduction)

    monkeypatch.setattr(channel, "Session", introduce)
    ada = invite(guests=2)
    ben = join(ada.lobby.invitations[1].code)

    def told():
        invitation = ada.lobby.invitations.get(1)
        return ben.link.problem if old_host else invitation and invitation.setback

    clock.pump(told)
    assert "another version" in str(told())


@pytest.mark.parametrize(
    "flood", [[b"x" * (channel.LONGEST_MESSAGE + 1)], [b"x"] * 3 * channel.BURST]
)
def test_too_much_or_too_fast_drops_the_connection_which_then_comes_back(meet, clock, flood):
    ada, ben = meet(pairs=4)
    seen = len(ada.updates)
    for data in flood:
        ben.connection._channel.send(data)
    clock.pump(lambda: any(update.view.company.away for update in ada.updates[seen:]))
    clock.pump(lambda: ada.playing and ben.playing, seconds=30)
    move(clock, ada, ben)


def test_a_rate_limit_allows_a_burst_and_then_its_rate():
    limit = RateLimit(burst=3, per_second=2)
    assert [limit.allows(100) for _ in range(4)] == [True, True, True, False]
    assert [limit.allows(101) for _ in range(3)] == [True, True, False]
    assert sum(limit.allows(500) for _ in range(9)) == 3


def test_on_this_network_the_host_serves_the_mailbox_and_comes_back_on_its_port(
    invite, join, host, clock
):
    ada = invite(mailbox="", pairs=4)
    port = ada.lobby._own_table.port
    ben = join(ada.lobby.invitations[1].code, mailbox=table_mailbox(f"127.0.0.1:{port}"))
    clock.pump(lambda: ada.playing and ben.playing)
    move(clock, ada, ben)
    ada.close()
    ada.lobby.close()
    clock.pump(lambda: ben.view.company.host_left)
    clock.pump(lambda: not is_listening(port))
    ada = host().resume()
    ada.lobby.reconnect()
    clock.pump(lambda: ada.playing and ben.playing)
    assert ben.view.board == ada.view.board and len(ben.view.board.up) == 1


def test_an_unfinished_game_from_database_2_goes_on(host, join, clock, mailbox, tmp_path):
    for side, folder in (("host", "ada"), ("guest", "Ben")):
        shutil.copytree(FIXTURES / "friends-in-version-2" / side, tmp_path / folder)
        sql(
            tmp_path / folder, f"UPDATE games SET party = json_set(party, '$.mailbox', '{mailbox}')"
        )
    ada, ben = host().resume(), join()
    ada.lobby.reconnect()
    clock.pump(lambda: ada.playing and ben.playing)
    assert (len(latest(ada.store).record.moves), ben.view.mine) == (3, (1,))
    play_out(clock, ada, ben)
    assert (len(ben.store.history.game_ids()), list(ben.store.unfinished())) == (1, [])


@pytest.mark.parametrize(
    ("check", "typed"),
    [
        (checked_mailbox, "http://example.org"),
        (checked_mailbox, "ws://a:99999/v1"),
        (table_mailbox, ""),
        (table_mailbox, "a b/c"),
    ],
)
def test_what_is_no_address_is_refused_at_once(check, typed):
    with pytest.raises(InputError):
        check(typed)


def test_the_guard_is_in_every_process_of_the_tests():
    script = """
import sys
lookup, udp = ("socket.getaddrinfo", "a.invalid", 1), ("socket.__new__", None, 2, 2, 0)
for event in (lookup, udp, ("socket.connect", None, ("a.invalid", 1))):
    try:
        sys.audit(*event)  # Only the announcement of the call: nothing is sent, guard or no guard.
    except PermissionError:
        print("refused")
"""
    assert python(script).stdout.split() == ["refused"] * 3
