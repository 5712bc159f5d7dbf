"""Finding what can be pressed among the visible controls, and sorting it into rows."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QEvent, QModelIndex, QRect, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QMenu,
    QMenuBar,
    QScrollArea,
    QScrollBar,
    QTabBar,
    QTableView,
    QWidget,
)

from suite.ui.access import NOT_OFFERED
from suite.ui.style.language import translate
from suite.ui.widgets.grid import CellGrid


@dataclass(frozen=True)
class Target:
    """Something to press: a control, or a numbered part of one."""

    widget: QWidget
    part: int
    rect: QRect = field(compare=False)  # On the screen.
    name: str = field(compare=False)
    press: Callable[[], object] = field(compare=False)

    @property
    def closes_popup(self) -> bool:
        return self.part < 0


def on_screen(widget: QWidget, rect: QRect | None = None) -> QRect:
    """Return where a widget, or a rectangle of it, lies on the screen."""
    rect = widget.rect() if rect is None else rect
    return QRect(widget.mapToGlobal(rect.topLeft()), rect.size())


def targets_in(surface: QWidget) -> list[Target]:
    """Return all that can be pressed in a window, a dialog or a popup."""
    found = [target for widget in _usable(surface) for target in _targets_of(widget)]
    if surface.windowType() == Qt.WindowType.Popup:
        name = translate("Access", "Close")
        found.append(Target(surface, -1, on_screen(surface), name, surface.close))
    return found


def in_rows(targets: Iterable[Target], right_to_left: bool) -> list[list[Target]]:
    """Return the targets line by line from the top, each line in the language's direction."""
    sections: dict[object, list[list[Target]]] = {}
    for target in sorted(targets, key=lambda each: each.rect.center().y()):
        rows = sections.setdefault(_section(target), [])
        if rows and _is_level(rows[-1][0].rect, target.rect):
            rows[-1].append(target)
        else:
            rows.append([target])
    rows = [row for section in sections.values() for row in section]
    for row in rows:
        row.sort(key=lambda each: each.rect.center().x(), reverse=right_to_left)
    return sorted(rows, key=lambda row: (row[0].closes_popup, row[0].rect.center().y()))


def is_large(target: Target) -> bool:
    """Return whether this is the button that most people want next, like Start or Rematch."""
    return bool(target.widget.property("role") == "large")


def scroller_of(widget: QWidget) -> QScrollArea | None:
    parent = widget.parentWidget()
    if widget.isWindow() or parent is None or isinstance(widget, QScrollBar):
        return None
    return parent if isinstance(parent, QScrollArea) else scroller_of(parent)


def _is_level(one: QRect, other: QRect) -> bool:
    return abs(one.center().y() - other.center().y()) < max(one.height(), other.height()) / 2


def _section(target: Target) -> object:
    """Return what a target must share with another to be in its row."""
    widget = target.widget
    if target.closes_popup or is_large(target) or isinstance(widget, QScrollBar):
        return target
    parent = widget.parentWidget()
    return parent if isinstance(parent, CellGrid) else scroller_of(widget)


def _usable(widget: QWidget) -> Iterator[QWidget]:
    if widget.isVisible() and widget.isEnabled() and not widget.property(NOT_OFFERED):
        yield widget
        for child in widget.children():
            if isinstance(child, QWidget) and not child.isWindow():
                yield from _usable(child)


def _targets_of(widget: QWidget) -> Iterator[Target]:
    def target(part: int, rect: QRect, name: str, press: Callable[[], object]) -> Target:
        return Target(widget, part, on_screen(widget, rect), name, press)

    match widget:
        case QAbstractButton():
            if name := widget.accessibleName() or _unmarked(widget.text()):
                yield target(0, widget.rect(), name, widget.click)
        case QComboBox():
            name = f"{_label_of(widget)} {widget.currentText()}"
            yield target(0, widget.rect(), name, widget.showPopup)
        case QTabBar():
            for tab in range(widget.count()):
                show = partial(widget.setCurrentIndex, tab)
                yield target(tab, widget.tabRect(tab), _unmarked(widget.tabText(tab)), show)
        case QMenu() | QMenuBar():
            for part, action in enumerate(widget.actions()):
                if action.isVisible() and action.isEnabled() and not action.isSeparator():
                    choose = partial(_choose_action, widget, action)
                    name = _unmarked(action.text())
                    yield target(part, widget.actionGeometry(action), name, choose)
        case QAbstractItemView() if not isinstance(widget, QHeaderView):
            for index, rect in _lines_on_show(widget):
                choose = partial(_choose_line, widget, index.row())
                yield target(index.row(), rect, str(index.data() or ""), choose)
        case QScrollBar() if widget.orientation() == Qt.Orientation.Vertical:
            half, scroll = widget.height() // 2, QScrollBar.SliderAction
            if widget.value() > widget.minimum():
                up = partial(widget.triggerAction, scroll.SliderPageStepSub)
                name = translate("Access", "Scroll up")
                yield target(0, widget.rect().adjusted(0, 0, 0, -half), name, up)
            if widget.value() < widget.maximum():
                down = partial(widget.triggerAction, scroll.SliderPageStepAdd)
                name = translate("Access", "Scroll down")
                yield target(1, widget.rect().adjusted(0, half, 0, 0), name, down)


def _lines_on_show(view: QAbstractItemView) -> Iterator[tuple[QModelIndex, QRect]]:
    """Yield the first cell of each line of a list that is in sight, and the line's rectangle."""
    model, port = view.model(), view.viewport()
    first = max(0, view.indexAt(port.rect().topLeft()).row())
    for line in range(first, model.rowCount()):
        index = model.index(line, 0)
        rect = view.visualRect(index)
        if rect.top() >= port.height():
            return
        if isinstance(view, QTableView):
            rect = QRect(0, rect.top(), port.width(), rect.height())
        if rect.intersects(port.rect()) and index.flags() & Qt.ItemFlag.ItemIsSelectable:
            yield index, (rect & port.rect()).translated(port.pos())


def _label_of(box: QComboBox) -> str:
    labels = (label for label in box.window().findChildren(QLabel) if label.buddy() is box)
    return box.accessibleName() or next((_unmarked(label.text()) for label in labels), "")


def _unmarked(text: str) -> str:
    """Return a control's text without the mark of its Alt key."""
    return "&".join(part.replace("&", "") for part in text.split("&&"))


def _choose_action(menu: QMenu | QMenuBar, action: QAction) -> None:
    menu.setActiveAction(action)  # This opens a submenu.
    if isinstance(menu, QMenu):
        _send_key(menu, Qt.Key.Key_Return)


def _choose_line(view: QAbstractItemView, line: int) -> None:
    view.setCurrentIndex(view.model().index(line, 0))
    if view.window().windowType() == Qt.WindowType.Popup:
        _send_key(view, Qt.Key.Key_Return)


def _send_key(widget: QWidget, key: Qt.Key) -> None:
    event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(widget, event)
