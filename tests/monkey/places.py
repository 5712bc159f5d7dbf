"""Names where the monkey is, so that a run which never got anywhere shows."""

from PySide6.QtWidgets import QApplication, QStackedWidget, QTabWidget

from suite.ui import routes
from suite.ui.pages.decks.reading_picker import ReadingPicker
from suite.ui.style.preferences import DWELL, ONE_SWITCH, TWO_SWITCHES
from suite.ui.style.translations import in_use
from suite.ui.widgets.listing import Listing
from tests.driver import visible

# A long run fails if it misses one of these.
EXPECTED = (
    *(f"page: {each}" for each in ("menu", "statistics", "decks", "join", "shedding")),
    *(f"game: {each}" for each in ("prompt", "invite", "review", "finished", "sound cards")),
    *("game: memory", "game: tictactoe", "game: moved", "game: with the friend"),
    *(f"journey: {each}" for each in routes.JOURNEY_TABS),
    *(f"class: {each}Screen" for each in ("Gathering", "Round", "Podium")),
    *("dialog: ReportDialog", "dialog: DeckEditor", "dialog: reading picker", "dialog: marks"),
    *(f"dialog: SettingsDialog, tab {number}" for number in (1, 2, 3)),
    *(f"access: {each}" for each in (ONE_SWITCH, TWO_SWITCHES, DWELL, "screen reader")),
    *(f"browser: {each}" for each in ("joined", "came back", "tapped", "result", "compared")),
)


def places(window):
    page, context = window.page, window.context
    yield f"page: {window.topic}"
    yield f"language: {in_use()}"
    if window.method:
        yield f"access: {context.preferences.play_with}"
    if context.look.screen_reader.is_on:
        yield "access: screen reader"
    if dialog := QApplication.activeModalWidget():
        yield from (f"dialog: {each}" for each in _in_dialog(dialog))
    elif window.topic == "journey":
        tab = page.findChild(QStackedWidget).currentIndex()
        yield f"journey: {routes.JOURNEY_TABS[tab]}"
    elif hasattr(page, "front"):
        yield f"class: {type(page.front).__name__}"
    elif hasattr(page, "view"):
        yield from (f"game: {each}" for each in _in_game(page))


def _in_dialog(dialog):
    name = type(dialog).__name__
    yield name
    for tabs in visible(dialog, QTabWidget):
        yield f"{name}, tab {tabs.currentIndex() + 1}"
    if visible(dialog, ReadingPicker):
        yield "reading picker"
    if name == "CheckDialog" and visible(dialog, Listing):
        yield "marks"


def _in_game(page):
    sheets = [part for part in ("prompt", "invite", "review") if getattr(page, part)]
    yield from sheets
    if (view := page.view) and not sheets:
        yield view.game
        yield from view.variants
        if view.ended:
            yield "finished"
