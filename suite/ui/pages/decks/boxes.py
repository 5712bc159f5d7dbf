"""The choices that say how a list is read."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QComboBox

from suite.decks.reading import ONE_COLUMN
from suite.decks.reading.separators import DASH, LINES, SCRIPT, SPACES, TYPED_COMMA, TYPED_SEMICOLON


class _NarrowBox(QComboBox):
    """A combo box that does not grow to fit its longest item."""

    def __init__(self) -> None:
        super().__init__(minimumContentsLength=11)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)


class SeparatorBox(_NarrowBox):
    """Offers the usual separators, and lets any other be typed."""

    def __init__(self) -> None:
        super().__init__()
        self.setEditable(True)
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.setCompleter(None)  # type: ignore[arg-type]
        self.setToolTip(self.tr("Choose one, or type your own"))
        self._separators = self._by_name()
        self.addItems(list(self._separators))

    @classmethod
    def _by_name(cls) -> dict[str, str]:
        return {
            #: The character between columns is found automatically.
            QCoreApplication.translate("SeparatorBox", "Automatic"): "",
            QCoreApplication.translate("SeparatorBox", "Comma"): ",",
            QCoreApplication.translate("SeparatorBox", "Semicolon"): ";",
            #: The Tab character.
            QCoreApplication.translate("SeparatorBox", "Tab"): "\t",
            QCoreApplication.translate("SeparatorBox", "Dash"): DASH,
            QCoreApplication.translate("SeparatorBox", "Equals sign"): "=",
            QCoreApplication.translate("SeparatorBox", "Colon"): ":",
            QCoreApplication.translate("SeparatorBox", "Vertical bar"): "|",
            QCoreApplication.translate("SeparatorBox", "Several spaces"): SPACES,
            QCoreApplication.translate("SeparatorBox", "One space"): " ",
            QCoreApplication.translate("SeparatorBox", "First comma"): TYPED_COMMA,
            QCoreApplication.translate("SeparatorBox", "First semicolon"): TYPED_SEMICOLON,
            QCoreApplication.translate("SeparatorBox", "Where the alphabet changes"): SCRIPT,
            QCoreApplication.translate("SeparatorBox", "Line break"): LINES,
            QCoreApplication.translate("SeparatorBox", "None"): ONE_COLUMN,
        }

    @classmethod
    def name_of(cls, separator: str) -> str:
        return next((name for name, mark in cls._by_name().items() if mark == separator), separator)

    @property
    def separator(self) -> str:
        return self._separators.get(self.currentText(), self.currentText())


class EncodingBox(_NarrowBox):
    """Offers the usual text encodings, starting at `guess`."""

    def __init__(self, guess: str) -> None:
        super().__init__()
        names = {
            "utf-8": "UTF-8",
            "utf-16": "UTF-16",
            "cp1252": self.tr("Western European"),
            "cp1250": self.tr("Central European"),
            "cp1254": self.tr("Turkish"),
            "cp1257": self.tr("Baltic"),
            "cp1251": self.tr("Cyrillic"),
            "cp1253": self.tr("Greek"),
            "cp1255": self.tr("Hebrew"),
            "cp1256": self.tr("Arabic"),
            "cp1258": self.tr("Vietnamese"),
            "cp874": self.tr("Thai"),
            "cp932": self.tr("Japanese"),
            "gb18030": self.tr("Simplified Chinese"),
            "cp950": self.tr("Traditional Chinese"),
            "cp949": self.tr("Korean"),
            "mac-roman": self.tr("Western European (Mac)"),
        }
        if guess in ("ascii", "utf-8-sig"):  # Both read as UTF-8.
            guess = "utf-8"
        names.setdefault(guess, guess.upper())
        for encoding, name in names.items():
            self.addItem(name, encoding)
        self.setCurrentIndex(self.findData(guess))
