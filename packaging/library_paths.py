"""Keeping the building computer's library folders out of a Linux package.

A library's run path says where the loader looks for what it needs. One that names a folder of the
builder's would load whatever somebody puts in that folder on a player's computer.
"""

import re
import subprocess
import sys
from pathlib import Path

_RUN_PATH = re.compile(r"^\s+R(?:UN)?PATH\s+(.*)$", re.MULTILINE)


def binaries(folder: Path) -> list[Path]:
    """Return the programs and shared libraries below a folder."""
    files = [file for file in folder.rglob("*") if file.is_file() and not file.is_symlink()]
    return sorted(filter(_is_elf, files))


def remove_outside(folder: Path) -> None:
    """Take every folder that is not the package's own off the run paths of its files."""
    for file in binaries(folder):
        places = _run_path(file)
        own = [place for place in places if _is_own(place)]
        if own != places:
            change = ["--set-rpath", ":".join(own)] if own else ["--remove-rpath"]
            subprocess.run(["patchelf", *change, file], check=True)


def refuse_outside(folder: Path) -> None:
    """Stop the build if a run path leads out of the package."""
    leaks = [
        f"{file.relative_to(folder)}: {place or 'the current folder'}"
        for file in binaries(folder)
        for place in _run_path(file)
        if not _is_own(place)
    ]
    if leaks:
        sys.exit("\n".join(["These look for libraries outside the package:", *leaks]))


def _is_own(place: str) -> bool:
    return place.startswith(("$ORIGIN", "${ORIGIN}"))


def _run_path(file: Path) -> list[str]:
    headers = subprocess.check_output(["objdump", "-p", file], text=True)
    return [place for path in _RUN_PATH.findall(headers) for place in path.split(":")]


def _is_elf(file: Path) -> bool:
    with file.open("rb") as opened:
        return opened.read(4) == b"\x7fELF"
