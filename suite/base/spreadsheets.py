"""Escaping users' text for files that a spreadsheet will open."""

_FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")


def as_text(cell: object) -> object:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    return f"'{cell}" if isinstance(cell, str) and _needs_apostrophe(cell) else cell


def from_text(cell: str) -> str:
    """Take off the apostrophe that `as_text` put on."""
    return cell.removeprefix("'") if _needs_apostrophe(cell) else cell


def _needs_apostrophe(cell: str) -> bool:
    # Text that only looks escaped gets one too, so that it reads back as it was.
    return cell.lstrip("'").startswith(_FORMULA_SIGNS)
