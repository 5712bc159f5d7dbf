"""Telling whether a folder holds the work of a class, or of one student."""

import re
from pathlib import PurePosixPath

from suite.base.messages import InputError
from suite.marking import course_sites, sources, unpacking
from suite.marking.course_sites import Label
from suite.marking.sources import PROGRAMS
from suite.marking.unpacking import Entry, Folder, suffix

ARCHIVES = (".zip", ".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz")

# Folders that belong to one program, and so are not students.
_PROJECT_FOLDER = re.compile(
    r"(src|source|include|lib|test|doc|example|bin|build)s?", re.IGNORECASE
)


def is_class(folder: Folder) -> bool:
    """Tell whether a folder's entries are students, and not the parts of one student's work."""
    if is_export(folder):
        return True
    starts = {name: _main_files(name, entry) for name, entry in folder.items()}
    with_programs = {name for name in folder if starts[name]}
    candidates = {name for name in folder if not _PROJECT_FOLDER.fullmatch(name)}
    bundles = {name for name in candidates if is_bundle(name, folder[name])}
    with_main = {name for name in folder if any(map(sources.is_called_main, starts[name]))}

    has_own_main_file = any(not isinstance(folder[name], dict) for name in with_main)
    if has_own_main_file:  # It is the teacher's solution only if students' lie beside it.
        return len(bundles & with_main) > 1
    if len(with_programs & candidates) > 1:
        return True
    # At most one student handed in a program, and the others something else.
    return len(bundles) > 1 and with_programs <= bundles


def is_export(folder: Folder) -> bool:
    return bool(site_labels(folder))


def site_labels(folder: Folder) -> dict[str, Label]:
    """Return the labels in a course site's export, or none for any other folder."""
    labels = course_sites.labels(folder)
    # A student's test_1000_1000_cards.txt only looks like a name from a course site.
    has_work = any(is_bundle(name, folder[name]) or suffix(name) in PROGRAMS for name in labels)
    return labels if has_work else {}


def wrapper(folder: Folder) -> tuple[str, Folder] | None:
    """Return the one folder or zip that holds all of a folder's programs, with its name."""
    match [(name, entry) for name, entry in folder.items() if _main_files(name, entry)]:
        case [(name, dict() as inner)]:
            return name, inner
    return None


def is_bundle(name: str, entry: Entry) -> bool:
    """Tell whether an entry is a folder or an archive, even one that could not be read."""
    is_unread_folder = isinstance(entry, InputError) and not suffix(name)
    return isinstance(entry, dict) or suffix(name) in ARCHIVES or is_unread_folder


def _main_files(name: str, entry: Entry) -> list[PurePosixPath]:
    files = {path: data for path, data in unpacking.walk({name: entry}) if isinstance(data, bytes)}
    return sources.main_files(files)
