"""What the screens of the teacher's page have in common."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from suite.ui.pages.page import Context
from suite.ui.pages.school.session import ClassSession


class Screen(QWidget):
    """One stage of a lesson. The page refreshes only the screen that is on show."""

    report_requested = Signal()

    def __init__(self, context: Context, session: ClassSession) -> None:
        super().__init__()
        self.context = context
        self.session = session
        self.classroom = session.classroom

    def heading(self) -> str:
        raise NotImplementedError

    def refresh(self) -> None:
        """Show the lesson as it now stands."""
        raise NotImplementedError

    def take_focus(self) -> None:
        raise NotImplementedError
