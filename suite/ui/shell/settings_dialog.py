"""The Settings dialog. Each choice applies at once."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QFormLayout,
    QLineEdit,
    QTabWidget,
    QWidget,
)

from suite.cards.card import Card
from suite.ui.access import NOT_OFFERED
from suite.ui.pages.memory.pace_box import PaceBox, seconds_text
from suite.ui.pages.page import Context
from suite.ui.style import svg
from suite.ui.style.cloth import weave
from suite.ui.style.language import percent
from suite.ui.style.preferences import (
    DWELL,
    DWELL_SECONDS,
    ONE_SWITCH,
    ORDINARY,
    SCAN_SECONDS,
    SYSTEM,
    TEXT_SIZES,
    TWO_SWITCHES,
    Preferences,
)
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

_SAMPLE_CARDS = (Card(1, "spades"), Card(12, "hearts"), Card(7, "diamonds"), Card(10, "clubs"))
_BACK_SIZE, _CLOTH_SIZE = QSize(65, 91), QSize(65, 56)


class SettingsDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Settings"))
        self._context = context
        self._preferences = context.preferences
        self._look = context.look
        self._sample = Label()
        self._sound_problem = Label("", "muted", wrap=True)
        halves = Flow(self._general_section(), self._table_section(), spacing=ROOMY)
        self.tabs = QTabWidget(usesScrollButtons=False)
        for title, body in (
            (self.tr("Look and Sound"), column(halves)),
            (self.tr("Games"), column(self._games_section())),
            (self.tr("Accessibility"), column(self._access_section())),
        ):
            body.setContentsMargins(0, WIDE, 0, 0)
            self.tabs.addTab(Scroller(body), title)
        self.set_contents(self.tabs, row(STRETCH, self.close_button()))
        self.language.setFocus()
        self._look.changed.connect(self._follow_look)
        self._follow_look()
        context.sounds.checked.connect(self._show_sound_problem)
        context.sounds.check()
        self._show_sound_problem()

    def _table_section(self) -> QWidget:
        """Return the choices of cloth and cards."""
        ratio = self.devicePixelRatioF()
        cloths = {
            "green": self.tr("Green felt"),
            "blue": self.tr("Blue linen"),
            "burgundy": self.tr("Burgundy velvet"),
            "walnut": self.tr("Walnut"),
        }
        backs = {
            #: The patterned side of a card.
            "classic": self.tr("Classic back"),
            "night": self.tr("Night back"),
            "garden": self.tr("Garden back"),
            "sunny": self.tr("Sunny back"),
        }
        woven = {
            key: QIcon(weave(on_cloth(THEMES["dark"], key), _CLOTH_SIZE * ratio)) for key in cloths
        }
        drawn = {key: QIcon(svg.pixmap(f"backs/{key}", _BACK_SIZE, ratio)) for key in backs}
        return boxed(
            column(
                Label(self.tr("Tablecloth"), "strong"),
                self._swatches("cloth", cloths, woven, _CLOTH_SIZE),
                Label(self.tr("Cards"), "strong"),
                self._swatches("back", backs, drawn, _BACK_SIZE),
                self._sample,
                STRETCH,
            )
        )

    def _general_section(self) -> QWidget:
        system = {SYSTEM: self.tr("Same as this computer")}
        themes = {
            #: Light colours, not a low weight.
            "light": self.tr("Light"),
            "dark": self.tr("Dark"),
            "contrast": self.tr("High contrast"),
        }
        motions = {"full": self.tr("Full"), "reduced": self.tr("Reduced")}
        sizes = {size: percent(size) for size in TEXT_SIZES}
        self.language = self._combo_box("language", system | LANGUAGES)
        self.language.currentIndexChanged.connect(self._reopen)
        form = _form()
        form.addRow(self.tr("&Language"), self.language)
        form.addRow(self.tr("&Colours"), self._combo_box("theme", system | themes))
        form.addRow(self.tr("&Text size"), self._combo_box("text_size", sizes))
        form.addRow(self.tr("&Animations"), self._combo_box("motion", system | motions))
        form.addRow(self._check_box("four_colour", self.tr("A colour for each suit")))
        form.addRow(self._check_box("large_index", self.tr("Large numbers on cards")))
        form.addRow(self._check_box("muted", self.tr("Turn the sound off")))
        form.addRow(self._sound_problem)
        return boxed(form)

    def _games_section(self) -> QWidget:
        pace = PaceBox(self._preferences.pace)
        pace.currentIndexChanged.connect(
            partial(_set_from_combo_box, self._preferences, "pace", pace)
        )
        server = QLineEdit(self._preferences.mailbox, placeholderText="ws://example.org:4000/v1")
        unmirrored(server)
        server.textChanged.connect(partial(_set, self._preferences, "mailbox"))
        about_server = self.tr(
            "Leave this empty to meet friends on the free public server. "
            "Fill it in only if you or your school have a server of your own."
        )
        server.setAccessibleDescription(about_server)
        form = _form()
        form.addRow(self.tr("Time to look at a &wrong pair"), pace)
        form.addRow(self._check_box("keep_pairs", self.tr("Leave matched pairs face up")))
        form.addRow(self._check_box("card_numbers", self.tr("Number the cards in Memory")))
        form.addRow(self._check_box("hide_reactions", self.tr("Hide waves, claps and laughs")))
        form.addRow(self.tr("&Server for internet games"), server)
        form.addRow(Label(about_server, "muted", wrap=True))
        return boxed(form)

    def _access_section(self) -> QWidget:
        methods = {
            ORDINARY: self.tr("Mouse, keyboard or touch"),
            ONE_SWITCH: self.tr("One switch", "a large button for a disabled player"),
            TWO_SWITCHES: self.tr("Two switches", "large buttons for a disabled player"),
            DWELL: self.tr("Resting the pointer (dwell)"),
        }
        self._method = self._combo_box("play_with", methods)
        self._method.setProperty(NOT_OFFERED, True)  # One slip would leave its player stranded.
        self._method.currentIndexChanged.connect(self._show_method)
        self._scan_time = self._combo_box("scan_seconds", _times(SCAN_SECONDS))
        self._dwell_time = self._combo_box("dwell_seconds", _times(DWELL_SECONDS))
        self._about_method = Label("", "muted", wrap=True)
        form = self._access_form = _form()
        form.addRow(self.tr("&Play with"), self._method)
        form.addRow(self.tr("The &highlight moves every"), self._scan_time)
        form.addRow(self.tr("The pointer must &rest for"), self._dwell_time)
        form.addRow(self._about_method)
        section = boxed(form)
        self._show_method()
        return section

    def _show_method(self) -> None:
        """Explain the chosen way to play, and show only the time that it uses."""
        method = self._preferences.play_with
        about = {
            ORDINARY: self.tr(
                "Someone who cannot use these can play with switches, an eye tracker or a head "
                "mouse."
            ),
            ONE_SWITCH: self.tr(
                "A highlight moves over the rows, and then along one. Any key or click picks. "
                "You can still aim the mouse at a button, or come back here by the Game menu."
            ),
            TWO_SWITCHES: self.tr(
                "Space or a left click moves the highlight. Enter or a right click picks. "
                "You can still aim the mouse at a button, or come back here by the Game menu."
            ),
            DWELL: self.tr(
                "For an eye tracker or a head mouse. Rest the pointer on a card or a button "
                "until the ring is full. Clicks and keys work as usual."
            ),
        }[method]
        self._about_method.setText(about)
        self._method.setAccessibleDescription(about)
        self._access_form.setRowVisible(self._scan_time, method == ONE_SWITCH)
        self._access_form.setRowVisible(self._dwell_time, method == DWELL)

    def _check_box(self, name: str, text: str) -> QCheckBox:
        """Return a check box that shows and sets the preference `name`."""
        box = check_box(text, getattr(self._preferences, name))
        box.toggled.connect(partial(_set, self._preferences, name))
        return box

    def _combo_box(self, name: str, options: Mapping[Any, str]) -> QComboBox:
        """Return a combo box for the preference `name`. `options` maps values to texts."""
        box = QComboBox()
        for key, text in options.items():
            box.addItem(text, key)
        box.setCurrentIndex(max(0, box.findData(getattr(self._preferences, name))))
        box.currentIndexChanged.connect(partial(_set_from_combo_box, self._preferences, name, box))
        return box

    def _swatches(
        self, name: str, titles: Mapping[str, str], icons: Mapping[str, QIcon], size: QSize
    ) -> Flow:
        """Return a picture button for each value of the preference `name`."""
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
            swatch.clicked.connect(partial(_set_from_swatch, self._preferences, name, key))
            group.addButton(swatch)
            swatches.addWidget(swatch)
        return swatches

    def _reopen(self) -> None:
        """Replace this dialog with one in the language that has just been chosen."""
        if window := self.parentWidget():
            self.reject()
            SettingsDialog(window, self._context).open()

    def _follow_look(self) -> None:
        icon, size = self._look.art.icon(_SAMPLE_CARDS, 72, self.devicePixelRatioF())
        self._sample.setPixmap(icon.pixmap(size, self.devicePixelRatioF()))
        QTimer.singleShot(0, self, self._fit_contents)  # Once the widgets have the new text size.

    def _show_sound_problem(self) -> None:
        problem = self._context.sounds.problem()
        self._sound_problem.setVisible(bool(problem))
        if problem != self._sound_problem.text():
            self._sound_problem.setText(problem)
            QTimer.singleShot(0, self, self._fit_contents)

    def _fit_contents(self) -> None:
        self.fit(self.sizeHint())


def _form() -> QFormLayout:
    form = QFormLayout(horizontalSpacing=WIDE, verticalSpacing=GAP)
    form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
    form.setContentsMargins(0, 0, 0, 0)
    return form


def _times(choices: Iterable[float]) -> dict[float, str]:
    return {seconds: seconds_text(seconds) for seconds in choices}


def _set(preferences: Preferences, name: str, value: object) -> None:
    preferences.update(**{name: value})


def _set_from_combo_box(preferences: Preferences, name: str, box: QComboBox, index: int) -> None:
    _set(preferences, name, box.itemData(index))


def _set_from_swatch(preferences: Preferences, name: str, key: str, checked: bool = True) -> None:
    _set(preferences, name, key)
