"""The package build's check for code under the GPL."""

import runpy

import pytest

from tests.commands.running import ROOT

refuse = runpy.run_path(str(ROOT / "packaging" / "gpl.py"))["refuse"]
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
