"""A seeded monkey at the real window.

Timers run in real time, so a seed fixes the monkey's choices but not when they land.
"""

import argparse
import faulthandler
import logging
import os
import re
import signal
import sys
import tempfile
import threading
import time
import traceback
from collections import Counter
from contextlib import ExitStack
from itertools import groupby
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from suite.ui import routes
from suite.ui.shell.application import application
from suite.ui.shell.window import MainWindow
from tests.audio.servers import NO_SERVERS, SoundServer, SpeechServer, private_environment
from tests.guard import sitecustomize
from tests.monkey.actions import Monkey
from tests.monkey.fence import KeepOpen, fenced
from tests.monkey.files import Files
from tests.monkey.places import EXPECTED
from tests.net.support import mailbox_server

HEARD = "sound: hundreds of actions with something audible"
LONG_RUN = 20_000  # Actions, after which it must have been everywhere.
_FROZEN = 120  # Seconds for a hundred actions.


class Faults(logging.Handler):
    """Collects exceptions, Qt's warnings and logged errors, and prints each kind once."""

    def __init__(self):
        super().__init__(logging.ERROR)
        self.counts = Counter()
        self.latest_actions = ()
        sys.excepthook = lambda kind, error, trace: self.add_exception(error)
        threading.excepthook = lambda news: self.add_exception(news.exc_value)
        sys.unraisablehook = lambda news: self.add_exception(news.exc_value)
        qInstallMessageHandler(self._add_warning)
        logging.getLogger().addHandler(self)

    def emit(self, record):
        self._add(str(record.msg), self.format(record))

    def add_exception(self, error):
        where = traceback.format_tb(error.__traceback__)[-1:]
        self._add(f"{type(error)} {where}", "".join(traceback.format_exception(error)))

    def _add_warning(self, kind, context, text):
        if "plugin does not support" not in text:
            stack = traceback.format_stack(limit=6)[:-1]
            self._add(re.sub(r"\d+", "", text), "".join([*stack, text]))

    def _add(self, kind, text):
        if kind not in self.counts:
            print(f"Fault after {', '.join(self.latest_actions)}:\n{text}\n", flush=True)
        self.counts[kind] += 1


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.monkey", description=__doc__)
    parser.add_argument("actions", type=int, nargs="?", default=100_000)
    parser.add_argument("seed", type=int, nargs="?", default=1)
    parser.add_argument("--sound", action="store_true", help="start sound and speech servers")
    options = parser.parse_args()
    faulthandler.enable()
    faults = Faults()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        keep_to_own_servers(folder)
        speakers = start_sound(stack, folder) if options.sound else None
        monkey = start_monkey(stack, folder, options.seed)
        faults.latest_actions = monkey.latest
        began = time.monotonic()
        done = run(monkey, options.actions, faults, speakers)
        seconds = time.monotonic() - began
    missed = [place for place in EXPECTED + (HEARD,) * options.sound if not monkey.seen[place]]
    print_places(monkey.seen)
    print(f"Never reached: {'; '.join(missed) or 'nothing'}")
    print(
        f"{done} actions in {seconds:.0f} s, {done / seconds:.0f} a second;",
        f"{faults.counts.total()} faults of {len(faults.counts)} kinds",
    )
    return bool(faults.counts or (missed and done >= LONG_RUN) or done < options.actions)


def keep_to_own_servers(folder):
    os.environ.update(private_environment(folder) | NO_SERVERS)
    os.environ["PYTHONPATH"] = os.path.dirname(sitecustomize.__file__)
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)


def start_sound(stack, folder):
    """Start the servers, and return a recorder of what they play."""
    sound = SoundServer(folder)
    stack.callback(sound.kill)
    speech = SpeechServer(folder, sound)
    stack.callback(speech.kill)
    os.environ.update(PULSE_SERVER=sound.address, SPEECHD_ADDRESS=speech.address)
    return sound.record()


def start_monkey(stack, folder, seed):
    files = Files(folder / "files")
    mailbox = stack.enter_context(mailbox_server(folder))
    stack.enter_context(fenced(mailbox, files))
    stack.enter_context(application())
    friends, window = (MainWindow(folder / who) for who in ("friend", "monkey"))
    for each in (friends, window):
        stack.callback(each.close_anyway)
        each.context.preferences.update(pace=0.02, muted=each is friends)
        each.open(routes.Menu())
        each.show()
    stack.callback(window.removeEventFilter, KeepOpen(window))
    monkey = Monkey(window, files, seed)
    monkey.go_further(friends, mailbox)
    return monkey


def run(monkey, actions, faults, speakers):
    """Return the number of actions done. Ctrl-C or SIGTERM ends the run early, in good order."""
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop.set())
    done = 0
    while done < actions and not stop.is_set():
        done += 1
        try:
            monkey.run(1)
        except Exception as error:
            faults.add_exception(error)
            monkey.close_dialogs()
            monkey.window.open(routes.Menu())
        # Outside Qt's own event loop, what is discarded would stay for good.
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if done % 100 == 0:
            faulthandler.dump_traceback_later(_FROZEN)
            if speakers:
                monkey.seen[HEARD] += speakers.heard()
                speakers.clear()
        if done % 5000 == 0:
            print(f"{done} actions", file=sys.stderr, flush=True)
    faulthandler.cancel_dump_traceback_later()
    return done


def print_places(seen):
    entries = sorted((*place.split(": ", 1), count) for place, count in seen.items())
    for group, members in groupby(entries, key=lambda entry: entry[0]):
        print(f"{group}:", "; ".join(f"{name} {count}" for _, name, count in members))


sys.exit(main())
