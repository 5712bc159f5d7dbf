"""Keeps a process on loopback: it can reach no other host, look none up, and send no multicast.

The tests import it, and put its folder on PYTHONPATH so that every process that they start does.
"""

import socket
import sys

_LOOPBACK = ("127.0.0.1", "::1", "localhost")


def _refuse_the_outside(event, arguments):
    if event in ("socket.connect", "socket.sendto", "socket.sendmsg"):
        allowed = not isinstance(arguments[1], tuple) or arguments[1][0] in _LOOPBACK
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        allowed = arguments[0] in _LOOPBACK
    elif event == "socket.__new__":  # Even joining a multicast group sends a packet.
        allowed = (
            arguments[1] not in (socket.AF_INET, socket.AF_INET6)
            or arguments[2] != socket.SOCK_DGRAM
        )
    else:
        return
    if not allowed:
        raise PermissionError(f"tests stay on loopback: {event}")


sys.addaudithook(_refuse_the_outside)
