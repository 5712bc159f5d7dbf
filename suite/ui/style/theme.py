"""Every colour, space and type size of the table."""

from bisect import bisect_left
from functools import cache, lru_cache
from string import Template
from typing import Any, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPalette
from PySide6.QtWidgets import QApplication

from suite.base.resources import ASSETS

TIGHT, GAP, WIDE, ROOMY = 4, 8, 16, 24
RADIUS = 12

# Type sizes are multiples of the application's font: the system's, times the chosen text size.
SMALL, BODY, HEADING, TITLE, DISPLAY = 1.0, 1.15, 1.4, 2.1, 3.4

# Cards are the same on every table.
PAPER, GOLD = "#fffdf7", "#ffcf45"
BLACK_INK, RED_INK, BLUE_INK, GREEN_INK = "#1d2230", "#c62233", "#1559c4", "#14733a"


class Theme(NamedTuple):
    felt: str
    felt_edge: str
    surface: str  # Sheets, panels and dialogs.
    raised: str  # Buttons.
    hover: str
    field: str
    border: str
    text: str
    muted: str
    placeholder: str
    disabled: str
    accent: str
    on_accent: str  # Text on the accent and on the players' colours.
    error: str
    players: tuple[str, str, str, str]
    icons: str  # Which ink of `assets/controls` shows on a field.
    weave: str = ""  # The cloth's texture; none if empty.


THEMES = {
    "dark": Theme(
        felt="#145e42",
        felt_edge="#082f22",
        surface="#0d2b22",
        raised="#1c4738",
        hover="#275c49",
        field="#081d17",
        border="#4d8470",
        text="#faf6ea",
        muted="#cfdfd5",
        placeholder="#93ab9d",
        disabled="#74907f",
        accent="#f7c95c",
        on_accent="#1e1704",
        error="#ffbcb0",
        players=("#f7c95c", "#8fd3ff", "#ffa894", "#d3b8ff"),
        icons="light",
    ),
    "light": Theme(
        felt="#d3e8d2",
        felt_edge="#a5cdae",
        surface="#fbf8ee",
        raised="#ffffff",
        hover="#f1ead6",
        field="#ffffff",
        border="#6c8a77",
        text="#14251c",
        muted="#34483d",
        placeholder="#66776d",
        disabled="#8a978f",
        accent="#8a1c33",
        on_accent="#ffffff",
        error="#9a1414",
        players=("#8a1c33", "#12509e", "#7a4700", "#5b2fa0"),
        icons="dark",
    ),
    "contrast": Theme(
        felt="#000000",
        felt_edge="#000000",
        surface="#000000",
        raised="#000000",
        hover="#333333",
        field="#000000",
        border="#ffffff",
        text="#ffffff",
        muted="#ffffff",
        placeholder="#a8a8a8",
        disabled="#909090",
        accent="#ffff00",
        on_accent="#000000",
        error="#ffb0b0",
        players=("#ffff00", "#4dffff", "#ffb0ff", "#9dff8a"),
        icons="light",
    ),
}


class Cloth(NamedTuple):
    hue: int
    saturation: float  # As a share of the green's.
    weave: str


CLOTHS = {
    "green": Cloth(157, 1.0, "felt"),
    "blue": Cloth(213, 0.85, "linen"),
    "burgundy": Cloth(348, 0.8, "velvet"),
    "walnut": Cloth(24, 0.8, "wood"),
}
_DYED = (
    "felt",
    "felt_edge",
    "surface",
    "raised",
    "hover",
    "field",
    "border",
    "muted",
    "placeholder",
    "disabled",
)


def on_cloth(theme: Theme, name: str) -> Theme:
    """`theme` in a cloth's hue. Each colour stays as light as it was, and so keeps its contrast."""
    if theme.felt == theme.felt_edge:  # High contrast has no cloth.
        return theme
    cloth = CLOTHS.get(name, CLOTHS["green"])
    dyed: dict[str, Any] = {}
    if cloth is not CLOTHS["green"]:
        dyed = {part: _dyed(QColor(getattr(theme, part)), cloth) for part in _DYED}
    return theme._replace(weave=cloth.weave, **dyed)


def _dyed(colour: QColor, cloth: Cloth) -> str:
    def shade(lightness: int) -> QColor:
        return QColor.fromHsl(
            cloth.hue, round(colour.hslSaturation() * cloth.saturation), lightness
        )

    # Reds and blues glare at a green's luminance, so dark shades are taken a little deeper.
    wanted = _luminance(colour) * (0.7 if colour.lightness() < 90 else 1)
    return shade(bisect_left(range(255), wanted, key=lambda n: _luminance(shade(n)))).name()


def _luminance(colour: QColor) -> float:
    red, green, blue = (part**2.2 for part in (colour.redF(), colour.greenF(), colour.blueF()))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def font(size: float = BODY, bold: bool = False) -> QFont:
    return QFont(_scaled(QApplication.font(), size, bold))


@lru_cache(maxsize=64)
def _scaled(system: QFont, size: float, bold: bool) -> QFont:
    """Copies of one font share its typeface, which each new one would have to look up."""
    scaled = QFont(system)
    scaled.setPointSizeF(points(size))
    scaled.setBold(bold)
    return scaled


def fit_line(
    painter: QPainter, text: str, width: float, cut: Qt.TextElideMode = Qt.TextElideMode.ElideRight
) -> str:
    """Shrink the painter's font by up to two fifths, and then cut `text`, to fit `width`."""
    needed = painter.fontMetrics().horizontalAdvance(text)
    if needed <= width:
        return text
    if (smaller := QFont(painter.font())).pointSizeF() > 0:
        smaller.setPointSizeF(smaller.pointSizeF() * max(0.6, 0.96 * width / needed))
        painter.setFont(smaller)
    return painter.fontMetrics().elidedText(text, cut, int(width))


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def style_sheet(theme: Theme) -> str:
    sizes = {"small": SMALL, "body": BODY, "heading": HEADING, "title": TITLE, "display": DISPLAY}
    return Template((ASSETS / "widgets.qss").read_text(encoding="utf-8")).substitute(
        theme._asdict() | {name: f"{points(size):.1f}pt" for name, size in sizes.items()},
        controls=(ASSETS / "controls").as_posix(),
        radius=f"{RADIUS}px",
    )


def palette(theme: Theme) -> QPalette:
    """For what a style sheet cannot reach, such as links and the parts of standard dialogs."""
    role = QPalette.ColorRole
    result = QPalette(QColor(theme.raised), QColor(theme.surface))
    for colour, roles in (
        (theme.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (theme.field, (role.Base, role.ToolTipBase)),
        (theme.accent, (role.Highlight, role.Link, role.LinkVisited, role.Accent)),
        (theme.on_accent, (role.HighlightedText,)),
        (theme.placeholder, (role.PlaceholderText,)),
    ):
        for each in roles:
            result.setColor(each, QColor(colour))
    return result


def points(size: float) -> float:
    system = QApplication.font()
    points = system.pointSizeF() if system.pointSizeF() > 0 else system.pixelSize() * 0.75
    return points * size


@cache
def card_font(pixels: int) -> QFont:
    typeface = font(bold=True)
    typeface.setPixelSize(pixels)
    typeface.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    typeface.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return typeface
