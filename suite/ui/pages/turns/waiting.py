"""What lies on the board while the game waits for another computer."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from suite.play.view import Company, View
from suite.ui.pages.turns.words import waiting_for
from suite.ui.style.direction import fill
from suite.ui.style.names import player_name
from suite.ui.widgets.controls import Button, ElidedLabel, Label, column
from suite.ui.widgets.flow import Flow
from suite.ui.widgets.sheet import Sheet


class WaitingSheet(Sheet):
    replace_requested = Signal(bool)  # Whether by a computer.

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._title = ElidedLabel(role="title")
        self._advice = Label(wrap=True)
        self._buttons = Button("", self._by_computer), Button("", self._here)
        self.set_contents(column(self._title, self._advice), Flow(*self._buttons))

    def show_view(self, view: View[Any]) -> None:
        missing = view.company.missing
        self._title.setText(waiting_for(view))
        self._advice.setText(self._advice_for(view.company))
        name = player_name(view.seats[missing[0]]).replace("&", "&&") if missing else ""
        texts = self.tr("Let a Computer Play for {name}"), self.tr("Play for {name} Here")
        for button, text in zip(self._buttons, texts, strict=True):
            button.setText(fill(text, name=name))
            button.setVisible(view.hosting and bool(missing))

    def _advice_for(self, company: Company) -> str:
        if company.left or company.host_left:
            return self.tr(
                "The game is saved. To finish it together later, everyone chooses Continue on "
                "the menu."
            )
        if company.cut_off or company.away:
            return self.tr(
                "The game goes on by itself when the connection is back. "
                "Anyone who has closed it chooses Continue on the menu."
            )
        return self.tr("The game starts when everyone has it on their screen.")

    def _by_computer(self) -> None:
        self.replace_requested.emit(True)

    def _here(self) -> None:
        self.replace_requested.emit(False)
