"""The monkey's guests: a second window, and browsers that speak the page's protocol."""

from PySide6.QtTest import QTest

from suite.play.link import Rematch
from suite.play.view import REACTIONS
from suite.ui import routes
from tests.driver import cells
from tests.monkey.checks import check_screen
from tests.web.client import Client


class Friend:
    """A second window, which joins by the code that it is told and plays when it can."""

    def __init__(self, window, mailbox, random):
        self.window, self.mailbox, self.random = window, mailbox, random

    def join(self, code):
        self.window.open(routes.Join(code, "Ben", self.mailbox))

    def act(self):
        page = self.window.page
        if view := getattr(page, "view", None):
            if view.playable:
                cells(page)[self.random.choice(view.playable)].click()
                QTest.qWait(2)
            elif view.ended:
                page.session.link.send(Rematch(view.step))
            elif self.random.random() < 0.01:  # They drop out, and come back.
                self.window.open(routes.Menu())
                self.window.open(routes.Resume())


class Browser:
    """A page on a real WebSocket. It never waits: `listen` deals with whatever has come."""

    def __init__(self, name, random, seen):
        self.name, self.random, self.seen = name, random, seen
        self.link = self.screen = self._client = None
        self._token = ""
        self._images = set()

    @property
    def playable(self):
        board = self.screen["cells"] if self.screen else []
        return [place for place, cell in enumerate(board) if cell["playable"]]

    def open(self, link):
        self.link, self._token = link, ""
        self._connect()

    def close(self):
        if self._client:
            self._client.close()
        self._client = self.screen = None

    def listen(self):
        if self._client is None:
            return
        try:
            for message in self._client.take_all():
                self._hear(message)
            if self._client.is_dropped() or self._client.is_asked_to_close:
                self.close()
        except ConnectionError:
            self.close()

    def act(self):
        try:
            if self.screen:
                self._use_screen()
            elif self.link and not self._client:
                self._connect()
        except ConnectionError:
            self.close()

    def _connect(self):
        self.close()
        self._images.clear()
        try:
            self._client = Client(self, answers_pings=True)
            self._client.send("Knock", token=self._token, secret=self.link.secret)
        except (ConnectionError, TimeoutError):  # The table has closed, or is closing.
            self.close()
            self.link = None

    def _hear(self, message):
        match message["type"]:
            case "Form" if not message["problem"]:
                secret = self.link.secret
                self._client.send("Join", secret=secret, number="", name=self.name, portrait="owl")
            case "Admitted":
                self.seen["browser: came back" if self._token else "browser: joined"] += 1
                self._token = message["token"]
            case "Notice":
                self.screen = None
            case "Screen":
                self.screen = message
                self._images.update(map(int, message["images"]))
                check_screen(message, self._images, self.seen)

    def _use_screen(self):
        choose, send, step = self.random.choice, self._client.send, self.screen["step"]
        board = self.screen["cells"]
        chance = self.random.random()
        if chance < 0.02:  # The phone is locked.
            self.close()
        elif chance < 0.025:
            send("Press", step=step, button="leave")
        elif chance < 0.05:
            side, sideways = choose([120, 180, 270]), choose([False, True])
            send("CardSize", shortSide=side, sideways=sideways, silent=choose([False, True]))
        elif chance < 0.08:
            send("SendReaction", reaction=choose(REACTIONS))
        elif chance < 0.12:
            send("Press", step=step, button="hint")
        elif chance < 0.16:  # A late tap, perhaps on a card that cannot be turned.
            send("Tap", step=max(0, step - choose([0, 1, 2])), place=choose(range(len(board))))
        elif self.playable:
            send("Tap", step=step, place=choose(self.playable))
            self.seen["browser: tapped"] += 1
        elif self.screen["sheet"]:
            send("Press", step=step, button="rematch")
