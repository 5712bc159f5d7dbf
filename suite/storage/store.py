"""Everything that is stored, behind one object."""

from collections.abc import Callable
from pathlib import Path

from suite.base.messages import Message
from suite.storage.database import Database
from suite.storage.decks import DeckStore
from suite.storage.games import GameStore
from suite.storage.history import History
from suite.storage.last_seats import LastSeats
from suite.storage.memory_history import MemoryHistory
from suite.storage.settings import Settings


class Store:
    def __init__(self, folder: Path, report: Callable[[Message], object]) -> None:
        self.folder = folder
        self._database = Database(folder, report)
        self.settings = Settings(self._database)
        self.last_seats = LastSeats(self.settings)
        self.games = GameStore(self._database)
        self.history = History(self._database)
        self.memory_history = MemoryHistory(self._database)
        self.decks = DeckStore(self._database)

    def close(self) -> None:
        self._database.close()
