"""Players' names in the language in use. Those that the suite gives are stored in English."""

import re

from suite.base.names import fold
from suite.games.result import PlayerResult, Result
from suite.games.seats import FORMER_PLAYER, GUEST, NOBODY, UNNAMED, Seat
from suite.storage.history import Rivalry, Standing
from suite.ui.style.language import capitalised, translate


def player_name(player: Seat | PlayerResult | Standing | Rivalry) -> str:
    if level := player.level if isinstance(player, Seat) else player.computer:
        return player.name.replace(level.capitalize(), computer_name(level))
    return shown_name(player.name)


def winner_name(result: Result) -> str | None:
    return next((player_name(p) for p in result.players if p.name == result.winner), None)


def shown_name(name: str) -> str:
    """A person's."""
    stock = {
        NOBODY: translate("Names", "Nobody"),
        GUEST: translate("Names", "Guest"),
        FORMER_PLAYER: translate("Names", "Former player"),
        "Player": translate("Names", "Player"),
    }
    stem = re.sub(r" \d+$", "", name)
    return stock.get(stem, stem) + name[len(stem) :]


def stored_name(typed: str) -> str:
    """The way back from `shown_name`, for the names that the prompt offers."""
    name, offered = " ".join(typed.split()), (NOBODY, *(seat.name for seat in UNNAMED))
    return next(
        (each for each in offered if fold(shown_name(each)) == fold(name) != fold(each)), name
    )


def computer_name(level: str) -> str:
    return capitalised(level_name(level))


def level_name(level: str) -> str:
    names = {
        "buddy": translate("Levels", "buddy"),
        "beginner": translate("Levels", "beginner"),
        "casual": translate("Levels", "casual"),
        "sharp": translate("Levels", "sharp"),
        "master": translate("Levels", "master"),
        "easy": translate("Levels", "easy"),
        "medium": translate("Levels", "medium"),
        "perfect": translate("Levels", "perfect"),
    }
    return names.get(level, level)
