"""Importing a module on first use, so that the program starts without it."""

from collections.abc import Callable
from importlib import import_module
from typing import Any


def load(name: str) -> Any:
    """Import and return `module:attribute`."""
    module, _, attribute = name.partition(":")
    return getattr(import_module(module), attribute)


def deferred(name: str) -> Callable[..., Any]:
    """Return a stand-in for a function or class, which loads it when it is called."""
    return lambda *arguments, **named: load(name)(*arguments, **named)
