"""Words that several of the teacher's screens use."""

from suite.play.classroom import Classroom
from suite.ui.style.direction import fill
from suite.ui.style.language import joined, translate
from suite.ui.style.names import player_name

_UNBROKEN = str.maketrans({" ": "\N{NO-BREAK SPACE}", "-": "-\N{WORD JOINER}"})


def team_name(team: int) -> str:
    return fill(translate("Teams", "Team {number}"), number=team + 1)


def members(classroom: Classroom, team: int) -> str:
    """List a team's pupils in the order of their arrival, which tells nothing of their play."""
    names = (player_name(desk.seat) for desk in classroom.desks if desk.team == team)
    return joined(name.translate(_UNBROKEN) for name in names)
