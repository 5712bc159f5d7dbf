"""What the user's region expects of a file that is saved for a spreadsheet or a printer."""

from PySide6.QtCore import QLocale
from PySide6.QtGui import QPageSize

_LETTER_COUNTRIES = QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico


def list_separator() -> str:
    """Return what Excel expects between cells in the user's region."""
    locale = QLocale.system()
    country = QLocale.Country
    swiss = locale.territory() in (country.Switzerland, country.Liechtenstein)
    return ";" if swiss or locale.decimalPoint() == "," else ","


def usual_paper() -> QPageSize.PageSizeId:
    uses_letter = QLocale.system().territory() in _LETTER_COUNTRIES
    return QPageSize.PageSizeId.Letter if uses_letter else QPageSize.PageSizeId.A4
