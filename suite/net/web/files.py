"""The fixed set of files that the page is made of. Nothing else is ever served."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from suite.base.resources import ASSETS
from suite.games.seats import PORTRAITS

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".wav": "audio/wav",
}
_PATTERNS = (
    *("web/*.css", "web/*.js", "web/*.svg", "sounds/*.wav", "players/*.svg", "reactions/*.svg"),
    *("icon.svg", "trophy.svg"),
    *(f"motifs/{portrait}.svg" for portrait in PORTRAITS),
)


class File(NamedTuple):
    content_type: str
    data: bytes


@cache
def page_files() -> dict[bytes, File]:
    """Return each file by its address. No card is among them, so a request gives none away."""
    paths = (path for pattern in _PATTERNS for path in ASSETS.glob(pattern))
    files = {f"/{path.relative_to(ASSETS).as_posix()}".encode(): _read(path) for path in paths}
    return files | {b"/": _read(ASSETS / "web" / "index.html")}


def _read(path: Path) -> File:
    return File(_TYPES[path.suffix], path.read_bytes())
