"""Decodes sound files with Qt's FFmpeg. Runs in a worker."""

import os
from base64 import b64decode

from PySide6.QtCore import QBuffer, QEventLoop
from PySide6.QtMultimedia import QAudioDecoder

from suite.decks import sounds
from suite.ui.audio.mixer import SAMPLE_BYTES
from suite.ui.audio.player import mono_format
from suite.ui.audio.protocol import Reply, Request, ServiceError, Status

_MOST_BYTES = sounds.MAX_FILE_SECONDS * sounds.RATE * SAMPLE_BYTES


class Decoder:
    def __init__(self) -> None:
        # A playlist in disguise must not make FFmpeg open another file, or an address.
        os.environ["QT_FFMPEG_PROTOCOL_WHITELIST"] = "none"
        os.environ["QT_MEDIA_BACKEND"] = "ffmpeg"  # So that every system reads the same formats.
        if not QAudioDecoder().isSupported():
            raise ServiceError(Status.NOT_LOADED, "Qt's FFmpeg plug-in is missing")

    def handle(self, request: Request) -> Reply:
        """Decode the file in `data`, and reply with its samples."""
        file = QBuffer()
        file.setData(b64decode(request["data"]))
        file.open(QBuffer.OpenModeFlag.ReadOnly)
        decoder = QAudioDecoder()
        decoder.setAudioFormat(mono_format(sounds.RATE))
        decoder.setSourceDevice(file)
        samples = bytearray()
        loop = QEventLoop()

        def collect() -> None:
            samples.extend(decoder.read().constData())
            if len(samples) > _MOST_BYTES:
                loop.quit()

        decoder.bufferReady.connect(collect)
        decoder.isDecodingChanged.connect(loop.quit)
        decoder.start()
        if decoder.isDecoding():
            loop.exec()
        problem = decoder.errorString()
        decoder.stop()
        if len(samples) > _MOST_BYTES:
            return Reply(Status.TOO_LONG)
        if problem or not samples:
            return Reply(Status.UNREADABLE, problem)
        return Reply.with_samples(bytes(samples))
