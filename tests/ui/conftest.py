import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QAccessible

from suite.ui.pages.memory import session as memory_session
from suite.ui.pages.turns.session import Session
from suite.ui.shell.window import MainWindow
from suite.ui.style.language import install_translations


@pytest.fixture(autouse=True)
def quick_computers(monkeypatch):
    monkeypatch.setattr(memory_session, "_SHORTEST_BEAT", 0.001)
    monkeypatch.setattr(memory_session, "_LONGEST_BEAT", 0.001)
    monkeypatch.setattr(Session, "thinking_seconds", lambda self: 0.001)


@pytest.fixture
def open_window(qapp, qtbot, data_dir):
    qapp.setStyle("Fusion")
    install_translations(qapp)
    opened = []

    def open_one(size=(1024, 600)):
        window = MainWindow(data_dir)
        opened.append(window)
        window.context.preferences.update(muted=True)
        if size:
            window.resize(*size)
        window.enter("menu")
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    yield open_one
    for window in opened:
        window.close()
        window.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def window(open_window):
    return open_window()


@pytest.fixture
def start(window, qapp):
    """Puts a record on the table, and returns its page."""

    def start_game(record, pace=0.02):
        window.context.preferences.update(pace=pace)
        window.load_game(record, None)
        qapp.processEvents()
        return window.page

    return start_game


@pytest.fixture
def spoken(monkeypatch):
    """What a screen reader is asked to say."""
    said = []
    monkeypatch.setattr(
        QAccessible, "updateAccessibility", lambda event: said.append(event.message())
    )
    return said
