"""The command line that the scripts of scenes share."""

import argparse

from tests.orca.desktop import Desktop
from tests.orca.listener import MisheardError


def run_scenes(program, description, scenes, prepare=lambda desktop: desktop):
    """Play the chosen scenes, each on a desktop of its own, and return the exit status.

    A scene is given what `prepare` makes of its desktop.
    """
    parser = argparse.ArgumentParser(prog=program, description=description)
    parser.add_argument("--root", metavar="FOLDER", help="use the Orca of the system in there")
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help=", ".join(scenes))
    arguments = parser.parse_args()
    if unknown := set(arguments.scenes) - set(scenes):
        parser.error(f"there is no scene {unknown.pop()}")
    failed = []
    for name in arguments.scenes or scenes:
        print(f"\n== {name}")
        with Desktop(arguments.root) as desktop:
            try:
                scenes[name](prepare(desktop))
            except (MisheardError, TimeoutError) as error:
                print(f"FAILED: {error}")
                failed.append(name)
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nEverything was heard, once and whole.")
    return 1 if failed else 0
