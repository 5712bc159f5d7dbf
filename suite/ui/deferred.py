"""The border at which screens are loaded."""

from collections.abc import Callable
from importlib import import_module
from typing import Any


def deferred(name: str) -> Callable[..., Any]:
    """Stands for `module:maker` under `suite.ui`, which is imported when it is first called.

    PySide builds each class as it is imported, so a screen that is not on show should not be.
    """
    module, _, maker = name.partition(":")
    return lambda *given: getattr(import_module(f"suite.ui.{module}"), maker)(*given)


def preload(module: str) -> None:
    """For a screen that is sure to come, while there is nothing else to do."""
    import_module(f"suite.ui.{module}")
