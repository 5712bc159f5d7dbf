"""Records from the default audio input. Runs in a worker, which lasts for one recording."""

from PySide6.QtCore import QObject
from PySide6.QtMultimedia import QAudioSource, QMediaDevices

from suite.decks import sounds
from suite.ui.audio.mixer import SAMPLE_BYTES
from suite.ui.audio.player import mono_format
from suite.ui.audio.protocol import Reply, Request, ServiceError, Status

_MOST_BYTES = sounds.MAX_SECONDS * sounds.RATE * SAMPLE_BYTES


class Microphone(QObject):
    """Records from the moment that it is made, until it has the longest sound that a card holds."""

    def __init__(self) -> None:
        super().__init__()
        device = QMediaDevices.defaultAudioInput()
        if device.isNull():
            raise ServiceError(Status.NO_DEVICE)
        self._samples = bytearray()
        self._source = QAudioSource(device, mono_format(sounds.RATE), self)
        self._stream = self._source.start()
        if not self._stream:
            raise ServiceError(Status.CRASHED, f"{device.description()} did not open")
        self._stream.readyRead.connect(self._collect)

    def handle(self, request: Request) -> Reply:
        """Reply with all that has been recorded."""
        self._collect()
        return Reply.with_samples(bytes(self._samples))

    def _collect(self) -> None:
        self._samples += self._stream.readAll().data()
        del self._samples[_MOST_BYTES:]
