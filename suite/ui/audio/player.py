"""Plays clips on the default audio output. Runs in a worker."""

import time
from base64 import b64decode
from functools import lru_cache

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtMultimedia import QAudioFormat, QAudioSink, QMediaDevices

from suite.decks import sounds
from suite.ui.audio.channel import deadline
from suite.ui.audio.mixer import SAMPLE_BYTES, SAMPLE_RATE, Mixer, read_clip
from suite.ui.audio.protocol import Reply, Request, ServiceError, Status

# A clip that joins another starts this much later. Less would leave gaps on a busy computer.
_QUEUED_SAMPLES = SAMPLE_RATE * 30 // 1000
_FEED_MS = 5
_SUSPEND_AFTER_MS = 1000  # By then the device has played what it took.
_STALL_SECONDS = 2.0  # Wireless headphones can take more than a second to wake.

_cached_clip = lru_cache(maxsize=32)(read_clip)


class Player(QObject):
    """Feeds one QAudioSink, which stays open for the life of the process.

    Qt can tear a stream down on the wrong thread and then spin for good, as QSoundEffect does. So
    the sink is never replaced: for another device, the window starts another worker.
    """

    def __init__(self) -> None:
        super().__init__()
        self._device = QMediaDevices.defaultAudioOutput()
        if self._device.isNull():
            raise ServiceError(Status.NO_DEVICE)
        self._devices = QMediaDevices(self)
        self._devices.audioOutputsChanged.connect(self._check_device)

        self._sink = QAudioSink(self._device, mono_format(SAMPLE_RATE), self)
        self._stream = self._sink.start()
        if not self._stream:
            raise ServiceError(Status.CRASHED, f"{self._device.description()} did not open")
        self._sink.suspend()

        self._mixer = Mixer()
        self._last_fed = 0.0
        self._feeder = QTimer(self, interval=_FEED_MS, timerType=Qt.TimerType.PreciseTimer)
        self._feeder.timeout.connect(self._feed)
        self._idle = QTimer(self, interval=_SUSPEND_AFTER_MS, singleShot=True)
        self._idle.timeout.connect(self._suspend)

    def handle(self, request: Request) -> Reply:
        """Start the WAV file at `path`, or the card's sound in `data`, at a `volume` of 0 to 1.

        A request to `stop` ends the card's sound.
        """
        if "stop" in request:
            self._mixer.stop_card()
            return Reply(Status.DONE)
        if "data" in request:
            clip = sounds.read(b64decode(request["data"]))
            self._mixer.play_card(clip.samples, clip.rate, request["volume"])
        else:
            self._mixer.play(_cached_clip(request["path"]), request["volume"])
        if not self._feeder.isActive():
            self._idle.stop()
            self._sink.resume()
            self._last_fed = time.monotonic()
            self._feeder.start()
        return Reply(Status.DONE)

    def _feed(self) -> None:
        free = self._sink.bytesFree() // SAMPLE_BYTES
        queued = self._sink.bufferSize() // SAMPLE_BYTES - free
        if (wanted := min(free, _QUEUED_SAMPLES - queued)) > 0:
            self._stream.write(self._mixer.read(wanted).tobytes())
            self._last_fed = time.monotonic()
        elif time.monotonic() - self._last_fed > _STALL_SECONDS:
            # Qt reports no error when the server stops or dies. The sink just takes no more.
            raise ServiceError(Status.NO_ANSWER)
        if not self._mixer.is_playing:
            self._feeder.stop()
            self._idle.start()

    def _suspend(self) -> None:
        with deadline():
            self._sink.suspend()

    def _check_device(self) -> None:
        with deadline():
            if QMediaDevices.defaultAudioOutput().id() != self._device.id():
                raise ServiceError(Status.DEVICE_CHANGED)


def mono_format(rate: int) -> QAudioFormat:
    audio_format = QAudioFormat()
    audio_format.setSampleRate(rate)
    audio_format.setChannelCount(1)
    audio_format.setSampleFormat(QAudioFormat.SampleFormat.Int16)
    return audio_format
