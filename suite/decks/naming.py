"""Naming a stored picture or sound by its contents, so that identical files are stored once."""

import re

from suite.base.deferred import deferred
from suite.decks import sounds
from suite.decks.pairs import BUILT_IN_SOUND

BUILT_IN_SOUND_SECONDS = 1.0
# A digest and the length in milliseconds, which a host needs and has no file to measure.
SOUND_NAME = r"[0-9a-f]{32}-([0-9]{1,5})\.wav"
_sha256 = deferred("hashlib:sha256")  # It loads OpenSSL, which a game without files never needs.


def picture_name(data: bytes) -> str:
    suffix = "png" if data.startswith(b"\x89PNG") else "jpg"
    return f"{_digest(data)}.{suffix}"


def sound_name(data: bytes) -> str:
    """Return the name of a stored sound. Raises ValueError if `data` is not one."""
    return f"{_digest(data)}-{round(sounds.read(data).seconds * 1000)}.wav"


def is_sound_name(name: str) -> bool:
    return bool(re.fullmatch(SOUND_NAME, name))


def is_named(data: bytes, name: str) -> bool:
    """Tell whether `data` is the very file that has this name."""
    return name.startswith(_digest(data))


def sound_seconds(name: str) -> float:
    """Return the length of the sound with this name, or 0 for none."""
    if name.startswith(BUILT_IN_SOUND):
        return BUILT_IN_SOUND_SECONDS
    match = re.fullmatch(SOUND_NAME, name)
    return int(match[1]) / 1000 if match else 0


def _digest(data: bytes) -> str:
    return str(_sha256(data).hexdigest()[:32])
