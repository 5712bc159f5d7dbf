"""`run.py`, with real environments. A stand-in project keeps the tests off the network."""

import os
import runpy
import shutil
import subprocess
import sys
from importlib.util import find_spec

import pytest

from tests.commands.running import ROOT

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not os.path.exists("/etc/debian_version"), reason="it fakes apt"
)

BACKEND = """
import os, signal, zipfile
METADATA = "Metadata-Version: 2.1\\nName: toy\\nVersion: 1\\n"
if os.path.exists("no-network-wheel"):
    METADATA += "Provides-Extra: network\\nRequires-Dist: absent; extra == 'network'\\n"
def build_editable(folder, config_settings=None, metadata_directory=None):
    if os.path.exists("interrupt"):
        os.killpg(0, signal.SIGKILL)
    if os.path.exists("offline"):
        raise OSError
    with zipfile.ZipFile(f"{folder}/toy-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("toy.pth", os.getcwd())
        wheel.writestr("shiboken6.py", "")
        wheel.writestr("toy-1.dist-info/METADATA", METADATA)
        wheel.writestr("toy-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr("toy-1.dist-info/RECORD", "")
    return "toy-1-py3-none-any.whl"
"""

# Unpacking and compiling pip is most of the time that a new environment takes, so it borrows ours.
BORROW_PIP = f"""
import atexit, glob, os, sys
def link_pip():
    (packages,) = glob.glob(f"{{glob.escape(sys.orig_argv[-1])}}/lib/*/site-packages")
    os.symlink({os.path.dirname(find_spec("pip").origin)!r}, f"{{packages}}/pip")
if sys.orig_argv[1:3] == ["-m", "venv"]:
    sys.argv.append("--without-pip")
    atexit.register(link_pip)
"""


@pytest.fixture
def checkout(tmp_path):
    shutil.copy(ROOT / "run.py", tmp_path)
    shutil.copytree(ROOT / "suite" / "base", tmp_path / "suite" / "base")
    with (tmp_path / "suite" / "base" / "system.py").open("a") as file:
        file.write("X11_LIBRARIES['x.so'] = 'x9'\nWAYLAND_LIBRARIES['w.so'] = 'w9'\n")
    (tmp_path / "suite" / "__init__.py").touch()
    (tmp_path / "suite" / "__main__.py").write_text("print('started')")
    (tmp_path / "backend.py").write_text(BACKEND)
    (tmp_path / "pyproject.toml").write_text(
        '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
    )
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "sitecustomize.py").write_text(BORROW_PIP)
    for name in ("apt-get", "sudo"):
        (tmp_path / "bin" / name).write_text(f'#!/bin/sh\necho "$@" >> {tmp_path}/apt.log\nexit 1')
        (tmp_path / "bin" / name).chmod(0o755)
    return tmp_path


def start(checkout, *arguments):
    path = f"{checkout / 'bin'}{os.pathsep}{os.environ['PATH']}"
    environment = {"PATH": path, "QT_QPA_PLATFORM": "wayland", "PIP_NO_INDEX": "1"}
    environment["PYTHONPATH"] = str(checkout / "bin")
    words = [sys.executable, checkout / "run.py", *arguments]
    return subprocess.run(
        words, env=environment, capture_output=True, text=True, start_new_session=True
    )


def test_it_mends_its_environment_and_asks_for_a_library_once(checkout):
    def starts(*arguments):
        result = start(checkout, *arguments)
        assert result.stdout == "started\n", result.stderr
        return result.stderr

    (checkout / "interrupt").touch()
    assert start(checkout).returncode == -9
    (checkout / "interrupt").unlink()
    assert "making .venv" in starts("--version")
    assert not (checkout / "apt.log").exists()
    assert ("w9" in (said := starts()), "x9" in said) == (True, False)
    assert starts() == ""

    (checkout / "offline").touch()
    assert "the install failed" in start(checkout, "test").stderr
    assert starts() == ""
    (checkout / "offline").unlink()

    (packages,) = (checkout / ".venv" / "lib").iterdir()
    packages.rename(packages.with_name("python3.9"))  # As the next Python finds it.
    assert "making .venv" in starts()


def test_an_optional_part_that_fails_is_named_and_only_tried_again_on_request(checkout):
    (checkout / "no-network-wheel").touch()
    first = start(checkout, "--version")
    assert (first.stdout, "No matching distribution" in first.stderr) == ("started\n", True)

    (checkout / "no-network-wheel").unlink()
    second = start(checkout, "--version")
    assert second.stdout == "started\n"
    assert second.stderr.splitlines() == [
        "run.py: going on without play across computers: the `network` part could not be installed",
        "run.py: to try again, run: python3 run.py install",
    ]

    assert start(checkout, "install").returncode == 0
    assert start(checkout, "--version").stderr == ""


@pytest.mark.parametrize(
    ("computer", "needed"),
    [
        (((3, 16), "glibc", "2.41", "x86_64"), "Python 3.11 to 3.15"),
        (((3, 11), "glibc", "2.36", "aarch64"), "Linux with glibc 2.39 or later; this has 2.36"),
        (((3, 11), "", "", "x86_64"), "Linux with glibc 2.34 or later; this has none"),
        (((3, 12), "darwin", "13.6", "arm64"), "macOS 14 or later; this is 13.6"),
        (
            ((3, 12), "win32", "", "32-bit"),
            "a 64-bit Intel, AMD or ARM system, with a 64-bit Python",
        ),
        (((3, 15), "glibc", "2.34", "x86_64"), ""),
        (((3, 12), "win32", "", "AMD64"), ""),
    ],
)
def test_it_says_what_qt_needs_where_there_is_no_wheel(computer, needed):
    assert runpy.run_path(str(ROOT / "run.py"))["lacking_for_qt"](*computer) == needed
