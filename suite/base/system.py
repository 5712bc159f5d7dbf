"""Checking that a Linux system has what Qt needs, before Qt aborts with a misleading error.

`run.py` uses this before anything is installed, so it imports only the standard library.
"""

import ctypes
import os
import sys

APPLICATION_ID = "card-suite"

# Each library, and the Debian package that holds it.
CORE_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libX11.so.6": "libx11-6",
    "libxkbcommon.so.0": "libxkbcommon0",
}
X11_LIBRARIES = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb.so.1": "libxcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}
WAYLAND_LIBRARIES = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}
SOUND_LIBRARIES = {
    "libpulse.so.0": "libpulse0",
    "libva.so.2": "libva2",
    "libva-drm.so.2": "libva-drm2",
    "libXext.so.6": "libxext6",  # Qt's FFmpeg plug-in, which reads sound files, links to these two.
    "libXrandr.so.2": "libxrandr2",
}


class NoWindowError(RuntimeError):
    """No window can be opened; the message gives the cause and the remedy."""


def missing(libraries: dict[str, str]) -> dict[str, str]:
    """Return those of `libraries` that cannot be loaded. Outside Linux, Qt brings its own."""
    if sys.platform != "linux":
        return {}
    return {name: package for name, package in libraries.items() if not _loads(name)}


def window_libraries() -> dict[str, str]:
    """Return the libraries that a window needs on this desktop, each with its Debian package."""
    platform = _platform()
    if platform.startswith("wayland"):
        return CORE_LIBRARIES | WAYLAND_LIBRARIES
    if platform.startswith("xcb"):
        return CORE_LIBRARIES | X11_LIBRARIES
    return CORE_LIBRARIES


def check_window() -> None:
    """Raise NoWindowError unless Qt will be able to open a window."""
    if sys.platform != "linux":
        return
    if absent := missing(window_libraries()):
        raise NoWindowError(
            f"Qt needs system libraries that are missing: {', '.join(absent)}\n"
            "On Debian or Ubuntu, install them with:\n"
            f"    sudo apt-get install {' '.join(absent.values())}"
        )
    if _platform().startswith("xcb") and not _x_server_answers():
        display = os.environ.get("DISPLAY")
        cause = f"the display {display} does not answer" if display else "DISPLAY is not set"
        raise NoWindowError(
            f"there is no display to open a window on: {cause}\n"
            "Start it from a desktop, connect with `ssh -X`, or use a virtual display:\n"
            "    xvfb-run cardsuite"
        )


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _platform() -> str:
    """Return the name of the platform plug-in that Qt will use."""
    return os.environ.get("QT_QPA_PLATFORM") or ("wayland" if _on_wayland() else "xcb")


def _on_wayland() -> bool:
    socket = os.environ.get("WAYLAND_DISPLAY")
    folder = os.environ.get("XDG_RUNTIME_DIR", "")
    return bool(socket and os.path.exists(os.path.join(folder, socket)))


def _x_server_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # The connection stays open: a bare X server resets when its last client leaves, and would
    # then turn Qt away.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return not xcb.xcb_connection_has_error(connection)
