"""Running a package's programs, with a time limit on each, and checking how they end."""

import json
import os
import queue
import re
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager

from suite.storage.store import Store
from tests.audio.servers import NO_SERVERS

SECONDS = 90  # For any one wait.
_WINDOW_PROGRAM = "cardsuite-gui" if sys.platform == "darwin" else "cardsuite"


class Package:
    """The programs in `folder`, with a new data folder in `scratch`.

    `through` is the command that starts them, such as `wine` or `chroot ROOT`.
    """

    def __init__(self, folder, through, scratch):
        self.folder, self.scratch, self.data = folder, scratch, scratch / "data"
        self.is_for_windows = (folder / "cardsuite.exe").exists()
        self.environment = os.environ | NO_SERVERS
        self.environment |= {"CARDSUITE_DATA_DIR": str(self.data), "LANGUAGE": "en"}
        self._through = through
        self.prefer(muted=True)

    def prefer(self, **preferences):
        with closing(Store(self.data, lambda *_: None)) as store:
            for name, value in preferences.items():
                store.settings.set(name, value)

    def program(self, name):
        name = _WINDOW_PROGRAM if name == "cardsuite" else name
        return self.folder / (f"{name}.exe" if self.is_for_windows else name)

    def output(self, name, *arguments, typed=""):
        """Run a program that must succeed, and return what it printed."""
        result = subprocess.run(
            self._command(name, arguments),
            input=typed,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            env=self.environment,
            timeout=SECONDS,
        )
        assert result.returncode == 0, f"status {result.returncode}: {result.stdout}{result.stderr}"
        return result.stdout

    def winners(self):
        return [
            game["winner"] for game in json.loads(self.output("cardsuite", "history", "--json"))
        ]

    @contextmanager
    def window(self, *arguments):
        """Open the window. Afterwards it must close when asked, with no error anywhere."""
        window = Window(self._command("cardsuite", arguments), self.environment)
        try:
            yield window
            self._ask_to_close(window)
            status = window.process.wait(SECONDS)
            assert status == 0, f"the window ended with status {status}"
        finally:
            errors = window.end()
            sys.stderr.write(errors)
            log = self._log("cardsuite.log") + self._log("errors.log")
            sys.stderr.write(log)
        assert "Traceback" not in errors, "there is a traceback on standard error"
        assert not self._log("errors.log"), "errors.log is not empty"

    def warnings(self):
        return re.findall(r" (?:WARNING|ERROR) .*", self._log("cardsuite.log"))

    def _ask_to_close(self, window):
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/pid", str(window.process.pid)], check=True)
        elif self.is_for_windows:  # Wine hands no signal on.
            window.press("ctrl+q")
        else:
            window.process.terminate()

    def _command(self, name, arguments):
        return [*self._through, *map(str, (self.program(name), *arguments))]

    def _log(self, name):
        file = self.data / name
        return file.read_text(encoding="utf-8") if file.exists() else ""


class Window:
    """A running `cardsuite`."""

    def __init__(self, command, environment):
        self.process = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            env=environment,
        )
        self._printed = _lines_of(self.process.stdout)
        self._errors = _lines_of(self.process.stderr)

    def link(self):
        """Wait for the link that browsers join by."""
        while line := self._printed.get(timeout=SECONDS):
            if line.startswith("link: "):
                return line.removeprefix("link: ").strip()
        raise AssertionError("the window ended before it printed a link")

    def wait_to_show(self):
        """Wait for the window on X11, and for its cards to be dealt."""
        self._find()
        time.sleep(3)

    def press(self, *keys):
        """Press keys on X11, slowly enough for a switch."""
        _xdotool("windowfocus", "--sync", self._find(), "sleep", "0.5", "key", "--delay=700", *keys)

    def end(self):
        """Kill it if it still runs, and return its standard error."""
        self.process.kill()
        self.process.wait()
        return "".join(self._errors.get() for _ in range(self._errors.qsize()))

    def _find(self):
        return _xdotool("search", "--sync", "--onlyvisible", "--name", "Card Suite").split()[-1]


def _lines_of(stream):
    """Return a queue that is filled with a stream's lines, and then with an empty string."""
    lines = queue.SimpleQueue()

    def read():
        for line in stream:
            lines.put(line)
        lines.put("")

    threading.Thread(target=read, daemon=True).start()
    return lines


def _xdotool(*words):
    return subprocess.check_output(["xdotool", *words], text=True, timeout=SECONDS)
