"""A wave, a clap and a laugh: the buttons that send them, and the bubble that shows one."""

from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, QSize, Signal
from PySide6.QtWidgets import QWidget

from suite.play.clock import Scheduler
from suite.play.view import REACTIONS, Reacted, Reaction, View
from suite.ui.style import svg
from suite.ui.style.direction import fill
from suite.ui.style.language import translate
from suite.ui.style.look import Look
from suite.ui.style.names import player_name
from suite.ui.widgets.controls import STRETCH, Button, Label, row
from suite.ui.widgets.portrait import Portrait

_ICON = QSize(28, 28)
_BUBBLE = 72
_SHOWN_SECONDS = 2.5


def reaction_name(reaction: Reaction) -> str:
    names = {
        "wave": translate("Reactions", "Wave", "a greeting with the hand"),
        "clap": translate("Reactions", "Clap"),
        "laugh": translate("Reactions", "Laugh"),
    }
    return names[reaction]


def reaction_sentence(event: Reacted, view: View[Any]) -> str:
    sentences = {
        "wave": translate("Reactions", "{name} waves."),
        "clap": translate("Reactions", "{name} claps."),
        "laugh": translate("Reactions", "{name} laughs."),
    }
    return fill(sentences[event.reaction], name=player_name(view.seats[event.seat]))


class ReactionButtons(QWidget):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        buttons = []
        for reaction in REACTIONS:
            button = Button("", partial(self.chosen.emit, reaction))
            button.setProperty("role", "compact")
            button.setIcon(svg.pixmap(f"reactions/{reaction}", _ICON, self.devicePixelRatioF()))
            button.setIconSize(_ICON)
            button.setAccessibleName(reaction_name(reaction))
            button.setToolTip(reaction_name(reaction))
            buttons.append(button)
        self.setLayout(row(*buttons, STRETCH))


class ReactionBubble(Label):
    """Shows one player's reaction on their panel for a moment."""

    def __init__(self, look: Look, scheduler: Scheduler, panel: QWidget) -> None:
        super().__init__()
        self.setParent(panel)
        self._look = look
        self._scheduler = scheduler

    def pop_up(self, event: Reacted) -> None:
        panel = self.parentWidget()
        assert panel is not None
        side = min(_BUBBLE, panel.height())
        portrait = Portrait(f"reactions/{event.reaction}", event.seat)
        self.setPixmap(portrait.pixmap(side, self.devicePixelRatioF(), self._look.theme))
        self.resize(side, side)
        self.move(panel.rect().center() - QPoint(side // 2, side // 2))
        self.show()
        self.raise_()
        self._scheduler.call_later(_SHOWN_SECONDS, self.vanish)

    def vanish(self) -> None:
        self._scheduler.cancel(self.vanish)
        self.hide()
