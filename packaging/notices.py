"""The licence notices of a package, gathered from the libraries that went into it."""

import json
import re
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import Any

import debian
import gpl
from contents import Entry, is_from_the_system
from places import HERE
from suite.base.resources import ASSETS

_NOTICE = re.compile(r"\.dist-info/(licenses/|.*(LICEN[CS]E|COPYING|NOTICE))", re.IGNORECASE)


def text(entries: list[Entry]) -> str:
    """Return the notices file for a package that holds these entries."""
    rule = "=" * 48
    parts = [_read(ASSETS / "notices.txt")]
    for title, body in dict(_sections(entries)).items():
        parts.append(f"{rule}\n{title}\n{rule}\n\n{body}")
    return "\n\n".join(parts)


def _sections(entries: list[Entry]) -> Iterator[tuple[str, str]]:
    """Yield the title and the text of each notice."""
    for file in sorted((HERE / "licences").iterdir()):
        yield file.stem, _read(file)
    places = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    python = next(file for place in places for file in place.glob("LICENSE*.txt"))
    yield f"Python {sys.version.split()[0]}", _read(python)

    names = gpl.libraries(place for place, _, _ in entries) - {"card-suite"}
    for library in map(metadata.distribution, sorted({*names, "pyinstaller"}, key=str.lower)):
        yield f"{library.name} {library.version}", "\n\n".join(_about(library))
    for package in sorted({debian.owner(e[1]) for e in entries if is_from_the_system(e)}):
        yield package, _read(Path("/usr/share/doc", package, "copyright"))


def _about(library: metadata.Distribution) -> Iterator[str]:
    """Yield a library's licence statements and notice files."""
    for field in ("License-Expression", "License"):
        yield from library.metadata.get_all(field, ())
    for file in library.files or ():
        if _NOTICE.search(file.as_posix()):
            yield _read(Path(file.locate()))
        elif file.name.endswith(".cyclonedx.json"):  # The Rust libraries that are linked into it.
            parts = json.loads(file.read_text())["components"]
            yield "\n".join(map(_credit, parts))


def _credit(part: dict[str, Any]) -> str:
    terms = ", ".join(each.get("expression", "") for each in part.get("licenses", ()))
    return f"{part['name']} {part['version']} ({terms}) {part.get('author', '')}".strip()


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace").strip()
