"""Codes and addresses, as people type them."""

import re
from urllib.parse import urlsplit

from suite.base.messages import InputError, shortened
from suite.base.names import fold

USUAL_PORT = 47113


def checked_code(typed: str) -> str:
    """Return a code in its usual form. Case and separators do not matter. Raises InputError."""
    code = "-".join(re.findall(r"[0-9]+|[^\W\d_]+", fold(typed)))
    if not re.fullmatch(r"[0-9]{1,9}(-[a-z]{1,20}){2}", code):
        raise InputError("a code is a number and two words, like 7-crossover-clockwork")
    return code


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
        '"{text}" is not the address of a mailbox, like ws://example.org:4000/v1',
        text=shortened(typed),
    )


def is_table_id(text: str) -> bool:
    return bool(re.fullmatch(r"[0-9a-f]{12}", text))


def table_mailbox(typed: str) -> str:
    """Return the mailbox at an address such as `192.168.1.5`, with or without a port."""
    address = re.fullmatch(r"([\w.-]+)(?::([0-9]{1,5}))?", typed.strip(), re.A)
    if not address or not 0 < int(address[2] or USUAL_PORT) < 2**16:
        raise InputError("choose a table from the list, or type the address that its host sees")
    return f"ws://{address[1]}:{address[2] or USUAL_PORT}/v1"
