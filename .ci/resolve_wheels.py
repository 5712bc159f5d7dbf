"""Check that wheels can be had for each Python and system that the README names.

It asks for wheels alone, as `run.py` does, and installs nothing. It uses uv because pip reads
environment markers for the machine that it runs on.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent / "pyproject.toml"
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
SYSTEMS = {
    "Linux": "x86_64-manylinux_2_34",
    "Linux on ARM": "aarch64-manylinux_2_39",
    "Windows": "x86_64-pc-windows-msvc",
    "Windows on ARM": "aarch64-pc-windows-msvc",
    "Intel Mac": "x86_64-apple-darwin",
    "ARM Mac": "aarch64-apple-darwin",
}
OLDEST_MACOS = "14.0"
EXTRAS = ("sound", "network", "heic")
GAMES = "games"
# The README and docs/packages.md tell people of these. Any other gap fails the check.
KNOWN_GAPS = {
    ("Intel Mac", "3.15", "network"),
    ("Windows on ARM", "3.15", GAMES),
}


def failure(system: str, python: str, *extras: str) -> str:
    """Return why the project with `extras` has no set of wheels there, or "" if it has one."""
    command = [
        *(sys.executable, "-m", "uv", "pip", "compile", "--quiet", str(PROJECT)),
        *("--only-binary=:all:", "--no-python-downloads"),
        *(f"--python-platform={SYSTEMS[system]}", f"--python-version={python}"),
        *(f"--extra={extra}" for extra in extras),
    ]
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    return f"uv exited with {result.returncode}: {result.stderr}" if result.returncode else ""


def gaps(system: str, python: str) -> dict[str, str]:
    """Return each part that lacks wheels there, with the cause."""
    together = failure(system, python, *EXTRAS)
    if not together:
        return {}
    if cause := failure(system, python):
        return {GAMES: cause}
    alone = {extra: cause for extra in EXTRAS if (cause := failure(system, python, extra))}
    return alone or {"the extras together": together}


def main() -> int:
    targets = list(product(SYSTEMS, PYTHONS))
    with ThreadPoolExecutor(max_workers=5) as pool:
        results = list(pool.map(lambda target: gaps(*target), targets))
    found = set()
    for (system, python), missing in zip(targets, results, strict=True):
        for part, cause in missing.items():
            found.add(gap := (system, python, part))
            detail = "as documented" if gap in KNOWN_GAPS else cause
            print(f"{system}, Python {python}: no wheels for {part}; {detail}")
    for system, python, part in sorted(KNOWN_GAPS - found):
        if not results[targets.index((system, python))]:
            print(
                f"{system}, Python {python}: {part} has wheels now; update the docs and this file"
            )
    print(f"{results.count({})} of {len(targets)} targets have wheels for every part.")
    return 1 if found - KNOWN_GAPS else 0


if __name__ == "__main__":
    sys.exit(main())
