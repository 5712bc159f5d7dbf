"""The remembered friends, as portraits to tap."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QWidget

from suite.games.rejoin import Friend
from suite.ui.pages.page import Context
from suite.ui.style.direction import fill
from suite.ui.style.names import shown_name
from suite.ui.style.theme import TIGHT, WIDE
from suite.ui.widgets.controls import Button, ElidedLabel, Label, boxed, column, discard
from suite.ui.widgets.dialogs import Confirmation
from suite.ui.widgets.flow import Flow
from suite.ui.widgets.portrait import Portrait

_PORTRAIT_SIDE = 88
_TILE_WIDTH, _TILE_LETTERS = 112, 14  # In pixels, or wider if large text needs that.


def friend_portrait(friend: Friend, context: Context, widget: QWidget) -> QPixmap:
    portrait = Portrait(f"motifs/{friend.portrait}")
    return portrait.pixmap(_PORTRAIT_SIDE, widget.devicePixelRatioF(), context.look.theme)


class FriendList(QWidget):
    chosen = Signal(object)  # The Friend.
    changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._tiles = {friend: self._tile(friend) for friend in context.store.friends.all()}
        self.setLayout(
            column(
                Label(self.tr("Who is hosting?"), "heading"),
                Flow(*self._tiles.values()),
                Label(self.tr("Someone new? Type their code."), "strong", wrap=True),
                spacing=WIDE,
            )
        )

    @property
    def is_empty(self) -> bool:
        return not self._tiles

    def _tile(self, friend: Friend) -> QWidget:
        name = shown_name(friend.name)
        portrait = Button("", lambda: self.chosen.emit(friend))
        portrait.setProperty("role", "swatch")
        portrait.setIcon(friend_portrait(friend, self._context, self))
        portrait.setIconSize(QSize(_PORTRAIT_SIDE, _PORTRAIT_SIDE))
        portrait.setAccessibleName(fill(self.tr("Join {name}"), name=name))
        label = ElidedLabel(name, "strong")
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        #: Removes a remembered friend.
        forget = Button(self.tr("Forget"), lambda: self._ask_to_forget(friend))
        forget.setProperty("role", "compact")
        forget.setAccessibleName(fill(self.tr("Forget {name}"), name=name))
        layout = column(portrait, label, spacing=TIGHT)
        layout.addWidget(forget, alignment=Qt.AlignmentFlag.AlignHCenter)
        tile = boxed(layout)
        tile.setFixedWidth(max(_TILE_WIDTH, _TILE_LETTERS * self.fontMetrics().averageCharWidth()))
        return tile

    def _ask_to_forget(self, friend: Friend) -> None:
        question = self.tr("Forget {name}? To play together again, you will need a code.")
        Confirmation(
            self,
            fill(question, name=shown_name(friend.name)),
            self.tr("Forget"),
            partial(self._forget, friend),
        ).open()

    def _forget(self, friend: Friend) -> None:
        self._context.store.friends.forget(friend)
        discard(self._tiles.pop(friend))
        self.changed.emit()
