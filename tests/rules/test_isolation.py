"""The limits that a child process works under."""

import sys
from functools import partial

import pytest

from suite.base.isolation import MAX_MEMORY, run_isolated


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a thread watches the memory")
def test_linux_refuses_a_child_more_memory_than_the_limit():
    resource = pytest.importorskip("resource")
    assert run_isolated(partial(resource.getrlimit, resource.RLIMIT_DATA)) == (MAX_MEMORY,) * 2
