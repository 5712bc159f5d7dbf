"""What the check dialog asks for, and what comes of it."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from suite.base.messages import Message
from suite.marking import cases, guard, hand_ins, marks
from suite.marking.checking import Program, Progress
from suite.marking.marks import Result
from suite.marking.sources import PROGRAMS


def is_hand_in(path: str) -> bool:
    """Tell whether a path is a folder, or is named like a zip or a program's source."""
    return os.path.isdir(path) or path.lower().endswith((".zip", *PROGRAMS))


@dataclass
class Marking:
    """The results of one check. The page keeps a class's, to come back to after each game."""

    results: Sequence[Result]
    remark: Message | None = None  # About files that were passed over.
    row: int = 0  # Whose report is on show.
    is_saved: bool = False  # As a spreadsheet, or as feedback pages.

    @property
    def is_class(self) -> bool:
        return len(self.results) > 1

    @property
    def current(self) -> Result:
        return self.results[self.row]


class Order(NamedTuple):
    """What to check, on which games, and how to build it."""

    words: Sequence[str]  # A command, or the paths of hand-ins.
    are_hand_ins: bool
    games_folder: str  # Empty for the standard games.
    build: Sequence[str]

    def carry_out(self, progress: Progress) -> Marking:
        """Run the check. Raises InputError if nothing can be marked."""
        folder = self.games_folder
        games = cases.from_folder(Path(folder)) if folder else cases.standard()
        try:
            if self.are_hand_ins:
                return self._mark(games, progress)
            program = Program(self.words)
            report = program.with_smallest(program.check(games, progress), progress)
            name = " ".join(map(os.path.basename, self.words))
            return Marking([Result(name, report, games)])
        finally:
            guard.close_idle()

    def _mark(self, games: Sequence[cases.Case], progress: Progress) -> Marking:
        found = hand_ins.find(self.words, progress)
        return Marking(marks.mark(found.hand_ins, games, progress, build=self.build), found.remark)
