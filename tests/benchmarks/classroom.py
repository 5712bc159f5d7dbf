"""The figures of a class, in docs/performance.md. It needs a display:

xvfb-run .venv/bin/python -m tests.benchmarks.classroom [ROUNDS [PUPILS...]]
"""

import asyncio
import json
import logging
import os
import random
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median, quantiles

import msgspec
from autobahn.asyncio.websocket import WebSocketClientFactory, WebSocketClientProtocol

from suite.storage.store import Store
from tests.audio.servers import NO_SERVERS
from tests.benchmarks.common import report
from tests.commands.running import ROOT
from tests.photo_deck import add_photo_deck

PAIRS = 24
BETWEEN_TAPS = 0.5  # Seconds.


class Page(WebSocketClientProtocol):
    """A pupil's socket. It comes back with its token when it is dropped, as the page does."""

    def onOpen(self):
        pupil = self.factory.pupil
        if pupil.token:
            self.say("Knock", token=pupil.token, secret="")
        else:
            self.say("Join", secret=pupil.secret, number="", name=pupil.name, portrait="")

    def onMessage(self, payload, isBinary):
        self.factory.pupil.hear(self, msgspec.json.decode(payload))

    def say(self, kind, **fields):
        if self.state == self.STATE_OPEN:
            self.sendMessage(msgspec.json.encode({"type": kind, **fields}))


class Pupil:
    """Taps twice a second, and forgets nothing."""

    def __init__(self, name, link, delays):
        self.name, self.token, self.screen = name, "", None
        self._address, self.secret = link.removeprefix("http://").split("/#")
        self._delays, self._tapped_at, self._seen, self._first = delays, None, {}, None
        self._images = {}

    async def attend(self):
        factory = WebSocketClientFactory(
            f"ws://{self._address}/socket", origin=f"http://{self._address}"
        )
        factory.protocol, factory.pupil = Page, self
        await asyncio.sleep(random.uniform(0, 3))
        while True:
            connect = asyncio.get_running_loop().create_connection
            transport, page = await connect(factory, *self._address.split(":"))
            with closing(transport):
                while not transport.is_closing():
                    await asyncio.sleep(BETWEEN_TAPS)
                    self.act(page)

    def hear(self, page, message):
        if message["type"] == "Admitted":
            self.token = message["token"]
        elif message["type"] == "Screen":
            if self._tapped_at and message["step"] != self.screen["step"]:
                self._delays.append(time.perf_counter() - self._tapped_at)
                self._tapped_at = None
            if message["sheet"]:
                self._seen, self._first, self._tapped_at = {}, None, None
            self._images |= {int(number): hash(data) for number, data in message["images"].items()}
            for place, cell in enumerate(message["cells"]):
                if cell["faceUp"]:
                    self._seen[place] = self._images[cell["image"]]
            self.screen = message

    def act(self, page):
        cells = self.screen["cells"] if self.screen else []
        playable = [place for place, cell in enumerate(cells) if cell["playable"]]
        if playable and not self._tapped_at:
            place = self._choose(playable)
            self._first = place if self._first is None else None
            self._tapped_at = time.perf_counter()
            page.say("Tap", step=self.screen["step"], place=place)

    def _choose(self, playable):
        seen = {place: self._seen[place] for place in playable if place in self._seen}
        if self._first is None:
            faces = list(seen.values())
            matching = [place for place in seen if faces.count(seen[place]) == 2]
        else:
            matching = [place for place in seen if seen[place] == self._seen.get(self._first)]
        unseen = [place for place in playable if place not in seen]
        return random.choice(matching or unseen or playable)


class Flooder(Pupil):
    def act(self, page):
        for _ in range(200):
            page.say("CardSize", shortSide=random.choice((120, 400)), sideways=False)


class NonReader(Pupil):
    def act(self, page):
        page.transport.pause_reading()
        page.say("CardSize", shortSide=random.choice((120, 400)), sideways=False)


async def lesson(folder, count, rounds, pests=()):
    """Return the delay of each answer to a tap, and what the teacher printed after each round."""
    with closing(Store(folder, print)) as store:
        deck = add_photo_deck(store, PAIRS)
    words = "--data-dir", folder, "class", "--deck", deck.name, "--pairs", PAIRS, "--pace", 0.4
    words += "--start-at", count, "--listen", "127.0.0.1"
    teacher = await asyncio.create_subprocess_exec(
        *map(str, (sys.executable, "-m", "tests.benchmarks.teacher", count - len(pests), *words)),
        stdout=asyncio.subprocess.PIPE,
        cwd=ROOT,
    )
    read_line = partial(asyncio.wait_for, timeout=300)
    delays, tasks = [], []
    try:
        link = (await read_line(teacher.stdout.readline())).decode().split()[1]
        kinds = [*pests, *[Pupil] * (count - len(pests))]
        pupils = [kind(f"Pupil {number}", link, delays) for number, kind in enumerate(kinds)]
        tasks = [asyncio.create_task(pupil.attend()) for pupil in pupils]
        printed = [json.loads(await read_line(teacher.stdout.readline())) for _ in range(rounds)]
    finally:
        for task in tasks:
            task.cancel()
        teacher.kill()
        await teacher.wait()
    return delays, printed


def show(title, delays, rounds):
    tail = quantiles(delays, n=100)[-1]
    answers = f"median {1000 * median(delays):.1f} ms, tail {1000 * tail:.0f}, of {len(delays)}"
    report(f"{title}: a tap is answered", answers)
    report("  longest stall in each round, ms", [round(1000 * each["stall"]) for each in rounds])
    report("  memory after each round, MiB", [round(each["mib"]) for each in rounds])
    report("  share of one core", f"{median(each['busy'] for each in rounds):.0%}")
    report("  load average", f"{os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


def main(rounds=10, *sizes):
    os.environ.update(NO_SERVERS)
    logging.getLogger("asyncio").setLevel(logging.ERROR)  # The flooder writes to a closed socket.
    runs = [(count, rounds, ()) for count in sizes] or [
        (6, 1, ()),
        (30, 1, ()),
        (60, 1, (Flooder, NonReader)),
        (60, rounds, ()),
    ]
    for count, length, pests in runs:
        with tempfile.TemporaryDirectory() as folder:
            title = f"{count} pupils{', two misbehaving' if pests else ''}"
            show(title, *asyncio.run(lesson(Path(folder), count, length, pests)))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
