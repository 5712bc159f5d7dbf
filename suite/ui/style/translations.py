"""Choosing the language, and putting it in force."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QGuiApplication

from suite.base.resources import ASSETS

_log = logging.getLogger(__name__)

ENGLISH = "en"
LANGUAGES = {  # Each in its own words, for someone who cannot read the one on show.
    ENGLISH: "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "tr": "Türkçe",
    "ar": "العربية",
}
_ARABIC = "ar_AE"  # This locale writes the digits 0 to 9, as the cards do.

_installed: list[QTranslator] = []


def resolved(chosen: str) -> str:
    """Return `chosen` if we ship it, or else the first system language we ship, or English."""
    wishes = chosen, *(name.partition("-")[0] for name in QLocale.system().uiLanguages())
    return next((code for code in wishes if code in LANGUAGES), ENGLISH)


def in_use() -> str:
    """Return the code of the current language."""
    return QLocale.languageToCode(QLocale().language())


def use(code: str) -> None:
    """Switch to a language: its words, its forms of dates and lists, and its direction."""
    _remove_translators()
    _install_translator(f"cardsuite_{code}", str(ASSETS / "translations"))
    if code != ENGLISH:
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        _install_translator(f"qtbase_{code}", qt_folder)
    locale = QLocale(_ARABIC if code == "ar" else code)
    system = QLocale.system()
    # The system's locale also knows the user's region, so prefer it if it suits.
    system_suits = system.language() == locale.language() and system.zeroDigit() == "0"
    QLocale.setDefault(system if system_suits else locale)
    QGuiApplication.setLayoutDirection(locale.textDirection())


def text_in(text: str, code: str) -> str:
    """Return a Message's text in any of our languages, whichever is in use."""
    return _translator(code).translate("", text) or text


@cache
def _translator(code: str) -> QTranslator:
    translator = QTranslator()
    if code not in LANGUAGES or not translator.load(
        f"cardsuite_{code}", str(ASSETS / "translations")
    ):
        _log.warning("There is no translation %r, so English is used", code)
    return translator


@contextmanager
def restored_afterwards() -> Iterator[None]:
    """On exit, remove our translators and restore the locale and the direction."""
    locale = QLocale()
    direction = QGuiApplication.layoutDirection()
    try:
        yield
    finally:
        _remove_translators()
        QLocale.setDefault(locale)
        QGuiApplication.setLayoutDirection(direction)


def _install_translator(name: str, folder: str) -> None:
    translator = QTranslator()
    if translator.load(name, folder):
        QGuiApplication.installTranslator(translator)
        _installed.append(translator)
    else:
        _log.warning("The translation %s could not be loaded from %s", name, folder)


def _remove_translators() -> None:
    while _installed:
        QGuiApplication.removeTranslator(_installed.pop())
