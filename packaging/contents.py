"""Choosing which of the files that PyInstaller finds go into a package."""

import re
import sys
from pathlib import Path

from suite.base.resources import ASSETS, INSTRUCTIONS
from suite.ui.style.translations import LANGUAGES

Entry = tuple[str, str, str]  # Its place in the package, its source, and its kind.

# Libraries import these only for things that the suite never does.
UNUSED_MODULES = (
    *("tkinter", "_curses", "readline", "setuptools", "pkg_resources", "_distutils_hack"),
    *("pytest", "_pytest", "hypothesis", "mypy", "pygments", "rich", "pydoc_data", "numpy"),
    *("txtorcon", "click", "tqdm", "qrcode", "humanize", "iterableio", "zipstream"),
    *("PIL.ImageQt", "PIL.ImageTk", "PIL._imagingft", "PIL._imagingtk"),
)
# The HEIC decoder cannot load without an encoder that is under the GPL.
GPL_MODULES = ("pillow_heif", "_pillow_heif")

_QT_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|offscreen|windows|cocoa)\.|imageformats/(lib)?q(svg|jpeg)\."
    r"|iconengines/|platforminputcontexts/.*(compose|ibus)|platformthemes/.*portal"
    r"|wayland-decoration-client/|wayland-shell-integration/.*xdg-shell"
    r"|texttospeech/.*(speechd|sapi|winrt|darwin)|multimedia/.*ffmpeg"
)
# What only the other plug-ins need. The FFmpeg one links to Quick, Qml and OpenGL.
_UNUSED_LIBRARIES = re.compile(
    r"Qt6?(Pdf|VirtualKeyboard|EglF|WlShell|MultimediaWidgets)"
    r"|opengl32sw|_imagingtk|_imagingft"
)
# Many Linux desktops lack these. Every other library of the system's is left to the system.
_CARRIED = re.compile(r"lib(python|bz2|xcb-(cursor|icccm|image|keysyms|render-util|util))")
_SYSTEM_FOLDERS = ("/lib/", "/lib64/", "/usr/lib/", "/usr/lib64/")


def own_files() -> list[tuple[str, str]]:
    """Return the suite's data files, each with its folder in the package."""
    return [
        (str(file), str(file.parent.relative_to(folder.parent)))
        for folder in (ASSETS, INSTRUCTIONS)
        for file in folder.rglob("*.*")
        if file.suffix not in (".py", ".pyc", ".ts") and file.name != "notices.txt"
    ]


def wanted(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if _is_wanted(entry)]


def is_from_the_system(entry: Entry) -> bool:
    _, source, kind = entry
    return sys.platform == "linux" and kind == "BINARY" and source.startswith(_SYSTEM_FOLDERS)


def _is_wanted(entry: Entry) -> bool:
    place = Path(entry[0]).as_posix()
    if place.startswith("PySide6/") and "/plugins/" in place:
        return bool(_QT_PLUGINS.search(place))
    if place.startswith("PySide6/") and "/translations/" in place:
        return Path(place).stem in [f"qtbase_{code}" for code in LANGUAGES]
    if is_from_the_system(entry):
        return bool(_CARRIED.match(place))
    return not _UNUSED_LIBRARIES.search(place)
