"""How many of Cosmic Ray's mutants the tests catch, in the layers without Qt. POSIX only:

.venv/bin/python -m tests.benchmarks.mutation FOLDER [--seed N] [--size N] [--workers N]

It mutates copies of the checkout, in FOLDER. A second run in the same folder measures only the test
files that are new or changed, and tries them on the mutants that survived.
"""

import argparse
import json
import os
import random
import shutil
import sys
import tempfile
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from difflib import ndiff
from importlib.util import cache_from_source
from pathlib import Path
from queue import SimpleQueue
from typing import NamedTuple
from zlib import crc32

from cosmic_ray import plugins
from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code
from coverage import CoverageData
from pytest import ExitCode

from tests.benchmarks.mutation_process import run_pytest
from tests.commands.running import ROOT

LAYERS = "base", "cards", "decks", "games", "players", "marking", "storage", "play", "net"
# Tests of sound, installing and the window's looks are slow, and say little about these layers.
TEST_FILES = (
    "rules/test_*.py",
    "play/test_*.py",
    "storage/test_*.py",
    "net/test_[!p]*.py",
    *(f"web/test_{name}.py" for name in ("door", "hosting", "refusals", "site")),
    "commands/test_cardgame.py",
    "commands/test_check.py",
    "commands/test_guard.py",
    "commands/test_marking_hand_ins.py",
    "commands/test_history.py",
    "commands/test_large_spreadsheets.py",
    *(f"ui/test_{name}*.py" for name in ("api", "decks", "family", "friends", "memory")),
    *(f"ui/test_{name}*.py" for name in ("saved_games", "shedding", "tictactoe")),
)
SECONDS_OF_TESTS = 6  # For one mutant, as they took under coverage.py.
SECONDS_OF_A_PROCESS = 0.1  # A slower test may be one whose child process imports the file.
TIME_LIMIT = 30
COVERAGE_SETTINGS = """[run]
parallel = true
data_file = {data}/coverage
include = {copy}/suite/*
omit = */suite/ui/*
context = ${{COVERED_BY}}
disable_warnings = no-data-collected
"""


class Mutant(NamedTuple):
    path: str
    line: int
    operator: str
    occurrence: int
    runs_on_import: bool


def runs_on_import(node):
    body = node.search_ancestor("suite")
    while body and body.parent.type != "funcdef":
        body = body.search_ancestor("suite")
    return body is None


def in_an_annotation(node):
    while node.parent:
        previous = node.get_previous_sibling()
        if previous == "->" or (previous == ":" and node.parent.type in ("tfpdef", "annassign")):
            return True
        node = node.parent
    return False


def may_be_mutated(node):
    """Asking every operator about every name and bracket would take most of a minute."""
    is_punctuation = node.type == "operator" and node.value in "()[]{},.:="
    return not is_punctuation and node.type not in ("name", "string", "newline", "trailer")


def sample(copy, seed, size):
    """Choose places, then one mutant of each: else the eleven stand-ins for `+` would dominate."""
    classes = {name: plugins.get_operator(name) for name in sorted(plugins.operator_names())}
    operators = {name: kind() for name, kind in classes.items() if not kind.arguments()}
    places = defaultdict(list)
    for file in sorted(file for layer in LAYERS for file in copy.glob(f"suite/{layer}/**/*.py")):
        path, seen = str(file.relative_to(copy)), Counter()
        for node in filter(may_be_mutated, ast_nodes(get_ast(file.read_text("utf-8")))):
            for name, operator in operators.items():
                for start, end in operator.mutation_positions(node):
                    if not in_an_annotation(node):
                        mutant = Mutant(path, start[0], name, seen[name], runs_on_import(node))
                        places[path, start, end].append(mutant)
                    seen[name] += 1
    chance = random.Random(seed)
    return [chance.choice(places[place]) for place in chance.sample(sorted(places), size)]


def read_coverage(copy, data):
    """Each passing test's time, and the lines that it runs in each file."""
    times = json.loads((data / "times.json").read_text())
    tests = {test: {"seconds": time, "lines": {}} for test, time in times.items()}
    for file in data.glob("coverage.*"):
        covered = CoverageData(str(file))
        covered.read()
        for source in covered.measured_files():
            path = os.path.relpath(source, copy)
            for line, contexts in covered.contexts_by_lineno(source).items():
                for test in tests.keys() & contexts:
                    tests[test]["lines"].setdefault(path, []).append(line)
    return tests


def measure(copy, files):
    with tempfile.TemporaryDirectory() as name:
        data = Path(name)
        (data / "settings").write_text(COVERAGE_SETTINGS.format(data=data, copy=copy))
        status, output = run_pytest(
            copy,
            ["-p", "tests.benchmarks.mutation_plugin", "--continue-on-collection-errors", *files],
            time_limit=None,
            COVERAGE_PROCESS_START=str(data / "settings"),
            TIMES_FILE=str(data / "times.json"),
        )
        print(output, flush=True)
        if status not in (ExitCode.OK, ExitCode.TESTS_FAILED):
            sys.exit("The tests did not run to their end, so no mutant was tried.")
        return read_coverage(copy, data)


def tests_for(mutant, tests):
    """The quickest tests that run the line. For a line that runs on import, those of its file."""
    candidates = [test for test in tests if mutant.path in tests[test]["lines"]]
    if not mutant.runs_on_import:
        candidates = [t for t in candidates if mutant.line in tests[t]["lines"][mutant.path]]
    elif not any(tests[test]["seconds"] < SECONDS_OF_A_PROCESS for test in candidates):
        candidates = tests  # The file holds only declarations, so any test may depend on it.
    chosen, total = [], 0
    for test in sorted(candidates, key=lambda test: (tests[test]["seconds"], test)):
        if total < SECONDS_OF_TESTS:
            chosen.append(test)
            total += tests[test]["seconds"]
    return chosen


def rewrite(file, text):
    file.write_text(text, "utf-8")
    Path(cache_from_source(file)).unlink(missing_ok=True)


def try_mutant(copy, mutant, tests):
    """Say what caught the mutant, or give an empty text if nothing did."""
    file = copy / mutant.path
    source = file.read_text("utf-8")
    rewrite(file, mutated(source, mutant))
    try:
        status, output = run_pytest(copy, ["-x", *tests], TIME_LIMIT) if tests else (0, "")
    finally:
        rewrite(file, source)
    if status is None:
        return "the time limit"
    return f"status {status}: {output[-300:]}" if status else ""


def mutated(source, mutant):
    return mutate_code(source, plugins.get_operator(mutant.operator)(), mutant.occurrence)


def show(copy, mutant):
    source = (copy / mutant.path).read_text("utf-8")
    lines = ndiff(source.splitlines(), mutated(source, mutant).splitlines())
    changes = (f"{line[0]} {line[1:].strip()}" for line in lines if line[0] in "+-")
    print(f"{mutant.path}:{mutant.line}", *changes, sep="\n  ", flush=True)


def load(file):
    return json.loads(file.read_text()) if file.exists() else {}


def copies_in(folder, workers):
    """One copy for each worker. Its source stays as it first was, and its tests are today's."""
    copies = [folder / f"copy{number}" for number in range(workers)]
    for copy in copies:
        if not copy.exists():
            shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "__pycache__"))
        shutil.copytree(ROOT / "tests", copy / "tests", dirs_exist_ok=True)
    return copies


def measured_tests(copy, file):
    known = load(file)
    paths = sorted(path for pattern in TEST_FILES for path in copy.glob(f"tests/{pattern}"))
    sums = {str(path.relative_to(copy)): crc32(path.read_bytes()) for path in paths}
    changed = [path for path in sums if known.get("sums", {}).get(path) != sums[path]]
    tests = {
        test: facts
        for test, facts in known.get("tests", {}).items()
        if test.partition("::")[0] in sums.keys() - changed
    }
    if changed:
        tests |= measure(copy, changed)
    file.write_text(json.dumps({"sums": sums, "tests": tests}))
    return tests, sums


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--size", type=int, default=300)
    parser.add_argument("--workers", type=int, default=2, help="at most one for each free core")
    options = parser.parse_args()
    folder = options.folder.resolve()
    copies = copies_in(folder, options.workers)
    tests, sums = measured_tests(copies[0], folder / "tests.json")
    sample_file = folder / f"sample-{options.seed}-{options.size}.json"
    if not sample_file.exists():
        sample_file.write_text(json.dumps(sample(copies[0], options.seed, options.size)))
    mutants = [Mutant(*fields) for fields in load(sample_file)]
    trials_file = folder / "trials.json"
    trials, free = load(trials_file), SimpleQueue()
    for copy in copies:
        free.put(copy)

    def version(test):
        return f"{test} {sums[test.partition('::')[0]]}"

    def caught_by(mutant):
        trial = trials.setdefault(str(mutant), {"caught by": "", "passed": []})
        if not trial["caught by"]:
            untried = [t for t in tests_for(mutant, tests) if version(t) not in trial["passed"]]
            copy = free.get()
            trial["caught by"] = try_mutant(copy, mutant, untried)
            if not trial["caught by"]:
                trial["passed"] += map(version, untried)
                show(copy, mutant)
            free.put(copy)
        return trial["caught by"]

    causes = []
    with ThreadPoolExecutor(options.workers) as pool:
        for cause in pool.map(caught_by, mutants):
            causes.append(cause)
            trials_file.write_text(json.dumps(trials.copy()))  # A run that is stopped can go on.
            print(f"So far {sum(map(bool, causes))} of {len(causes)}", end="\r", file=sys.stderr)
    caught, hung = sum(map(bool, causes)), causes.count("the time limit")
    print(f"{caught} of {len(mutants)} caught ({caught / len(mutants):.1%}), {hung} by time limit")


if __name__ == "__main__":
    main()
