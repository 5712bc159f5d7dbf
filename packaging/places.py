"""Where a package is put together."""

import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
BUILD = HERE.parent / "build" / sys.platform
FOLDER = BUILD / "card-suite"  # Both programs, and all that they need.
DIST = HERE.parent / "dist"
