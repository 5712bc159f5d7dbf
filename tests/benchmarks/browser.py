"""The figures of guests in a browser, in docs/performance.md. It needs Chromium and a display:

xvfb-run -s "-screen 0 1920x1080x24 -noreset" .venv/bin/python -m tests.benchmarks.browser [FAULTS]
"""

import os
import re
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, closing
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.audio.servers import NO_SERVERS
from tests.benchmarks.common import report
from tests.net.support import Agent, disagreements, wait_until
from tests.web.phone import Phone, launch

OPENINGS, TAPS = 5, 40
FAULTS = ("reload", "cut", "reload", "cut", "kill", "reload", "cut", "reload", "cut", "reload")
LOOPBACK = ("--listen", "127.0.0.1")

# Joins as soon as there is a form, so that typing takes no time, and notes when things are drawn.
_WATCH = """
const now = () => performance.timeOrigin + performance.now();
const afterPaint = (note) => requestAnimationFrame(() => setTimeout(note));
const times = (window.times = { turns: [] });
let cardsUp = 0;
let hasJoined = false;
addEventListener("click", () => (times.tap = now()), true);
new MutationObserver(() => {
  const form = document.querySelector("#form:not([hidden])");
  if (form && !hasJoined) {
    hasJoined = true;
    form.querySelector("#name").value = "Ben";
    form.querySelector("button").click();
  }
  if (document.querySelector(".back[src]")) afterPaint(() => (times.board ??= performance.now()));
  const up = document.querySelectorAll(".cell.up").length;
  if (up > cardsUp) afterPaint(() => times.turns.push(now()));
  cardsUp = up;
}).observe(document, { attributes: true, childList: true, subtree: true });
"""
_BYTES_FETCHED = "performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)"


def start_host(stack, folder, *arguments):
    host = Agent(folder, "dawdle").start("memory", *arguments, *LOOPBACK)
    stack.callback(host.kill)
    wait_until(lambda: host.links)
    return host


def open_link(stack, browser, url):
    phone = Phone(browser, wait_until, device_scale_factor=3, reduced_motion="no-preference")
    stack.callback(phone.context.close)
    phone.context.add_init_script(_WATCH)
    phone.page.goto(url)
    return phone


def first_board(browser, scratch):
    times, sizes = [], []
    for number in range(OPENINGS):
        with ExitStack() as stack:
            host = start_host(stack, scratch / str(number), "--guests", 2, "--deck", "Pictures")
            open_link(stack, browser, host.links[0]).sees("You are in")
            phone = open_link(stack, browser, host.links[0])
            time.sleep(1)  # Asking the page would slow it down.
            wait_until(lambda phone=phone: phone.page.evaluate("times.board"))
            times.append(phone.page.evaluate("times.board"))
            wait_until(phone.has_loaded_sounds)
            sizes.append(phone.page.evaluate(_BYTES_FETCHED) + sum(map(len, phone.frames)))
    figure = f"median {median(times):.0f} ms, at most {max(times):.0f}"
    report("From opening the link to the first board", figure)
    report("Received by then, with the sounds", f"{max(sizes) / 1000:.0f} kB")


class EndlessGame:
    """Two browsers turn the same two cards for ever, while the host's window looks on."""

    def __init__(self, stack, browser, folder):
        self.host = start_host(stack, folder, "--guests", 2, "--pace", 0.4, "--pairs", 12)
        first = open_link(stack, browser, self.host.links[0])
        first.sees("You are in")
        self.phones = [first, open_link(stack, browser, self.host.links[0])]
        self.moves = 0
        self._places = [0, 1]

    def move(self):
        """Turn one card, and return the phone that did."""
        wait_until(self._movers)
        (phone,) = self._movers()
        if "taken" in phone.names()[self._places[0]]:  # By chance they were a pair.
            self._places = [place + 2 for place in self._places]
        phone.tap(self._places[self.moves % 2])
        self.moves += 1
        return phone

    def _movers(self):
        return [phone for phone in self.phones if phone.page.locator(".playable").count()]

    def all_show_every_move(self):
        def moves_on(phone):
            turns = map(int, re.findall(r"(\d+) turns?", phone.text("#players")))
            return 2 * sum(turns) + phone.page.locator(".cell.up").count() % 2

        connected = self.host.last.get("playing") and not any(p.text("#lost") for p in self.phones)
        seen = {self.host.last.get("moves"), *map(moves_on, self.phones)}
        return connected and seen == {self.moves}


def taps(game):
    delays = []
    for _ in range(TAPS):
        phone = game.move()
        time.sleep(0.2)
        wait_until(game.all_show_every_move)
        turned = [each.page.evaluate("times.turns")[game.moves - 1] for each in game.phones]
        in_window = next(said["time"] for said in game.host.said if said.get("moves") == game.moves)
        turned.append(1000 * (in_window + time.time() - time.monotonic()))
        delays.append(max(turned) - phone.page.evaluate("times.tap"))
    figure = f"median {median(delays):.0f} ms, at most {max(delays):.0f}"
    report("From a tap to the card turning on every screen", figure)


def faults(game, count):
    """Follow each move at once with a fault. A lost move stops the run."""
    kinds = list(islice(cycle(FAULTS), count))
    for kind in kinds:
        phone = game.move()
        if kind == "reload":
            phone.page.reload()
        elif kind == "cut":
            phone.context.set_offline(True)
            time.sleep(0.2)
            phone.context.set_offline(False)
        else:
            game.host.kill()
            game.host.start("resume")
        wait_until(game.all_show_every_move)
    differing, undone = disagreements([game.host])
    what = ", ".join(f"{number} {kind}s" for kind, number in Counter(kinds).items())
    report(what, f"{len(undone)} lost moves, {len(differing)} boards that differ")


def main(fault_count=100):
    os.environ.update(NO_SERVERS)
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        browser = stack.enter_context(closing(launch(stack.enter_context(sync_playwright()))))
        first_board(browser, scratch)
        game = EndlessGame(stack, browser, scratch / "endless")
        taps(game)
        report("Load average", f"{os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
        faults(game, fault_count)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
