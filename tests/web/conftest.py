import os
from importlib import import_module
from importlib.util import find_spec

import pytest

from tests.ui.conftest import open_window, spoken, window  # noqa: F401 - They are fixtures.
from tests.web.client import Client
from tests.web.phone import CHROMIUM, Phone, launch
from tests.web.table import Table, kill, start_command


def require(is_present, what):
    """Skip the test where something that it needs is absent. In CI, fail instead."""
    if not is_present:
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop(f"needs {what}")


@pytest.fixture(scope="package")
def chromium():
    """One browser for all of these tests. Playwright's event loop must not outlast them."""
    require(CHROMIUM, "Chromium")
    require(find_spec("playwright"), "Playwright")
    with import_module("playwright.sync_api").sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def table(window, clock, monkeypatch):  # noqa: F811
    monkeypatch.setattr("suite.net.lobby.USUAL_PORT", 0)
    window.context.preferences.update(motion="reduced")
    return Table(window, clock)


@pytest.fixture
def new_phone(chromium):
    """Makes phones. An error in a console, such as a breach of the policy, fails the test."""
    made = []

    def make(until, **options):
        made.append(Phone(chromium, until, **options))
        return made[-1]

    yield make
    for each in made:
        each.context.close()
    assert [error for each in made for error in each.errors] == []


@pytest.fixture
def phone(new_phone, table):
    """Makes a phone that has the table's link open."""
    return lambda **options: new_phone(table.until, **options).open(table.link.url)


@pytest.fixture
def client(table):
    made = []

    def make():
        made.append(Client(table))
        return made[-1]

    yield make
    for each in made:
        each.close()


@pytest.fixture
def command(data_dir):
    started = []

    def start(*arguments):
        started.append(start_command(data_dir, *arguments))
        return started[-1]

    yield start
    for process in started:
        kill(process)
