import socket
from urllib.parse import urlsplit

import pytest

from suite.base.messages import InputError
from suite.ui.pages.shedding.marking import Order
from tests.monkey.fence import LOOPBACK, fenced
from tests.monkey.files import Files


@pytest.fixture
def own_server(tmp_path):
    """The fence, around a server of this process."""
    with socket.create_server((LOOPBACK, 0)) as server:
        address = server.getsockname()
        with fenced(f"ws://{LOOPBACK}:{address[1]}/v1", Files(tmp_path)):
            yield address


def test_another_programs_server_is_out_of_reach_even_on_loopback(mailbox, own_server):
    socket.create_connection(own_server).close()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((LOOPBACK, urlsplit(mailbox).port))


def test_a_typed_command_is_not_run(own_server):
    with pytest.raises(InputError, match="runs nothing"):
        Order(["true"], False, "", ()).carry_out(lambda *_: None)
