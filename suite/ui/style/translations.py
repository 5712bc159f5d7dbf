"""Choosing the language, and putting it in force."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QGuiApplication

from suite.base.resources import ASSETS

ENGLISH = "en"
LANGUAGES = {  # Each in its own words, for someone who cannot read the one on show.
    ENGLISH: "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "tr": "Türkçe",
    "ar": "العربية",
}
_ARABIC = "ar_AE"  # Its digits are those of the cards.

_installed: list[QTranslator] = []


def resolved(chosen: str) -> str:
    """`chosen` if we ship it, or else the first that we do of the system's, or else English."""
    wishes = chosen, *(name.partition("-")[0] for name in QLocale.system().uiLanguages())
    return next((code for code in wishes if code in LANGUAGES), ENGLISH)


def in_use() -> str:
    return QLocale.languageToCode(QLocale().language())


def use(code: str) -> None:
    """The words, the forms of dates and lists, and the direction all follow this one choice."""
    _remove_translators()
    wanted = [(str(ASSETS / "translations"), f"cardsuite_{code}")]
    if code != ENGLISH:
        wanted.append(
            (QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath), f"qtbase_{code}")
        )
    for folder, name in wanted:
        if (translator := QTranslator()).load(name, folder):
            QGuiApplication.installTranslator(translator)
            _installed.append(translator)
    system, plain = QLocale.system(), QLocale(_ARABIC if code == "ar" else code)
    at_home = system.language() == plain.language() and system.zeroDigit() == "0"
    QLocale.setDefault(system if at_home else plain)
    QGuiApplication.setLayoutDirection(plain.textDirection())


@contextmanager
def restored_afterwards() -> Iterator[None]:
    locale, direction = QLocale(), QGuiApplication.layoutDirection()
    try:
        yield
    finally:
        _remove_translators()
        QLocale.setDefault(locale)
        QGuiApplication.setLayoutDirection(direction)


def _remove_translators() -> None:
    while _installed:
        QGuiApplication.removeTranslator(_installed.pop())
