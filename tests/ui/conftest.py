import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QFontDatabase, QPixmapCache

from suite.ui import routes
from suite.ui.shell.application import application
from suite.ui.shell.window import MainWindow
from suite.ui.style import glyphs, theme
from suite.ui.widgets.announcer import Announcer
from tests.driver import load

TYPEFACE = "DejaVu Sans"  # The widest of the usual ones, and all that a minimal Linux has.


@pytest.fixture
def open_window(qapp, qtbot, data_dir, clock):
    qapp.setStyle("Fusion")
    opened = []

    def open_one(size=(1024, 600)):
        window = MainWindow(data_dir, clock)
        opened.append(window)
        window.context.preferences.update(muted=True)
        if size:
            window.resize(*size)
        window.open(routes.Menu())
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    with application():
        yield open_one
        # First, or they would be restyled as the application gets its palette and font back.
        for window in opened:
            window.close_anyway()
            window.deleteLater()
        qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def window(open_window):
    return open_window()


@pytest.fixture
def known_typeface(window, qapp):
    """Sets the window in one typeface, for tests that measure text."""
    if TYPEFACE not in QFontDatabase.families():
        pytest.skip(f"needs the font {TYPEFACE}")
    typeface = qapp.font()
    typeface.setFamily(TYPEFACE)
    qapp.setFont(typeface)
    forget_drawn_text()
    yield
    forget_drawn_text()


def forget_drawn_text():
    """Empty the caches that outlive a window. Outside tests, a process has only one typeface."""
    QPixmapCache.clear()
    for cached in (theme.card_font, glyphs._cap_height, glyphs._advance, glyphs._glyph):
        cached.cache_clear()


@pytest.fixture
def start(window, qapp):
    """Puts a record on the table, and returns its page."""

    def start_game(record, pace=1):
        window.context.preferences.update(pace=pace)
        load(window, record)
        qapp.processEvents()
        return window.page

    return start_game


@pytest.fixture
def spoken(monkeypatch):
    """What a screen reader is asked to say."""
    said = []

    def say(self, source, text, replace=False):
        if text:
            said.append(text)

    monkeypatch.setattr(Announcer, "say", say)
    return said
