"""What is made of an answer to a look-up. Nothing is sent."""

from types import SimpleNamespace

import pytest
from zeroconf import BadTypeInNameException, ServiceInfo

from suite.net.discovery import _SERVICE, Table, _look_up

NAME = f"abc123.{_SERVICE}"


def answering(get_service_info):
    return SimpleNamespace(get_service_info=get_service_info)


@pytest.mark.parametrize(
    ("port", "addresses"), [(4000, ["127.0.0.1:4000", "127.0.0.2:4000"]), (0, [])]
)
def test_a_table_is_offered_at_each_of_its_ipv4_addresses(port, addresses):
    info = ServiceInfo(_SERVICE, NAME, port, parsed_addresses=["127.0.0.1", "127.0.0.2", "::1"])
    tables = _look_up(answering(lambda *_: info), NAME)
    assert sorted(tables) == [Table("abc123", address) for address in addresses]


def test_no_answer_or_a_bad_name_gives_no_table():
    def refuse(*_):
        raise BadTypeInNameException

    assert _look_up(answering(lambda *_: None), NAME) == _look_up(answering(refuse), NAME) == []
