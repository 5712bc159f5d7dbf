"""A stored picture is named by its contents, so identical files are one picture."""

import hashlib


def picture_name(data: bytes) -> str:
    suffix = "png" if data.startswith(b"\x89PNG") else "jpg"
    return f"{hashlib.sha256(data).hexdigest()[:32]}.{suffix}"
