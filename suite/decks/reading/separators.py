"""The marks that stand between the halves of a pair, and which of them are likely in a text."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import median

from suite.decks.reading import ONE_COLUMN
from suite.decks.reading.delimited import DELIMITERS

DASH, SPACES = " - ", "  "
SCRIPT = "script"  # Stands for the place where a line changes between Latin letters and others.
LINES = "lines"  # Stands for the line break between a front and its back.
BRACKETS, DOTS = "()", "..."  # As in `la pomme (apple)` and `apple ...... Apfel`.
TYPED_COMMA, TYPED_SEMICOLON = ", ", "; "

# The marks that people type, each with its usual spellings.
_TYPED = {
    "=": r"<[-=]++>|(?<![<>!=])=++>?+(?! *[?,;_])|(?<!-)-++>|[→↔⇒]",
    DASH: r"(?<!\d) [-–—]+ | [-–—]+ (?![\d(])|(?<=[^\d ])[–—]",  # But not a minus.
    ":": r"(?<!\d )(?<![\d:]):++(?!//)|(?<=\d)(?::(?!\d)| :(?! \d))|\uff1a",  # Not a time or link.
    **{mark: mark for mark in "\uff0c\uff1b\u060c\u061b"},  # Chinese and Arabic , and ;
}
_PATTERNS = _TYPED | {
    TYPED_COMMA: r"(?<!\d),|,(?!\d)",  # But not a decimal comma.
    TYPED_SEMICOLON: ";",
    BRACKETS: r" \((?=[^()]++\)$)",
    DOTS: r"(?<![.…])(?:\.{3,}+|…++)(?!$)",
    SPACES: r"(?<=[^\s,;])(?:\s{2,}+|[\t\u3000])(?=\S)",
}
_SYMBOLS = re.compile(r" [^\w\s\"'(]{1,9} |([^\w\s.])\1{1,8}|[-/~*#@_.>\\$%+]")
_LETTER = re.compile(r"([A-Za-z\xc0-\xd6\xd8-\xf6\xf8-\u02ff\u1e00-\u1eff])|[^\W\d_]")
_RIVAL_SHARE = 0.8  # Of the lines that the commonest mark splits.


def split(line: str, mark: str, most: int) -> list[str]:
    """Split a typed line at `mark` into at most `most` cells. The last one keeps the rest."""
    if mark == SCRIPT:
        return _split_by_script(line)
    if mark == BRACKETS:
        front, *back = re.split(_PATTERNS[mark], line)
        return [front, *(cell.removesuffix(")") for cell in back)]
    cells = re.split(_PATTERNS.get(mark, re.escape(mark)), line, maxsplit=most - 1)
    return cells if len(cells) > 1 else line.rsplit(mark, 1)  # As in `5 - 1 - 4`.


def likely(lines: Sequence[str]) -> list[str]:
    """Return the likely separators for these lines, best first. More than one is a question."""
    places = {mark: _places(mark, lines) for mark in (*DELIMITERS, *_TYPED)}
    most = max(map(len, places.values()))
    if most * 2 <= len(lines):
        return _without_usual_mark(lines, max(places, key=lambda mark: len(places[mark])))
    marks = [mark for mark in places if len(places[mark]) >= most * _RIVAL_SHARE]
    if "\t" in marks:  # Nobody writes a tab inside a word.
        return ["\t"]
    marks.sort(key=lambda mark: median(places[mark]))
    plain = [mark for mark in marks if not _is_punctuation(mark, lines)]
    if not plain:
        are_numbers = all(re.fullmatch(r"[-−]?\d+,\d+", line) for line in lines)
        return [*marks, ONE_COLUMN] if are_numbers else marks
    # Punctuation after the separator belongs to the meaning, as in `big - large, great`.
    return plain + marks[: marks.index(plain[0])]


def _without_usual_mark(lines: Sequence[str], commonest: str) -> list[str]:
    """Return the likely separators for lines that may be one column, or may only look like it."""

    def splits_most(mark: str) -> bool:
        return len(_places(mark, lines)) * 2 > len(lines)

    if splits_most(SPACES):
        return [SPACES]
    laid_out = list(filter(splits_most, [DOTS, BRACKETS]))
    symbols = Counter(found[0] for line in lines for found in _SYMBOLS.finditer(line))
    unusual = [mark for mark, _ in symbols.most_common(1)]
    if best := next(filter(splits_most, [SCRIPT, *unusual]), None):
        others = [mark for mark in (*unusual, " ") if mark != best and splits_most(mark)]
        is_deliberate = best == SCRIPT or len(best) > 1
        if best == SCRIPT and others[:1] == unusual != []:  # The symbol marks that very place.
            return [*laid_out, *unusual, SCRIPT, ONE_COLUMN]
        if is_deliberate:
            return [best, *laid_out, ONE_COLUMN]
        return [ONE_COLUMN, *laid_out, best, *others]
    split_lines = len(_places(commonest, lines))
    rivals = [commonest] if split_lines >= max(2, len(lines) / 10) else []
    return [ONE_COLUMN, *laid_out, *rivals, *filter(splits_most, [" "])]


def _places(mark: str, lines: Sequence[str]) -> list[int]:
    """Return where `mark` first stands, for each line that has it."""
    if mark == SCRIPT:
        return [len(cells[0]) for cells in map(_split_by_script, lines) if len(cells) > 1]
    pattern = re.compile(_PATTERNS.get(mark, re.escape(mark)))
    return [found.start() for found in map(pattern.search, lines) if found]


def _is_punctuation(mark: str, lines: Sequence[str]) -> bool:
    """Tell whether a comma or semicolon is mostly followed by a space, or inside a number."""
    if mark not in (",", ";"):
        return False
    tight = re.compile(r";(?! )" if mark == ";" else r"(?<!\d),(?! )|,(?![ \d])")
    return sum(bool(tight.search(line)) for line in lines) * 2 < len(lines)


def _split_by_script(line: str) -> list[str]:
    letters = _LETTER.finditer(line)
    previous = next(letters, None)
    for letter in letters:
        assert previous is not None
        if bool(letter[1]) != bool(previous[1]):
            space = line.find(" ", previous.end(), letter.start())
            cut = letter.start() if space < 0 else space
            return [line[:cut], line[cut:]]
        previous = letter
    return [line]
