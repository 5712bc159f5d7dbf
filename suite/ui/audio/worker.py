"""A worker's main program: `python -m suite.ui.audio.worker SERVICE`."""

import signal
import sys
from collections.abc import Callable
from types import TracebackType

from PySide6.QtCore import QCoreApplication, QObject, Slot

from suite.base import system
from suite.base.deferred import load
from suite.ui.audio import channel
from suite.ui.audio.protocol import START_SECONDS, Reply, Request, Service, ServiceError, Status

Handler = Callable[[Request], Reply]

# Loaded by name, because they need an optional part of Qt.
_SERVERS = {
    Service.EFFECTS: "suite.ui.audio.player:Player",
    Service.DECODING: "suite.ui.audio.decoder:Decoder",
    Service.RECORDING: "suite.ui.audio.microphone:Microphone",
}


class _Server(QObject):
    """Answers requests on the main thread."""

    def __init__(self, handler: Handler) -> None:
        super().__init__()
        self._handler = handler

    @Slot(object)
    def answer(self, request: Request) -> None:
        with channel.deadline():
            channel.send(self._handler(request))


def main(service: str) -> int:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C in a terminal is for the window.
    sys.excepthook = _report_and_exit
    application = QCoreApplication([])
    application.setApplicationName("Card Suite")  # The system's volume control shows it.
    with channel.deadline(START_SECONDS):
        server = _Server(_open(Service(service)))
    requests = channel.Requests()
    requests.received.connect(server.answer)
    requests.listen()
    channel.send(Reply(Status.READY))
    return application.exec()


def _open(service: Service) -> Handler:
    if absent := system.missing(system.SOUND_LIBRARIES):
        raise ServiceError(Status.MISSING_LIBRARIES, ", ".join(absent.values()))
    try:
        if service == Service.SPEECH:
            from suite.ui.audio.speaker import Speaker, working_engine  # noqa: PLC0415 - optional.

            return Speaker(working_engine()).handle
        handler: Handler = load(_SERVERS[service])().handle
        return handler
    except ModuleNotFoundError as error:
        raise ServiceError(Status.NOT_INSTALLED, str(error)) from error
    except ImportError as error:
        raise ServiceError(Status.NOT_LOADED, str(error)) from error


def _report_and_exit(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    if isinstance(error, ServiceError):
        channel.end_with(error.reply)
    channel.end_with(Reply(Status.CRASHED, f"{kind.__name__}: {error}"))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
