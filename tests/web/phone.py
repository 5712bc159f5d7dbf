"""A guest in real Chromium, used by what the page shows."""

import io
import json
import re
import shutil

from PIL import Image

# The headless shell is the same engine with no window around it, and takes far less time.
_NAMES = "chromium-headless-shell", "chromium", "chromium-browser"
CHROMIUM = next(filter(None, map(shutil.which, _NAMES)), None)

_COUNT_SOUNDS = """
window.soundsPlayed = 0;
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () { window.soundsPlayed++; start.call(this); };
"""
_SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def launch(playwright):
    """Start Chromium, which is kept from looking up any name."""
    no_names = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(executable_path=CHROMIUM, args=[no_names, "--disable-gpu"])


class Phone:
    """One browser with storage of its own. `until` waits for a condition, while the host works."""

    def __init__(self, browser, until, size=(360, 640), **options):
        viewport = dict(zip(("width", "height"), size, strict=True))
        options = {"reduced_motion": "reduce", "has_touch": True} | options
        self.context = browser.new_context(viewport=viewport, **options)
        self.context.add_init_script(_COUNT_SOUNDS)
        self.page = self.context.new_page()
        self.page.set_default_timeout(15_000)
        self.until = until
        self.requests, self.frames, self.errors = [], [], []
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("websocket", self._listen_to)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_error)

    def open(self, url):
        self.page.goto(url)
        self.until(self.page.locator("#form").is_visible)
        return self

    def join(self, name="Ben", animal="owl"):
        self.page.get_by_label("Your name").fill(name)
        self.page.get_by_label(animal, exact=True).check()
        self.push("Join")
        return self

    def push(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def open_menu(self):
        self.page.locator("summary").click()

    def text(self, selector="body"):
        return self.page.locator(selector).inner_text()

    def sees(self, text, selector="body"):
        self.until(lambda: text in self.text(selector))

    def has_turn(self):
        self.until(lambda: self.page.locator(".your-turn:visible").count() == 1)

    def names(self):
        """Return the accessible name of each cell."""
        return self.page.locator("#board button").evaluate_all("all => all.map(b => b.ariaLabel)")

    def cell(self, place):
        return self.page.locator("#board button").nth(place)

    def tap(self, *places):
        """Tap each cell, and wait for the host's answer."""
        for place in places:
            before = self.names()[place]
            box = self.cell(place).bounding_box()
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self.until(lambda place=place, before=before: self.names()[place] != before)

    def set_hidden(self, hidden):
        """Do what a browser does as the screen is locked or unlocked."""
        self.page.evaluate(_SET_HIDDEN, hidden)

    def has_loaded_sounds(self):
        addresses = self.page.evaluate("performance.getEntriesByType('resource').map(e => e.name)")
        return sum(address.endswith(".wav") for address in addresses) == 6

    def sounds_played(self):
        return self.page.evaluate("soundsPlayed")

    def picture_of(self, place):
        return Image.open(io.BytesIO(self.cell(place).screenshot())).convert("RGB")

    def screens(self):
        self.page.title()  # Playwright delivers its events only during a call.
        messages = map(json.loads, self.frames)
        return [message for message in messages if message["type"] == "Screen"]

    def _listen_to(self, socket):
        self.requests.append(socket.url)
        socket.on("framereceived", lambda frame: self.frames.append(frame))

    def _note_error(self, message):
        # A host that is killed may also cut off a sound or a portrait that is on its way.
        lost_host = "WebSocket connection|ERR_CONNECTION_|ERR_EMPTY_RESPONSE|ERR_CONTENT_LENGTH"
        is_about_lost_host = re.search(lost_host, message.text)
        if message.type == "error" and not is_about_lost_host:
            self.errors.append(message.text)
