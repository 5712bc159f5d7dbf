"""Reading cards aloud, where the `sound` extra and a speech engine allow it."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QObject, Signal

from suite.ui.style.direction import fill
from suite.ui.style.language import language_name
from suite.ui.style.preferences import Preferences
from suite.ui.style.quiet import quietly

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

TEST_ENGINE = "mock"  # It comes with Qt, and makes no sound.


class Speech(QObject):
    failed = Signal(str)  # Why nothing is heard.

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._cause = ""
        self._loaded = False  # Whether Qt's module did.
        self._told: set[str] = set()

    def works(self) -> bool:
        if self.engine is None:
            self.failed.emit(self._problem())
        return self.engine is not None

    def say(self, text: str, language: str) -> None:
        """`language` is a code such as `de`, or empty for the system's."""
        if not self._preferences.speak or self._preferences.muted:
            return
        if (engine := self.engine) is None:
            self._tell_once(self._problem())
            return
        wanted = QLocale(language) if language else QLocale.system()
        known = [each for each in engine.availableLocales() if each.language() == wanted.language()]
        if known:
            engine.setLocale(wanted if wanted in known else known[0])
        elif language:  # Another language's voice would teach the wrong sounds.
            text = self.tr(
                "This computer has no voice for {language}, so those cards are not spoken."
            )
            self._tell_once(fill(text, language=language_name(wanted.language())))
            return
        engine.say(text)

    @cached_property
    def engine(self) -> "QTextToSpeech | None":
        with quietly():
            try:
                from PySide6.QtTextToSpeech import QTextToSpeech  # noqa: PLC0415 - heavy.
            except ImportError as error:
                self._cause = str(error)
                return None
            self._loaded = True
            for name in QTextToSpeech.availableEngines():
                if name != TEST_ENGINE:
                    engine = QTextToSpeech(name, self)
                    if engine.state() != QTextToSpeech.State.Error:
                        return engine
                    self._cause = engine.errorString()
                    engine.deleteLater()
        return None

    def _problem(self) -> str:
        text = self.tr("Cards cannot be spoken, because Qt's speech module did not load: {cause}")
        if self._loaded:
            text = self.tr(
                "Cards cannot be spoken, because no speech engine works on this computer. "
                "On Linux, install speech-dispatcher and espeak-ng. {cause}"
            )
        return fill(text, cause=self._cause)

    def _tell_once(self, problem: str) -> None:
        if problem not in self._told:
            self._told.add(problem)
            self.failed.emit(problem)
