"""What to advise when an optional library is missing."""

import os
import sys

from suite.base.messages import Message


def is_packaged() -> bool:
    """Tell whether this is a package for people without Python, which has no pip."""
    return hasattr(sys, "frozen")


def how_to_add(extra: str) -> Message:
    """Say how to install an extra of pyproject.toml, the same way this copy was installed."""
    if is_packaged():
        return Message("Install Card Suite again.")
    installed_by_run_py = os.path.isfile(os.path.join(sys.prefix, os.pardir, "run.py"))
    if installed_by_run_py:
        command = f"{'py' if os.name == 'nt' else 'python3'} run.py install"
    else:
        command = f'pip install ".[{extra}]"'
    return Message("In the Card Suite folder, run: {command}", command=command)
