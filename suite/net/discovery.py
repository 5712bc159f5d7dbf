"""Tables on this network, by multicast DNS. Where that is blocked, none is found and none fails."""

import logging
import threading
from collections.abc import Callable
from functools import partial
from ipaddress import IPv4Address, IPv4Interface
from typing import NamedTuple

import ifaddr
import zeroconf

from suite.base.messages import printable
from suite.base.names import MAX_NAME
from suite.play.clock import Scheduler

_SERVICE = "_cardsuite._tcp.local."
_MOST_TABLES = 100

_log = logging.getLogger(__name__)


class Table(NamedTuple):
    id: str
    host: str  # The name of whoever hosts it.
    game: str
    address: str  # With its port.


def own_addresses() -> list[IPv4Interface]:
    """Return this computer's address on each of its networks."""
    ips = (ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4)
    found = (IPv4Interface(f"{ip.ip}/{ip.network_prefix}") for ip in ips)
    return sorted(
        (each for each in found if not each.is_loopback), key=lambda each: each.is_link_local
    )


class _Service:
    """zeroconf blocks as it starts and stops, so it is driven from a thread of its own."""

    def __init__(self) -> None:
        self._closed = threading.Event()
        threading.Thread(target=self._run, daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _begin(self, dns: zeroconf.Zeroconf) -> None:
        raise NotImplementedError

    def _run(self) -> None:
        try:
            with zeroconf.Zeroconf() as dns:
                self._begin(dns)
                self._closed.wait()
        except (OSError, RuntimeError, zeroconf.Error) as error:
            _log.warning("Tables cannot be found or advertised on this network: %r", error)


class Advert(_Service):
    """Makes a table known on this network until it is closed."""

    def __init__(self, table: str, port: int, addresses: list[str]) -> None:
        self._info = zeroconf.ServiceInfo(
            _SERVICE,
            f"{table}.{_SERVICE}",
            port,
            server=f"{table}.local.",
            parsed_addresses=addresses,
        )
        super().__init__()

    def _begin(self, dns: zeroconf.Zeroconf) -> None:
        dns.register_service(self._info, cooperating_responders=True)  # Its name is random.


class TableFinder(_Service):
    """Tells `listener` of the tables on this network, on the scheduler's thread, as they change."""

    def __init__(self, scheduler: Scheduler, listener: Callable[[list[Table]], object]) -> None:
        self._scheduler = scheduler
        self._listener = listener
        self._tables: dict[str, Table] = {}
        super().__init__()

    def _begin(self, dns: zeroconf.Zeroconf) -> None:
        def changed(name: str, state_change: zeroconf.ServiceStateChange, **_: object) -> None:
            self._tables.pop(name, None)
            is_there = state_change is not zeroconf.ServiceStateChange.Removed
            if is_there and len(self._tables) < _MOST_TABLES and (table := _look_up(dns, name)):
                self._tables[name] = table
            tables = sorted(self._tables.values(), key=lambda table: table.host)
            self._scheduler.post(partial(self._report, tables))

        zeroconf.ServiceBrowser(dns, _SERVICE, handlers=[changed])

    def _report(self, tables: list[Table]) -> None:
        if not self._closed.is_set():
            self._listener(tables)


def _look_up(dns: zeroconf.Zeroconf, name: str) -> Table | None:
    try:
        info = dns.get_service_info(_SERVICE, name)
    except zeroconf.Error as error:
        _log.info("Could not look up the table %r: %r", name, error)
        return None
    if info is None or not info.addresses:
        return None
    ours = own_addresses()
    nearest = max(
        map(IPv4Address, info.addresses),
        key=lambda address: any(address in each.network for each in ours),
    )
    host, game = (printable(info.decoded_properties.get(key) or "") for key in ("host", "game"))
    return Table(info.name.partition(".")[0], host[:MAX_NAME], game, f"{nearest}:{info.port}")
