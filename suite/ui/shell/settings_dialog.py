"""The Settings dialog. Each choice applies at once."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QComboBox, QFormLayout, QLineEdit, QWidget

from suite.cards.card import Card
from suite.ui.pages.memory.pace_box import PaceBox
from suite.ui.pages.page import Context
from suite.ui.style import svg
from suite.ui.style.cloth import weave
from suite.ui.style.language import percent
from suite.ui.style.preferences import SYSTEM, TEXT_SIZES, Preferences
from suite.ui.style.theme import GAP, ROOMY, THEMES, WIDE, on_cloth
from suite.ui.style.translations import LANGUAGES
from suite.ui.widgets.controls import (
    STRETCH,
    Button,
    Label,
    boxed,
    check_box,
    column,
    row,
    unmirrored,
)
from suite.ui.widgets.dialogs import Dialog
from suite.ui.widgets.flow import Flow
from suite.ui.widgets.sheet import Scroller

_SAMPLE = (Card(1, "spades"), Card(12, "hearts"), Card(7, "diamonds"), Card(10, "clubs"))
_BACK, _CLOTH = QSize(65, 91), QSize(65, 56)


class SettingsDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Settings"))
        self._context = context
        self._preferences = context.preferences
        self._look = context.look
        self._sample = Label()
        self._sound_problem = Label("", "muted", wrap=True)
        halves = Flow(self._words(), self._pictures(), spacing=ROOMY)
        self.set_contents(Scroller(halves), row(STRETCH, self.close_button()))
        self._look.changed.connect(self._follow_look)
        self._follow_look()
        context.sounds.checked.connect(self._show_sound_problem)
        context.sounds.check()
        self._show_sound_problem()

    def _pictures(self) -> QWidget:
        ratio = self.devicePixelRatioF()
        cloths = {
            "green": self.tr("Green felt"),
            "blue": self.tr("Blue linen"),
            "burgundy": self.tr("Burgundy velvet"),
            "walnut": self.tr("Walnut"),
        }
        backs = {
            "classic": self.tr("Classic back"),
            "night": self.tr("Night back"),
            "garden": self.tr("Garden back"),
            "sunny": self.tr("Sunny back"),
        }
        woven = {key: QIcon(weave(on_cloth(THEMES["dark"], key), _CLOTH * ratio)) for key in cloths}
        drawn = {key: QIcon(svg.pixmap(f"backs/{key}", _BACK, ratio)) for key in backs}
        return boxed(
            column(
                Label(self.tr("Cloth"), "strong"),
                self._swatches("cloth", cloths, woven, _CLOTH),
                Label(self.tr("Cards"), "strong"),
                self._swatches("back", backs, drawn, _BACK),
                self._sample,
                self._check("four_colour", self.tr("Four-colour suits")),
                self._check("large_index", self.tr("Large-index cards")),
                STRETCH,
            )
        )

    def _words(self) -> QWidget:
        system = {SYSTEM: self.tr("Follow the system")}
        themes = {
            "light": self.tr("Light"),
            "dark": self.tr("Dark"),
            "contrast": self.tr("High contrast"),
        }
        motions = {"full": self.tr("Full"), "reduced": self.tr("Reduced")}
        sizes = {size: percent(size) for size in TEXT_SIZES}
        pace = PaceBox(self._preferences.pace)
        pace.currentIndexChanged.connect(partial(_choose, self._preferences, "pace", pace))
        form = QFormLayout(horizontalSpacing=WIDE, verticalSpacing=GAP)
        form.setContentsMargins(0, 0, 0, 0)
        self.language = self._choice("language", system | LANGUAGES)
        self.language.currentIndexChanged.connect(self._reopen)
        form.addRow(self.tr("&Language"), self.language)
        form.addRow(self.tr("&Colours"), self._choice("theme", system | themes))
        form.addRow(self.tr("&Text size"), self._choice("text_size", sizes))
        form.addRow(self.tr("M&otion"), self._choice("motion", system | motions))
        form.addRow(self.tr("A &miss stays up"), pace)
        mailbox = QLineEdit(self._preferences.mailbox, placeholderText=self.tr("the public one"))
        mailbox.setToolTip(
            self.tr("Where friends meet over the internet, like ws://example.org:4000/v1")
        )
        unmirrored(mailbox)
        mailbox.textChanged.connect(partial(_set, self._preferences, "mailbox"))
        form.addRow(self.tr("Mail&box server"), mailbox)
        form.addRow(self._check("keep_pairs", self.tr("Leave matched pairs face up")))
        form.addRow(self._check("grid_labels", self.tr("Number the rows and columns")))
        form.addRow(self._check("muted", self.tr("Mute")))
        form.addRow(self._sound_problem)
        return boxed(form)

    def _check(self, name: str, text: str) -> QCheckBox:
        box = check_box(text, getattr(self._preferences, name))
        box.toggled.connect(partial(_set, self._preferences, name))
        return box

    def _choice(self, name: str, options: Mapping[Any, str]) -> QComboBox:
        box = QComboBox()
        for key, text in options.items():
            box.addItem(text, key)
        box.setCurrentIndex(max(0, box.findData(getattr(self._preferences, name))))
        box.currentIndexChanged.connect(partial(_choose, self._preferences, name, box))
        return box

    def _swatches(
        self, name: str, titles: Mapping[str, str], icons: Mapping[str, QIcon], size: QSize
    ) -> Flow:
        group, swatches = QButtonGroup(self), Flow(spacing=0)
        for key, title in titles.items():
            swatch = Button("")
            swatch.setProperty("role", "swatch")
            swatch.setAccessibleName(title)
            swatch.setToolTip(title)
            swatch.setIcon(icons[key])
            swatch.setIconSize(size)
            swatch.setCheckable(True)
            swatch.setChecked(key == getattr(self._preferences, name))
            swatch.clicked.connect(partial(_pick, self._preferences, name, key))
            group.addButton(swatch)
            swatches.addWidget(swatch)
        return swatches

    def _reopen(self) -> None:
        """In the language that has just been chosen."""
        if window := self.parentWidget():
            self.reject()
            dialog = SettingsDialog(window, self._context)
            dialog.open()
            dialog.language.setFocus()

    def _follow_look(self) -> None:
        icon, size = self._look.art.icon(_SAMPLE, 72, self.devicePixelRatioF())
        self._sample.setPixmap(icon.pixmap(size, self.devicePixelRatioF()))
        QTimer.singleShot(0, self, self._fit_contents)  # Once they have the new text size.

    def _show_sound_problem(self) -> None:
        problem = self._context.sounds.problem()
        self._sound_problem.setVisible(bool(problem))
        if problem != self._sound_problem.text():
            self._sound_problem.setText(problem)
            QTimer.singleShot(0, self, self._fit_contents)

    def _fit_contents(self) -> None:
        self.fit(self.sizeHint())


def _set(preferences: Preferences, name: str, value: object) -> None:
    preferences.update(**{name: value})


def _choose(preferences: Preferences, name: str, box: QComboBox, index: int) -> None:
    _set(preferences, name, box.itemData(index))


def _pick(preferences: Preferences, name: str, key: str, checked: bool = True) -> None:
    _set(preferences, name, key)
