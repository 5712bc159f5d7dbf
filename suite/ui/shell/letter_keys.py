"""Letter shortcuts for keyboard layouts without Latin letters, by each key's position."""

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from suite.ui.widgets.key_positions import us_character

_LATIN_END = 0x250  # The first code point after the Latin letters.


def trigger_by_position(window: QWidget, event: QKeyEvent) -> bool:
    """Trigger the shortcut of the Latin letter that shares this key. Returns whether it has one."""
    is_other_script = _LATIN_END <= event.key() < Qt.Key.Key_Escape  # Special keys start there.
    if not is_other_script or event.isAutoRepeat():
        return False
    character = us_character(event)
    if not character:
        return False
    wanted = QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(ord(character))))
    for action in window.findChildren(QAction):
        owner = action.parent()
        hidden = isinstance(owner, QWidget) and not owner.isWindow() and not owner.isVisible()
        if wanted in action.shortcuts() and not hidden:
            action.trigger()
            return True
    return False
