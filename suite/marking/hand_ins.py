"""Sorting files, folders and zips into a hand-in for each student."""

import os
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from suite.base import textfile
from suite.base.messages import InputError, Message, printable
from suite.marking import course_sites, cpp, layout, sources, unpacking
from suite.marking.checking import Progress
from suite.marking.running import command_for
from suite.marking.sources import PROGRAMS, Sources
from suite.marking.unpacking import Folder, suffix

# Names that say what the work is, and not whose.
_IMPERSONAL = re.compile(
    r"(main|src|source|code|card.?game|hw|homework|assignment|project|archive|submission|hand.?in"
    r"|class)s?[-_ ]?\d{0,2}",
    re.IGNORECASE,
)


class HandIn(NamedTuple):
    """One student's work: its sources, or a command that runs it, or why it cannot be marked."""

    name: str
    origin: str  # What tells it from another of the same name: its path, or a course site's key.
    work: Sources | list[str] | InputError
    notes: tuple[Message, ...] = ()


class Found(NamedTuple):
    """The hand-ins at some paths, and the loose files among them that are nobody's program."""

    hand_ins: list[HandIn]
    passed_over: list[str]

    @property
    def remark(self) -> Message | None:
        if not self.passed_over:
            return None
        return Message("Skipped: {files}", files=sources.listed(self.passed_over))


def find(paths: Iterable[str], progress: Progress = lambda done, total: None) -> Found:
    """Find the hand-ins in programs, source files, folders and zips. No two get the same name."""
    paths = list(dict.fromkeys(paths))
    found = Found([], [])
    for path in paths:
        try:
            with textfile.naming(path):
                _add(path, paths, found, tick=lambda: progress(0, 0))
        except InputError as error:
            found.hand_ins.append(HandIn(path, path, error))
    return found._replace(hand_ins=_told_apart(found.hand_ins))


def run_by(command: Sequence[str], paths: Iterable[str]) -> list[HandIn]:
    """Return a hand-in for each path, which is given to `command` as it is."""

    def work(path: str) -> list[str] | InputError:
        try:
            with textfile.naming(path):
                os.stat(path)  # Or the command would start, and a mistyped name count as a crash.
        except InputError as error:
            return error
        return [*command, path]

    return [HandIn(path, path, work(path)) for path in dict.fromkeys(paths)]


def _add(path: str, paths: list[str], found: Found, tick: Callable[[], object]) -> None:
    """Add what is at one of the `paths` to `found`. Raises InputError or OSError."""
    os.stat(path)
    if os.path.isdir(path) or suffix(path) == ".zip":
        folder = unpacking.read(Path(path), tick)
        _add_folder(path, folder, found, is_alone=len(paths) == 1)
    elif suffix(path) in cpp.SOURCES:
        found.hand_ins.append(_source_file(path, paths))
    else:
        found.hand_ins.append(HandIn(path, path, command_for(path)))


def _source_file(path: str, paths: list[str]) -> HandIn:
    """Return the hand-in of a source file that was named by itself."""
    file = Path(path)
    folder = _with_included(file)
    # In ada/solver.cpp and bob/solver.cpp, the part that they share names nobody.
    shared = course_sites.shared_length(Path(other).parts[::-1] for other in paths)
    parts = file.parts[::-1][shared if len(paths) > 1 else 0 :]
    name = _first_personal(part for part in parts if part not in (file.anchor, "..")) or path
    return _hand_in(_site_student(file.name) or name, path, folder, main=file.name)


def _with_included(file: Path) -> Folder:
    """Read a source file, and the files in its folder that it includes."""
    folder: Folder = {}
    waiting = [file.name]
    while waiting:
        name = waiting.pop()
        folder[name] = source = textfile.read_bytes(str(file.absolute().with_name(name)))
        included = (other for other in cpp.included(source) if other not in folder)
        waiting += [other for other in included if file.with_name(other).is_file()]
    return folder


def _add_folder(path: str, folder: Folder, found: Found, is_alone: bool) -> None:
    """Add what a folder or a zip holds, which is a class's work or one student's."""
    names = [os.path.basename(os.path.abspath(path))]
    inner = folder
    beside_wrappers: list[str] = []
    while not layout.is_class(inner) and (wrapper := layout.wrapper(inner)):
        name, contents = wrapper
        names.append(name)
        beside_wrappers += [other for other in inner if other != name]
        inner = contents

    if layout.is_class(inner):
        # Among several paths, this may be one student's versions and not a class.
        prefix = "" if is_alone else f"{_stem(names[0])}/"
        students = _students(inner, prefix, found.passed_over)
        found.hand_ins.extend(sorted(students, key=lambda student: student.name.casefold()))
        found.passed_over.extend(beside_wrappers)
    else:
        name = _site_student(names[0]) or _first_personal(names) or _stem(names[0])
        found.hand_ins.append(_hand_in(name, path, folder))


def _students(folder: Folder, prefix: str, passed_over: list[str]) -> Iterator[HandIn]:
    """Yield the hand-ins in a class's folder. `prefix` goes before a name that no site gave."""
    labels = layout.site_labels(folder)
    yield from _from_course_site(folder, labels)
    loose = {name: entry for name, entry in folder.items() if name not in labels}
    for name, entry in loose.items():
        if isinstance(entry, dict) and layout.is_export(entry):  # One of several sections.
            yield from _students(entry, prefix, passed_over)
        elif layout.is_bundle(name, entry) or suffix(name) in PROGRAMS:
            yield _unlabelled(prefix + _stem(name), name, loose)
        elif suffix(name) not in cpp.HEADERS:
            passed_over.append(name)


def _from_course_site(folder: Folder, labels: dict[str, course_sites.Label]) -> Iterator[HandIn]:
    """Yield the hand-ins of an export, in which a student may have several files or folders."""
    work: defaultdict[tuple[str, str], Folder] = defaultdict(dict)
    late = set()
    for name, label in labels.items():
        files, entry = work[label.student, label.key], folder[name]
        if label.file:
            files[name if label.file in files else label.file] = entry
        elif isinstance(entry, dict):
            files.update(entry)
        if label.is_late:
            late.add(label.key)
    for (student, key), files in work.items():
        notes = (Message("It was handed in late."),) if key in late else ()
        yield _hand_in(student, key, files)._replace(notes=notes)


def _unlabelled(student: str, name: str, neighbours: Folder) -> HandIn:
    """Return the hand-in that is one entry of a class's folder."""
    entry = neighbours[name]
    if isinstance(entry, dict):
        return _hand_in(student, name, entry)
    if layout.is_bundle(name, entry):
        return _hand_in(student, name, {name: entry})
    headers = {other: data for other, data in neighbours.items() if suffix(other) in cpp.HEADERS}
    return _hand_in(student, name, headers | {name: entry}, main=name)


def _hand_in(name: str, origin: str, folder: Folder, main: str | None = None) -> HandIn:
    # macOS stores é as e and an accent, and a course site may use no-break spaces.
    name = printable(unicodedata.normalize("NFC", " ".join(name.split())))
    try:
        return HandIn(name, origin, sources.select(folder, PurePosixPath(main) if main else None))
    except InputError as error:
        return HandIn(name, origin, error)


def _told_apart(hand_ins: list[HandIn]) -> list[HandIn]:
    """Add its origin to each name that several have, and then a number if that is not enough."""
    uses = Counter(hand_in.name for hand_in in hand_ins)
    named: dict[str, HandIn] = {}
    for hand_in in hand_ins:
        name = hand_in.name
        if uses[name] > 1 and hand_in.origin != name:
            name = f"{name} ({printable(hand_in.origin)})"
        unique, number = name, 1
        while unique in named:
            number += 1
            unique = f"{name} {number}"
        named[unique] = hand_in._replace(name=unique)
    return list(named.values())


def _site_student(name: str) -> str | None:
    """Return the student's name from that of a file or folder, if a course site made it."""
    label = course_sites.labels([name]).get(name)
    return label.student if label else None


def _first_personal(names: Iterable[str]) -> str | None:
    return next((name for name in map(_stem, names) if not _IMPERSONAL.fullmatch(name)), None)


def _stem(name: str) -> str:
    """Take the suffix off a program's or an archive's name. A folder's ada.lovelace stays whole."""
    while suffix(name) in (*PROGRAMS, *layout.ARCHIVES):
        name = PurePosixPath(name).stem
    return name
