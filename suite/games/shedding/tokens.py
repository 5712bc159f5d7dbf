"""From a game file's text to its numbers, in whatever form they were saved."""

import re
from itertools import accumulate

from suite.base.messages import InputError, shortened

Token = tuple[str, int]  # The text, and its line from 1.

_PLAIN = {
    # Bytes of a code page, which are not decoded. They belong to titles and comments.
    **dict.fromkeys(range(0xDC80, 0xDD00), ord("\ufffd")),
    # What documents put in place of a plain minus, space or quote.
    **str.maketrans("−–\u2010\u2011\u200b\u2060“”", '----  ""'),
    # The same signs as the bytes that Windows code pages have for them.
    **str.maketrans("\udc96\udca0\udc93\udc94", '- ""'),
}
_MAX_DIGITS = 12  # Past every limit, and well short of what makes `int` slow.

_CELL = r'"[^"]*"|[^\s;"]+|"'
_WHOLE = r"([+-]?)([0-9]+)(?:[.,](?:0|00|0000+))?"
_GROUPED = r"[+-]?[1-9][0-9]{0,2}(?:[.,][0-9]{3})+"
_FRACTION = r"[+-]?[0-9]*[.,/][0-9]+"


class Tokens:
    """The words of a file below its titles, without comments, quotes or separators."""

    def __init__(self, contents: str) -> None:
        self.found: list[Token] = []
        if not contents.isascii():
            contents = contents.translate(_PLAIN)
        self._lines = contents.split("\n")
        self._doubtful: list[Token] = []  # Words that were split, but might be one number.
        self._commas_part_cards = False  # Whether some line leaves no doubt that they do.
        for number, line in enumerate(self._lines, 1):
            text = line.partition("#")[0]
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
        """Refuse a word such as `1,500` or `2,5` unless the file shows that it is several cards."""
        if not self._doubtful:
            return
        edges = list(accumulate(deck_sizes, initial=2))
        surplus = len(self.found) - edges[-1]
        lines = [line for _, line in self.found]
        line_starts = (n for n in range(2, len(lines)) if lines[n] != lines[n - 1])
        no_deck_is_split = all(start in edges for start in line_starts)
        for token in self._doubtful:
            if surplus:  # The total is wrong. This word is to blame if it would explain that.
                refused = surplus == token[0].count(",") or not self._commas_part_cards
            else:
                grouped = re.fullmatch(_GROUPED, token[0])
                refused = bool(grouped) and not (self._commas_part_cards or no_deck_is_split)
            if refused:
                raise self._not_a_number(token)

    def locate(self, error: InputError, token: Token) -> InputError:
        return error.at(token[1], self._lines[token[1] - 1])

    def _add_line(self, text: str, line: int) -> None:
        if "," not in text and ";" not in text and '"' not in text:
            for word in text.split():
                self.found.append((word, line))
            return
        start, doubts = len(self.found), len(self._doubtful)
        for cell in re.findall(_CELL, text):
            if len(cell) > 1 and cell.startswith('"'):
                # Quotes keep a comma inside its number.
                self.found += [(word.rstrip(",;"), line) for word in cell[1:-1].split()]
            else:
                self._add_word(cell.strip(","), line, decimal_commas=";" in text)
        several_cards = len(self.found) - max(start, 2) > 1
        if "," in text and several_cards and len(self._doubtful) == doubts:
            self._commas_part_cards = True

    def _add_word(self, word: str, line: int, decimal_commas: bool) -> None:
        is_card = len(self.found) >= 2
        if "," in word and (is_card or decimal_commas):
            one_number = any(re.fullmatch(form, word) for form in (_GROUPED, _FRACTION))
            # No card is 0 or starts with one, so `5,0` and `1,000` are never two cards.
            if one_number and (decimal_commas or ",0" in word):
                self.found.append((word, line))
                return
            if one_number:
                self._doubtful.append((word, line))
        self.found += [(piece, line) for piece in word.split(",") if piece]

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


def _is_title(text: str) -> bool:
    first = text.lstrip().lstrip('",;- \t')[:1]
    # A letter in a code page is not decoded, and may come out as any sign outside ASCII.
    may_be_letter = not first.isascii() and not first.isnumeric()
    return first.isalpha() or may_be_letter
