"""The screen of a round: how far the class has come together. It singles out no pupil."""

from math import ceil

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QWidget

from suite.games.memory.lesson import TEAM_COUNTS
from suite.games.memory.standings import Progress
from suite.ui.pages.page import Context
from suite.ui.pages.school.invitation import Invitation
from suite.ui.pages.school.poster import PosterLabel
from suite.ui.pages.school.screen import Screen
from suite.ui.pages.school.session import ClassSession
from suite.ui.pages.school.words import members, team_name
from suite.ui.style.direction import fill
from suite.ui.style.language import clock, percent
from suite.ui.style.theme import ROOMY, TIGHT
from suite.ui.widgets.controls import STRETCH, Button, Label, column, row
from suite.ui.widgets.flow import Flow

_POLL_MS = 250


class RoundScreen(Screen):
    def __init__(self, context: Context, session: ClassSession) -> None:
        super().__init__(context, session)
        self.invitation = Invitation(session)
        self.clock = PosterLabel()
        self.together = _Meter()
        self.teams = [_Meter() for _ in range(TEAM_COUNTS[-1])]
        self.found = PosterLabel(bold=False)
        self._pause = Button("", self._toggle_pause)
        end = Button(self.tr("End the Round"), self.classroom.end_round)
        # Moves are too many to draw one by one, so the screen looks at them a few times a second.
        self.poll = QTimer(self, interval=_POLL_MS)
        self.poll.timeout.connect(self._show_progress)

        meters = column(STRETCH)
        meters.addWidget(self.clock, 4)
        for meter in (self.together, *self.teams):
            meters.addWidget(meter, 5)
        meters.addWidget(self.found, 2)
        meters.addStretch(1)
        body = row(meters, self.invitation, spacing=ROOMY)
        body.setStretch(0, 3)
        body.setStretch(1, 1)
        layout = column(body, Flow(self._pause, end, centred=True))
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def heading(self) -> str:
        return self.tr("Paused") if self._is_paused else self.tr("Find the pairs!")

    def refresh(self) -> None:
        assert self.classroom.round is not None
        teams = self.classroom.round.teams
        self.invitation.refresh()
        self._pause.setText(self.tr("Continue") if self._is_paused else self.tr("Pause"))
        self.together.setVisible(not teams)
        self.together.describe(self.tr("All together"))
        for team, meter in enumerate(self.teams):
            meter.setVisible(team < teams)
            if team < teams:
                meter.describe(team_name(team), members(self.classroom, team))
                meter.set_colour(self.context.look.theme.players[team])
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
        left, progress = self.classroom.seconds_left, self.classroom.progress()
        self.clock.setVisible(left is not None)
        self.clock.setText(clock(ceil(left or 0)))
        self.together.show_progress(progress)
        for team, meter in enumerate(self.teams):
            if not meter.isHidden():
                meter.show_progress(self.classroom.progress(team))
        # A count near the end would make everyone look round for the few who are left.
        self.found.setText(fill(self.tr("Pairs found: {count}"), count=progress.found))


class _Meter(QWidget):
    """A bar that fills as pairs are found, under its name and over the names of its pupils."""

    def __init__(self) -> None:
        super().__init__()
        self._name = ""
        self.title = PosterLabel()
        self.bar = QProgressBar(maximum=100, textVisible=False)
        self.bar.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.members = Label(role="small", wrap=True)
        self.members.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        layout = column(self.title, self.bar, self.members, spacing=TIGHT)
        for index, share in enumerate((3, 3, 4)):
            layout.setStretch(index, share)
        self.setLayout(layout)

    def describe(self, name: str, pupils: str = "") -> None:
        self._name = name
        self.bar.setAccessibleName(name)
        self.members.setText(pupils)
        self.members.setVisible(bool(pupils))

    def set_colour(self, colour: str) -> None:
        sheet = f"QProgressBar::chunk {{ background: {colour}; }}"
        if sheet != self.bar.styleSheet():
            self.bar.setStyleSheet(sheet)

    def show_progress(self, progress: Progress) -> None:
        share = int(100 * progress.share)  # Rounded down, so that 100% means every pair.
        self.bar.setValue(share)
        self.title.setText(fill("{0} · {1}", self._name, percent(share)))
