"""Tables on this network, by multicast DNS. Where that is blocked, none is found and none fails."""

import logging
import re
import threading
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import partial
from http.client import HTTPConnection, HTTPException
from ipaddress import IPv4Interface
from typing import NamedTuple

import ifaddr
import zeroconf

from suite.base.addresses import is_table_id
from suite.games.rejoin import Ticket
from suite.play.clock import Scheduler

_SERVICE = "_cardsuite._tcp.local."
_MOST_ADDRESSES = 128  # That one finder probes, each from a thread.
_PROBE_TIMEOUT, _BETWEEN_PROBES = 2.0, 2.0  # Seconds.
_LONGEST_ANSWER = 64  # Bytes.

# Adapters that lead to containers, virtual machines and tunnels: Unix's names, then Windows's.
_VIRTUAL_ADAPTER = re.compile(
    r"^(docker|br-|bridge\d|veth|virbr|vmnet|vboxnet|lx[cd]br|podman|cni|u?tun|tap|wg|zt)"
    r"|tailscale|virtual|vmware|wireguard|wintun|zerotier|vpn",
    re.IGNORECASE,
)

_log = logging.getLogger(__name__)


class Table(NamedTuple):
    id: str
    address: str  # With its port.


def own_addresses() -> list[IPv4Interface]:
    """Return this computer's address on each of its networks, the likeliest to be reached first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if ip.is_IPv4:
                address = IPv4Interface(f"{ip.ip}/{ip.network_prefix}")
                names = adapter.nice_name, ip.nice_name
                is_virtual = any(_VIRTUAL_ADAPTER.search(name) for name in names)
                ranked.append(((address.is_link_local, is_virtual), address))
    ranked.sort(key=lambda each: each[0])
    return [address for _, address in ranked if not address.is_loopback]


def addresses_of(place: Ticket) -> list[str]:
    """Return the addresses at which a table of ours is served, the likeliest first."""
    return [place.listen] if place.listen else [str(each.ip) for each in own_addresses()]


def probe(address: str) -> str:
    """Return the id of the table at `IP:port`, or nothing if none answers. It blocks."""
    try:
        with closing(HTTPConnection(address, timeout=_PROBE_TIMEOUT)) as connection:
            connection.request("GET", "/table")
            with connection.getresponse() as response:
                answer = response.read(_LONGEST_ANSWER).decode().strip()
    except (OSError, HTTPException, ValueError) as error:
        _log.debug("No table answers at %s: %r", address, error)
        return ""
    return answer if is_table_id(answer) else ""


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
    """Makes a table known on this network until it is closed. It tells nothing of who plays."""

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
    """Tells `listener`, on the scheduler's thread, each time that a table answers a probe.

    An advertised address may lead elsewhere from here, as a Docker bridge's does. So it counts only
    if the advertised table answers there. At a `remembered` address, any table counts.
    """

    def __init__(
        self,
        scheduler: Scheduler,
        listener: Callable[[Table], object],
        remembered: Iterable[str] = (),
    ) -> None:
        self._scheduler = scheduler
        self._listener = listener
        self._remembered = frozenset(remembered)
        self._advertised: set[Table] = set()
        self._probed = set(self._remembered)
        super().__init__()
        for address in self._remembered:
            self._start_probing(address)

    def _begin(self, dns: zeroconf.Zeroconf) -> None:
        def changed(name: str, state_change: zeroconf.ServiceStateChange, **_: object) -> None:
            if state_change is not zeroconf.ServiceStateChange.Removed:
                for table in _look_up(dns, name):
                    self._consider(table)

        zeroconf.ServiceBrowser(dns, _SERVICE, handlers=[changed])

    def _consider(self, table: Table) -> None:
        if len(self._advertised) >= _MOST_ADDRESSES:
            _log.warning("Passed over %s, because too many tables are advertised", table)
            return
        self._advertised.add(table)
        if table.address not in self._probed:
            self._probed.add(table.address)
            self._start_probing(table.address)

    def _start_probing(self, address: str) -> None:
        threading.Thread(target=self._keep_probing, args=(address,), daemon=True).start()

    def _keep_probing(self, address: str) -> None:
        while not self._closed.is_set():
            table = Table(probe(address), address)
            if table.id and (address in self._remembered or table in self._advertised):
                self._scheduler.post(partial(self._report, table))
            self._closed.wait(_BETWEEN_PROBES)

    def _report(self, table: Table) -> None:
        if not self._closed.is_set():
            self._listener(table)


def _look_up(dns: zeroconf.Zeroconf, name: str) -> list[Table]:
    """Return an advertised table once for each of its addresses."""
    try:
        info = dns.get_service_info(_SERVICE, name)
    except zeroconf.Error as error:
        _log.info("Could not look up the table %r: %r", name, error)
        return []
    if info is None or not info.port:
        return []
    ips = info.parsed_addresses(zeroconf.IPVersion.V4Only)
    return [Table(name.partition(".")[0], f"{ip}:{info.port}") for ip in ips]
