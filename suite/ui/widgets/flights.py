"""Cards in the air. They only decorate a change that has already happened."""

from collections.abc import Callable
from math import pi, sin
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPoint, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QRegion
from PySide6.QtWidgets import QWidget

from suite.ui.style.card_art import stretch, with_shadow

_MAX_SEPARATE_AREAS = 16  # With more, repainting one rectangle around them all is quicker.


class Flight(NamedTuple):
    """One pixmap's journey. Times are in milliseconds, and `landed` is called at the end."""

    pixmap: QPixmap
    start: QRectF
    end: QRectF
    duration: int
    landed: Callable[[], object]
    delay: int = 0
    arc: float = 0.0  # How high it rises on the way, in pixels.


class FlightLayer(QWidget):
    """A transparent overlay that animates flights. Each lands once, even if it is cut short."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(0, 0)
        self._flights: list[Flight] = []
        self._painted = QRegion()
        self._ease = QEasingCurve(QEasingCurve.Type.InOutCubic)
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._clock.valueChanged.connect(self._advance)
        self._clock.finished.connect(self.land_all)

    def locate(self, widget: QWidget, rect: QRectF) -> QRectF:
        """Map `rect` from `widget`'s coordinates to the layer's."""
        return rect.translated(widget.mapTo(self._page(), QPoint()))

    def launch(self, flights: list[Flight]) -> None:
        """Start `flights`, after landing any that are still in the air."""
        self.land_all()
        duration = max(flight.delay + flight.duration for flight in flights)
        self._clock.setDuration(duration)
        self._flights = flights
        if duration == 0:
            self.land_all()
            return
        # It stays shown between flights: showing or hiding it would repaint the whole page.
        self.setGeometry(self._page().rect())
        self.raise_()
        self._clock.start()

    def land_all(self) -> None:
        self._clock.stop()
        flights, self._flights = self._flights, []
        for flight in flights:
            flight.landed()
        self._repaint()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._flights:
            return
        with QPainter(self) as painter:
            # Cards that wait their turn lie in one stack, of which only the top shows.
            waiting = [f for f in self._flights if f.delay > self._clock.currentTime()]
            moving = [f for f in self._flights if f.delay <= self._clock.currentTime()]
            for flight in [*waiting[:1], *moving]:
                stretch(painter, self._position(flight), flight.pixmap)

    def _page(self) -> QWidget:
        page = self.parentWidget()
        assert page is not None
        return page

    def _position(self, flight: Flight) -> QRectF:
        elapsed = self._clock.currentTime() - flight.delay
        progress = self._ease.valueForProgress(elapsed / max(flight.duration, 1))
        start, end = flight.start, flight.end
        rect = QRectF(
            start.topLeft() + (end.topLeft() - start.topLeft()) * progress,
            start.size() + (end.size() - start.size()) * progress,
        )
        return rect.translated(0, -flight.arc * sin(pi * progress))

    def _advance(self) -> None:
        now = self._clock.currentTime()
        arrived = [f for f in self._flights if f.delay + f.duration <= now]
        self._flights = [f for f in self._flights if f.delay + f.duration > now]
        for flight in arrived:
            flight.landed()
        self._repaint()

    def _repaint(self) -> None:
        """Repaint only where cards were in the last frame, and where they are now."""
        covered = QRegion()
        for flight in self._flights:
            covered += with_shadow(self._position(flight)).toAlignedRect().adjusted(-1, -1, 1, 1)
        if len(self._flights) > _MAX_SEPARATE_AREAS:
            covered = QRegion(covered.boundingRect())
        self.update(covered + self._painted)
        self._painted = covered
