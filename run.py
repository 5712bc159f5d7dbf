#!/usr/bin/env python3
"""Start Card Suite from a checkout, installing what it needs into `.venv` first.

python3 run.py              open the suite
python3 run.py test [...]   run the tests; further arguments go to pytest
python3 run.py install      only install, trying again any optional part that failed
python3 run.py package      build this system's package into dist/
python3 run.py ...          any other arguments go to `cardsuite`
"""

from __future__ import annotations

import os
import sys
import zlib
from collections.abc import Iterable

ROOT = os.path.dirname(os.path.abspath(__file__))
VENV = os.path.join(ROOT, ".venv")
WINDOWS = os.name == "nt"
PYTHON = os.path.join(VENV, *(("Scripts", "python.exe") if WINDOWS else ("bin", "python")))
VERSION = f"python{sys.version_info.major}.{sys.version_info.minor}"
# Notes are small files that record what has been installed. They are kept among the packages, so
# that a new version of Python, which has a new folder, starts with none.
NOTES = os.path.join(VENV, *(("Lib",) if WINDOWS else ("lib", VERSION)), "site-packages")
OLDEST_PYTHON = (3, 11)
WINDOWLESS = {"history", "deck", "--version", "--help", "-h"}
GAMES = "games"  # The part that is not an extra of pyproject.toml.
OPTIONAL = {"sound": "sound and speech", "network": "play across computers", "heic": "HEIC photos"}


def say(message: str) -> None:
    print(f"run.py: {message}", file=sys.stderr, flush=True)


def succeeds(*command: str, quiet: bool = False) -> bool:
    """Run a command, and return whether it succeeded."""
    import subprocess  # Only an install pays for it.

    # Progress goes to standard error, so that `run.py history --json > file` stays clean.
    output = subprocess.DEVNULL if quiet else sys.stderr
    try:
        return subprocess.call(command, stdout=output, stderr=output) == 0
    except OSError:
        return False


def apt_install(packages: list[str]) -> bool:
    """Install system packages on Debian and Ubuntu; elsewhere `cardsuite` names what it lacks."""
    if sys.platform != "linux" or not os.path.exists("/etc/debian_version"):
        return False
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    say(f"installing system packages{' through sudo' if sudo else ''}: {' '.join(packages)}")
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    succeeds(*apt, "update")
    return succeeds(*apt, "install", "-y", "--no-install-recommends", *packages)


def noted(name: str) -> str:
    """Read a note. It is empty if there is none."""
    try:
        with open(os.path.join(NOTES, f".cardsuite-{name}"), encoding="utf-8") as file:
            return file.read()
    except OSError:
        return ""


def note(name: str, text: str) -> None:
    """Write a note."""
    with open(os.path.join(NOTES, f".cardsuite-{name}"), "w", encoding="utf-8") as file:
        file.write(text)


def install_libraries(x11_too: bool) -> None:
    """Install the system libraries that Qt needs, trying each package only once.

    If one is still missing afterwards, `cardsuite` says how to get it.
    """
    from suite.base import system

    needed = system.window_libraries() | system.SOUND_LIBRARIES
    if x11_too:
        needed |= system.X11_LIBRARIES
    asked = noted("asked").split()
    unasked = {library: package for library, package in needed.items() if package not in asked}
    if unasked:
        packages = list(system.missing(unasked).values())
        note("asked", " ".join([*asked, *unasked.values()]))
        if packages and not apt_install(packages):
            say(f"going on without these system packages: {' '.join(packages)}")


def make_venv() -> None:
    say("making .venv")
    command = (sys.executable, "-m", "venv", "--clear", VENV)
    if succeeds(*command):
        return
    # Debian ships Python without the part that makes environments.
    if apt_install([f"{VERSION}-venv"]) and succeeds(*command):
        return
    sys.exit("run.py: could not make .venv; the cause is above")


def lacking_for_qt(python: tuple[int, ...], system: str, version: str, machine: str) -> str:
    """Return what PySide6 needs that such a computer lacks, or "" if it lacks nothing.

    On Linux, `system` and `version` are those of the C library.
    """
    numbers = tuple(int(part) for part in version.split(".") if part.isdigit())
    glibc = (2, 39) if machine == "aarch64" else (2, 34)
    if python >= (3, 16):
        return "Python 3.11 to 3.15"
    if machine.lower() not in ("x86_64", "amd64", "aarch64", "arm64"):
        return "a 64-bit Intel, AMD or ARM system, with a 64-bit Python"
    if system == "darwin" and numbers < (14,):
        return f"macOS 14 or later; this is {version}"
    if system not in ("darwin", "win32") and (system != "glibc" or numbers < glibc):
        return f"Linux with glibc {glibc[0]}.{glibc[1]} or later; this has {version or 'none'}"
    return ""


def explain_failure() -> str:
    """Return the message for a failed install."""
    import platform

    linux = sys.platform == "linux"
    system, version = platform.libc_ver() if linux else (sys.platform, platform.mac_ver()[0])
    machine = platform.machine() if sys.maxsize > 2**32 else "32-bit"
    if lack := lacking_for_qt(sys.version_info[:2], system, version, machine):
        return f"run.py: Qt (PySide6) cannot be installed here: it needs {lack}"
    return "run.py: the install failed; the cause is above, and the README lists what is needed"


def works() -> bool:
    """Tell whether `.venv` can import pip, Qt's bindings and the suite."""
    return succeeds(PYTHON, "-I", "-c", "import pip, shiboken6, suite", quiet=True)


def ensure_venv() -> None:
    """Make `.venv` if it is missing, or broken by an upgrade or an interrupted install."""

    def fingerprint(exists: bool) -> str:
        return ascii((sys.version, os.path.realpath(PYTHON), exists))

    if noted("python") == fingerprint(os.path.exists(PYTHON)):
        return
    is_usable = bool(noted("python")) and works()
    if not is_usable:
        make_venv()
    note("python", fingerprint(exists=True))


def project_checksum() -> str:
    """Return a value that changes when the dependencies may have, or the checkout has moved."""
    with open(os.path.join(ROOT, "pyproject.toml"), "rb") as file:
        return f"{zlib.crc32(file.read() + os.fsencode(ROOT)):08x}"


def pip_install(parts: list[str], from_source: bool = False, quiet: bool = False) -> bool:
    """Install the games and these parts, and note them as installed if that succeeds."""
    extras = ",".join(part for part in parts if part != GAMES)
    # Wheels alone, so that pip takes an older release before one that needs a compiler.
    binaries = "--prefer-binary" if from_source else "--only-binary=:all:"
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", binaries)
    installed = succeeds(*pip, "--editable", f"{ROOT}[{extras}]" if extras else ROOT, quiet=quiet)
    if installed:
        for part in (GAMES, *parts):
            note(part, project_checksum())
    return installed


def install(required: list[str], optional: Iterable[str] = (), retry: bool = False) -> list[str]:
    """Install the parts that are missing, and return the optional ones that could not be.

    Exits if a required part fails. An optional part that has failed is left alone until the
    dependencies or Python change, or until `retry`, which may also build it from source.
    """
    ensure_venv()
    project = project_checksum()
    required = [part for part in (GAMES, *required) if noted(part) != project]
    absent = [part for part in optional if retry or noted(part) != project]
    to_try = [part for part in absent if retry or noted(f"{part}-failed") != project]
    if not required and not to_try:
        return absent

    say("installing Card Suite and Qt into .venv; the first time takes a minute or two")
    python = noted("python")
    note("python", "")  # If pip is interrupted, the next start remakes `.venv`.
    # Together is quickest. One at a time finds which part fails, and shows why.
    installed_together = bool(to_try) and pip_install(required + to_try, quiet=True)
    if not installed_together:
        if required and not pip_install(required):
            note("python", python if works() else "")  # Being offline must not cost an install.
            sys.exit(explain_failure())
        for part in to_try:
            installed = pip_install([part])
            if not installed and retry:
                installed = pip_install([part], from_source=True)
            if not installed:
                note(f"{part}-failed", project)
    # pip compiles what it copies, but an editable install copies nothing.
    succeeds(PYTHON, "-m", "compileall", "-q", os.path.join(ROOT, "suite"), quiet=True)
    note("python", python)
    return [part for part in absent if noted(part) != project]


def install_for_play(retry: bool = False) -> bool:
    """Install the games, say which optional parts are absent, and return whether none is."""
    absent = install([], OPTIONAL, retry)
    for part in absent:
        say(f"going on without {OPTIONAL[part]}: the `{part}` part could not be installed")
    if absent:
        say(f"to try again, run: {'py' if WINDOWS else 'python3'} run.py install")
    return not absent


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"run.py: Card Suite needs Python 3.11 or later, not {sys.version.split()[0]}")
    if arguments == ["install"]:
        return 0 if install_for_play(retry=True) else 1
    if arguments[:1] == ["test"]:
        install([*OPTIONAL, "test"])
        install_libraries(x11_too=True)
        os.chdir(ROOT)
        # Many of the tests wait for other processes, so even two cores have room for three.
        command = [PYTHON, "-m", "pytest", *(arguments[1:] or ["-n", "3", "--dist", "worksteal"])]
    elif arguments[:1] == ["package"]:
        install(["sound", "network", "package"])
        install_libraries(x11_too=True)
        command = [PYTHON, os.path.join(ROOT, "packaging", "make.py"), *arguments[1:]]
    else:
        install_for_play()
        if WINDOWLESS.isdisjoint(arguments):
            install_libraries(x11_too=False)
        # -P: a folder named `suite` in the current directory must not stand in for the package.
        command = [PYTHON, "-P", "-m", "suite", *arguments]
    if not WINDOWS:  # On Windows, `exec` would hand the prompt back while the suite still runs.
        os.execv(PYTHON, command)
    import subprocess

    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
