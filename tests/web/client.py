"""Talks to a table with no browser, so that a test can send what the page never would."""

import json
import socket
from contextlib import closing
from http.client import HTTPConnection

HANDSHAKE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}
_TEXT = 0x81  # The first byte of a whole frame of text.
_CLOSE, _PING, _PONG = 0x88, 0x89, 0x8A


def connect(address):
    host, port = address.split(":")
    return socket.create_connection((host, int(port)), timeout=10)


def request(address, path="/", method="GET", body=None, timeout=10, **headers):
    """Return the response, with its body in `data`."""
    with closing(HTTPConnection(address, timeout=timeout)) as connection:
        connection.request(method, path, body, headers)
        with connection.getresponse() as response:
            response.data = response.read()
            return response


def _frame(kind, data):
    is_short = len(data) < 126
    length = bytes([0x80 | len(data)]) if is_short else b"\xfe" + len(data).to_bytes(2)
    mask_that_changes_nothing = bytes(4)
    return bytes([kind]) + length + mask_that_changes_nothing + data


class Client:
    """A page's WebSocket. Unless it answers pings, the host drops it after some seconds."""

    def __init__(self, table, answers_pings=False):
        self._answers_pings = answers_pings
        self._table, self._unread = table, b""
        self._messages, self._is_dropped = [], False
        self.is_asked_to_close = False
        address = table.link.address
        self._socket = connect(address)
        headers = HANDSHAKE | {"Host": address, "Origin": f"http://{address}"}
        lines = ["GET /socket HTTP/1.1", *(f"{key}: {value}" for key, value in headers.items())]
        self._socket.sendall("\r\n".join([*lines, "", ""]).encode())
        while b"\r\n\r\n" not in self._unread:
            if not (byte := self._socket.recv(1)):
                self.close()
                raise ConnectionResetError("the host hung up before it had answered")
            self._unread += byte
        assert self._unread.startswith(b"HTTP/1.1 101")
        self._unread = b""
        self._socket.setblocking(False)

    def close(self):
        self._socket.close()

    def send(self, kind, **fields):
        self.send_text(json.dumps({"type": kind, **fields}).encode())

    def send_text(self, data, times=1):
        self._socket.sendall(_frame(_TEXT, data) * times)

    def join(self, name="Ben", portrait="owl", secret=None, number=""):
        """Fill in the form, and return the host's answer."""
        secret = self._table.link.secret if secret is None else secret
        self.send("Join", secret=secret, number=number, name=name, portrait=portrait)
        return self.next("Admitted", "Form")

    def knock(self, token="", secret=""):
        self.send("Knock", token=token, secret=secret)
        return self.next("Admitted", "Form")

    def next(self, *kinds, **fields):
        """Wait for a message of one of these kinds with these fields, passing over the others."""

        def has_come():
            self._read()
            while self._messages:
                first = self._messages[0]
                if first["type"] in kinds and all(first[key] == fields[key] for key in fields):
                    return True
                del self._messages[0]
            assert not self._is_dropped, f"dropped while waiting for {kinds} {fields}"
            return False

        self._table.until(has_come)
        return self._messages.pop(0)

    def take_all(self):
        """Return the messages that have come, without waiting."""
        self._read()
        messages, self._messages = self._messages, []
        return messages

    def kinds_received(self):
        self._read()
        return {message["type"] for message in self._messages} - {"Heartbeat"}

    def is_dropped(self):
        self._read()
        return self._is_dropped

    def _read(self):
        try:
            while data := self._socket.recv(1 << 16):
                self._unread += data
            self._is_dropped = True
        except BlockingIOError:
            pass
        except ConnectionError:
            self._is_dropped = True
        while len(self._unread) >= 2:
            frame = self._unread
            start = 2 + {126: 2, 127: 8}.get(frame[1], 0)
            end = start + (int.from_bytes(frame[2:start]) if start > 2 else frame[1])
            if len(frame) < end:
                return
            if frame[0] == _TEXT:
                self._messages.append(json.loads(frame[start:end]))
            elif frame[0] == _PING and self._answers_pings and not self._is_dropped:
                self._socket.sendall(_frame(_PONG, frame[start:end]))
            self.is_asked_to_close |= frame[0] == _CLOSE
            self._unread = frame[end:]
