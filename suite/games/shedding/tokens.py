"""Splitting a game file's text into numbers, however it was saved.

A comma may separate cards, group thousands or start a fraction. Where a word such as `1,500`
could be either one number or two, the rest of the file decides.
"""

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
_MAX_DIGITS = 12  # More than any limit allows, and far fewer than would make `int` slow.
_COUNTS = 2  # A file starts with this many deck sizes. The cards follow.

_CELL = r'"[^"]*"|[^\s;"]+|"'  # Quoted text, a bare word, or a stray quote.
_WHOLE = r"([+-]?)([0-9]+)(?:[.,](?:0|00|0000+))?"  # `5` or `5.00`, but not `5.000`.
_GROUPED = r"[+-]?[1-9][0-9]{0,2}(?:[.,][0-9]{3})+"  # `1,500` or `1.500`.
_FRACTION = r"[+-]?[0-9]*[.,/][0-9]+"  # `2.5`, `2,5` or `1/2`.


class Tokens:
    """The words of a file below its titles, without comments, quotes or separators."""

    def __init__(self, contents: str) -> None:
        self.found: list[Token] = []
        if not contents.isascii():
            contents = contents.translate(_PLAIN)
        self._lines = contents.split("\n")
        self._ambiguous: list[Token] = []  # Words that were split, but might be one number.
        self._commas_separate_cards = False  # Whether some line clearly uses commas that way.
        for number, line in enumerate(self._lines, 1):
            text = line.partition("#")[0]
            if self.found or not _is_title(text):
                self._add_line(text, number)

    def number(self, token: Token) -> int:
        """Return a token's value. Raises InputError if it is not a whole number."""
        text = token[0]
        digits = text.removeprefix("-")
        if digits.isdigit() and digits.isascii() and len(digits) < _MAX_DIGITS:
            return int(text)
        if whole := re.fullmatch(_WHOLE, text):
            sign, digits = whole.groups()
            return int(sign + (digits.lstrip("0")[:_MAX_DIGITS] or "0"))
        raise self._not_a_number(token)

    def check_commas(self, deck_sizes: tuple[int, ...]) -> None:
        """Refuse a word such as `1,500` or `2,5` unless the file shows that it is several cards."""
        if not self._ambiguous:
            return
        deck_edges = list(accumulate(deck_sizes, initial=_COUNTS))
        surplus = len(self.found) - deck_edges[-1]
        lines = [line for _, line in self.found]
        line_starts = (n for n in range(_COUNTS, len(lines)) if lines[n] != lines[n - 1])
        no_deck_is_split = all(start in deck_edges for start in line_starts)
        for token in self._ambiguous:
            word, _ = token
            if surplus:  # The number of cards is wrong, and splitting this word may be why.
                explains_surplus = surplus == word.count(",")
                refused = explains_surplus or not self._commas_separate_cards
            else:
                looks_grouped = re.fullmatch(_GROUPED, word) is not None
                is_list_of_cards = self._commas_separate_cards or no_deck_is_split
                refused = looks_grouped and not is_list_of_cards
            if refused:
                raise self._not_a_number(token)

    def locate(self, error: InputError, token: Token) -> InputError:
        """Return `error`, pointing at the token's line."""
        _, line = token
        return error.at(line, self._lines[line - 1])

    def _add_line(self, text: str, line: int) -> None:
        if "," not in text and ";" not in text and '"' not in text:
            for word in text.split():
                self.found.append((word, line))
            return
        first_card = max(len(self.found), _COUNTS)
        ambiguous_before = len(self._ambiguous)
        for cell in re.findall(_CELL, text):
            if len(cell) > 1 and cell.startswith('"'):
                # Quotes keep a comma inside its number.
                self.found += [(word.rstrip(",;"), line) for word in cell[1:-1].split()]
            else:
                self._add_word(cell.strip(","), line, decimal_commas=";" in text)
        several_cards = len(self.found) - first_card > 1
        line_is_clear = len(self._ambiguous) == ambiguous_before
        if "," in text and several_cards and line_is_clear:
            self._commas_separate_cards = True

    def _add_word(self, word: str, line: int, decimal_commas: bool) -> None:
        """Add a word, split at its commas unless it is clearly one number."""
        is_card = len(self.found) >= _COUNTS
        if "," in word and (is_card or decimal_commas):
            one_number = any(re.fullmatch(form, word) for form in (_GROUPED, _FRACTION))
            # No card is 0 or starts with one, so `5,0` and `1,000` are never two cards.
            if one_number and (decimal_commas or ",0" in word):
                self.found.append((word, line))
                return
            if one_number:
                self._ambiguous.append((word, line))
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
    """Tell whether a line starts with a letter, after any quotes and separators."""
    first = text.lstrip().lstrip('",;- \t')[:1]
    # A letter in a code page is not decoded, and may come out as any sign outside ASCII.
    may_be_letter = not first.isascii() and not first.isnumeric()
    return first.isalpha() or may_be_letter
