"""Where the data folder is, and what kind of place that is."""

import ctypes
import os
import sys
from pathlib import Path

from platformdirs import user_data_path

from suite.base.messages import InputError, printable
from suite.base.system import APPLICATION_ID

_MOUNTS = Path("/proc/self/mounts")
_SHARED_KINDS = ("nfs", "cifs", "smb", "afs", "ceph", "9p", "fuse.", "vboxsf", "lustre", "ncpfs")
_DRIVE_REMOTE = 4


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


def is_on_network(folder: Path) -> bool:
    folder = folder.resolve()
    if sys.platform == "win32":
        return bool(ctypes.windll.kernel32.GetDriveTypeW(folder.anchor) == _DRIVE_REMOTE)
    if _MOUNTS.exists():
        return file_system(folder, os.fsdecode(_MOUNTS.read_bytes())).startswith(_SHARED_KINDS)
    return folder.parts[1:2] in (("Volumes",), ("Network",))  # Where macOS mounts them.


def file_system(folder: Path, mounts: str) -> str:
    """The kind of the innermost of Linux's `mounts` that holds `folder`."""
    fields = (line.split(" ") for line in mounts.splitlines())
    kinds = {Path(place.replace(r"\040", " ")): kind for _, place, kind, *_ in fields}
    return next((kinds[place] for place in (folder, *folder.parents) if place in kinds), "")
