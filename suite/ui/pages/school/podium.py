"""The screen after a round: its best pupils or team, and the ways to the next round."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from suite.games.memory.standings import PODIUM_PLACES, Score, podium, winning_teams
from suite.ui.pages.page import Context
from suite.ui.pages.school.poster import PosterLabel, PosterText, draw_fitted
from suite.ui.pages.school.screen import Screen
from suite.ui.pages.school.session import ClassSession
from suite.ui.pages.school.words import members, team_name
from suite.ui.pages.turns.board import portrait_of
from suite.ui.style.direction import fill, isolated
from suite.ui.style.language import count_pairs, count_turns, joined, listed
from suite.ui.style.look import Look
from suite.ui.style.names import player_name
from suite.ui.style.theme import BLACK_INK, GAP, GOLD, RADIUS
from suite.ui.widgets.controls import Button, column
from suite.ui.widgets.flow import Flow

# For the first, second and third place. Lengths are shares of the podium's height.
_COLUMNS = (0, -1, 1)
_STEP_HEIGHTS = (0.48, 0.37, 0.28)
_MEDALS = (GOLD, "#d5dbe3", "#e0a370")
_PORTRAIT, _NAME, _NUMBER, _SCORE = 0.36, 0.13, 0.18, 0.07
_WIDEST_STEP = 0.62


class PodiumScreen(Screen):
    choices_requested = Signal()

    def __init__(self, context: Context, session: ClassSession) -> None:
        super().__init__(context, session)
        self.verdict = PosterLabel()
        self.members = PosterText()
        self.podium = Podium(context.look)
        #: A round is one game that a whole class plays at once, not a turn.
        self._next = Button(self.tr("Next Round"), session.start_round, primary=True)
        buttons = Flow(
            self._next,
            #: The pairs of cards that are missed most often.
            Button(self.tr("Hardest Pairs"), session.start_hardest_round),
            Button(self.tr("Change the Round"), self.choices_requested),
            Button(self.tr("Report…"), self.report_requested),
            centred=True,
        )
        layout = column(self.verdict, self.members, self.podium, buttons)
        layout.setStretchFactor(self.verdict, 1)
        layout.setStretchFactor(self.members, 1)
        layout.setStretchFactor(self.podium, 6)
        self.setLayout(layout)

    def heading(self) -> str:
        return self.tr("The round is over")

    def refresh(self) -> None:
        assert self.classroom.round is not None
        scores = self.classroom.scores()
        winners = winning_teams(scores) if self.classroom.round.teams else []
        if len(winners) == 1:
            verdict = fill(self.tr("{team} wins!"), team=team_name(winners[0]))
        elif winners:
            verdict = fill(self.tr("A tie: {teams}"), teams=listed(map(team_name, winners)))
        else:
            found = self.classroom.progress().found
            verdict = self.tr("Together you found %n pair(s)", "", found)
        self.verdict.setText(verdict)
        self.members.setText(members(self.classroom, winners[0]) if len(winners) == 1 else "")
        self.members.setVisible(len(winners) == 1)
        self.podium.show_scores(podium(scores))

    def take_focus(self) -> None:
        self.podium.setFocus()  # Not a button: the key that was meant for Pause may come late.


class Podium(QLabel):
    """Draws the best pupils on their steps, and names them to a screen reader."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self.scores: Sequence[Score] = ()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_scores(self, scores: Sequence[Score]) -> None:
        self.scores = scores
        places = (
            fill("{0}. {1}", place, player_name(score.seat))
            for place, score in enumerate(scores, 1)
        )
        self.setAccessibleName(fill(self.tr("Podium: {pupils}"), pupils=joined(places)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, score in enumerate(self.scores):
                self._draw_place(painter, place, score)

    def _draw_place(self, painter: QPainter, place: int, score: Score) -> None:
        height = self.height() - GAP
        width = min(self.width() / PODIUM_PLACES, height * _WIDEST_STEP)
        left = self.width() / 2 + (_COLUMNS[place] - 0.5) * width + GAP / 2
        top = height * (1 - _STEP_HEIGHTS[place])
        step = QRectF(left, top, width - GAP, height - top)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(_MEDALS[place]))
        painter.drawRoundedRect(step, RADIUS, RADIUS)

        painter.setPen(QColor(BLACK_INK))
        number = QRectF(left + GAP, top, step.width() - 2 * GAP, height * _NUMBER)
        draw_fitted(painter, number, str(place + 1))
        figures = QRectF(number.left(), number.bottom(), number.width(), height * _SCORE)
        text = joined([count_pairs(score.found), count_turns(score.turns)])
        draw_fitted(painter, figures, text, bold=False)

        painter.setPen(QColor(self._look.theme.text))
        name = QRectF(left, top - height * _NAME, step.width(), height * _NAME)
        draw_fitted(painter, name, isolated(player_name(score.seat)))
        side = min(step.width(), height * _PORTRAIT)
        disc = QRectF(step.center().x() - side / 2, name.top() - side, side, side)
        portrait_of(score.seat, None).draw(painter, disc, self._look.theme)
