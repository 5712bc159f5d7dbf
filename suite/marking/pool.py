"""Running jobs side by side, while the calling thread reports their progress."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event
from typing import TypeVar

_Value = TypeVar("_Value")

_MAX_WORKERS = 4
_PROGRESS_SECONDS = 0.1


def side_by_side(
    jobs: Sequence[Callable[[Event], _Value]], progress: Callable[[int], object]
) -> list[_Value]:
    """Run jobs on several threads, and return their results in order.

    `progress` is called with the number done. If it raises, the event that each job was given is
    set, to make it give up.
    """
    stop = Event()
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_WORKERS))
    try:
        futures = [pool.submit(job, stop) for job in jobs]
        while waiting := wait(futures, timeout=_PROGRESS_SECONDS).not_done:
            progress(len(futures) - len(waiting))
        progress(len(futures))
        return [future.result() for future in futures]
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)
