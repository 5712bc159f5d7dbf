"""Where the art and the instructions are."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# A wheel holds the data folders inside the package; a checkout holds them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
INSTRUCTIONS = _ROOT / "instructions"
