"""Letter shortcuts on layouts with no Latin letters, by where the key lies."""

import sys

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

# The keys in the order of the system's codes, from 0: virtual keys on macOS, scan codes elsewhere.
_MAC = "ASDFHGZXCV BQWERYT" + " " * 13 + "OU IP LJ K  , NM"
_PC = " " * 16 + "QWERTYUIOP    ASDFGHJKL     ZXCVBNM,"
_LATIN_END = 0x250


def trigger_by_position(window: QWidget, event: QKeyEvent) -> bool:
    """Trigger the shortcut of the Latin letter that shares this key, if there is one."""
    if not _LATIN_END <= event.key() < Qt.Key.Key_Escape or event.isAutoRepeat():
        return False
    if sys.platform == "darwin":
        keys, code = _MAC, event.nativeVirtualKey()
    else:  # X11 and Wayland add 8 to a scan code.
        keys, code = _PC, event.nativeScanCode() - (0 if sys.platform == "win32" else 8)
    if code not in range(len(keys)) or keys[code] == " ":
        return False
    wanted = QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(ord(keys[code]))))
    for action in window.findChildren(QAction):
        owner = action.parent()
        hidden = isinstance(owner, QWidget) and not owner.isWindow() and not owner.isVisible()
        if wanted in action.shortcuts() and not hidden:
            action.trigger()
            return True
    return False
