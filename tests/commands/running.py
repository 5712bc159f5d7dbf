import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
needs_compiler = pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX system")


def command(name):
    return str(Path(sysconfig.get_path("scripts"), name))


def run(name, *arguments, **options):
    words = [command(name), *map(str, arguments)]
    return subprocess.run(words, capture_output=True, encoding="utf-8", timeout=30, **options)


def python(script, *arguments, **options):
    words = [sys.executable, "-c", script, *map(str, arguments)]
    return subprocess.run(
        words, capture_output=True, encoding="utf-8", timeout=30, cwd=ROOT, **options
    )


def compiled_homework(folder):
    source, program = Path(__file__).with_name("homework.c"), folder / "homework"
    subprocess.run(["cc", "-O1", "-o", program, source], check=True)
    return program
