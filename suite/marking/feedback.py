"""A web page of feedback for each student, which needs no other file.

A page is built as a tree of elements, so that a student's text can only ever be text.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from pathlib import Path
from urllib.parse import quote
from xml.etree.ElementTree import Element, tostring

from suite.base import textfile
from suite.base.messages import Message, printable
from suite.base.names import fold, portable
from suite.base.resources import ASSETS
from suite.games.shedding.report import trace
from suite.marking import cases, reporting
from suite.marking.building import BuildFailure
from suite.marking.checking import Report, Trial
from suite.marking.marks import Result
from suite.marking.numbers import Values

_GENERATOR = "Card Suite feedback"  # It marks the pages that may be written over.
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_MOST_CARDS_SHOWN = 12  # Of each deck.
_MOST_CARDS_TRACED = 60
_MOST_NAME_BYTES = 200


def write(
    results: Sequence[Result],
    folder: Path,
    say: Callable[[Message], str] = str,
    language: str = "en",
    right_to_left: bool = False,
) -> list[Path]:
    """Write a page for each result, and return their paths. Raises InputError.

    `say` puts a message into `language`. An earlier page is replaced, but no other file is.
    """
    with textfile.naming(folder):
        folder.mkdir(parents=True, exist_ok=True)
    paths: list[Path] = []
    for result in results:
        page = _Page(say).of(result)
        page.attrib |= {"lang": language, "dir": "rtl" if right_to_left else "ltr"}
        text = f"<!doctype html>\n{tostring(page, encoding='unicode', method='html')}\n"
        with textfile.naming(folder):
            paths.append(_free_path(folder, result.name, paths))
        with textfile.naming(paths[-1]):
            paths[-1].write_text(text, encoding="utf-8", errors="backslashreplace")
    return paths


def _free_path(folder: Path, name: str, taken: list[Path]) -> Path:
    """Return a path for a student's page that is not another's, even where case is ignored."""
    stem = portable(printable(name)).encode()[:_MOST_NAME_BYTES].decode(errors="ignore")
    stem = stem.strip(". ") or "_"
    taken_names = {fold(path.name) for path in taken}
    paths = (folder / (f"{stem} {n}.html" if n > 1 else f"{stem}.html") for n in count(1))
    return next(path for path in paths if fold(path.name) not in taken_names and _is_ours(path))


def _is_ours(path: Path) -> bool:
    """Tell whether a path is unused, or holds an earlier page of feedback."""
    if not path.is_file():
        return not path.exists()
    with path.open("rb") as file:
        return _GENERATOR.encode() in file.read(1000)


class _Page:
    """Builds the elements of a page, in one language."""

    def __init__(self, say: Callable[[Message], str]) -> None:
        self._say = say

    def of(self, result: Result) -> Element:
        tag, name = self._tag, printable(result.name)
        head = tag(
            "head",
            Element("meta", charset="utf-8"),
            Element("meta", name="generator", content=_GENERATOR),
            Element("meta", name="viewport", content="width=device-width, initial-scale=1"),
            Element("meta", {"http-equiv": "Content-Security-Policy"}, content=_POLICY),
            tag("title", name),
            tag("style", (ASSETS / "feedback.css").read_text(encoding="utf-8")),
        )
        header = tag(
            "header",
            tag("p", Message("Feedback on your program for the shedding game")),
            tag("h1", tag("bdi", name)),
            tag("p", result.headline, kind="mark"),
        )
        return tag("html", head, tag("body", header, tag("main", *self._sections(result))))

    def _sections(self, result: Result) -> Iterator[Element]:
        tag, outcome = self._tag, result.outcome
        if isinstance(outcome, Report):
            yield from self._report(outcome)
        elif isinstance(outcome, BuildFailure):
            output = [tag("pre", outcome.output, dir="ltr")] if outcome.output else []
            yield self._section(Message("What went wrong"), tag("p", outcome.cause), *output)
        else:
            yield self._section(Message("What went wrong"), tag("p", outcome))
        if result.notes:
            notes = tag("ul", *(tag("li", note) for note in result.notes))
            #: A mark is a student's grade.
            no_penalty = tag("p", Message("These notes do not change the mark."), kind="aside")
            #: Remarks, not grades.
            yield self._section(Message("Notes"), notes, no_penalty)

    def _report(self, report: Report) -> Iterator[Element]:
        tag = self._tag
        if findings := reporting.findings(report):
            lines = tag("ul", *(tag("li", line) for line in findings))
            yield self._section(Message("What went wrong"), lines)
        if trial := report.smallest:
            title = Message("The smallest failing game that was found")
            yield self._section(title, *self._example(trial, reporting.both_answers(trial)))
        if (trial := report.smallest_other) and (answers := reporting.other_example(report)):
            yield self._section(Message("Another failing game"), *self._example(trial, answers))
        rows = (self._score(group, *score) for group, score in report.groups.items())
        #: A mark is a student's grade.
        yield self._section(Message("Marks by kind of game"), tag("table", *rows))

    def _score(self, group: str, right: int, games: int) -> Element:
        tag = self._tag
        return tag(
            "tr",
            tag("th", cases.GROUPS[group], scope="row"),
            tag("td", tag("progress", value=str(right), max=str(games))),
            tag("td", Message("{right} of {games}", right=right, games=games)),
            kind="right" if right == games else "wrong",
        )

    def _example(self, trial: Trial, answers: Message) -> Iterator[Element]:
        """Yield a failing game: both answers, its cards, its file and how it should go."""
        tag, case = self._tag, trial.case
        yield tag("p", answers, kind="answers")
        #: The pile that lies on the card table.
        names = Message("Table deck"), Message("First player"), Message("Second player")
        decks = (self._deck(*deck) for deck in zip(names, case.numbers, strict=True))
        yield tag("div", *decks, kind="table")
        yield tag("p", Message("Each deck's top card comes last."), kind="aside")
        if case.numbers.size <= _MOST_CARDS_TRACED:
            steps = tag("pre", "".join(trace(case.numbers.game)), dir="ltr")
            yield tag("details", tag("summary", Message("How the game should go")), steps)
        text = tag("pre", case.text, dir="ltr")
        yield tag("details", tag("summary", Message("The game's file")), text)
        address = f"data:text/plain,{quote(case.text)}"
        yield tag("p", tag("a", Message("Save this game"), href=address, download="failing.game"))

    def _deck(self, name: Message, values: Values) -> Element:
        tag = self._tag
        cards = [
            tag("li", str(value).replace("-", "−"), kind="card negative" if value < 0 else "card")
            for value in values[-_MOST_CARDS_SHOWN:]
        ]
        if hidden := len(values) - len(cards):
            cards.insert(0, tag("li", Message("Cards below these: {count}", count=hidden)))
        elif not cards:
            cards.append(tag("li", Message("No cards")))
        return tag("div", tag("h3", name), tag("ol", *cards, dir="ltr"))

    def _section(self, title: Message, *children: Element) -> Element:
        return self._tag("section", self._tag("h2", title), *children)

    def _tag(
        self, name: str, *contents: Element | Message | str, kind: str = "", **attributes: str
    ) -> Element:
        """Make an element that holds other elements, or one text. `kind` is its CSS class."""
        element = Element(name, attributes | ({"class": kind} if kind else {}))
        for content in contents:
            if isinstance(content, Element):
                element.append(content)
            else:
                element.text = self._say(content) if isinstance(content, Message) else content
        return element
