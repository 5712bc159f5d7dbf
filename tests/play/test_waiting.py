"""Nothing happens at the host's table while a guest is away."""

from tests.games import latest
from tests.play.devices import move


def test_the_clock_and_the_computer_wait_even_though_the_host_is_watching(meet, clock):
    ada, ben = meet(computers=["master"], pairs=12, one_pair_a_turn=True)
    while ada.view.seats[ada.view.mover].level is None:
        move(clock, ada, ben)
    ben.cut()
    before = latest(ada.store).record
    clock.advance(100)
    assert latest(ada.store).record == before
    ben.reconnect()
    clock.advance(5)
    after = latest(ada.store).record
    assert len(after.moves) > len(before.moves)
    assert before.seconds < after.seconds <= before.seconds + 5
