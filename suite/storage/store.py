"""Everything that is stored, behind one object."""

from pathlib import Path

from suite.storage.database import Database, Report
from suite.storage.decks import DeckStore
from suite.storage.games import GameStore
from suite.storage.history import History
from suite.storage.last_seats import LastSeats
from suite.storage.memory_history import MemoryHistory
from suite.storage.settings import Settings


class Store:
    def __init__(self, folder: Path, report: Report) -> None:
        self.folder = folder
        self.database = Database(folder, report)
        self.settings = Settings(self.database)
        self.last_seats = LastSeats(self.settings)
        self.games = GameStore(self.database)
        self.history = History(self.database)
        self.memory_history = MemoryHistory(self.database)
        self.decks = DeckStore(self.database)

    def close(self) -> None:
        """Try once more to write what is waiting. `database.unsaved` then says if that failed."""
        if self.database.outage:
            self.database.flush()
        self.database.close()
