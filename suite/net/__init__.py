"""Play across computers, with no Qt. docs/friends.md has the design and the limits.

Only this module may be imported before `load` has finished.
"""

import threading
from importlib import import_module
from importlib.util import find_spec

from suite.base.extras import how_to_add
from suite.base.messages import Message
from suite.play.clock import Action, Scheduler

_LIBRARIES = {
    "wormhole": "magic-wormhole",
    "wormhole_mailbox_server": "magic-wormhole-mailbox-server",
    "zeroconf": "zeroconf",
    "segno": "segno",
}


def missing() -> Message | None:
    """Return the reason why there can be no play across computers, or None if there can."""
    if absent := [package for module, package in _LIBRARIES.items() if not find_spec(module)]:
        return Message(
            "playing across computers needs the optional network part ({names}). {remedy}",
            names=", ".join(absent),
            remedy=how_to_add("network"),
        )
    return None


def load(scheduler: Scheduler, loaded: Action) -> None:
    """Import the network on another thread, which takes most of a second; then call `loaded`."""

    def run() -> None:
        try:
            import_module(f"{__name__}.lobby")  # It imports all the rest.
        finally:  # If that failed, it fails again in `loaded`, where it can be reported.
            scheduler.post(loaded)

    threading.Thread(target=run, daemon=True).start()
