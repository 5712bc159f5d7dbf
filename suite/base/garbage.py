"""Python's collection of garbage, kept out of the window's frames."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

# Nearly everything is freed by its reference count. At the usual 700, the collector walks all of
# Qt's classes again and again while they load, and later stalls a frame for 30 ms at a time.
_NEW_OBJECTS = 50_000


@contextmanager
def collecting_rarely() -> Iterator[None]:
    usual = gc.get_threshold()
    gc.set_threshold(_NEW_OBJECTS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
