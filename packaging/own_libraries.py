"""Restores LD_LIBRARY_PATH at start, so that a student's program does not get our libraries."""

import os

# PyInstaller pointed it at the package. This process's loader has read it already.
if (usual := os.environ.pop("LD_LIBRARY_PATH_ORIG", None)) is not None:
    os.environ["LD_LIBRARY_PATH"] = usual
else:
    os.environ.pop("LD_LIBRARY_PATH", None)
