"""Every colour, space and type size of the table."""

from bisect import bisect_left
from functools import cache, lru_cache
from string import Template
from typing import Any, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPalette
from PySide6.QtWidgets import QApplication

from suite.base.resources import ASSETS

TIGHT, GAP, WIDE, ROOMY = 4, 8, 16, 24  # The spacing scale, in pixels.
RADIUS = 12

# Type sizes are multiples of the application's font: the system's, times the chosen text size.
SMALL, BODY, HEADING, TITLE, DISPLAY = 1.0, 1.15, 1.4, 2.1, 3.4

_MIN_FONT_SCALE = 0.6  # How far a line may shrink before it is elided.
_FIT_MARGIN = 0.96  # A line's width is not quite in proportion to its font's size.
_POINTS_PER_PIXEL = 0.75

# Cards are the same on every table.
PAPER, GOLD = "#fffdf7", "#ffcf45"
BLACK_INK, RED_INK, BLUE_INK, GREEN_INK = "#1d2230", "#c62233", "#1559c4", "#14733a"
POINTER = "#ff3df2"  # The highlight of a scan and the ring of a dwell. Nothing else has its hue.


class Theme(NamedTuple):
    """A set of colours for the table and its widgets."""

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
# The colours of a theme that take the cloth's hue.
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
    """Return `theme` in a cloth's hue. Colours keep their luminance, and so their contrast."""
    if theme.felt == theme.felt_edge:  # High contrast has no cloth.
        return theme
    cloth = CLOTHS.get(name, CLOTHS["green"])
    dyed: dict[str, Any] = {}
    if cloth is not CLOTHS["green"]:
        dyed = {part: _dyed(QColor(getattr(theme, part)), cloth) for part in _DYED}
    return theme._replace(weave=cloth.weave, **dyed)


def _dyed(colour: QColor, cloth: Cloth) -> str:
    """Return the colour of the cloth's hue that is about as luminous as `colour`."""

    def shade(lightness: int) -> QColor:
        return QColor.fromHsl(
            cloth.hue, round(colour.hslSaturation() * cloth.saturation), lightness
        )

    # Reds and blues glare at a green's luminance, so dark shades are taken a little deeper.
    wanted = _luminance(colour) * (0.7 if colour.lightness() < 90 else 1)
    lightness = bisect_left(range(255), wanted, key=lambda n: _luminance(shade(n)))
    return shade(lightness).name()


def _luminance(colour: QColor) -> float:
    """Return the relative luminance, by sRGB's weights."""
    red, green, blue = (part**2.2 for part in (colour.redF(), colour.greenF(), colour.blueF()))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def font(size: float = BODY, bold: bool = False) -> QFont:
    """Return the application's font, scaled by one of the type sizes."""
    return QFont(_scaled(QApplication.font(), size, bold))


@lru_cache(maxsize=64)
def _scaled(system: QFont, size: float, bold: bool) -> QFont:
    """Return a scaled font. It is cached because copies share the slow look-up of a typeface."""
    scaled = QFont(system)
    scaled.setPointSizeF(points(size))
    scaled.setBold(bold)
    return scaled


def fit_line(
    painter: QPainter, text: str, width: float, cut: Qt.TextElideMode = Qt.TextElideMode.ElideRight
) -> str:
    """Fit `text` to `width`: shrink the painter's font, and return the text elided if need be."""
    needed = painter.fontMetrics().horizontalAdvance(text)
    if needed <= width:
        return text
    smaller = QFont(painter.font())
    if smaller.pointSizeF() > 0:  # A font that is sized in pixels has no point size.
        scale = max(_MIN_FONT_SCALE, _FIT_MARGIN * width / needed)
        smaller.setPointSizeF(smaller.pointSizeF() * scale)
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
    """Return the colours for what a style sheet cannot reach, such as links."""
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
    """Return `size` times the application's font size, in points."""
    system = QApplication.font()
    if system.pointSizeF() > 0:
        return system.pointSizeF() * size
    return system.pixelSize() * _POINTS_PER_PIXEL * size


@cache
def card_font(pixels: int) -> QFont:
    typeface = font(bold=True)
    typeface.setPixelSize(pixels)
    typeface.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    typeface.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return typeface
