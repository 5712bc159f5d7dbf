"""Keeping code under the GPL out of the packages. The LGPL is allowed."""

import re
import sys
from collections.abc import Iterable
from importlib import metadata

# A wheel's metadata gives its own licence, and not that of each library inside it.
_GPL_FILES = re.compile(
    r"(^|/)(lib)?(x264|x265|readline|gdbm|imagequant|postproc|espeak)(?![a-z])[^/]*\.(so|dll|dylib)"
    r"|(^|/)_?pillow_heif"
    r"|Qt6?(Charts|DataVisualization|Graphs|Grpc|HttpServer|Lottie|NetworkAuth|Quick3D"
    r"|QuickTimeline|VirtualKeyboard|WaylandCompositor)"
)
_GPL = re.compile(r"\bA?GPL|GNU (Affero )?General Public")
_EXEMPT = {"pyinstaller"}  # Its licence has an exception for the programs that it builds.


def refuse(places: Iterable[str]) -> None:
    """Stop the build if any of these files or modules is under the GPL."""
    places = [place.replace("\\", "/") for place in places]
    found = {place for place in places if _GPL_FILES.search(place)}
    found |= {name for name in libraries(places) - _EXEMPT if _is_gpl_only(name)}
    if found:
        sys.exit(f"These are under the GPL, and must stay out: {', '.join(sorted(found))}")


def libraries(places: Iterable[str]) -> set[str]:
    """Return the names of the installed libraries that these files or modules come from."""
    owners = metadata.packages_distributions()
    modules = {re.split(r"[./\\]", place)[0] for place in places}
    return {name for module in modules for name in owners.get(module, ())}


def _is_gpl_only(library: str) -> bool:
    fields = metadata.metadata(library)
    classifiers = [c for c in fields.get_all("Classifier", ()) if c.startswith("License ::")]
    statements = fields.get_all("License-Expression") or classifiers or fields.get_all("License")
    if not statements:
        return False
    # The License field may hold a whole text, which names other licences after its first line.
    choices = [choice for each in statements for choice in each.partition("\n")[0].split(" OR ")]
    return all(_GPL.search(choice) for choice in choices)
