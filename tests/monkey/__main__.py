"""A seeded monkey at the real window: python -m tests.monkey [ACTIONS [SEED]]

Timers run in real time, so a seed fixes the monkey's choices but not when they land.
"""

import sys
import tempfile
import traceback
from pathlib import Path

from PySide6.QtCore import qInstallMessageHandler

from suite.ui import routes
from suite.ui.shell.application import application
from suite.ui.shell.window import MainWindow

# import sitecustomize
from tests.monkey.actions import Friend, Monkey
from tests.net.support import mailbox_server


def main(count=100_000, seed=1):
    faults = []
    sys.excepthook = lambda *error: faults.append("".join(traceback.format_exception(*error)))
    qInstallMessageHandler(
        lambda kind, context, text: "plugin does not support" in text or faults.append(text)
    )
    with application(), tempfile.TemporaryDirectory() as name, mailbox_server(name) as mailbox:
        other, window = windows = [MainWindow(Path(name, who)) for who in ("friend", "data")]
        for each in windows:
            each.context.preferences.update(pace=0.02)
            each.open(routes.Menu())
            each.show()
        monkey = Monkey(window, Path(name), seed, Friend(other, mailbox, seed))
        done = 0
        while done < count and not faults:
            try:
                monkey.run(10)
            except Exception:
                faults.append(traceback.format_exc())
            done += 10
        for each in windows:
            each.close()
    print(
        f"{done} actions, {len(faults)} faults; seen: {dict(monkey.seen)}",
        *faults,
        sep="\n",
    )
    return bool(faults)


sys.exit(main(*map(int, sys.argv[1:])))
