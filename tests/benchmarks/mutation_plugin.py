"""A pytest plugin that notes how long each passing test takes, and names it to coverage.py."""

import json
import os
import signal
from collections import Counter

import coverage
import pytest

LONGEST_TEST = 10  # Seconds. A slower test is given up, and so is tried on no mutant.

seconds = Counter()
failed = set()
measuring = coverage.process_startup()  # A fork neither starts nor saves this by itself.


def pytest_runtest_logstart(nodeid):
    os.environ["COVERED_BY"] = nodeid  # For the processes that the test starts.
    measuring.switch_context(nodeid)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    signal.signal(signal.SIGALRM, lambda *_: pytest.skip("too slow to run for each mutant"))
    signal.alarm(LONGEST_TEST)
    try:
        return (yield)
    finally:
        signal.alarm(0)


def pytest_runtest_logreport(report):
    seconds[report.nodeid] += report.duration
    if not report.passed:
        failed.add(report.nodeid)


def pytest_sessionfinish():
    measuring.stop()
    measuring.save()
    with open(os.environ["TIMES_FILE"], "w", encoding="utf-8") as file:
        json.dump({test: time for test, time in seconds.items() if test not in failed}, file)
