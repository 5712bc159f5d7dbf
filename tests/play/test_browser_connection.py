"""A browser as the room sees it: its quick taps, and what it is shown when the host goes."""

from unittest.mock import Mock

import pytest
from msgspec import Struct

from suite.games.rejoin import Ticket
from suite.net.web.connection import BrowserConnection
from suite.net.web.messages import Tap
from suite.play.messages import Hello
from suite.play.view import View
from tests.faults import sql
from tests.games import latest


class Screen(Struct):
    """Stands in for what a page draws, and holds the view that it is made from."""

    view: View
    images: dict | None = None


@pytest.fixture
def seat_browser(host, clock):
    """Deals Ada and a browser a game, which Ada starts."""

    def seat_browser(**how):
        host.plan(**how)
        ticket = Ticket("token", table="0123456789ab", browser=True)
        presenter = Mock(screen=lambda update, *_: Screen(update.view))
        browser = BrowserConnection(ticket, Hello("Ben", "owl"), presenter, clock)
        host.room.admit(browser)
        browser.attach(Mock())
        clock.settle()
        return browser

    return seat_browser


@pytest.fixture
def tap(seat_browser, host, clock):
    """Taps as a page that has seen nothing since its turn began. Gives the cards turned since."""
    browser = seat_browser(pairs=6)
    cards = latest(host.store).record.setup.cards
    host.play(0, next(place for place, card in enumerate(cards) if not card.matches(cards[0])))
    clock.advance(5)
    start = host.view.step

    def tap(*places, step=start):
        for place in places:
            browser.receive(Tap(step, place))
            clock.settle()
        return latest(host.store).record.moves[2:]

    return tap


def test_a_second_tap_counts_though_it_left_before_the_first_was_answered(tap):
    assert tap(4, 5) == (4, 5)


def test_a_third_quick_tap_does_not_count(tap, clock):
    tap(4, 5)
    clock.advance(5)
    assert tap(6) == (4, 5)


def test_a_tap_that_answers_an_old_board_does_not_count(tap, host):
    assert tap(4, step=host.view.step - 1) == ()


def test_a_refused_tap_does_not_let_a_later_one_pass_for_a_quick_second(seat_browser, host, clock):
    browser = seat_browser(game="tictactoe")
    adas_turn = host.view.step
    browser.receive(Tap(adas_turn, 4))
    host.play(0)
    browser.receive(Tap(adas_turn, 5))
    clock.settle()
    assert latest(host.store).record.moves == (0,)


def test_a_browser_keeps_the_result_and_learns_that_the_host_has_left(seat_browser, host, clock):
    browser = seat_browser(game="tictactoe")
    for adas, bens in ((0, 3), (1, 4), (8, 5)):
        host.play(adas)
        browser.receive(Tap(host.view.step, bens))
        clock.settle()
    socket = browser.socket
    host.close()
    last = socket.send.call_args.args[0].view
    assert last.result.players[1].outcome == "win"
    assert (last.ended, last.company.host_left, last.company.can_rematch) == (True, True, False)


def test_a_browser_is_not_remembered_as_a_friend(seat_browser, host, data_dir):
    seat_browser()
    assert host.playing and sql(data_dir, "SELECT name FROM friends") == []


@pytest.mark.parametrize("is_removed", [True, False])
def test_only_a_browser_that_the_host_removes_is_dismissed_for_good(seat_browser, host, is_removed):
    browser = seat_browser()
    socket = browser.socket
    host.room.remove(*host.room.guests) if is_removed else host.close()
    assert (browser.dismissed, socket.send.call_args.args[0].is_final) == (is_removed,) * 2
