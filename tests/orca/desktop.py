"""A private desktop with Orca on it, which presses keys and returns what Orca spoke.

    with Desktop() as desktop:
        desktop.start("tictactoe", "--player", "Ada", "--player", "Ben")
        print(desktop.press("space"))

It needs Xvfb, xdotool, dbus-daemon, at-spi2-core, unshare and Orca. Orca is given no voice, so the
time that a text takes to say is worked out from its length.
"""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

LETTERS_A_SECOND = 15  # About 180 words a minute.
_PATIENCE = 45  # Seconds.
_LOG_LINE = re.compile(
    r"(?P<time>\d\d:\d\d:\d\d\.\d+) - "
    r"(?:SPEECH OUTPUT: '(?P<text>.*?)' ?(?:voice=\w+ ?)?(?:\{.*|None|\[.*)?$"
    r"|DEFAULT: Interrupting presentation)"
)
_ROLE_OF_A_NOTIFICATION = re.compile(r"^notification\b")
_CUSTOMIZATIONS = """
import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.enableKeyEcho = False
orca.settings.speechFactoryModules = []
orca.settings.speechServerFactory = None
"""
# Orca refuses to start if it sees another, so it gets a process namespace of its own.
_ALONE = "unshare", "--map-root-user", "--mount-proc", "--pid", "--kill-child"
_IN_ROOT = (
    'for each in dev proc tmp; do mount --rbind /$each "$0/$each" || exit; done; chroot "$0" "$@"'
)


@dataclass
class Utterance:
    text: str
    seconds: float  # When Orca began it, or queued it.
    cut_off: bool = False


class Heard(list):
    """The utterances that followed one action."""

    @property
    def text(self):
        return " ".join(each.text for each in self)

    @property
    def cut_off(self):
        return [each.text for each in self if each.cut_off]

    def __str__(self):
        return " | ".join(each.text + " [CUT OFF]" * each.cut_off for each in self)


def read_log(lines):
    """Return what these lines of Orca's log spoke. A later interruption cuts off the unfinished."""
    heard, unfinished, busy_until = Heard(), [], 0
    for match in filter(None, map(_LOG_LINE.search, lines)):
        now = datetime.strptime(match["time"], "%H:%M:%S.%f").replace(year=2000).timestamp()
        if match["text"] is None:
            for utterance, end in unfinished:
                utterance.cut_off = end > now
            unfinished, busy_until = [], now
        elif text := _ROLE_OF_A_NOTIFICATION.sub("", match["text"]).strip():
            busy_until = max(busy_until, now) + len(text) / LETTERS_A_SECOND
            heard.append(Utterance(text, now))
            unfinished.append((heard[-1], busy_until))
    return heard


class Desktop(ExitStack):
    """Runs this system's Orca, or the one in the system installed in the folder `root`."""

    def __init__(self, root=None):
        super().__init__()
        self._root = root
        self._programs = []

    def __enter__(self):
        with ExitStack() as on_failure:
            on_failure.callback(self.close)
            self._open()
            on_failure.pop_all()
        return self

    def start(self, *arguments, until="", data="data"):
        """Start `cardsuite` with these arguments, in place of any before. Return what is heard."""
        while self._programs:
            _stop(self._programs.pop())
        self._programs.append(self.spawn_suite(*arguments, data=data))
        search = "search", "--sync", "--onlyvisible", "--pid", str(self._programs[-1].pid)
        self._xdotool("windowfocus", self._xdotool(*search).split()[0])
        return self.listen(quiet=2, until=until)

    def spawn_suite(self, *arguments, data, stdout=None, **variables):
        """Start `cardsuite` with the data folder named `data`, and return its process."""
        command = Path(sys.executable).with_name("cardsuite"), *arguments
        folder = str(self.folder / data)
        return self._spawn(*command, stdout=stdout, CARDSUITE_DATA_DIR=folder, **variables)

    def press(self, *keys, quiet=0.9, until=""):
        """Press keys, named as xdotool names them, and return what is heard."""
        self._xdotool("key", "--delay", "80", *keys)
        return self.listen(quiet, until)

    def type(self, text):
        self._xdotool("type", "--delay", "80", text)
        return self.listen()

    def listen(self, quiet=0.9, until=""):
        """Return what is spoken until it matches `until`, and `quiet` seconds bring no more."""
        lines, count = [], 0
        began = last_spoken = time.monotonic()
        while True:
            time.sleep(0.05)
            lines += self._new_lines()
            heard, now = read_log(lines), time.monotonic()
            if len(heard) > count:
                count, last_spoken = len(heard), now
            if now - last_spoken > quiet and re.search(until, heard.text):
                return heard
            if now - began > _PATIENCE:
                raise TimeoutError(f"Orca did not say {until!r}, but: {heard}")

    def _open(self):
        temporary = tempfile.TemporaryDirectory(dir="/tmp", ignore_cleanup_errors=True)
        self.folder = Path(self.enter_context(temporary))
        self.environment = {
            "PATH": "/usr/sbin:/usr/bin:/sbin:/bin",
            "LANG": "C.UTF-8",
            "HOME": str(self.folder),
            "XDG_RUNTIME_DIR": str(self.folder),
            "GSETTINGS_BACKEND": "memory",
            "PYTHONPATH": str(Path(__file__).parents[1] / "guard"),
            "PYTHONUNBUFFERED": "1",
            "QT_LOGGING_RULES": "qt.accessibility.atspi=false",
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
        }
        screen = "-screen", "0", "1280x800x24"
        display = self._first_line("Xvfb", "-displayfd", "1", "-noreset", *screen)
        self.environment["DISPLAY"] = f":{display}"
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = self._first_line(
            "dbus-daemon", "--session", "--print-address", f"--address=unix:dir={self.folder}"
        )
        self._start_orca()

    def _start_orca(self):
        preferences = self.folder / "orca"
        preferences.mkdir()
        (preferences / "orca-customizations.py").write_text(_CUSTOMIZATIONS)
        self.log = self.folder / "orca.log"
        self.log.touch()
        self._log = self.enter_context(self.log.open(errors="replace"))
        self._unfinished_line = ""
        in_root = ("sh", "-c", _IN_ROOT, self._root) if self._root else ()
        options = "--user-prefs", preferences, "--debug-file", self.log
        self._spawn(*_ALONE, *in_root, "orca", *options, PYTHONPATH="")
        self.listen(quiet=0.3, until="Screen reader on")

    def _new_lines(self):
        *lines, self._unfinished_line = (self._unfinished_line + self._log.read()).split("\n")
        return lines

    def _spawn(self, *command, stdout=None, **variables):
        process = subprocess.Popen(
            command,
            env=self.environment | variables,
            stdout=stdout or subprocess.DEVNULL,
            stderr=subprocess.DEVNULL if command[0] in ("Xvfb", "dbus-daemon") else None,
            text=True,
            start_new_session=True,
        )
        self.callback(_stop, process)
        return process

    def _first_line(self, *command):
        return self._spawn(*command, stdout=subprocess.PIPE).stdout.readline().strip()

    def _xdotool(self, *arguments):
        command = "xdotool", *arguments
        return subprocess.check_output(command, env=self.environment, text=True, timeout=_PATIENCE)


def _stop(process):
    """End a process that was started here, with its children."""
    if process.returncode is None:
        os.killpg(process.pid, signal.SIGTERM)
        with suppress(subprocess.TimeoutExpired):
            process.wait(1)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
