"""Hosts and guests in one process, through a real mailbox."""

import json
import re
import socket
from random import Random

import pytest

from suite.base.messages import InputError
from suite.cards.card import Card
from suite.decks.naming import picture_name
from suite.decks.pairs import PairSet
from suite.games.memory.deal import Deal
from suite.games.memory.rules import RULES
from suite.net import line, messages
from suite.net.addresses import checked_code, checked_mailbox, table_mailbox
from suite.net.hosting import Hosting
from suite.net.joining import Joining
from suite.net.messages import Fetch, Hello
from suite.play.link import AskHint, GoOn, Play, Rematch, Replace, Watch
from suite.players.memory import choose
from tests.commands.running import python
from tests.games import latest
from tests.net.support import free_port


def move(clock, host, *guests):
    """Whoever may move does, well, and everyone sees it."""
    everyone = host, *guests
    clock.pump(lambda: host.view.result or any(each.view.playable for each in everyone), step=0.5)
    for mover in [each for each in everyone if each.view.playable][:1]:
        record, step = latest(host.store).record, mover.view.step
        best = choose("sharp", RULES.states(record)[-1].knowledge(), 1) if record.setup else None
        mover.play(best if best in mover.view.playable else mover.view.playable[0])
        clock.pump(lambda step=step: all(each.view.step > step for each in everyone), step=0)


def play_out(clock, host, *guests):
    while not host.view.result:
        move(clock, host, *guests)
    clock.pump(lambda: all(each.view.ended for each in (host, *guests)), step=0.5)


@pytest.mark.parametrize("game", ["memory", "tictactoe"])
def test_a_game_and_its_rematch_end_up_in_both_histories(meet, clock, game):
    ada, ben = meet(game=game, **({"pairs": 3} if game == "memory" else {}))
    for _ in range(2):
        play_out(clock, ada, ben)
        assert (ben.view.board, ben.view.result) == (ada.view.board, ada.view.result)
        ben.link.send(Rematch(ben.view.step))
        clock.pump(lambda: not ben.view.result, step=0)
    here, there = (
        [each.store.history.game(n).result for n in each.store.history.game_ids()]
        for each in (ada, ben)
    )
    assert (here, len(here)) == (there, 2)
    assert ben.dealer.saved(ben.store.history.game_ids()[0]).record.party == {}


def test_guests_computers_and_namesakes_share_a_table(invite, join, clock):
    ada = invite(guests=2, computers=["sharp"], pairs=4)
    first = join(ada.link.invitations[1].code, "ada", folder="first")
    clock.pump(lambda: first.link.game)
    assert (ada.view, ada.link.invitations[1].name) == (None, "ada 2")
    second = join(ada.link.invitations[2].code, "<b>Sharp", folder="second")
    clock.pump(lambda: ada.playing and first.playing and second.playing)
    assert [seat.name for seat in second.view.seats] == ["Ada", "ada 2", "<b>Sharp", "Sharp"]
    play_out(clock, ada, first, second)
    assert [seat.name for seat in latest(first.store).record.seats[:2]] == ["ada 2", "ada"]


def test_no_message_names_a_card_that_has_not_been_shown(meet, computer, clock, sent_to_guests):
    ada, ben = meet(pairs=12)
    assert Deal.from_setup(latest(ada.store).record.setup).number is None
    for number in range(16):
        move(clock, ada, ben)
        if number == 6:
            ben.link.close()
            ben = computer(Joining, "Ben")
            ben.link.rejoin(latest(ben.store).record)
            clock.pump(lambda ben=ben: ben.playing and ada.playing)
        record = latest(ada.store).record
        cards = Deal.from_setup(record.setup).cards
        sent = b"".join(sent_to_guests).decode()
        named = {
            Card(int(value), suit)
            for value, suit in re.findall(r'"value":(\d+),"suit":"(\w+)"', sent)
        }
        assert named == {cards[place] for place in record.moves}
    assert str(record.seed) not in sent and record.party["tickets"]["1"] not in sent
    for view in (told.view for told in map(decoded, sent_to_guests) if hasattr(told, "view")):
        assert sum(face is not None for face in view[4][1]) <= 2


def decoded(message):
    return messages.decode(message, messages.FROM_HOST)


def test_two_different_secret_deals_begin_with_the_very_same_messages(meet, sent_to_guests):
    openings = []
    for _ in range(2):
        sent_to_guests.clear()
        ada, _ = meet(pairs=26)
        openings.append((latest(ada.store).record.setup["cards"], list(sent_to_guests)))
    assert openings[0][0] != openings[1][0] and openings[0][1] == openings[1][1]


def test_a_wrong_code_lets_nobody_in_and_the_host_gets_a_fresh_one(invite, join, clock):
    ada = invite()
    code = ada.link.invitations[1].code
    stranger = join(code.partition("-")[0] + "-wrong-words", "Stranger")
    clock.pump(lambda: stranger.link.problem and ada.link.invitations[1].code not in ("", code))
    assert ("code is wrong" in str(stranger.link.problem), stranger.view, ada.view) == (
        True,
        None,
        None,
    )
    assert "wrong code" in str(ada.link.invitations[1].setback)
    ben = join(ada.link.invitations[1].code)
    clock.pump(lambda: ben.playing)


def test_a_wrong_number_and_a_dead_address_each_get_their_message(join, clock):
    nobody = join("987654-wrong-number")
    nowhere = join("1-no-server", "Cy", f"ws://127.0.0.1:{free_port()}/v1")
    clock.pump(lambda: nobody.link.problem and nowhere.link.problem, seconds=15)
    assert "no table answers" in str(nobody.link.problem)
    assert "nothing answers at that address" in str(nowhere.link.problem)


def test_another_protocol_is_named_on_both_sides(invite, join, clock, monkeypatch):
    ada = invite()
    introduction = line.Line._introduction
    monkeypatch.setattr(
        line.Line,
        "_introduction",
        lambda self, hosting: introduction(self, hosting) | {"protocol": int(self._hosting)},
    )
    ben = join(ada.link.invitations[1].code)
    clock.pump(lambda: ben.link.problem and ada.link.invitations[1].setback)
    assert "version" in str(ben.link.problem) and "version" in str(ada.link.invitations[1].setback)


def test_bad_messages_from_a_guest_change_nothing(meet, clock, sent_to_guests):
    ada, ben = meet(pairs=4)
    step, before = ada.view.step, len(sent_to_guests)
    for message in (
        *(Play(step, 0, 0), Play(step, 1, 0), Play(step - 1, 1, 0), Play(step, 1, 10**40)),
        *(AskHint(step, 0), GoOn(step), Rematch(step), Replace(step, 0, True), Hello("Eve", "")),
        *(Fetch("../cardsuite.sqlite3", 0), Fetch("0" * 32 + ".png", 0)),
    ):
        ben.link._line.send(messages.encode(message))
    for data in (b"", b"\xff", b"[" * 99_999, json.dumps(["Play", [1.5, "x", None]]).encode()):
        ben.link._line.send(data)
    ben.link.send(Watch(False))  # Its dialog does not stop the others.
    move(clock, ada, ben)
    assert (len(latest(ada.store).record.moves), len(sent_to_guests)) == (1, before + 1)
    assert [seat.name for seat in ada.view.seats] == ["Ada", "Ben"]


@pytest.mark.parametrize("flood", [[b"x" * line.LONGEST_MESSAGE], [b"x"] * 3 * line.BURST])
def test_too_much_or_too_fast_drops_the_line_which_then_comes_back(meet, clock, flood):
    ada, ben = meet(pairs=4)
    for data in flood:
        ben.link._line.send(data)
    clock.pump(lambda: any(update.view.away for update in ada.updates[2:]))
    clock.pump(lambda: ada.playing and ben.playing, seconds=30)
    move(clock, ada, ben)


def test_the_guest_gets_the_pictures_before_the_game_starts_but_no_false_one(meet):
    files = [Random(n).randbytes(size) for n, size in enumerate((10, 130_000, 50))]
    pictures = {picture_name(data): data for data in files}
    cards = [Card(n // 2, picture=list(pictures)[n // 2]) for n in range(6)]

    def add_deck(store):
        forged = pictures | {cards[-1].picture: b"something else"}
        return {"deck": store.decks.add(PairSet.from_cards("", "Photos", cards), forged).id}

    _, ben = meet(prepare=add_deck)
    assert [ben.store.decks.picture(name) for name in pictures] == [*files[:2], b""]


def test_a_second_click_made_before_the_first_is_answered_is_not_lost(meet, clock):
    ada, ben = meet(pairs=12, one_pair_a_turn=True)
    for _ in range(2):
        move(clock, ada, ben)
    clock.pump(lambda: ben.view.playable, step=0.5)
    first, second, third = ben.view.playable[:3]
    for place in (first, second, third):
        ben.play(place)
    clock.pump(lambda: ben.view.board.turns[1] == 1, step=0)
    assert latest(ada.store).record.moves[2:] == (first, second)


@pytest.mark.parametrize("by_computer", [True, False])
def test_the_host_may_give_away_the_seat_of_a_friend_who_has_left(
    meet, computer, clock, by_computer
):
    ada, ben = meet(pairs=3)
    move(clock, ada, ben)
    ben.link.close()
    clock.pump(lambda: ada.view.away == (1,))
    assert ada.view.playable == ()
    ada.link.send(Replace(ada.view.step, 1, by_computer))
    assert latest(ada.store).record.party == {}
    ben = computer(Joining, "Ben")
    ben.link.rejoin(latest(ben.store).record)
    clock.pump(lambda: ben.link.problem)
    assert ("without you" in str(ben.link.problem), ben.store.games.unfinished_ids()) == (True, [])
    play_out(clock, ada)
    players = ada.store.history.game(latest(ada.store).id).result.players
    assert (players[1].name, players[1].computer) == (
        ("Casual", "casual") if by_computer else ("Ben", None)
    )


def test_on_this_network_the_host_serves_the_mailbox_and_comes_back_on_its_port(
    invite, join, computer, clock
):
    ada = invite(mailbox="", pairs=4)
    port = ada.link._party.port
    ben = join(ada.link.invitations[1].code, mailbox=table_mailbox(f"127.0.0.1:{port}"))
    clock.pump(lambda: ada.playing and ben.playing)
    move(clock, ada, ben)
    ada.link.close()
    clock.pump(lambda: ben.view.cut_off)
    with pytest.raises(ConnectionError):
        socket.create_connection(("127.0.0.1", port)).close()
    ada = computer(Hosting, "ada")
    ada.link.resume(latest(ada.store).record)
    clock.pump(lambda: ada.playing and ben.playing)
    assert ben.view.board == ada.view.board and len(ben.view.board.up) == 1


@pytest.mark.parametrize(
    "typed", ["7-Purple-SAUSAGES", " 7 purple  sausages ", "7–purple_sausages", "7purple sausages"]
)
def test_a_code_may_be_typed_as_it_was_heard(typed):
    assert checked_code(typed) == "7-purple-sausages"


@pytest.mark.parametrize(
    ("check", "typed"),
    [
        (checked_code, "purple sausages"),
        (checked_mailbox, "http://example.org"),
        (checked_mailbox, "ws://a:99999/v1"),
        (table_mailbox, ""),
        (table_mailbox, "a b/c"),
    ],
)
def test_what_is_no_code_or_address_is_refused_at_once(check, typed):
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
