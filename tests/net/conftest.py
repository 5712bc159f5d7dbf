import pytest

from suite.games.seats import Seat, seat_wishes
from suite.net.hosting import Hosting
from suite.net.joining import Joining
from suite.net.line import Line
from suite.net.services import Services
from suite.play.dealer import Dealer, seating
from tests.net.support import Party


@pytest.fixture
def computer(open_store, tmp_path, clock):
    made = []

    def make(kind, folder):
        store = open_store(tmp_path / folder)
        made.append(Party(kind, Services(store, Dealer(store, clock), clock)))
        return made[-1]

    yield make
    for party in made:
        party.link.close()


@pytest.fixture
def invite(computer, mailbox, clock):
    """Ada's computer, once it has its codes."""

    def invite(game="memory", guests=1, computers=(), mailbox=mailbox, prepare=None, **choices):
        ada = computer(Hosting, "ada")
        choices |= prepare(ada.store) if prepare else {}
        seats = seating(game).seat(seat_wishes(["Ada"], computers, guests))
        ada.link.invite(game, seats, ada.dealer.options(game, choices, False), mailbox)
        clock.pump(lambda: all(each.code for each in ada.link.invitations.values()))
        return ada

    return invite


@pytest.fixture
def join(computer, mailbox):
    def join(code, name="Ben", mailbox=mailbox, folder=None):
        guest = computer(Joining, folder or name)
        guest.link.join(mailbox, code, Seat(name, portrait="owl"))
        return guest

    return join


@pytest.fixture
def meet(invite, join, clock):
    def meet(**how):
        ada = invite(**how)
        ben = join(ada.link.invitations[1].code)
        clock.pump(lambda: ada.playing and ben.playing)
        return ada, ben

    return meet


@pytest.fixture
def sent_to_guests(monkeypatch):
    """Every message that a host hands to a line."""
    sent, send = [], Line.send

    def note_and_send(line, message):
        if line._hosting:
            sent.append(message)
        send(line, message)

    monkeypatch.setattr(Line, "send", note_and_send)
    return sent
