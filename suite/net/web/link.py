"""The way into a table for a browser."""

from typing import NamedTuple

import segno


class WebLink(NamedTuple):
    address: str  # With its port. Someone with no camera types this,
    secret: str
    number: str  # and then this, in place of the secret.

    @property
    def url(self) -> str:
        # A browser never sends what follows the "#" in a request, so no log or header has it.
        return f"http://{self.address}/#{self.secret}"

    def qr_modules(self) -> list[list[bool]]:
        """Return the link's QR code, row by row. True is dark."""
        return [list(map(bool, row)) for row in segno.make_qr(self.url, error="m").matrix]
