"""Has a worker decode sound files. It waits for each, so it runs on a job's thread."""

import logging
import time
from array import array
from base64 import b64encode
from collections.abc import Callable

from PySide6.QtCore import QProcess

from suite.base.extras import how_to_add
from suite.base.messages import InputError
from suite.decks import sounds
from suite.ui.audio import protocol
from suite.ui.audio.protocol import Reply, Service, Status
from suite.ui.audio.worker_process import new_process

_POLL_MS = 20

_log = logging.getLogger(__name__)


class FileDecoder:
    """Turns sound files into samples. Its worker starts on first need; `close` ends it."""

    def __init__(self, check_cancelled: Callable[[], object] = lambda: None) -> None:
        """`check_cancelled` is called all through a wait, and may raise to end it."""
        self._check_cancelled = check_cancelled
        self._process: QProcess | None = None
        self._start_failure: Reply | None = None  # A second try would fail in the same way.

    def __call__(self, data: bytes) -> "array[int]":
        """Return a file's samples. Raises InputError with the cause."""
        process = self._process or self._start()
        process.write(protocol.encode({"data": b64encode(data).decode()}))
        reply = self._await_reply(process, protocol.ANSWER_SECONDS)
        if reply.status == Status.DONE:
            return reply.samples()
        if reply.status == Status.TOO_LONG:
            raise sounds.too_long()
        _log.info("A sound was not decoded: %s %s", reply.status, reply.detail)
        if reply.is_failure:
            self.close()  # The next file gets a new worker.
        raise InputError("the sound is damaged, or is not an MP3, Ogg, WAV or M4A file")

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self._process.waitForFinished()
            self._process = None

    def _start(self) -> QProcess:
        if self._start_failure is None:
            process = self._process = new_process(Service.DECODING, None)
            process.setStandardErrorFile(QProcess.nullDevice())  # FFmpeg describes every file.
            process.start()
            reply = self._await_reply(process, protocol.START_SECONDS)
            if not reply.is_failure:
                return process
            self.close()
            self._start_failure = reply
        raise _unavailable(self._start_failure)

    def _await_reply(self, process: QProcess, seconds: float) -> Reply:
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            self._check_cancelled()
            if process.canReadLine():
                line = bytes(process.readLine().data())
                try:
                    return Reply.decode(line)
                except ValueError:
                    _log.info("While a sound was decoded, a library printed %.200r", line)
            elif process.state() == QProcess.ProcessState.NotRunning:
                return Reply(Status.CRASHED, process.errorString())
            else:
                process.waitForReadyRead(_POLL_MS)
        return Reply(Status.NO_ANSWER)


def _unavailable(failure: Reply) -> InputError:
    if failure.status == Status.NOT_INSTALLED:
        return InputError(
            "sounds need the optional sound part, which is not installed. {remedy}",
            remedy=how_to_add("sound"),
        )
    if failure.status == Status.MISSING_LIBRARIES:
        return InputError("sounds need these system libraries: {names}", names=failure.detail)
    return InputError(
        "the sound decoder did not start: {cause}", cause=failure.detail or failure.status
    )
