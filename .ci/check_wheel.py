"""Opens every page of an installed Card Suite, to show that its art and words came too."""

import sys

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QTextEdit

from suite.base.resources import ASSETS
from suite.catalogue import GAMES
from suite.net.web.files import page_files
from suite.storage.folder import data_folder
from suite.ui import routes
from suite.ui.shell import app
from suite.ui.style.language import count_cards

checked = []


def sound_problem(sounds):
    """Wait for the audio worker to say why an install without the sound extra is silent."""
    loop = QEventLoop()
    sounds.checked.connect(loop.quit)
    sounds.check()
    loop.exec()
    return sounds.problem()


def tour():
    (window,) = [each for each in application.topLevelWidgets() if each.isVisible()]
    try:
        for route in (routes.Menu(), routes.Join(), routes.Decks(), *map(routes.to_game, GAMES)):
            window.open(route)
            window.menuBar().show_instructions()
            QApplication.processEvents()
            window.grab()
            assert window.findChildren(QTextEdit)[-1].toPlainText()
            QApplication.activeModalWidget().close()
        assert count_cards(2) == "2 cards"
        problem = sound_problem(window.context.sounds)
        assert "optional sound part" in problem or "system libraries" in problem, problem
        window.context.preferences.update(language="de")
        window.menuBar().show_instructions()
        assert count_cards(2) == "2 Karten"
        assert (ASSETS / "notices.txt").is_file()
        checked.append(window.context.notices.text())
    finally:
        window.close()


assert ASSETS.is_relative_to(sys.prefix)
assert {b"/", b"/web/main.js", b"/web/table.css", b"/reactions/wave.svg"} <= page_files().keys()
application = QApplication([])
QTimer.singleShot(0, tour)
app.run(routes.Menu(), data_folder(), one_page=False)
log = data_folder() / "errors.log"
assert checked == [""], log.read_text() if log.exists() else checked
print("The installed wheel works.")
