"""From a game file's bytes to its numbers, in whatever form they were saved."""

import re
from itertools import accumulate

from suite import textfile
from suite.messages import InputError, shortened

Token = tuple[str, int]  # The text, and its line from 1.

# What documents put in place of a plain minus, space or quote.
_PLAIN = str.maketrans("−–\u2010\u2011\u200b\u2060“”", '----  ""')
_MAX_DIGITS = 12  # Past every limit, and well short of what makes `int` slow.

# Left as strings for `re` to compile on demand: a clean file needs none of them.
_CELL = r'"[^"]*"|[^\s;"]+|"'
_WHOLE = r"([+-]?)([0-9]+)(?:[.,](?:0|00|0000+))?"
_GROUPED = r"[+-]?[1-9][0-9]{0,2}(?:[.,][0-9]{3})+"
_FRACTION = r"[+-]?[0-9]*[.,/][0-9]+"


class Tokens:
    """The words of a file below its titles, without comments, quotes or separators."""

    def __init__(self, data: bytes) -> None:
        self.found: list[Token] = []
        self._lines = _decode(data).split("\n")
        # Words such as `1,500` that were split at their commas, with where their pieces lie.
        self._doubtful: list[tuple[Token, range]] = []
        self._commas_separate = False
        for number, line in enumerate(self._lines, 1):
            text = line.partition("#")[0]
            if not text.isascii():
                text = text.translate(_PLAIN)
            if self.found or not _is_title(text):
                self._add_line(text, number)

    def number(self, token: Token) -> int:
        text = token[0]
        digits = text.removeprefix("-")
        if digits.isdigit() and digits.isascii() and len(digits) < _MAX_DIGITS:
            return int(text)
        if whole := re.fullmatch(_WHOLE, text):
            return int(whole[1] + (whole[2].lstrip("0")[:_MAX_DIGITS] or "0"))
        raise self._not_a_number(token)

    def check_commas(self, deck_sizes: tuple[int, ...]) -> None:
        """Refuse a word such as `1,500` unless the file shows that it is several cards."""
        edges = list(accumulate(deck_sizes, initial=2))
        surplus = len(self.found) - edges[-1]
        splits = sum(len(pieces) - 1 for _, pieces in self._doubtful)
        for token, pieces in self._doubtful:
            whole_decks = pieces.start in edges and pieces.stop in edges
            shown = self._commas_separate or (whole_decks and surplus == 0)
            if not shown or surplus == splits or surplus == len(pieces) - 1:
                raise self._not_a_number(token)

    def locate(self, error: InputError, token: Token) -> InputError:
        return error.at(token[1], self._lines[token[1] - 1])

    def _add_line(self, text: str, line: int) -> None:
        if "," not in text and ";" not in text and '"' not in text:
            for word in text.split():
                self.found.append((word, line))
            return
        for cell in re.findall(_CELL, text):
            if len(cell) > 1 and cell.startswith('"'):
                # Quotes keep a comma inside its number.
                self.found += [(word.rstrip(",;"), line) for word in cell[1:-1].split()]
            else:
                self._add_word(cell, line)

    def _add_word(self, word: str, line: int) -> None:
        start = len(self.found)
        are_cards = start >= 2
        if are_cards and re.fullmatch(_WHOLE, word):  # `5,0` is not a 5 and a forbidden 0.
            self.found.append((word, line))
            return
        self.found += [(piece, line) for piece in word.split(",") if piece]
        if "," not in word:
            return
        if are_cards and (re.fullmatch(_GROUPED, word) or re.fullmatch(_FRACTION, word)):
            if ",0" in word:  # No card is written with a leading zero.
                self.found[start:] = [(word, line)]
            else:
                self._doubtful.append(((word, line), range(start, len(self.found))))
        else:
            self._commas_separate = True

    def _not_a_number(self, token: Token) -> InputError:
        text = shortened(token[0])
        if re.fullmatch(_GROUPED, token[0]):
            error = InputError(
                '"{text}" is ambiguous: write a card without a thousands separator, '
                "and put a space between cards",
                text=text,
            )
        elif re.fullmatch(_FRACTION, token[0]):
            error = InputError('"{text}" is a fraction, not a whole number', text=text)
        else:
            error = InputError('"{text}" is not a whole number', text=text)
        return self.locate(error, token)


def _decode(data: bytes) -> str:
    if encoding := textfile.wide_encoding(data):
        text = data.decode(encoding, "replace")
    else:
        try:
            text = data.decode()
        except UnicodeDecodeError:
            text = "".join(map(_decode_line, data.splitlines(keepends=True)))
    text = textfile.clean_text(text)
    if not text.strip():
        raise InputError("the file is empty")
    return text


def _decode_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        # Only titles and comments need the true code page; the Windows ones all agree on the
        # dash and the no-break space. Any other high byte may be a letter.
        return re.sub("[^\x00-\x7f\xa0–“”]", "\ufffd", line.decode("cp1252", "replace"))


def _is_title(text: str) -> bool:
    first = text.lstrip().lstrip('",; \t')[:1]
    return first.isalpha() or first == "\ufffd"
