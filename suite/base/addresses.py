"""Addresses, as people type them."""

import re
from urllib.parse import urlsplit

from suite.base.messages import InputError, shortened

USUAL_PORT = 47113


def checked_mailbox(typed: str) -> str:
    try:
        parts = urlsplit(typed.strip())
        if (
            parts.scheme in ("ws", "wss")
            and parts.port != 0
            and re.fullmatch(r"[\w.:-]+", parts.hostname or "", re.A)
        ):
            return typed.strip()
    except ValueError:
        pass
    raise InputError(
        '"{text}" is not the address of a server, like ws://example.org:4000/v1',
        text=shortened(typed),
    )


def is_table_id(text: str) -> bool:
    return bool(re.fullmatch(r"[0-9a-f]{12}", text))


def table_mailbox(typed: str) -> str:
    """Return the mailbox at an address such as `192.168.1.5`, with or without a port."""
    address = re.fullmatch(r"(?:http://)?([\w.-]+)(?::([0-9]{1,5}))?/?", typed.strip(), re.A)
    if not address or not 0 < int(address[2] or USUAL_PORT) < 2**16:
        raise InputError("type the address as the host sees it, like 192.168.1.5")
    return f"ws://{address[1]}:{address[2] or USUAL_PORT}/v1"
