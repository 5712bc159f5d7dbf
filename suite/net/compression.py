"""Compresses the messages of one session. Each update is much like the last, so little is left."""

import zlib


class Compression:
    """One zlib stream in each direction. Every message must pass through it, in order."""

    def __init__(self, longest_message: int) -> None:
        self._longest_message = longest_message
        self._outgoing = zlib.compressobj()
        self._incoming = zlib.decompressobj()

    def pack(self, message: bytes) -> bytes:
        return self._outgoing.compress(message) + self._outgoing.flush(zlib.Z_SYNC_FLUSH)

    def unpack(self, packed: bytes) -> bytes:
        """Return the peer's next message. After a ValueError, the stream is of no more use."""
        try:
            message = self._incoming.decompress(packed, self._longest_message + 1)
        except zlib.error as error:
            raise ValueError(f"a message was damaged: {error}") from error
        if len(message) > self._longest_message:
            raise ValueError("a message was too long")
        if self._incoming.eof:  # zlib would hoard whatever came after it.
            raise ValueError("the peer ended its stream")
        return message
