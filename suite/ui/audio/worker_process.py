"""Starts a worker, sends it requests, and replaces it when it fails. Runs in the window."""

import logging
import os
import sys
import time
from collections import deque

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, QTimer, Signal

from suite.ui.audio import protocol
from suite.ui.audio.protocol import Reply, Request, Service, Status

_log = logging.getLogger(__name__)

_ERROR_OUTPUT_BYTES = 2000  # How much of a failed worker's standard error is logged.
_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 1.0, 16.0
_MAX_WAITING = 4
_REAP_MS = 200


class WorkerProcess(QObject):
    """One service's worker. It starts on first need, and no method waits for its answer."""

    replied = Signal(object)  # Each Reply, and one for a worker that died or hung.

    def __init__(self, service: Service, stale_after_seconds: float, parent: QObject) -> None:
        """A request that has waited `stale_after_seconds` for the worker to start is dropped."""
        super().__init__(parent)
        self._service = service
        self._stale_after_seconds = stale_after_seconds
        self._process: QProcess | None = None
        self._is_ready = self._was_used = self._is_closed = False
        self._waiting: deque[tuple[float, Request]] = deque(maxlen=_MAX_WAITING)
        self._unanswered = 0
        self._error_output = b""
        self._retry_at = 0.0
        self._retry_seconds = _FIRST_RETRY_SECONDS
        self._watchdog = QTimer(self, singleShot=True)
        self._watchdog.timeout.connect(self._time_out)

    def start(self) -> None:
        """Start the worker, unless it is running."""
        if self._process or self._is_closed:
            return
        self._is_ready = self._was_used = False
        self._unanswered = 0
        self._error_output = b""
        process = self._process = new_process(self._service, self)
        process.readyReadStandardOutput.connect(self._read_replies)
        process.readyReadStandardError.connect(self._read_error_output)
        process.finished.connect(self._note_exit)
        process.errorOccurred.connect(self._note_error)
        self._expect_reply(protocol.START_SECONDS)
        process.start()

    def send(self, request: Request, stale_after_seconds: float | None = None) -> None:
        """Pass on a request. It may have its own limit on waiting for the worker to start."""
        if self._process and self._is_ready:
            self._was_used = True
            self._unanswered += 1
            if not self._watchdog.isActive():
                self._expect_reply(protocol.ANSWER_SECONDS)
            self._process.write(protocol.encode(request))
            return
        patience = stale_after_seconds or self._stale_after_seconds
        self._waiting.append((time.monotonic() + patience, request))
        if time.monotonic() >= self._retry_at:
            self.start()

    def close(self) -> None:
        """Kill the worker for good."""
        self._is_closed = True
        self._kill()
        for process in self.findChildren(QProcess):
            # This waits for the system to clear a killed process away, never for a service.
            process.waitForFinished(_REAP_MS)

    def _expect_reply(self, seconds: float) -> None:
        self._watchdog.start(round(seconds * 1000))

    def _read_replies(self) -> None:
        while self._process and self._process.canReadLine():
            line = bytes(self._process.readLine().data())
            try:
                reply = Reply.decode(line)
            except ValueError:
                _log.info("%s: a library printed %r", self._service, line)
            else:
                self._receive(reply)

    def _read_error_output(self) -> None:
        """Keep the end of it, to log only on failure: a healthy Qt writes there too."""
        if self._process:
            output = self._error_output + bytes(self._process.readAllStandardError().data())
            self._error_output = output[-_ERROR_OUTPUT_BYTES:]

    def _receive(self, reply: Reply) -> None:
        if reply.is_failure:
            self._fail(reply)
            return
        self._watchdog.stop()
        if reply.status == Status.READY:
            self._is_ready = True
            self._send_waiting()
        else:
            self._retry_seconds = _FIRST_RETRY_SECONDS
            self._unanswered -= 1
            if self._unanswered:
                self._expect_reply(protocol.ANSWER_SECONDS)
        self.replied.emit(reply)

    def _send_waiting(self) -> None:
        while self._waiting:
            stale_at, request = self._waiting.popleft()
            if time.monotonic() <= stale_at:
                self.send(request)
            else:
                _log.info("%s: too late for %.200s", self._service, request)

    def _time_out(self) -> None:
        self._fail(Reply(Status.NO_ANSWER))

    def _note_exit(self, code: int) -> None:
        self._fail(Reply(Status.CRASHED, f"exit status {code}"))

    def _note_error(self, error: QProcess.ProcessError) -> None:
        if self._process and error == QProcess.ProcessError.FailedToStart:
            self._fail(Reply(Status.CRASHED, self._process.errorString()))

    def _fail(self, reply: Reply) -> None:
        """Replace a worker that was in use at once. Retry any other on need, ever less often."""
        _log.info("%s: %s %s", self._service, reply.status, reply.detail)
        if error_output := self._error_output.decode(errors="replace").strip():
            _log.info("%s: its last error output was: %s", self._service, error_output)
        self._kill()
        if self._was_used or reply.status == Status.DEVICE_CHANGED:
            self.start()
        else:
            self._retry_at = time.monotonic() + self._retry_seconds
            self._retry_seconds = min(2 * self._retry_seconds, _LONGEST_RETRY_SECONDS)
        self.replied.emit(reply)

    def _kill(self) -> None:
        self._watchdog.stop()
        process, self._process = self._process, None
        if process is None:
            return
        process.readyReadStandardOutput.disconnect(self._read_replies)
        process.readyReadStandardError.disconnect(self._read_error_output)
        process.finished.disconnect(self._note_exit)
        process.errorOccurred.disconnect(self._note_error)
        if process.state() == QProcess.ProcessState.NotRunning:
            process.deleteLater()
        else:
            process.finished.connect(process.deleteLater)
            process.kill()


def new_process(service: Service, parent: QObject | None) -> QProcess:
    """Prepare a worker's process. On Windows, QProcess opens no console window for it."""
    process = QProcess(parent)
    process.setProgram(sys.executable)
    environment = QProcessEnvironment.systemEnvironment()
    if hasattr(sys, "frozen"):
        process.setArguments([protocol.WORKER_FLAG, service])
        # Otherwise PyInstaller expects the library path that packaging/own_libraries.py removed.
        environment.insert("PYINSTALLER_RESET_ENVIRONMENT", "1")
    else:
        # The worker imports from where the window does, and not from the current folder.
        process.setArguments(["-P", "-m", "suite.ui.audio.worker", service])
        environment.insert("PYTHONPATH", os.pathsep.join(map(str, sys.path)))
    process.setProcessEnvironment(environment)
    return process
