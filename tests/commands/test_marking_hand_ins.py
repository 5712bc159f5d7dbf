"""`cardgame --check` on a class's hand-ins, with a real compiler."""

import csv
import json
import os
import shlex
import sys
from html.parser import HTMLParser
from pathlib import Path
from threading import Event

import pytest

from suite.marking import building, hand_ins
from tests.commands.running import needs_compiler, posix_only, run
from tests.zips import laid_out, zipped

HOMEWORK = Path(__file__).with_name("homework.cpp").read_text()
PRINTS_ONE = 'extern "C" int puts(const char *);\nint main() { puts("1"); }\n'
GAME = "1 3\n-2\n6 7 8\n1 5 4"  # Its answer is 1.


@pytest.fixture
def check(tmp_path):
    """Write some files, and check hand-ins among them on one game."""

    def check_them(files, *words):
        laid_out(files | {"games/one.game": GAME}, tmp_path)
        return run("cardgame", "--check", "--cases", "games", *words, cwd=tmp_path)

    return check_them


def rows(done):
    return {row["program"]: row for row in csv.DictReader(done.stdout.splitlines())}


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data + "\n"


@needs_compiler
def test_a_course_sites_zip_becomes_marks_and_pages_and_leaves_nothing_else(tmp_path):
    faulty = f"#define EQUAL_CARDS_LAND\n{HOMEWORK}#include <list>\nlist<int> unused;\n"
    export = {
        "bob_LATE_11_1001_hw.zip": zipped({"hw/game.cpp": faulty.encode("utf-16")}),
        "cem_12_1002_main.cpp": "int main() { int unused; } // <script>",
    }
    laid_out({"export.zip": zipped(export), "temp/": ""}, tmp_path)
    environment = os.environ | {"TMPDIR": str(tmp_path / "temp")}
    words = "--check", "export.zip", "--json", "--feedback", "pages"
    done = run("cardgame", *words, cwd=tmp_path, env=environment)
    bob, cem = map(json.loads, done.stdout.splitlines())

    assert (done.returncode, done.stderr, bob["program"]) == (1, "", "bob")
    assert "equal cards land" in bob["explanation"]
    assert len(bob["smallest"]["text"].split()) == 2 + 3
    assert bob["notes"] == [
        "It was handed in late.",
        "It uses the standard library's containers: list.",
    ]
    assert (cem["right"], cem["games"], cem["smallest"]) == (0, 202, None)
    assert cem["explanation"].startswith("Did not compile: main.cpp:1:")
    assert "unused-variable" in cem["compiler"]

    left = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*")}
    assert left == {"export.zip", "temp", "pages", "pages/bob.html", "pages/cem.html"}
    page = Page(tmp_path / "pages/bob.html")
    for text in (f"{bob['right']} of 202 right", "equal cards land", "The answer is 1, and your"):
        assert text in page.text
    assert bob["smallest"]["text"] in page.text
    page = Page(tmp_path / "pages/cem.html")
    assert ("// <script>" in page.text, "script" in page.tags) == (True, False)


@needs_compiler
def test_a_source_file_is_built_with_what_it_includes_and_containers_cost_nothing(check):
    files = {
        "ada/main.cpp": '#include "one.h"\r\n\x1a',
        "ada/one.h": f"#include <array>\nstd::array<int, 1> a;\n{PRINTS_ONE}",
    }
    done = check(files, "ada/main.cpp")
    row = rows(done)["ada"]
    assert (done.returncode, row["percent"]) == (0, "100")
    assert row["note"] == "It uses the standard library's containers: array."


@needs_compiler
def test_another_build_command_is_used_without_a_shell(check, tmp_path):
    files = {"ada/main.cpp": "int one(); int main() { int unused; one(); }"}
    files["ada/-one.cpp"] = 'extern "C" int puts(const char *);\nint one() { return puts("1"); }'
    assert check(files, "ada", "--build", "g++ *.cpp -o 'my game'").returncode == 0
    done = check(files, "ada", "--build", f"g++ main.cpp ; touch {tmp_path / 'touched'}")
    assert (done.returncode, rows(done)["ada"]["right"]) == (1, "0")
    assert not (tmp_path / "touched").exists()


def test_a_missing_compiler_is_named_but_only_if_it_is_needed(check):
    files = {"main.cpp": PRINTS_ONE, "ada/main.py": "print(1)"}
    done = check(files, "main.cpp", "--build", "no-such-g++ main.cpp")
    assert (done.returncode, done.stdout) == (2, "")
    assert 'the compiler "no-such-g++" was not found' in done.stderr
    assert check(files, "ada", "--build", "no-such-g++ main.cpp").returncode == 0


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("import time; time.sleep(60)", "took over 0.5 seconds"),
        ("", 'no program called "cardgame"'),
    ],
)
def test_a_build_that_hangs_or_makes_nothing_did_not_compile(tmp_path, monkeypatch, script, cause):
    monkeypatch.setattr(building, "SECONDS", 0.5 if script else 30)
    folder = laid_out({"main.cpp": PRINTS_ONE, "cardgame": "an old build"}, tmp_path / "ada")
    (ada,) = hand_ins.find([str(folder)]).hand_ins
    command = building.split(shlex.join([sys.executable, "-S", "-c", script]))
    failure = building.build(ada.work, command, tmp_path / "build", Event())
    assert cause in str(failure.cause)


def test_a_zips_paths_stay_inside_the_build_folder(tmp_path):
    outside = tmp_path / "outside.py"
    files = {"main.py": "", str(outside): "", "C:/x.py": "", "a/nul.py": ""}
    laid_out({"ada.zip": zipped(files)}, tmp_path)
    (ada,) = hand_ins.find([str(tmp_path / "ada.zip")]).hand_ins
    building.build(ada.work, building.HOMEWORK, tmp_path / "build", Event())
    written = [path.relative_to(tmp_path) for path in tmp_path.rglob("*.py")]
    assert [path.parts[0] for path in written] == ["build"] * 4


def test_each_hand_in_stands_alone(check):
    deletes = "import os, shutil, sys; shutil.rmtree(os.path.dirname(sys.argv[1])); print(1)"
    files = {"all/ada/main.py": deletes, "all/bob/a.pdf": "", "all/cem/main.py": "print(1)"}
    done = check(files | {"all/list.csv": "", "games/two.game": GAME, "games/3.game": GAME}, "all")
    marks = {name: row["percent"] for name, row in rows(done).items()}
    assert (done.returncode, marks) == (2, {"ada": "100", "bob": "", "cem": "100"})
    assert done.stderr == "cardgame: Skipped: list.csv\n"


@posix_only
def test_a_students_words_stay_text_and_no_page_replaces_another_file(check, tmp_path):
    says = "print('<img src=x>')"
    files = {"all.zip": zipped({f"{name}/main.py": says for name in ("=<b>", "Ada", "ada")})}
    files["pages/Ada.html"] = "mine"
    for _ in range(2):
        done = check(files, "all.zip", "--feedback", "pages")
    assert set(rows(done)) == {"'=<b>", "Ada", "ada"}
    pages = {path.name: path for path in (tmp_path / "pages").iterdir()}
    assert (len(pages), pages["Ada.html"].read_text()) == (4, "mine")
    page = Page(pages["=_b_.html"])
    assert ("=<b>" in page.text, "<img src=x>" in page.text) == (True, True)
    assert not page.tags & {"b", "img", "script", "link"}


def test_a_folder_that_cannot_take_the_pages_is_refused_before_marking(check):
    done = check({"a.py": "print(1)", "pages": "a file"}, "a.py", "--feedback", "pages")
    assert (done.returncode, done.stdout, done.stderr[:17]) == (2, "", "cardgame: pages: ")
