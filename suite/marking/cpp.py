"""What can be told from C++ source without compiling it."""

import re
from collections.abc import Iterable

from suite.base import textfile
from suite.base.messages import InputError

SOURCES = (".cpp", ".cc", ".cxx", ".c++", ".c")
HEADERS = (".h", ".hpp", ".hh", ".hxx", ".tpp", ".inl")

# Each container of the standard library, and the header that declares it.
_CONTAINERS = {
    "array": "array",
    "deque": "deque",
    "forward_list": "forward_list",
    "list": "list",
    "map": "map",
    "multimap": "map",
    "multiset": "set",
    "priority_queue": "queue",
    "queue": "queue",
    "set": "set",
    "stack": "stack",
    "unordered_map": "unordered_map",
    "unordered_multimap": "unordered_map",
    "unordered_multiset": "unordered_set",
    "unordered_set": "unordered_set",
    "vector": "vector",
}
_EVERY_HEADER = "bits/stdc++.h"

_NOT_CODE = re.compile(
    r"""
      //.*
    | /\*(?s:.*?)(?:\*/|\Z)
    | \b(?:u8|[uUL])?R"(?P<fence>[^\s()\\]{0,16})\((?s:.*?)(?:\)(?P=fence)"|\Z)  # A raw string.
    | "(?:\\.|[^"\\\n])*"?
    | \b\d[\w']*  # A number, whose 1'000 opens no quotation.
    | '(?:\\.|[^'\\\n])*'?
    | ^[ \t]*\#[ \t]*if[ \t]+0\b(?s:.*?)(?:^[ \t]*\#[ \t]*(?:else|elif|endif)|\Z)
    """,
    re.VERBOSE | re.MULTILINE,
)
_MAIN = re.compile(r"(?<![\w.:>])main\s*\(")
_INCLUDED = re.compile(r"#\s*include\s*<([\w./+]+)>")
_INCLUDED_BESIDE = re.compile(r'#\s*include\s*"(?:\./)?(\w[\w .+-]{0,200})"')
_QUALIFIED = re.compile(r"\bstd\s*::\s*(\w+)")
_TEMPLATE = re.compile(r"(?<![\w.:])(\w+)\s*<(?=[\w\s:,*]{1,200}[<>])")
_DEFINED = re.compile(r"\b(?:class|struct)\s+(\w+)")
_USING_STD = re.compile(r"\busing\s+namespace\s+std\b")


def tidied(source: bytes) -> bytes:
    """Return source as a compiler can read it: with no UTF-16, byte-order mark or final Ctrl-Z."""
    try:
        return textfile.decode_unicode(source).encode(errors="surrogateescape") + b"\n"
    except InputError:
        return source  # It is not text, as the compiler will say.


def has_main(source: bytes) -> bool:
    return bool(_MAIN.search(_code(source)))


def included(source: bytes) -> list[str]:
    """Return the names of the files that `source` may include from its own folder."""
    return _INCLUDED_BESIDE.findall(tidied(source).decode(errors="replace"))


def containers(sources: Iterable[bytes]) -> list[str]:
    """Return the names of the standard containers that a program's files use."""
    code = "\n".join(map(_code, sources))
    used = set(_QUALIFIED.findall(code))
    if _USING_STD.search(code):
        headers = set(_INCLUDED.findall(code))
        templates = set(_TEMPLATE.findall(code)) - set(_DEFINED.findall(code))
        used |= {name for name in templates if headers & {_CONTAINERS.get(name), _EVERY_HEADER}}
    return [name for name in _CONTAINERS if name in used]


def _code(source: bytes) -> str:
    """Return source without its comments, its literals and its `#if 0` blocks."""
    text = tidied(source).decode(errors="replace").replace("\\\n", "")
    return _NOT_CODE.sub(" ", text)
