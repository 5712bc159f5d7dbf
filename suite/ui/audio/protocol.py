"""What the window and a worker say to each other: one JSON object a line, over standard streams.

A worker replies once when it has started, and once to each request. It may report a failure at any
time, and then ends.
"""

import json
from array import array
from base64 import b64decode, b64encode
from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Any, NamedTuple, Self

WORKER_FLAG = "--audio-worker"  # Makes the packaged program run as a worker.
START_SECONDS = 20.0  # A speech server may have to start first, and list its voices.
ANSWER_SECONDS = 5.0

Request = Mapping[str, Any]


class Service(StrEnum):
    EFFECTS = auto()
    SPEECH = auto()
    DECODING = auto()
    RECORDING = auto()


class Status(StrEnum):
    READY = auto()
    DONE = auto()
    NO_VOICE = auto()
    UNREADABLE = auto()
    TOO_LONG = auto()
    # The rest are failures.
    MISSING_LIBRARIES = auto()
    NOT_INSTALLED = auto()
    NOT_LOADED = auto()
    NO_DEVICE = auto()
    DEVICE_CHANGED = auto()
    NO_ENGINE = auto()
    NO_ANSWER = auto()
    CRASHED = auto()


_ANSWERS = Status.READY, Status.DONE, Status.NO_VOICE, Status.UNREADABLE, Status.TOO_LONG


class Reply(NamedTuple):
    status: Status
    detail: str = ""

    @property
    def is_failure(self) -> bool:
        return self.status not in _ANSWERS

    @classmethod
    def with_samples(cls, samples: bytes) -> Self:
        return cls(Status.DONE, b64encode(samples).decode())

    def samples(self) -> "array[int]":
        """Return the 16-bit samples of a reply that was made by `with_samples`."""
        return array("h", b64decode(self.detail))

    @classmethod
    def decode(cls, line: bytes) -> Self:
        """Read a reply. Raises ValueError for any other line."""
        match json.loads(line):
            case {"status": str(status), "detail": str(detail)}:
                return cls(Status(status), detail)
        raise ValueError("not a reply")


class ServiceError(Exception):
    """A worker cannot go on, for the reason in `reply`."""

    def __init__(self, status: Status, detail: str = "") -> None:
        super().__init__(status, detail)
        self.reply = Reply(status, detail)


def encode(message: Mapping[str, Any]) -> bytes:
    return json.dumps(message).encode() + b"\n"
