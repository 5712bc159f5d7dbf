"""What a page that is not let in is asked and told."""

import pytest

from tests.driver import push
from tests.web.client import request


@pytest.mark.parametrize(("pick", "digit"), [(min, "0"), (max, "9")])
def test_every_number_has_the_same_count_of_digits(table, monkeypatch, pick, digit):
    monkeypatch.setattr("secrets.randbelow", lambda limit: pick(0, limit - 1))
    assert table.invite().link.number == digit * 6


def test_a_refused_form_asks_for_the_number_only_of_a_page_with_no_link(table, client):
    table.invite()
    assert client().join("", secret="", number=table.link.number)["needsNumber"]
    assert not client().join("")["needsNumber"]


def test_a_page_that_was_never_let_in_is_closed_when_hosting_ends(table, client):
    table.invite()
    page = client()
    page.knock()
    push(table.window, "Cancel")
    table.until(page.is_dropped)


def test_a_fault_in_the_server_shows_a_page_nothing_of_the_program(table, monkeypatch):
    address = table.invite().link.address
    monkeypatch.setattr("suite.net.web.site.page_files", lambda: 1 / 0)
    response = request(address)
    assert response.status == 500
    assert b"ZeroDivisionError" not in response.data
