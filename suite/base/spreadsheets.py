"""Escaping users' text for files that a spreadsheet will open."""

_FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")


def as_text(cell: object) -> object:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    looks_like_formula = isinstance(cell, str) and cell.startswith(_FORMULA_SIGNS)
    return f"'{cell}" if looks_like_formula else cell
