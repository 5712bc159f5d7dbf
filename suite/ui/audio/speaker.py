"""Speaks with the system's voices. Runs in a worker."""

from PySide6.QtCore import QLocale
from PySide6.QtTextToSpeech import QTextToSpeech

from suite.ui.audio.protocol import Reply, Request, ServiceError, Status

_DEFAULT_ENGINE = ""
_SILENT_ENGINE = "mock"  # It comes with Qt, for tests.


def engine_names() -> list[str]:
    """List the engines to try: the default, then the rest by name. Qt's own order varies."""
    return [_DEFAULT_ENGINE, *sorted(set(QTextToSpeech.availableEngines()) - {_SILENT_ENGINE})]


def working_engine() -> QTextToSpeech:
    """Open the first engine that works. Raises ServiceError if none does."""
    cause = ""
    for name in engine_names():
        engine = QTextToSpeech(name)
        if engine.state() == QTextToSpeech.State.Error:
            cause = cause or engine.errorString()
        elif engine.engine() != _SILENT_ENGINE:
            return engine
    raise ServiceError(Status.NO_ENGINE, cause)


class Speaker:
    def __init__(self, engine: QTextToSpeech) -> None:
        self._engine = engine
        self._locales = engine.availableLocales()

    def handle(self, request: Request) -> Reply:
        """Say `text` in `language`, which is a code such as `de`, or empty for the system's."""
        language = request["language"]
        wanted = QLocale(language) if language else QLocale.system()
        known = [each for each in self._locales if each.language() == wanted.language()]
        if known:
            self._engine.setLocale(wanted if wanted in known else known[0])
        elif language:  # Another language's voice would teach the wrong sounds.
            return Reply(Status.NO_VOICE, language)
        self._engine.say(request["text"])
        if self._engine.state() == QTextToSpeech.State.Error:
            raise ServiceError(Status.CRASHED, self._engine.errorString())
        return Reply(Status.DONE)
