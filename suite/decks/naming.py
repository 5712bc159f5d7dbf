"""Naming a stored picture by its contents, so that identical files are stored once."""

import hashlib


def picture_name(data: bytes) -> str:
    suffix = "png" if data.startswith(b"\x89PNG") else "jpg"
    return f"{hashlib.sha256(data).hexdigest()[:32]}.{suffix}"
