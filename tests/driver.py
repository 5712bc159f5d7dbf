"""Using the window as a person would: by what it shows, with real clicks and keys."""

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog, QLabel, QLineEdit

from suite.decks.generated import is_built_in
from suite.ui import routes
from tests.games import latest, save, seats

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


def load(window, record):
    """Put a game on the board, as Continue would."""
    window.open(routes.StoredGame(save(window.context.store, record)))
    return window.page


def deal_memory(window, *players, **choices):
    """Start a game as the command would, with no prompt."""
    window.open(routes.NewGame("memory", seats(*players), False, routes.MemoryChoices(**choices)))


def open_page(window, topic):
    others = {"menu": routes.Menu, "statistics": routes.Statistics, "decks": routes.Decks}
    others |= {"join": routes.Join, "journey": routes.Journey}
    window.open(others[topic]() if topic in others else routes.to_game(topic))


def stored(page):
    """The record of the game on the page. The page itself has no way to tell."""
    return latest(page.context.store).record


def dealt_cards(page):
    return stored(page).setup.cards


def stage(page):
    return (page.review or page.area).stage


def cells(page):
    return stage(page).board.cells


def cards(page):
    """What each cell's accessible name says, without its row and column."""
    return [cell.accessibleName().partition(": ")[2] for cell in cells(page)]


def turn(page, *places):
    for place in places:
        click(cells(page)[place])


def sweep(page):
    """Finish a game of Memory by taking every pair."""
    deal, owners = dealt_cards(page), page.area.view.board.owners
    places = [place for place, owner in enumerate(owners) if owner is None]
    turn(page, *sorted(places, key=lambda place: (deal[place].value, deal[place].colour == "red")))


def own_decks(store):
    return [deck for deck in store.decks.all() if not is_built_in(deck)]


def type_in_cell(table, row, column, text):
    table.setCurrentIndex(table.model().index(row, column))
    QTest.keyClick(table, Key.Key_F2)
    (field,) = visible(table, QLineEdit)
    type_into(field, text)
    QTest.keyClick(field, Key.Key_Return)
    QApplication.processEvents()


def settle_layouts():
    """Let nested layouts finish. Each level takes a turn of the event loop, however busy we are."""
    for _ in range(20):
        QApplication.processEvents()
