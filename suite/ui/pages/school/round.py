"""The screen of a round: how far the class has come together. It ranks no pupil and no team."""

from math import ceil

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QProgressBar, QSizePolicy

from suite.games.memory.lesson import TEAM_COUNTS
from suite.ui.pages.page import Context
from suite.ui.pages.school.invitation import Invitation
from suite.ui.pages.school.poster import PosterLabel, draw_fitted, draw_wrapped
from suite.ui.pages.school.screen import Screen
from suite.ui.pages.school.session import ClassSession
from suite.ui.pages.school.words import members, team_name
from suite.ui.style.direction import fill
from suite.ui.style.language import clock, percent
from suite.ui.style.look import Look
from suite.ui.style.theme import GAP, RADIUS, ROOMY, TIGHT
from suite.ui.widgets.controls import Button, boxed, column, row
from suite.ui.widgets.flow import Flow

_POLL_MS = 250
_TEAM_NAME_SHARE = 0.18  # Of a roster's height.


class RoundScreen(Screen):
    def __init__(self, context: Context, session: ClassSession) -> None:
        super().__init__(context, session)
        self.invitation = Invitation(session)
        self.banner = PosterLabel()  # "Paused", or the time left, or both.
        self.share = PosterLabel()
        self.bar = QProgressBar(maximum=100, textVisible=False)
        self.bar.setAccessibleName(self.tr("All together"))
        self.bar.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.found = PosterLabel(bold=False)
        self.rosters = [_Roster(context.look, team) for team in range(TEAM_COUNTS[-1])]
        self._teams = boxed(row(*self.rosters))
        self._pause = Button("", self._toggle_pause)
        #: A round is one game that a whole class plays at once, not a turn.
        end = Button(self.tr("End the Round"), self.classroom.end_round)
        # Moves are too many to draw one by one, so the screen looks at them a few times a second.
        self.poll = QTimer(self, interval=_POLL_MS)
        self.poll.timeout.connect(self._show_progress)

        # The banner keeps its room while it is empty, so that a pause moves nothing.
        progress = column()
        for part, height in ((self.banner, 5), (self.share, 3), (self.bar, 3), (self.found, 2)):
            progress.addWidget(part, height)
        progress.addStretch(2)
        body = row(progress, self.invitation, spacing=ROOMY)
        body.setStretch(0, 5)
        body.setStretch(1, 2)
        layout = column(body, self._teams, Flow(self._pause, end, centred=True))
        layout.setStretch(0, 5)
        layout.setStretch(1, 4)
        self.setLayout(layout)

    def heading(self) -> str:
        return self.tr("Paused") if self._is_paused else self.tr("Find the pairs!")

    def refresh(self) -> None:
        assert self.classroom.round is not None
        teams = self.classroom.round.teams
        self.invitation.refresh()
        self._pause.setText(self.tr("Continue") if self._is_paused else self.tr("Pause"))
        self._teams.setVisible(teams > 0)
        for team, roster in enumerate(self.rosters):
            roster.setVisible(team < teams)
            roster.show_members(members(self.classroom, team) if team < teams else "")
        self._show_progress()
        if self._is_paused:
            self.poll.stop()
        elif not self.poll.isActive():
            self.poll.start()

    def take_focus(self) -> None:
        self._pause.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # A minimised window comes back with no refresh.
            self.poll.stop()

    @property
    def _is_paused(self) -> bool:
        return self.classroom.round is not None and self.classroom.round.paused

    def _toggle_pause(self) -> None:
        self.classroom.set_paused(not self._is_paused)

    def _show_progress(self) -> None:
        self.banner.setText(self._banner_text())
        progress = self.classroom.progress()
        share = int(100 * progress.share)  # Rounded down, so that 100% means every pair.
        self.bar.setValue(share)
        self.share.setText(fill("{0} · {1}", self.bar.accessibleName(), percent(share)))
        # Counting those who have finished would make everyone look round for the rest.
        self.found.setText(fill(self.tr("Pairs found: {count}"), count=progress.found))

    def _banner_text(self) -> str:
        left = self.classroom.seconds_left
        if left is None:
            return self.heading() if self._is_paused else ""
        time = clock(ceil(left))
        return fill("{0} · {1}", self.heading(), time) if self._is_paused else time


class _Roster(PosterLabel):
    """A team's name and pupils. It has no score, which would show the team that is last."""

    def __init__(self, look: Look, team: int) -> None:
        super().__init__()
        self._look = look
        self._team = team

    def show_members(self, names: str) -> None:
        self.setText(names)
        self.setAccessibleName(fill("{0}: {1}", team_name(self._team), names))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._look.theme
        frame = QRectF(self.rect()).adjusted(TIGHT, TIGHT, -TIGHT, -TIGHT)
        inside = frame.adjusted(GAP, TIGHT, -GAP, -GAP)
        name_height = inside.height() * _TEAM_NAME_SHARE
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.players[self._team]), TIGHT))
            painter.setBrush(QColor(theme.field))
            painter.drawRoundedRect(frame, RADIUS, RADIUS)
            name = QRectF(inside.left(), inside.top(), inside.width(), name_height)
            draw_fitted(painter, name, team_name(self._team))
            painter.setPen(QColor(theme.text))
            draw_wrapped(painter, inside.adjusted(0, name_height, 0, 0), self.text())
