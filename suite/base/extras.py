"""What to advise when an optional library is missing."""

import sys

from suite.base.messages import Message


def how_to_add(extra: str) -> Message:
    if hasattr(sys, "frozen"):  # A package holds them all, and has no pip.
        return Message("Install Card Suite again.")
    return Message("In the Card Suite folder, run: {command}", command=f'pip install ".[{extra}]"')
