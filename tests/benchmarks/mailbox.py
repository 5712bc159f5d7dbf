"""What a game of 26 photos, and then an idle minute, leave in an outside mailbox on loopback:

python -m tests.benchmarks.mailbox
"""

import io
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

from PIL import Image

from suite.games.rejoin import Ticket
from suite.net.invitations import Invitations
from suite.net.wormholes import WormholeToHost
from suite.storage.store import Store
from tests.benchmarks.common import report
from tests.clock import Clock
from tests.net.outside import OutsideMailbox
from tests.photo_deck import add_photo_deck
from tests.play.devices import GuestDevice, HostDevice, play_out

IDLE_SECONDS = 60
ROWS = "SELECT count(*) FROM messages"


def measure(folder, guest_count, stack):
    def store(name):
        return stack.enter_context(closing(Store(folder / name, print)))

    clock, server = Clock(), stack.enter_context(closing(OutsideMailbox()))
    ada = stack.enter_context(closing(HostDevice(store("Ada"), clock)))
    deck = add_photo_deck(ada.store, 26)
    invitations = Invitations(ada.room, clock, lambda: None)
    ada.room.on_change = invitations.follow_room
    ada.plan(guests=guest_count, deck=deck.id, pairs=26)
    place = Ticket("", server.address)
    invitations.open_at(place, {})
    clock.pump(lambda: all(each.code for each in invitations.by_seat.values()))
    guests = []
    for seat, invitation in invitations.by_seat.items():
        name, connection = f"Friend {seat}", WormholeToHost(clock, place, invitation.code)
        guests.append(stack.enter_context(closing(GuestDevice(store(name), clock))))
        guests[-1].visit(connection, name)
    clock.pump(lambda: all(each.playing for each in (ada, *guests)), seconds=120)
    play_out(clock, ada, *guests)

    originals = sum(map(len, ada.store.decks.pictures(deck.pictures).values()))
    copies = (io.BytesIO(guests[0].library.picture(name)) for name in deck.pictures)
    report(
        f"{originals / 1e6:.1f} MB of photos, {guest_count} guests: the mailbox's database",
        f"{server.size() / 1e6:.2f} MB in {server.count(ROWS)} rows",
    )
    report("    a copy's width", f"{median(Image.open(copy).width for copy in copies):.0f} px")
    if guest_count == 1:
        before = server.count(ROWS)
        time.sleep(IDLE_SECONDS + 1)
        report("    idle rows an hour", (server.count(ROWS) - before) * 3600 // IDLE_SECONDS)


if __name__ == "__main__":
    for count in (1, 3):
        with tempfile.TemporaryDirectory() as name, ExitStack() as stack:
            measure(Path(name), count, stack)
