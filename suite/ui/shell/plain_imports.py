"""Importing without PySide's hook, which reads the source of every module that is loaded."""

import builtins
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module


@contextmanager
def plain_imports() -> Iterator[None]:
    """Load PySide, and keep Python's own `import` in force for the block.

    The hook serves only `from __feature__ import ...`. The suite has none, but a program that calls
    it may have, so this is for a process of our own.
    """
    plain = builtins.__import__
    import_module("shiboken6")  # It puts the hook in place.
    hooked, builtins.__import__ = builtins.__import__, plain
    try:
        yield
    finally:
        builtins.__import__ = hooked
