"""The names that course sites give to what they export."""

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

# Ada Lovelace_4711_assignsubmission_file_, a folder; without folders, the file's name follows.
_MOODLE = re.compile(
    r"(?P<student>.+?)_(?P<key>\d+)_assignsubmission_(?:file|onlinetext|comments)_?(?P<file>.*)"
)
# lovelaceada_LATE_3143_207797_main.cpp, or lovelaceada_3143_text.html for a typed answer.
_CANVAS = re.compile(
    r"(?P<student>[^_A-Z]+|[^\dA-Z]+?)_(?P<late>(?:LATE|late)_)?(?P<key>\d+)_"
    r"(?:\d{3,}_|(?=(?:text|link)\.html))(?P<file>.+)"
)
_CANVAS_VERSION = re.compile(r"-\d+(?=\.|$)")  # A file that is handed in again gets main-1.cpp.
# Homework 1_alovelace_attempt_2024-03-01-10-52-33_main.cpp, and a receipt that ends in 33.txt.
_BLACKBOARD = re.compile(
    r"(?P<title_and_student>.+)_attempt_(?P<key>\d{4}(?:-\d\d){5})(?:_|(?=\.txt))(?P<file>.*)"
)


class Label(NamedTuple):
    """What a course site says in the name of a file or a folder."""

    student: str
    key: str  # What tells namesakes, or one student's attempts, apart.
    file: str  # The name that the student gave it, if any.
    is_late: bool = False


def labels(names: Collection[str]) -> dict[str, Label]:
    """Return a label for each of a folder's names that a course site made."""
    found = {}
    attempts = {}
    for name in names:
        if match := _MOODLE.fullmatch(name):
            found[name] = Label(match["student"], match["key"], match["file"])
        elif match := _BLACKBOARD.fullmatch(name):
            attempts[name] = match
        elif match := _CANVAS.fullmatch(name):
            file = _CANVAS_VERSION.sub("", match["file"], count=1)
            found[name] = Label(match["student"], match["key"], file, bool(match["late"]))

    # A title and a username can both hold underscores, but the title is the same for everyone.
    words = {name: match["title_and_student"].split("_") for name, match in attempts.items()}
    title_length = shared_length(each[:-1] for each in words.values())
    for name, match in attempts.items():
        file = "" if match["file"] == ".txt" else match["file"]
        found[name] = Label("_".join(words[name][title_length:]), match["key"], file)
    return found


def shared_length(sequences: Iterable[Sequence[str]]) -> int:
    """Count the items at the start that are the same in every sequence."""
    columns = zip(*sequences, strict=False)
    return len(list(takewhile(lambda column: len(set(column)) == 1, columns)))
