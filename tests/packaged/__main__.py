"""Try a built package. The scripts in packaging/ install one, and then run this."""

import argparse
import shlex
import sys
import tempfile
import time
import traceback
from pathlib import Path

from tests.packaged.package import Package
from tests.packaged.scenes import ANYWHERE, SCENES


def passes(scene, folder, through):
    started = time.monotonic()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        try:
            package = Package(folder, through, Path(scratch))
            scene(package)
            if scene in ANYWHERE:  # The others may lack a device, or lose one on purpose.
                assert not package.warnings(), package.warnings()
        except Exception:
            traceback.print_exc()
            print(f"{scene.__name__}: FAILED", flush=True)
            return False
    print(f"{scene.__name__}: passed in {time.monotonic() - started:.0f} s", flush=True)
    return True


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.packaged", description=__doc__)
    parser.add_argument("folder", type=Path, help="the folder with the package's programs")
    parser.add_argument(
        "--through", type=shlex.split, default=[], help="the command that starts them, such as wine"
    )
    parser.add_argument("--also", nargs="+", default=[], choices=SCENES, help="further scenes")
    parser.add_argument("--only", nargs="+", choices=SCENES, help="these scenes, and no others")
    options = parser.parse_args()
    names = options.only or [*(scene.__name__ for scene in ANYWHERE), *options.also]
    outcomes = [passes(SCENES[name], options.folder.absolute(), options.through) for name in names]
    return 0 if all(outcomes) else 1


sys.exit(main())
