"""Every page and dialog, opened one after another with its folded parts open."""

from PySide6.QtWidgets import QApplication, QComboBox, QDialog, QPushButton, QTabWidget

from suite.base.resources import ASSETS
from suite.decks.pairs import Face, MemoryDeck
from suite.games.seats import Seat
from suite.ui import routes
from suite.ui.pages.decks.editor import DeckEditor
from suite.ui.pages.decks.languages_dialog import LanguagesDialog
from suite.ui.pages.decks.print_dialog import PrintDialog
from suite.ui.pages.decks.unit_dialog import UnitDialog
from suite.ui.pages.menu.saved_games import SavedGamesDialog
from suite.ui.pages.school.helping_hand import HelpingHandDialog
from suite.ui.pages.school.pupils import PupilsDialog
from suite.ui.pages.school.report_dialog import ReportDialog
from suite.ui.pages.shedding.check_dialog import CheckDialog
from suite.ui.shell.about import AboutDialog
from suite.ui.widgets.dialogs import Confirmation, NameDialog
from tests.driver import button, dialog, load, open_page, sweep, visible
from tests.games import laid_out
from tests.school import MISSES_A, PERFECT, store_round
from tests.web.table import ADA, GUEST, Table

DECK = MemoryDeck.of("", "Animals", [(Face("cat"), Face("Katze")), (Face("dog"), Face("Hund"))])


def every_screen(window, folder):
    """Yield the name of each screen while it is in front. Files are written in `folder`."""
    for screens in (_games, _pages, _dialogs, _with_guests):
        for name in screens(window, folder):
            QApplication.processEvents()
            yield name
            for tabs in visible(front(window), QTabWidget):
                for number in range(1, tabs.count()):
                    tabs.setCurrentIndex(number)
                    yield f"{name}, tab {number + 1}"
            for each in reversed(visible(window, QDialog)):
                each.done(0)


def front(window):
    return dialog(window) if visible(window, QDialog) else window


def unfold(parent, context, text):
    button(parent, QApplication.translate(context, text)).click()


def _games(window, folder):
    page = load(window, laid_out("abab", "Ada", "Ben"))
    yield "game"
    sweep(page)
    window.context.scheduler.advance(9)
    unfold(page, "ResultSheet", "Details")
    yield "result"
    window.open(routes.NewGame("tictactoe", (ADA, Seat("Ben")), ask=False))
    yield "Tic-Tac-Toe"
    open_page(window, "tictactoe")
    yield "prompt of Tic-Tac-Toe"
    open_page(window, "memory")
    unfold(window, "Prompt", "More Options")
    yield "prompt of Memory"


def _pages(window, folder):
    for topic in ("menu", "statistics", "decks", "shedding"):
        open_page(window, topic)
        yield topic
    window.open(routes.Shedding(str(ASSETS / "samples/first-steps.game")))
    yield "viewer"
    for tab in routes.JOURNEY_TABS:
        window.open(routes.Journey(tab=tab))
        yield tab
    open_page(window, "join")
    unfold(window, "Directions", "Address or Server…")
    yield "join"


def _dialogs(window, folder):
    context = window.context
    school_class, _ = store_round(context.store, "3b", {"Ada": MISSES_A, "Ben": PERFECT})
    (words := folder / "words.csv").write_text("cat,Katze\ndog,Hund\nowl,\nfox,Fuchs\n")
    window.open(routes.Decks(str(words)))
    Table(window, context.scheduler).until(lambda: visible(front(window), QComboBox)[1:])
    yield "list"
    window.menuBar().show_settings()
    yield "settings"
    window.menuBar().show_instructions()
    yield "instructions"
    for kind, *arguments in (
        (AboutDialog, folder),
        (SavedGamesDialog, context),
        (DeckEditor, context, DECK),
        (UnitDialog, ["Pets"], "Pets"),
        (LanguagesDialog, ("", "de")),
        (PrintDialog, context, DECK),
        (ReportDialog, context, school_class),
        (CheckDialog, context.store.settings),
        (Confirmation, "Remove it?", "Remove", print),
        (NameDialog, "Rename", "Ada gets a new name.", "Ada", print),
    ):
        kind(window, *arguments).open()
        if kind is CheckDialog:
            (more,) = [each for each in visible(dialog(window), QPushButton) if each.isCheckable()]
            more.click()
        yield kind.__name__


def _with_guests(window, folder):
    table = Table(window, window.context.scheduler).invite(ADA, GUEST, GUEST)
    table.until(lambda: all(each.code for each in window.page.session.lobby.invitations.values()))
    yield "invitation"
    window.open(routes.NewLesson(listen="127.0.0.1"))
    table.until(lambda: window.page.session.link)
    yield "class"
    classroom = window.page.session.classroom
    HelpingHandDialog(window, classroom).open()
    yield "helping hand"
    PupilsDialog(window, window.context.look, classroom).open()
    yield "pupils"
