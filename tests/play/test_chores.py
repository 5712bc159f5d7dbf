from functools import partial

from suite.play.chores import Chores


def test_slow_tasks_are_done_in_order_with_breaks_until_cancelled(clock):
    done = []

    def task(number):
        clock.time += 0.015
        done.append(number)

    chores = Chores(clock)
    chores.add(partial(task, number) for number in range(7))
    assert done == [0, 1]
    clock.advance(0)
    assert done == [0, 1, 2, 3]
    chores.cancel()
    clock.advance(1)
    assert done == [0, 1, 2, 3]
