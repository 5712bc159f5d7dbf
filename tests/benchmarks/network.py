"""Play between network namespaces, which it makes. It needs root and iproute2:

python -m tests.benchmarks.network [FAULTS]
python -m tests.benchmarks.network joins [TRIES]
"""

import asyncio
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from statistics import median, quantiles

from suite.base.addresses import USUAL_PORT
from tests.benchmarks.common import report
from tests.net.support import Agent, all_play_on, disagreements, wait_until

NAMES = ("Ada", "Ben", "Cy", "Di")
SERVER = len(NAMES)  # The number of the computer that runs a mailbox or a slow relay.
TABLES = 4  # That take their share of the faults at once.


class House:
    """Five computers on a bridge, with no way out. Each has a Docker bridge at one address."""

    def __init__(self, name, folder, stack):
        self._name, self._stack = f"cardsuite-{os.getpid()}-{name}", stack
        self._hub = self._namespace("hub")
        self._ip(self._hub, "link add bridge type bridge mcast_snooping 0", "link set bridge up")
        for number in range(SERVER + 1):
            space = self._namespace(number)
            wire = f"link add wire{number} type veth peer name eth0 netns {space}"
            self._ip(self._hub, wire, f"link set wire{number} master bridge up")
            self._ip(space, "link set lo up", "link set eth0 up")
            docker = "link add docker0 type bridge", "addr add 172.17.0.1/16 dev docker0"
            self._ip(space, *docker, "link set docker0 up")
            self.move(number, number + 1)
        self.agents = [
            Agent(folder / name / each, "dawdle", self.inside(n)) for n, each in enumerate(NAMES)
        ]
        for agent in self.agents:
            stack.callback(agent.kill)

    def inside(self, number):
        return ["ip", "netns", "exec", f"{self._name}-{number}"]

    def move(self, number, address):
        changes = (
            "addr flush dev eth0",
            f"addr add 10.77.0.{address}/24 dev eth0",
            "route replace default dev eth0",
        )
        self._ip(f"{self._name}-{number}", *changes)

    @contextmanager
    def cut(self, number):
        self._ip(self._hub, f"link set wire{number} nomaster")
        yield
        self._ip(self._hub, f"link set wire{number} master bridge")

    def serve(self, *arguments):
        """Run a server, and give its address as an option."""
        words = [*self.inside(SERVER), sys.executable, "-m", *arguments]
        server = self._stack.enter_context(subprocess.Popen(words, stdout=subprocess.DEVNULL))
        self._stack.callback(server.kill)
        time.sleep(5)
        return ["--mailbox", f"ws://10.77.0.{SERVER + 1}:4000/v1"]

    def deal(self, seats, host_options=(), guest_options=()):
        host, *guests = self.agents = self.agents[:seats]
        host.start(
            "memory",
            "--player",
            NAMES[0],
            "--guests",
            seats - 1,
            "--pairs",
            26,
            "--pace",
            0.1,
            *host_options,
        )
        wait_until(lambda: len(host.codes) == len(guests))
        for guest, name, code in zip(guests, NAMES[1:], host.codes, strict=False):
            guest.start("join", code, "--player", name, *guest_options)
            time.sleep(4)  # As people would: so that no start-up is in another's figures.
        all_play_on(self.agents, 120)

    def facts(self, key, agents=slice(None)):
        return [facts for agent in self.agents[agents] for facts in agent.said if key in facts]

    def _namespace(self, name):
        subprocess.run(["ip", "netns", "add", name := f"{self._name}-{name}"], check=True)
        self._stack.callback(subprocess.run, ["ip", "netns", "delete", name])
        return name

    def _ip(self, namespace, *commands):
        for command in commands:
            subprocess.run(["ip", "-n", namespace, *command.split()], check=True)


def spread(seconds):
    middle, high = median(seconds) * 1000, quantiles(seconds, n=20)[-1] * 1000
    return f"median {middle:.0f} ms, 95th percentile {high:.0f} ms"


def clicks(folder, seats, slow=False):
    with ExitStack() as stack:
        house = House(f"clicks{seats}{slow}", folder, stack)
        house.deal(seats, guest_options=house.serve(__spec__.name, "relay") if slow else ())
        wait_until(lambda: house.agents[0].last["moves"] > (40 if slow else 100), 120)
    seen = {
        facts["moves"]: facts["time"]
        for facts in sorted(house.facts("shown"), key=lambda f: f["time"])
        if facts["shown"]
    }
    made = [
        facts for facts in house.facts("click") if not facts["hosting"] and facts["click"] in seen
    ]
    what = f"{seats} seats, " + ("150 ms each way" if slow else "found by discovery")
    report(
        f"A guest's click to every screen, {what}",
        spread([seen[f["click"]] - f["time"] for f in made]),
    )
    report(
        "    to the guest's own first response",
        spread([f["response"] for f in house.facts("response", slice(1, None))]),
    )
    stall, dealing = (
        max(facts[key] for facts in house.facts(key)) * 1000 for key in ("stall", "dealing")
    )
    report(
        "    the longest stall while joining; laying out the game",
        f"{stall:.0f} ms; {dealing:.0f} ms",
    )


def joins(tries=10):
    """Join by a code alone, while another table is open on the same network."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        host, guest, other_host, _ = House("joins", Path(folder), stack).agents
        other_host.start("memory", "--player", NAMES[2], "--guests", 1)
        wait_until(lambda: other_host.codes)
        seconds = []
        for _ in range(tries):
            host.codes.clear()
            host.start("memory", "--player", NAMES[0], "--guests", 1)
            wait_until(lambda: host.codes)
            start = time.monotonic()
            guest.start("join", host.codes[0], "--player", NAMES[1])
            wait_until(lambda: guest.last.get("playing"))
            seconds.append(time.monotonic() - start)
            host.kill()
            guest.kill()
        report(f"From starting the guest to play, {tries} joins", spread(seconds))
        report("    codes used up at the other table", len(other_host.codes) - 1)


def faults(folder, table, count):
    source, tally, noticed, recovered = Random(table), Counter(), [], []
    with ExitStack() as stack:
        house = House(f"faults{table}", folder, stack)
        apart = (
            house.serve("twisted", "wormhole-mailbox", "--channel-db=:memory:") if table % 2 else []
        )
        house.deal(len(NAMES), apart, apart)
        for fault in range(count):
            time.sleep(source.uniform(0, 0.7))
            number, kind = (
                source.randrange(len(NAMES)),
                source.choice(["cut", "kill", "kill and move"]),
            )
            agent, witness, start = (
                house.agents[number],
                house.agents[int(number == 0)],
                time.monotonic(),
            )
            if kind == "cut":
                with house.cut(number):
                    time.sleep(source.choice([0.3, 2, 6, 9]))
            else:
                agent.kill()
                if kind == "kill and move":
                    house.move(number, 10 + fault)
                agent.start("resume")
            mended = time.monotonic()
            all_play_on(house.agents, 180)
            recovered.append(time.monotonic() - mended)
            noticed += [
                f["time"] - start
                for f in witness.said
                if f.get("playing") is False and f["time"] > start
            ][:1]
            tally[kind] += 1
    differing, undone = disagreements(house.agents)
    tally.update(
        moves=house.agents[0].last["moves"], disagreements=len(differing), lost=len(undone)
    )
    return tally, noticed, recovered


async def relay():
    """Passes connections on to the first computer, 150 ms late in each direction."""

    async def pass_on(reader, writer):
        while data := await reader.read(1 << 16):
            asyncio.get_running_loop().call_later(0.15, writer.write, data)

    async def connect(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("10.77.0.1", USUAL_PORT)
        await asyncio.gather(
            pass_on(reader, far_writer), pass_on(far_reader, writer), return_exceptions=True
        )

    await (await asyncio.start_server(connect, port=4000)).serve_forever()


def main(count=200, timed=True):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for seats, slow in ((2, False), (4, False), (2, True)) if timed else ():
            clicks(folder, seats, slow)
        if count:
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
            with ThreadPoolExecutor(TABLES) as pool:
                tallies, noticed, recovered = zip(
                    *pool.map(lambda n: faults(folder, n, count // TABLES), range(TABLES)),
                    strict=True,
                )
            noticed, recovered = (
                [each for table in lists for each in table] for lists in (noticed, recovered)
            )
            report("Faults at four tables of four", dict(sum(tallies, Counter())))
            report(
                "    disagreements, lost moves",
                [sum(t[key] for t in tallies) for key in ("disagreements", "lost")],
            )
            for what, times in (
                ("until it shows", noticed),
                ("from its end until the next move", recovered),
            ):
                report(f"    {what}", f"median {median(times):.1f} s, at most {max(times):.1f} s")
        report(
            "Unexpected errors",
            sum(log.read_text().count("Traceback") for log in folder.rglob("errors.log")),
        )


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["relay"]:
            asyncio.run(relay())
        case ["joins", *tries]:
            joins(*map(int, tries))
        case counts:
            main(*map(int, counts))
