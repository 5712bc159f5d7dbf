"""The checks that stop a package's build, or its release."""

import hashlib
import runpy
import shutil
import subprocess
import sys

import pytest

from tests.commands.running import ROOT

refuse = runpy.run_path(str(ROOT / "packaging" / "gpl.py"))["refuse"]
library_paths = runpy.run_path(str(ROOT / "packaging" / "library_paths.py"))
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="this step is taken on Linux")
ALLOWED = ["PySide6/Qt/lib/libQt6Core.so.6", "PIL.Image", "zeroconf", "suite.decks.heic"]


@pytest.mark.parametrize(
    "place",
    [
        "pillow_heif.as_plugin",
        "some.libs/libx265-4883ecb5.so.217",
        "libx265-215.dll",
        "libreadline.so.8",
        "PySide6\\Qt6Charts.dll",
    ],
)
def test_a_file_under_the_gpl_stops_the_build(place):
    with pytest.raises(SystemExit) as stop:
        refuse([*ALLOWED, place])
    assert stop.value.code.endswith("must stay out: " + place.replace("\\", "/"))


def test_a_library_stops_the_build_if_the_gpl_is_its_only_licence(tmp_path, monkeypatch):
    licences = {
        "toy_expression": "License-Expression: GPL-3.0-or-later",
        "toy_classifier": "Classifier: License :: OSI Approved :: GNU General Public License (GPL)",
        "toy_field": "License: AGPLv3",
        "toy_lesser": "License-Expression: LGPL-2.1-or-later",
        "toy_choice": "License-Expression: MIT OR GPL-2.0-only",
    }
    for name, licence in licences.items():
        (folder := tmp_path / f"{name}-1.dist-info").mkdir()
        (folder / "METADATA").write_text(f"Name: {name}\nVersion: 1\n{licence}\n")
        (folder / "top_level.txt").write_text(name)
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(SystemExit, match=r"out: toy_classifier, toy_expression, toy_field$"):
        refuse([*ALLOWED, *licences])


@linux_only
@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
def test_a_library_that_looks_in_a_folder_of_the_builders_stops_the_build(tmp_path):
    def compile_library(name, run_path):
        options = "-shared", "-xc", "/dev/null", f"-Wl,-rpath,{run_path}"
        subprocess.run(["cc", *options, "-o", tmp_path / name], check=True)

    compile_library("own.so", "$ORIGIN/../lib")
    library_paths["refuse_outside"](tmp_path)
    compile_library("leaky", "$ORIGIN:/home/builder/lib")
    with pytest.raises(SystemExit, match=r"package:\nleaky: /home/builder/lib$"):
        library_paths["refuse_outside"](tmp_path)


@linux_only
def test_a_release_needs_every_package_of_its_tags_version(tmp_path):
    def has_checksums(tag):
        command = ROOT / "packaging" / "checksums.sh", tag, tmp_path
        status = subprocess.run(command, capture_output=True).returncode
        assert (tmp_path / "SHA256SUMS").exists() == (status == 0)
        return status == 0

    ends = "-2.0-windows-setup.exe", "-2.0-macos-arm64.zip", "-2.0-linux-x86_64.tar.xz"
    names = [f"card-suite{end}" for end in (*ends, "_2.0_amd64.deb")]
    for name in names:
        assert not has_checksums("v2.0")
        (tmp_path / name).write_text(name)
    assert not has_checksums("v2.1")
    assert has_checksums("v2.0")
    sums = [f"{hashlib.sha256(name.encode()).hexdigest()}  {name}" for name in names]
    assert (tmp_path / "SHA256SUMS").read_text().splitlines() == sums
