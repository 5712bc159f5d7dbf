"""The address on which a host may be told to listen."""

from ipaddress import AddressValueError, IPv4Address

from suite.base.messages import InputError, shortened


def checked_listen(typed: str) -> str:
    """Return one IPv4 address, or nothing for all of them. Raises InputError."""
    try:
        address = IPv4Address("127.0.0.1" if typed.strip() == "localhost" else typed.strip())
    except AddressValueError:
        raise InputError(
            '"{text}" is not an address to listen on, like 192.168.1.5', text=shortened(typed)
        ) from None
    return "" if address.is_unspecified else str(address)
