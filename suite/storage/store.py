"""Everything that is stored, behind one object."""

from pathlib import Path

from suite.storage.database import Database, Report
from suite.storage.decks import DeckStore
from suite.storage.games import GameStore
from suite.storage.history import History
from suite.storage.memory_history import MemoryHistory
from suite.storage.people import People
from suite.storage.settings import Settings


class Store:
    def __init__(self, folder: Path, report: Report) -> None:
        self.folder = folder
        self.database = Database(folder, report)
        self.settings = Settings(self.database)
        self.games = GameStore(self.database)
        self.history = History(self.database)
        self.people = People(self.settings, self.history)
        self.memory_history = MemoryHistory(self.database)
        self.decks = DeckStore(self.database)

    def close(self) -> None:
        """Try once more to write what is waiting. `database.unsaved` then says if that failed."""
        if self.database.outage:
            self.database.flush()
        self.database.close()
