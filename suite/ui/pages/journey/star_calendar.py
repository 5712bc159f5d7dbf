"""A month of daily deals: one player's stars on each day, and everyone's on the chosen day."""

import calendar
from datetime import date, timedelta

from PySide6.QtCore import QDate, QLocale, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QLabel, QSizePolicy, QWidget

from suite.games.seats import Seat
from suite.ui.pages.page import Context
from suite.ui.style.direction import fill
from suite.ui.style.language import joined
from suite.ui.style.look import Look
from suite.ui.style.names import player_name
from suite.ui.style.theme import BODY, GAP, TIGHT, WIDE, faded, font
from suite.ui.widgets.controls import (
    STRETCH,
    Button,
    ElidedLabel,
    Label,
    PaintedButton,
    announce,
    boxed,
    column,
    discard,
    picture_label,
    row,
    stack_when_upright,
)
from suite.ui.widgets.portrait import Portrait
from suite.ui.widgets.stars import draw_stars, stars_text

_WEEK, _MOST_WEEKS = 7, 6
_PORTRAIT = 44


class Day(PaintedButton):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.day = date.today()
        self.stars = 0
        self._look = look

    def show_day(self, day: date, stars: int) -> None:
        self.day, self.stars = day, stars
        self.setEnabled(day <= date.today())
        name = _long_date(day)
        self.setAccessibleName(fill("{0}: {1}", name, stars_text(stars)) if stars else name)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(52, self.fontMetrics().height() + 24)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box = self._look.theme, QRectF(self.rect()).adjusted(2, 2, -2, -2)
        is_marked = self.isChecked() or self.hasFocus()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(
                QPen(QColor(theme.accent if is_marked else theme.border), 3 if is_marked else 1)
            )
            painter.setBrush(faded(theme.surface, 0.85 if self.isEnabled() else 0.3))
            painter.drawRoundedRect(box, GAP, GAP)
            painter.setPen(QColor(theme.text if self.isEnabled() else theme.muted))
            painter.setFont(font(BODY, bold=self.day == date.today()))
            painter.drawText(box.adjusted(GAP, TIGHT, -GAP, 0), str(self.day.day))
            if self.stars:
                top = painter.fontMetrics().height()
                draw_stars(painter, box.adjusted(GAP, top, -GAP, -TIGHT), self.stars)


class _StarRow(QLabel):
    def __init__(self, stars: int) -> None:
        super().__init__()
        self.setFixedSize(90, 30)
        self._stars = stars

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_stars(painter, QRectF(self.rect()), self._stars)


class StarCalendar(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.chosen = date.today()
        self._context = context
        self._player = Seat("")
        self._stars: dict[date, dict[Seat, int]] = {}
        self._weeks = calendar.Calendar(QLocale().firstDayOfWeek().value - 1)
        self.days = [Day(context.look) for _ in range(_WEEK * _MOST_WEEKS)]
        self._group = QButtonGroup(self)
        self._group.buttonClicked.connect(self._choose_day)
        grid = QGridLayout()
        grid.setSpacing(0)
        for place, weekday in enumerate(self._weeks.iterweekdays()):
            name = QLocale().standaloneDayName(weekday + 1, QLocale.FormatType.ShortFormat)
            grid.addWidget(Label(name, "small"), 0, place, Qt.AlignmentFlag.AlignCenter)
        for index, day in enumerate(self.days):
            self._group.addButton(day)
            grid.addWidget(day, 1 + index // _WEEK, index % _WEEK)

        self._month = ElidedLabel(role="heading")
        self._later = Button(self.tr("Later", "the next month"), self._show_next_month)
        earlier = Button(self.tr("Earlier", "the month before"), self._show_previous_month)
        earlier.setToolTip(self.tr("Show the month before"))
        self._later.setToolTip(self.tr("Show the next month"))
        self._date = Label(role="strong", wrap=True)
        self._household = QWidget()
        self._side = column(self._date, self._household, STRETCH)
        layout = row(column(row(self._month, earlier, self._later), grid), self._side, spacing=WIDE)
        layout.setStretch(0, 5)
        layout.setStretch(1, 2)
        self.setLayout(layout)
        self._layout = layout

    def resizeEvent(self, event: QResizeEvent) -> None:
        stack_when_upright(self._layout, self.window().size())

    def show_player(self, player: Seat) -> None:
        self._player = player
        self._show_month()

    def _show_previous_month(self) -> None:
        self.chosen = self.chosen.replace(day=1) - timedelta(days=1)
        self._show_month()
        announce(self, self._month.text())

    def _show_next_month(self) -> None:
        self.chosen = _last_of_month(self.chosen) + timedelta(days=1)
        self._show_month()
        announce(self, self._month.text())

    def _show_month(self) -> None:
        first, last = self.chosen.replace(day=1), _last_of_month(self.chosen)
        self._stars = self._context.store.achievements.daily_stars(first, last)
        month = QLocale().standaloneMonthName(first.month)
        self._month.setText(fill("{0} {1}", month, first.year))
        self._later.setEnabled(last < date.today())
        offset = (first.weekday() - self._weeks.firstweekday) % _WEEK
        for index, button in enumerate(self.days):
            day = first + timedelta(days=index - offset)
            earned = self._stars.get(day, {}).items()
            own = (stars for person, stars in earned if person.key == self._player.key)
            button.show_day(day, next(own, 0))
            others = (
                fill("{0}: {1}", player_name(person), stars_text(stars))
                for person, stars in earned
                if person.key != self._player.key
            )
            button.setAccessibleDescription(joined(others))
            button.setVisible(first <= day <= last)
            button.setChecked(day == self.chosen)
            policy = Qt.FocusPolicy  # Tab leads to the chosen day, and the arrows to the others.
            button.setFocusPolicy(policy.StrongFocus if day == self.chosen else policy.ClickFocus)
        self._show_household()

    def _choose_day(self, button: Day) -> None:
        self.chosen = button.day
        self._show_household()

    def _show_household(self) -> None:
        self._date.setText(_long_date(self.chosen))
        earned = self._stars.get(self.chosen, {})
        people = self._context.store.people.with_portraits(list(earned))
        rows = [
            self._person_row(person, stars)
            for person, stars in zip(people, earned.values(), strict=True)
        ]
        nobody = self.tr("Play Today's deal from the menu, and its stars will show here.")
        household = boxed(column(*rows or [Label(nobody, "muted", wrap=True)]))
        self._side.replaceWidget(self._household, household)
        discard(self._household)
        self._household = household
        household.show()

    def _person_row(self, person: Seat, stars: int) -> QWidget:
        theme, ratio = self._context.look.theme, self.devicePixelRatioF()
        face = Portrait(f"motifs/{person.portrait}").pixmap(_PORTRAIT, ratio, theme)
        star_row = _StarRow(stars)
        star_row.setAccessibleName(fill("{0}: {1}", player_name(person), stars_text(stars)))
        name = ElidedLabel(player_name(person), "strong")
        return boxed(row(picture_label(face), column(name, star_row, spacing=0)))


def _last_of_month(day: date) -> date:
    return day.replace(day=calendar.monthrange(day.year, day.month)[1])


def _long_date(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)
