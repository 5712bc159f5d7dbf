"""Build the package for this system into dist/. `python3 run.py package` runs this."""

import argparse
import io
import platform
import shutil
import subprocess
import sys

from PIL import Image
from PyInstaller.__main__ import run as pyinstaller

import debian
import library_paths
from places import BUILD, DIST, FOLDER, HERE
from suite import __version__
from suite.base.resources import ASSETS
from suite.ui.style import svg

STEM = f"card-suite-{__version__}"
MOST_MEGABYTES = {".exe": 80, ".deb": 100}


def draw_icons() -> None:
    picture = Image.open(io.BytesIO(svg.rasterised((ASSETS / "icon.svg").read_bytes(), 1024)))
    for suffix in ("ico", "icns"):
        picture.save(BUILD / f"icon.{suffix}")


def freeze() -> None:
    places = "--workpath", str(BUILD / "work"), "--distpath", str(FOLDER.parent)
    pyinstaller(["--noconfirm", "--log-level", "WARN", *places, str(HERE / "cardsuite.spec")])


def make_installer() -> None:
    """Build the Windows installer, installing NSIS first if that is needed and possible."""

    def find() -> str | None:
        return shutil.which("makensis") or shutil.which(r"C:\Program Files (x86)\NSIS\makensis.exe")

    if not find() and shutil.which("winget"):
        subprocess.run(["winget", "install", "--exact", "--id", "NSIS.NSIS"], check=False)
    if not (makensis := find()):
        sys.exit("The installer needs NSIS: install it from https://nsis.sourceforge.io")
    subprocess.run(
        [makensis, "-V2", f"-DVERSION={__version__}", HERE / "installer.nsi"], check=True
    )


def pack_bundle() -> None:
    """Zip the macOS bundle with ditto. Python's zip would lose its links and signatures."""
    archive = DIST / f"{STEM}-macos-{platform.machine()}.zip"
    bundle = FOLDER.with_name("Card Suite.app")
    subprocess.run(["ditto", "-c", "-k", "--keepParent", bundle, archive], check=True)


def report_sizes() -> None:
    """Print the size of each package, and stop the build if one is past its limit."""
    for file in sorted(DIST.iterdir()):
        megabytes = file.stat().st_size / 1e6
        print(f"{file}  {megabytes:.0f} MB")
        if megabytes > MOST_MEGABYTES.get(file.suffix, megabytes):
            sys.exit(f"{file.name} may have at most {MOST_MEGABYTES[file.suffix]} MB")


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py package", description=__doc__)
    parser.add_argument("--folder-only", action="store_true", help=f"stop at {FOLDER}")
    folder_only = parser.parse_args().folder_only
    for folder in (BUILD, DIST):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
    if sys.platform == "linux":
        debian.install_tools()
    draw_icons()
    freeze()
    if sys.platform == "linux":
        library_paths.remove_outside(FOLDER)
        library_paths.refuse_outside(FOLDER)
    if folder_only:
        return
    if sys.platform == "win32":
        make_installer()
    elif sys.platform == "darwin":
        pack_bundle()
    else:
        debian.make_archive(DIST / f"{STEM}-linux-{platform.machine()}.tar.xz")
        debian.make_deb(DIST)
    report_sizes()


if __name__ == "__main__":
    main()
