"""Where the data folder is, and what kind of place that is."""

import ctypes
import os
import sys
from pathlib import Path, PurePath

from platformdirs import user_data_path

from suite.base.messages import InputError, printable
from suite.base.system import APPLICATION_ID

_MOUNTS = Path("/proc/self/mounts")
# Any other may be shared with another computer, as a network's or a virtual machine's folder is.
_LOCAL_FILE_SYSTEMS = {
    *("ext2", "ext3", "ext4", "xfs", "btrfs", "bcachefs", "f2fs", "zfs", "jfs", "reiserfs"),
    *("vfat", "exfat", "ntfs", "ntfs3", "hfsplus", "tmpfs", "ramfs", "overlay"),
}
_LOCAL_WINDOWS_DRIVES = {2, 3, 6}  # DRIVE_REMOVABLE, DRIVE_FIXED and DRIVE_RAMDISK.
_MACOS_STARTUP_DISK = Path("/System/Volumes/Data")


def data_folder(override: str | os.PathLike[str] | None = None) -> Path:
    chosen = override or os.environ.get("CARDSUITE_DATA_DIR")
    if not chosen:
        return user_data_path(APPLICATION_ID, appauthor=False)
    try:
        return Path(chosen).expanduser().absolute()
    except RuntimeError:
        name = printable(Path(chosen).parts[0])
        raise InputError(
            "the data folder is in {name}, but there is no such user", name=name
        ) from None


def wrappable(path: PurePath) -> str:
    """Write a path with forward slashes, as Qt does. A line never wraps at a backslash."""
    return path.as_posix()


def is_local(folder: Path) -> bool:
    """Return whether the folder is known to be on one of this computer's own file systems."""
    folder = folder.resolve()
    if sys.platform == "win32":
        return ctypes.windll.kernel32.GetDriveTypeW(folder.anchor) in _LOCAL_WINDOWS_DRIVES
    if _MOUNTS.exists():
        return file_system(folder, os.fsdecode(_MOUNTS.read_bytes())) in _LOCAL_FILE_SYSTEMS
    if _MACOS_STARTUP_DISK.exists():
        return folder.stat().st_dev == _MACOS_STARTUP_DISK.stat().st_dev
    return False


def file_system(folder: Path, mounts: str) -> str:
    """Return the type of the innermost of Linux's `mounts` that holds `folder`."""
    types = {}
    for line in mounts.splitlines():
        _device, mount_point, kind, *_options = line.split(" ")
        types[Path(mount_point.replace(r"\040", " "))] = kind
    for place in (folder, *folder.parents):
        if place in types:
            return types[place]
    return ""
