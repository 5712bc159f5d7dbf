"""Using the window as a person would: by what it shows, with real clicks and keys."""

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog, QLabel, QLineEdit

Key = Qt.Key
LEFT = Qt.MouseButton.LeftButton


def click(widget):
    QTest.mouseClick(widget, LEFT)


def double_click(widget):
    """What a mouse sends: a click, then a double click and its release."""
    window = widget.window()
    QTest.mouseDClick(window.windowHandle(), LEFT, pos=widget.mapTo(window, widget.rect().center()))


def press(*keys, modifier=Qt.KeyboardModifier.NoModifier):
    for key in keys:
        QTest.keyClick(QApplication.focusWidget(), key, modifier)


def visible(parent, kind):
    return [widget for widget in parent.findChildren(kind) if widget.isVisible()]


def named(parent, kind, name):
    (found,) = [widget for widget in visible(parent, kind) if widget.accessibleName() == name]
    return found


def button(parent, text):
    (found,) = [
        b for b in visible(parent, QAbstractButton) if text in (b.text(), b.accessibleName())
    ]
    return found


def push(parent, text):
    click(button(parent, text))


def pick(parent, text, item):
    """Choose from a button's menu."""
    (action,) = [
        a for a in button(parent, text).menu().actions() if a.text().replace("&", "") == item
    ]
    action.trigger()


def texts(parent):
    return "\n".join(label.text() for label in visible(parent, QLabel))


def dialog(parent):
    return visible(parent, QDialog)[-1]


def answer_file_dialog(parent, path):
    (chooser,) = visible(parent, QFileDialog)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    chooser.accept()


def type_into(field, text):
    field.selectAll()
    QTest.keyClick(field, Key.Key_Delete)
    field.insert(text)  # QTest can only type ASCII.


def rows(table):
    model = table.model()
    columns = range(model.columnCount())
    return [[model.index(r, c).data() for c in columns] for r in range(model.rowCount())]


def drop(window, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    rest = Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(window, QDragEnterEvent(QPointF(9, 9), *rest))
    QApplication.sendEvent(window, QDropEvent(QPointF(9, 9), *rest))


def cards(page):
    """What each cell's accessible name says, without its row and column."""
    return [cell.accessibleName().partition(": ")[2] for cell in page.board.cells]


def turn(page, *places):
    for place in places:
        click(page.board.cells[place])


def sweep(page):
    """Finish a game of Memory by taking every pair."""
    table = page.session.state
    places = [place for place, owner in enumerate(table.owners) if owner is None]
    turn(
        page,
        *sorted(
            places,
            key=lambda place: table.cards[place].value * 2 + (table.cards[place].colour == "red"),
        ),
    )
