"""Plays a whole game of Memory in WebKit, Safari's engine. It needs Debian's webkit2gtk-driver:

xvfb-run -s "-screen 0 1920x1080x24 -noreset" .venv/bin/python -m tests.benchmarks.webkit [FOLDER]

With a folder, it saves screenshots there.
"""

import base64
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from tests.audio.servers import NO_SERVERS
from tests.benchmarks.common import report
from tests.net.support import free_port, wait_until
from tests.web.client import request
from tests.web.table import kill, read_invitation, start_command


class WebKit:
    """The few WebDriver commands that a game needs."""

    def __init__(self, stack):
        port = free_port()
        self._address, self._session = f"127.0.0.1:{port}", ""
        words = ["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
        stack.callback(stack.enter_context(subprocess.Popen(words)).terminate)
        wait_until(self._is_listening)
        binary = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
        options = {"webkitgtk:browserOptions": {"binary": str(binary), "args": ["--automation"]}}
        session = self.call("", {"capabilities": {"alwaysMatch": options}})
        self._session = f"/{session['sessionId']}"
        self.version = session["capabilities"]["browserVersion"]
        stack.callback(self.call, "", method="DELETE")

    def call(self, path, body=None, method="POST"):
        data = json.dumps(body or {}) if method == "POST" else None
        response = request(self._address, f"/session{self._session}{path}", method, data, 60)
        assert response.status == 200, response.data
        return json.loads(response.data)["value"]

    def on(self, selector, action, **body):
        (element,) = self.call("/element", {"using": "css selector", "value": selector}).values()
        self.call(f"/element/{element}/{action}", body)

    def evaluate(self, expression):
        return self.call("/execute/sync", {"script": f"return {expression}", "args": []})

    def shows(self, selector):
        return self.evaluate(f"document.querySelector('{selector}')?.offsetHeight > 0")

    def cards(self):
        """Return each card's accessible name, without its row and column."""
        names = self.evaluate("[...document.querySelectorAll('.cell')].map(c => c.ariaLabel)")
        return [name.partition(": ")[2] for name in names]

    def save_screenshot(self, folder, name):
        if folder:
            time.sleep(2)  # WebKit gives the last frame that it drew, which may be an old one.
            Path(folder, name).write_bytes(base64.b64decode(self.call("/screenshot", method="GET")))

    def _is_listening(self):
        with suppress(ConnectionError):
            return request(self._address, "/status").status == 200


def play(browser, url, folder):
    browser.call("/window/rect", {"width": 500, "height": 800})
    browser.call("/url", {"url": url})
    wait_until(lambda: browser.shows("#form"))
    browser.on("#name", "value", text="Ben")
    browser.on("[aria-label=owl]", "click")
    wait_until(lambda: browser.evaluate("[...document.images].every(each => each.naturalWidth)"))
    browser.save_screenshot(folder, "webkit-form.png")
    browser.on("#form button", "click")

    wait_until(lambda: browser.shows(".cell.up"))
    peeked = browser.cards()
    wait_until(lambda: browser.shows(".playable"))
    for count, place in enumerate(sorted(range(len(peeked)), key=peeked.__getitem__)):
        cell = f".cell:nth-child({place + 1})"
        wait_until(lambda cell=cell: browser.shows(f"{cell}.playable"))
        browser.on(cell, "click")
        wait_until(lambda place=place: browser.cards()[place] != "face down")
        if count == 4:
            browser.call("/refresh")
            wait_until(lambda: browser.shows(".cell.up"))
            browser.save_screenshot(folder, "webkit-game.png")
    wait_until(lambda: browser.shows("#rematch"))
    browser.save_screenshot(folder, "webkit-result.png")
    assert browser.cards() == ["taken by Ben"] * len(peeked)
    return browser.evaluate("document.querySelector('#heading').textContent")


def main(folder=""):
    os.environ.update(NO_SERVERS)
    with ExitStack() as stack:
        browser = WebKit(stack)
        data = stack.enter_context(tempfile.TemporaryDirectory())
        seats = "--guests", 1, "--computer", "beginner"
        game = "--deck", "Pictures", "--pairs", 6, "--peek", 4
        host = start_command(data, "memory", *seats, *game, "--listen", "127.0.0.1")
        stack.callback(kill, host)
        url = read_invitation(host)[-1].split()[1]
        report(f"A game with a reload, in WebKitGTK {browser.version}", play(browser, url, folder))


if __name__ == "__main__":
    main(*sys.argv[1:])
