"""The limits that a child process works under."""

import sys
from functools import partial

import pytest

from suite.base.isolation import MAX_MEMORY, LimitError, run_isolated


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a thread watches the memory")
def test_linux_refuses_a_child_more_memory_than_the_limit():
    resource = pytest.importorskip("resource")
    assert run_isolated(partial(resource.getrlimit, resource.RLIMIT_DATA)) == (MAX_MEMORY,) * 2


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere memory counts only once it is used")
def test_a_child_has_room_for_a_large_photo_but_not_for_a_gigabyte():
    def fill(size):
        return run_isolated(partial(eval, f"len(bytes({size}))", {}))

    photo = 8000 * 6000 * 4
    assert fill(photo) == photo
    with pytest.raises(LimitError):
        fill(2**30)
