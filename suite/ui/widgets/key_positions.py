"""Knowing a key by its position, on keyboard layouts that put other characters there."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

# A US keyboard's keys, indexed by the system's code: virtual keys on macOS, scan codes elsewhere.
_MAC_KEYS = "ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K  , NM"
_PC_KEYS = "  1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM," + " " * 19 + "789 456 1230"
_X11_OFFSET = 8  # X11 and Wayland add this to a scan code.
_DIGIT_MODIFIERS = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier


def us_character(event: QKeyEvent) -> str:
    """Return the letter, digit or comma that a US keyboard has where this key is, or ""."""
    if sys.platform == "darwin":
        keys, code = _MAC_KEYS, event.nativeVirtualKey()
    elif sys.platform == "win32":
        keys, code = _PC_KEYS, event.nativeScanCode()
    else:
        keys, code = _PC_KEYS, event.nativeScanCode() - _X11_OFFSET
    return keys[code].strip() if code in range(len(keys)) else ""


def digit_of(event: QKeyEvent) -> str:
    """Return the digit that a key types in any script, or else the one that is printed on it.

    So a French keyboard needs no Shift, and a keypad no Num Lock. Other keys give "".
    """
    if event.modifiers() & ~_DIGIT_MODIFIERS:
        return ""
    for character in (event.text(), us_character(event)):
        if character.isdecimal():
            return str(int(character))
    return ""
