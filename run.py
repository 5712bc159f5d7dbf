#!/usr/bin/env python3
"""Start Card Suite from a checkout, installing what it needs into `.venv` first.

python3 run.py              open the suite
python3 run.py test [...]   run the tests; further arguments go to pytest
python3 run.py ...          any other arguments go to `cardsuite`
"""

from __future__ import annotations

import os
import sys
import zlib

ROOT = os.path.dirname(os.path.abspath(__file__))
VENV = os.path.join(ROOT, ".venv")
WINDOWS = os.name == "nt"
PYTHON = os.path.join(VENV, *(("Scripts", "python.exe") if WINDOWS else ("bin", "python")))
OLDEST_PYTHON = (3, 11)


def say(message: str) -> None:
    print(f"run.py: {message}", file=sys.stderr, flush=True)


def succeeds(*command: str, quiet: bool = False) -> bool:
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


def install_libraries(with_sound: bool) -> None:
    from suite.base import system

    needed = system.CORE_LIBRARIES | system.X11_LIBRARIES
    if with_sound:
        needed |= system.SOUND_LIBRARIES
    packages = list(system.missing(needed).values())
    if packages and not apt_install(packages):
        say(f"going on without these system packages: {' '.join(packages)}")


def make_venv() -> None:
    if succeeds(PYTHON, "-m", "pip", "--version", quiet=True):
        return
    say("making .venv")
    command = (sys.executable, "-m", "venv", "--clear", VENV)
    # Debian ships Python without the part that makes environments.
    package = f"python{sys.version_info.major}.{sys.version_info.minor}-venv"
    if not succeeds(*command) and not (apt_install([package]) and succeeds(*command)):
        sys.exit("run.py: could not make .venv; the cause is above")


def install(extra: str) -> None:
    """Install the suite with `extra`, unless this very `pyproject.toml` already was, here."""
    with open(os.path.join(ROOT, "pyproject.toml"), "rb") as file:
        fingerprint = zlib.crc32(file.read() + os.fsencode(ROOT))
    stamp = os.path.join(VENV, f".installed-{extra}-{fingerprint:08x}")
    installed = os.path.exists(stamp) and os.path.exists(PYTHON)
    install_libraries(with_sound=not installed)  # Sound is optional: ask for it only once.
    if installed:
        return
    make_venv()
    say("installing Card Suite and Qt into .venv; the first time takes a minute or two")
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable")
    if not succeeds(*pip, f"{ROOT}[{extra}]"):
        sys.exit("run.py: the install failed; the cause is above")
    # pip compiles what it copies, but an editable install copies nothing.
    succeeds(PYTHON, "-m", "compileall", "-q", os.path.join(ROOT, "suite"), quiet=True)
    for name in os.listdir(VENV):
        if name.startswith(f".installed-{extra}-"):
            os.remove(os.path.join(VENV, name))
    open(stamp, "w").close()


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"run.py: Card Suite needs Python 3.11 or later, not {sys.version.split()[0]}")
    if arguments[:1] == ["test"]:
        install("sound,test")
        os.chdir(ROOT)
        command = [PYTHON, "-m", "pytest", *arguments[1:]]
    else:
        install("sound")
        # -P: a folder named `suite` in the current directory must not stand in for the package.
        command = [PYTHON, "-P", "-m", "suite", *arguments]
    if not WINDOWS:  # Its `exec` would hand the prompt back while the suite still runs.
        os.execv(PYTHON, command)
    import subprocess

    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
