"""Everything that is stored, behind one object."""

from collections.abc import Iterable, Iterator
from heapq import merge
from pathlib import Path

from suite.base.names import clean_name
from suite.games.memory.lesson import SavedLesson
from suite.games.rejoin import Bookmark
from suite.storage.achievements import Achievements
from suite.storage.bookmarks import Bookmarks
from suite.storage.checkup import Findings, examine
from suite.storage.classes import Classes
from suite.storage.database import Database, ProblemReporter
from suite.storage.decks import DeckStore
from suite.storage.file import FILE_NAME
from suite.storage.friends import Friends
from suite.storage.games import GameStore, SavedGame
from suite.storage.history import History
from suite.storage.memory_history import MemoryHistory
from suite.storage.people import People
from suite.storage.settings import Settings

# Closing must be prompt, so a larger database relies on the checks that run in the background.
_LARGEST_CHECKED_ON_CLOSING = 2 * 2**20

Unfinished = SavedGame | Bookmark | SavedLesson


class Store:
    def __init__(self, folder: Path, report: ProblemReporter) -> None:
        self.folder = folder
        self.database = Database(folder, report)
        self.settings = Settings(self.database)
        self.games = GameStore(self.database)
        self.classes = Classes(self.database, self.games)
        self.bookmarks = Bookmarks(self.database)
        self.friends = Friends(self.database)
        self.history = History(self.database)
        self.people = People(self.settings, self.history)
        self.memory_history = MemoryHistory(self.database)
        self.achievements = Achievements(self.database)
        self.decks = DeckStore(self.database)

    def unfinished(self) -> Iterator[Unfinished]:
        """Yield all that can be continued, here or at a friend's, the last played first."""
        lessons = [saved for saved in self.classes.saved_lessons() if saved.lesson.pupils]
        kinds: list[Iterable[Unfinished]] = [self.games.unfinished(), self.bookmarks.all(), lessons]
        yield from merge(*kinds, key=lambda each: each.played_at, reverse=True)

    def rename_player(self, player: str, name: str) -> None:
        """Rename a person everywhere, which merges them with whoever has that name."""
        self.history.rename(player, name)
        self.people.rename(player, clean_name(name))
        self.bookmarks.rename_player(player, clean_name(name))
        self.friends.rename_player(player, clean_name(name))

    def delete_player(self, player: str) -> None:
        self.history.delete_player(player)
        self.people.rename(player, "")
        self.bookmarks.delete_player(player)
        self.friends.delete_player(player)

    def act_on(self, findings: Findings) -> None:
        """Repair the damage or remove the unused pictures that `checkup.examine` has found."""
        if not findings.backed_up:
            self.database.needs_check = True
        if findings.damaged_file:
            self.database.repair(findings.damaged_file)
        else:
            self.database.remove_unused_pictures(findings.unused_pictures)

    def close(self) -> None:
        """Try once more to write what is waiting. `database.unsaved` then says if that failed."""
        if self.database.outage:
            self.database.flush()
        if self.database.needs_check and not self.database.outage and self._is_small():
            # Damage is left for the next start, when there is a window to tell of it.
            self.database.remove_unused_pictures(examine(self.folder).unused_pictures)
        self.database.needs_check = False
        self.database.close()

    def _is_small(self) -> bool:
        try:
            return (self.folder / FILE_NAME).stat().st_size <= _LARGEST_CHECKED_ON_CLOSING
        except OSError:
            return False
