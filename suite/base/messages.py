"""Messages for the user from code that has no Qt.

A template is kept apart from its values, so that the window can translate it.
"""

from collections.abc import Callable

Filler = Callable[..., str]  # Takes a template, and its values by name.


class Message:
    """An English template and the values that fill it."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, fill: Filler = str.format) -> str:
        """Fill in the template with `fill`. A value that is a Message is rendered too."""
        values = {
            key: value.render(fill) if isinstance(value, Message) else value
            for key, value in self.values.items()
        }
        return fill(self.template, **values)

    def __str__(self) -> str:
        return self.render()


class InputError(Message, ValueError):
    """Input that is refused. It reads `FILE:LINE: cause`, as far as file and line are known."""

    file: str | None = None
    line: int | None = None
    excerpt = ""

    def at(self, line: int, excerpt: str = "") -> "InputError":
        """Record the number and text of the faulty line, and return this error."""
        self.line = line
        self.excerpt = shortened(excerpt, limit=80)
        return self

    def render(self, fill: Filler = str.format) -> str:
        cause = super().render(fill)
        if self.file is None:
            return cause
        line = "" if self.line is None else f":{self.line}"
        return fill("{place}: {cause}", place=printable(self.file) + line, cause=cause)


def printable(text: str) -> str:
    """Escape the control characters in `text`, so that it cannot drive a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def shortened(text: str, limit: int = 30) -> str:
    """Make `text` fit to quote in a message: printable, and cut after `limit` characters."""
    return printable(text[:limit]) + ("..." if len(text) > limit else "")
