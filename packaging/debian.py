"""The two Linux packages, which are made on Debian or Ubuntu."""

import os
import platform
import re
import runpy
import shutil
import subprocess
import sys
import sysconfig
from datetime import date
from pathlib import Path

import library_paths
from places import BUILD, FOLDER, HERE
from suite import __version__
from suite.base import system
from suite.base.resources import ASSETS

_HOME = "opt/card-suite"
_NO_ADDRESS = "nobody@card-suite.invalid"  # The project has none, and this one can never exist.
_SPEECH = "libspeechd2", "speech-dispatcher", "speech-dispatcher-espeak-ng"
_CONTROL = """\
Package: card-suite
Version: {version}
Architecture: {architecture}
Maintainer: Card Suite <{address}>
Section: games
Priority: optional
Installed-Size: {size}
Depends: libc6 (>= {glibc}), {depends}
Recommends: {recommends}
Description: Memory, a shedding game viewer and Tic-Tac-Toe
 Play Memory with friends, alone or against the computer, with playing cards,
 pictures or your own word lists.
"""


def install_tools() -> None:
    """Install the build tools, and the libraries that Qt may load, so that `owner` finds them."""
    if not shutil.which("dpkg-deb"):
        sys.exit("The Linux packages are made on Debian or Ubuntu.")
    libraries = system.WAYLAND_LIBRARIES | {"libspeechd.so.2": _SPEECH[0]}
    if Path(sys.base_prefix) == Path("/usr"):  # Debian keeps this apart from its Python.
        python = f"libpython{sysconfig.get_python_version()}"
        libraries[f"{python}.so.1.0"] = python
    packages = list(system.missing(libraries).values())
    tools = {"objdump": "binutils", "patchelf": "patchelf", "xz": "xz-utils"}
    packages += [package for tool, package in tools.items() if not shutil.which(tool)]
    if packages and not runpy.run_path(str(HERE.parent / "run.py"))["apt_install"](packages):
        sys.exit(f"These could not be installed: {' '.join(packages)}")


def owner(library: str) -> str:
    """Return the Debian package that holds a library, given by its path or its name."""
    found = _output(
        "dpkg-query", "--search", f"*/{platform.machine()}-linux-gnu/{Path(library).name}"
    )
    return found.partition(":")[0]


def make_archive(target: Path) -> None:
    """Pack the programs with a launcher and a note."""
    root = BUILD / "archive" / FOLDER.name
    shutil.copytree(FOLDER, root, symlinks=True)
    shutil.copytree(HERE / "archive", root, dirs_exist_ok=True)
    (root / "cardsuite-gui").symlink_to("cardsuite")
    packing = "--owner=0", "--group=0", "--mode=go+rX,go-w", "--use-compress-program=xz -T0"
    _output("tar", "-cf", target, *packing, "-C", root.parent, root.name)


def make_deb(folder: Path) -> None:
    """Build the .deb into `folder`. It holds no user data, so removing it keeps saved games."""
    root = BUILD / "deb"
    shutil.copytree(FOLDER, root / _HOME, symlinks=True)
    shared_files = {
        HERE / "card-suite.desktop": "applications/card-suite.desktop",
        HERE / "card-suite.xml": "mime/packages/card-suite.xml",
        ASSETS / "icon.svg": "icons/hicolor/scalable/apps/card-suite.svg",
        BUILD / "notices.txt": "doc/card-suite/copyright",
    }
    for source, place in shared_files.items():
        shutil.copyfile(source, _with_folder(root / "usr/share" / place))
    _write_metainfo(root / "usr/share/metainfo/app.card_suite.CardSuite.metainfo.xml")
    for name in ("cardsuite", "cardsuite-gui", "cardgame"):
        _with_folder(root / "usr/bin" / name).symlink_to(f"/{_HOME}/{name.removesuffix('-gui')}")
    control = _CONTROL.format(
        version=__version__,
        address=os.environ.get("DEBEMAIL") or _NO_ADDRESS,
        architecture=_output("dpkg", "--print-architecture"),
        size=_output("du", "-sk", root).split()[0],
        glibc=platform.libc_ver()[1],
        depends=", ".join(sorted(set(map(owner, _needed())) - {"libc6", *_SPEECH})),
        recommends=", ".join(_SPEECH),
    )
    _with_folder(root / "DEBIAN/control").write_text(control)
    _output("chmod", "-R", "go+rX,go-w", root)  # Whatever the builder's umask is.
    _output("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, folder)


def _write_metainfo(target: Path) -> None:
    template = (HERE / "card-suite.metainfo.xml").read_text(encoding="utf-8")
    text = template.format(version=__version__, date=date.today())
    _with_folder(target).write_text(text, encoding="utf-8")


def _needed() -> set[str]:
    """Return the libraries that the package's files link to, and that it does not hold."""
    headers = _output("objdump", "-p", *library_paths.binaries(FOLDER))
    linked = re.findall(r"NEEDED\s+(\S+)", headers)
    return set(linked) - {file.name for file in FOLDER.rglob("*.so*")}


def _with_folder(file: Path) -> Path:
    """Make the folder that `file` goes in, and return `file`."""
    file.parent.mkdir(parents=True, exist_ok=True)
    return file


def _output(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True).strip()
