"""Addresses, file sizes and system libraries: what is accepted, and what is said otherwise."""

import io
import sys

import pytest

from suite.base import system, textfile
from suite.base.addresses import checked_mailbox, table_mailbox
from suite.base.messages import InputError, printable

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="other systems get these with Qt")


@pytest.mark.parametrize("address", ["ws://a:1/v1", "wss://a.invalid/v1", "ws://[::1]:65535/v1"])
def test_a_mailbox_may_be_at_any_real_port(address):
    assert checked_mailbox(f" {address} ") == address


@pytest.mark.parametrize("address", ["ws://a:0/v1", "ws:///v1", "ws://a b/v1"])
def test_a_mailbox_needs_a_host_and_a_real_port(address):
    with pytest.raises(InputError, match="not the address of a server"):
        checked_mailbox(address)


def test_a_table_is_at_the_usual_port_unless_another_is_typed():
    assert table_mailbox("attic") == "ws://attic:47113/v1"
    assert table_mailbox("attic:65535") == "ws://attic:65535/v1"


def test_a_file_may_be_exactly_as_long_as_the_limit(tmp_path):
    path = tmp_path / "long.game"
    path.write_bytes(b"1" * 2**20)
    assert len(textfile.read_bytes(str(path))) == 2**20
    path.write_bytes(b"1" * (2**20 + 1))
    with pytest.raises(InputError, match="the limit is 1 MiB"):
        textfile.read_bytes(str(path))


def test_a_dash_stands_for_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"1 1")))
    assert textfile.read_bytes("-") == b"1 1"


def test_a_control_character_is_shown_as_its_escape():
    assert printable("é\x1b[2J\n") == r"é\x1b[2J\n"


@linux_only
def test_a_missing_library_is_named_with_its_package(monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    system.check_window()
    monkeypatch.setitem(system.CORE_LIBRARIES, "libabsent.so.1", "libabsent1")
    with pytest.raises(system.NoWindowError, match=r"(?s)libabsent\.so\.1.*install libabsent1$"):
        system.check_window()


def test_the_libraries_follow_the_desktop(monkeypatch, tmp_path):
    monkeypatch.delenv("QT_QPA_PLATFORM")
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    assert system.window_libraries() == system.CORE_LIBRARIES | system.X11_LIBRARIES
    (tmp_path / "wayland-0").touch()
    assert system.window_libraries() == system.CORE_LIBRARIES | system.WAYLAND_LIBRARIES


@linux_only
def test_a_missing_display_is_named(monkeypatch):
    if system.missing(system.X11_LIBRARIES):
        pytest.skip("needs the X11 libraries")
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.delenv("DISPLAY", raising=False)
    with pytest.raises(system.NoWindowError, match="DISPLAY is not set"):
        system.check_window()
