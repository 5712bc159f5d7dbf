"""The result's remarks about each player. Each must be both true of their game and kind."""

from collections.abc import Collection

from suite.games.memory.honours import Honours
from suite.games.result import PlayerResult
from suite.ui.style.direction import fill
from suite.ui.style.language import translate
from suite.ui.style.names import player_name


def solo_verdict(player: PlayerResult, honours: Honours, variants: Collection[str]) -> str:
    """Return three lines for a solo game: praise, par, and the days played."""
    if honours.new_best:
        praise = translate("Memory", "A new best!")
    elif not (player.lapses or player.hints or variants):
        praise = translate("Memory", "Not a single lapse. Wonderful!")
    else:
        praise = translate("Memory", "You found every pair. Well done!")
    if "face_up" in variants:
        #: The number of turns to aim for.
        par = translate("Memory", "The target is %n turn(s): one for each pair.", "", honours.par)
    else:
        #: The number of turns to aim for.
        par = translate(
            "Memory",
            "The target is %n turn(s): about what a perfect memory needs.",
            "",
            honours.par,
        )
    days = translate("Memory", "You have played on %n day(s).", "", honours.days)
    return f"{praise}\n{par}\n{days}" if honours.days else f"{praise}\n{par}"


def consolation(player: PlayerResult, face_up: bool = False) -> str:
    """Return the best thing that can be said of a player who lost."""
    if not player.turns:
        text = translate("Memory", "{name} did not get a turn this time.")
    elif player.recalled and not player.lapses and not face_up:
        text = translate(
            "Memory", "{name} remembered %n pair(s), and let none slip.", "", player.recalled
        )
    elif player.pairs:
        text = translate("Memory", "{name} found %n pair(s). Well played!", "", player.pairs)
    elif not player.lapses:
        #: A match is two cards that belong together, not a contest.
        text = translate("Memory", "{name} let no match slip: the cards just fell the other way.")
    else:
        text = translate("Memory", "Good try, {name}!")
    return fill(text, name=player_name(player))
