"""What switches and dwell share: following the window, and pressing things in it."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMainWindow

from suite.ui.access.marks import Marker
from suite.ui.access.scene import Scene
from suite.ui.access.targets import Target
from suite.ui.pages.page import Context
from suite.ui.style.language import translate

LOOK_EVERY = 0.2  # Seconds. Looking at the controls spares every page from reporting its changes.


class Method(QObject):
    """A way to play. It filters the input of each window before any widget gets it."""

    def __init__(self, window: QMainWindow, context: Context) -> None:
        super().__init__(window)
        self.scene = Scene(window, context.scheduler)
        self.marker = Marker()
        self.context = context
        self.player_acted_last = False  # As against someone with a mouse or a keyboard.
        context.scheduler.call_later(0, self._look)

    def follow(self) -> None:
        """Bring the targets and the mark up to date."""
        raise NotImplementedError

    def close(self) -> None:
        self.context.scheduler.cancel(self._look)
        for handle in QGuiApplication.topLevelWindows():
            handle.removeEventFilter(self)
        self.scene.close()
        self.marker.clear()
        self.deleteLater()

    def press(self, target: Target) -> None:
        self.player_acted_last = True
        self.context.scheduler.call_later(LOOK_EVERY, self._look)  # Let a new page settle first.
        target.press()

    def _look(self) -> None:
        self.context.scheduler.call_later(LOOK_EVERY, self._look)
        if self.player_acted_last and (dialog := self.scene.system_dialog()):
            dialog.reject()  # The system's own dialogs are out of our reach, with no way back.
            text = translate("Access", "Choosing a file or a printer needs a mouse or a keyboard.")
            self.context.notices.post(text, "access", brief=True)
        for widget in (self.scene.window, self.scene.surface.window()):
            if handle := widget.windowHandle():
                handle.installEventFilter(self)  # Qt keeps a filter only once.
        self.follow()
