"""Keeps the monkey to its own servers and programs, whatever it clicks or types."""

import errno
import os
import socket
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from unittest.mock import patch
from urllib.parse import urlsplit

import psutil
from PySide6.QtCore import QEvent, QObject

from suite.base.addresses import table_mailbox
from suite.base.messages import InputError
from suite.marking import building
from suite.net.server import TableServer
from suite.ui.pages.shedding.marking import Order
from tests.guard import sitecustomize  # noqa: F401 - It refuses look-ups and multicast.

LOOPBACK = "127.0.0.1"


@contextmanager
def fenced(mailbox, files):
    """Have `mailbox` stand for every server, and let only the hand-ins among `files` be run."""
    listen, carry_out = TableServer._listen, Order.carry_out

    def listen_on_loopback(server, place, pages):
        listen(server, replace(place, listen=LOOPBACK), pages)

    def lead_to_mailbox(typed):
        table_mailbox(typed)  # A bad address is refused as usual.
        return mailbox

    def mark_only_hand_ins(order, progress):
        if list(order.words) != [str(files.hand_ins)]:
            raise InputError("the monkey runs nothing that it has typed")
        return carry_out(Order(order.words, True, str(files.games), building.HOMEWORK), progress)

    stand_ins = {
        "suite.net.session.PUBLIC_MAILBOX": mailbox,
        "suite.ui.pages.friends.join.table_mailbox": lead_to_mailbox,
        "suite.net.lobby.USUAL_PORT": 0,
        "suite.net.class_lobby.USUAL_PORT": 0,
        "suite.net.server.TableServer._listen": listen_on_loopback,
        "suite.net.discovery._Service._run": lambda service: None,
        "suite.ui.pages.shedding.marking.Order.carry_out": mark_only_hand_ins,
        **_connects_to_own_servers(urlsplit(mailbox).port),
    }
    with ExitStack() as stack:
        for name, stand_in in stand_ins.items():
            stack.enter_context(patch(name, stand_in))
        yield


def _connects_to_own_servers(mailbox_port):
    """A remembered table's port may be another program's by now, so loopback is not enough."""
    connect, connect_ex = socket.socket.connect, socket.socket.connect_ex

    def is_ours(address):
        if address == (LOOPBACK, mailbox_port):
            return True
        sockets = psutil.Process().net_connections("tcp4")
        return any(each.status == psutil.CONN_LISTEN and each.laddr == address for each in sockets)

    def connect_or_raise(client, address):
        if not is_ours(address):
            raise ConnectionRefusedError(errno.ECONNREFUSED, os.strerror(errno.ECONNREFUSED))
        connect(client, address)

    def connect_or_report(client, address):
        return connect_ex(client, address) if is_ours(address) else errno.ECONNREFUSED

    return {
        "socket.socket.connect": connect_or_raise,
        "socket.socket.connect_ex": connect_or_report,
    }


class KeepOpen(QObject):
    """Has a window ignore Exit, which a switch or a resting pointer can reach."""

    def __init__(self, window):
        super().__init__(window)
        window.installEventFilter(self)

    def eventFilter(self, watched, event):
        if is_close := event.type() == QEvent.Type.Close:
            event.ignore()
        return is_close
