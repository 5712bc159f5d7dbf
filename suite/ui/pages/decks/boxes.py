"""The choices that say how a list is read, and in what language a deck is."""

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QComboBox

from suite.decks.reading import ONE_COLUMN
from suite.decks.reading.separators import DASH, SPACES
from suite.ui.style.language import language_name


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
        self._separators = {
            self.tr("Find out"): "",
            self.tr("Comma"): ",",
            self.tr("Semicolon"): ";",
            self.tr("Tab"): "\t",
            self.tr("Dash"): DASH,
            self.tr("Equals sign"): "=",
            self.tr("Colon"): ":",
            self.tr("Bar"): "|",
            self.tr("Several spaces"): SPACES,
            self.tr("One space"): " ",
            self.tr("None"): ONE_COLUMN,
        }
        self.addItems(list(self._separators))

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


class LanguageBox(_NarrowBox):
    """Offers every language that has a two-letter code, starting at `chosen`."""

    def __init__(self, chosen: str) -> None:
        super().__init__()
        self.addItem(self.tr("This computer's"), "")
        two_letters = QLocale.LanguageCodeType.ISO639Part1
        codes = {language_name(n): QLocale.languageToCode(n, two_letters) for n in QLocale.Language}
        for name, code in sorted(codes.items()):
            if len(code) == 2:
                self.addItem(name, code)
        if self.findData(chosen) < 0:
            self.addItem(chosen, chosen)
        self.setCurrentIndex(self.findData(chosen))
