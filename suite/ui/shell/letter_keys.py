"""Letter shortcuts for keyboard layouts without Latin letters, by each key's position."""

import sys

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

# A US keyboard's keys, indexed by the system's code: virtual keys on macOS, scan codes elsewhere.
_MAC_KEYS = "ASDFHGZXCV BQWERYT" + " " * 13 + "OU IP LJ K  , NM"
_PC_KEYS = " " * 16 + "QWERTYUIOP    ASDFGHJKL     ZXCVBNM,"
_X11_OFFSET = 8  # X11 and Wayland add this to a scan code.
_LATIN_END = 0x250  # The first code point after the Latin letters.


def _latin_key(event: QKeyEvent) -> Qt.Key | None:
    """Return the key that a US keyboard has where this one was pressed, if shortcuts use it."""
    if sys.platform == "darwin":
        keys, code = _MAC_KEYS, event.nativeVirtualKey()
    elif sys.platform == "win32":
        keys, code = _PC_KEYS, event.nativeScanCode()
    else:
        keys, code = _PC_KEYS, event.nativeScanCode() - _X11_OFFSET
    if code not in range(len(keys)) or keys[code] == " ":
        return None
    return Qt.Key(ord(keys[code]))


def trigger_by_position(window: QWidget, event: QKeyEvent) -> bool:
    """Trigger the shortcut of the Latin letter that shares this key. Returns whether it has one."""
    is_other_script = _LATIN_END <= event.key() < Qt.Key.Key_Escape  # Special keys start there.
    if not is_other_script or event.isAutoRepeat():
        return False
    key = _latin_key(event)
    if key is None:
        return False
    wanted = QKeySequence(QKeyCombination(event.modifiers(), key))
    for action in window.findChildren(QAction):
        owner = action.parent()
        hidden = isinstance(owner, QWidget) and not owner.isWindow() and not owner.isVisible()
        if wanted in action.shortcuts() and not hidden:
            action.trigger()
            return True
    return False
