"""Runs first in both programs: a student's program that we start must not get our libraries."""

import os

# Our own loader has read this already.
if (usual := os.environ.pop("LD_LIBRARY_PATH_ORIG", None)) is not None:
    os.environ["LD_LIBRARY_PATH"] = usual
else:
    os.environ.pop("LD_LIBRARY_PATH", None)
