"""Sorting what course sites and students make into a hand-in for each student."""

import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from suite.base.messages import InputError
from suite.marking import cpp, hand_ins, unpacking
from tests.zips import laid_out, zipped

MAIN = "int main() {}"
OTHER = "int main() { return 0; }"
WHEN = "attempt_2024-03-01-10-52-33"


def found(*paths):
    """Each student's main file, or the reason why there is none."""
    return {
        each.name: str(each.work if isinstance(each.work, InputError) else each.work.main)
        for each in hand_ins.find(map(str, paths)).hand_ins
    }


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def in_zip(tmp_path):
    def make(files, name="ada.zip"):
        (tmp_path / name).write_bytes(files if isinstance(files, bytes) else zipped(files))
        return name

    return make


LAYOUTS = {
    "a folder each": (
        {"ada.lovelace/main.cpp": MAIN, "Bob B/hw1/src/Game.CPP": MAIN, "cem/": ""},
        {"ada.lovelace": "main.cpp", "Bob B": "hw1/src/Game.CPP", "cem": "nothing was handed in"},
    ),
    "a zip each": (
        {"ada.zip": zipped({"main.cpp": MAIN}), "bob.ZIP": zipped({"a.zip": zipped({"b.py": ""})})},
        {"ada": "main.cpp", "bob": "a.zip/b.py"},
    ),
    "a file each": (
        {"ada.cpp": MAIN, "bob.py": "", "cem.cpp": "int mian() {}", "dee.tar.gz": "x"},
        {
            "ada": "ada.cpp",
            "bob": "bob.py",
            "cem": "cem.cpp",
            "dee": "there is no C++, Python or .jar program among dee.tar.gz",
        },
    ),
    "macOS": (
        {
            "Week 1/ada/main.cpp": MAIN,
            "Week 1/.DS_Store": "x",
            "Week 1/Zoe\u0308/main.cpp": MAIN,
            "__MACOSX/Week 1/ada/._main.cpp": OTHER,
            "Week 1/ada/Thumbs.db": "x",
            "Week 1/ada/cmake-build-debug/CMakeFiles/id/main.cpp": OTHER,
        },
        {"ada": "main.cpp", "Zoë": "main.cpp"},
    ),
    "Moodle": (
        {
            "Ada Lovelace_11_assignsubmission_file_/hw.zip": zipped({"hw/main.cpp": MAIN}),
            "Ada Lovelace_11_assignsubmission_onlinetext_/onlinetext.html": "Sorry",
            "Ali Öz_12_assignsubmission_file/main.cpp": MAIN,
            "Ali Öz_13_assignsubmission_file_main.cpp": MAIN,
        },
        {
            "Ada Lovelace": "hw.zip/hw/main.cpp",
            "Ali Öz (12)": "main.cpp",
            "Ali Öz (13)": "main.cpp",
        },
    ),
    "Canvas": (
        {
            "lovelaceada_3143_207797_main-2.cpp": MAIN,
            "lovelaceada_3143_207798_deck.h": "",
            "ozali_LATE_3144_207799_my_hw.zip": zipped({"main.cpp": MAIN}),
            "smithbob_3145_text.html": "Sorry",
        },
        {
            "lovelaceada": "main.cpp",
            "ozali": "my_hw.zip/main.cpp",
            "smithbob": "there is no C++, Python or .jar program among text.html",
        },
    ),
    "Blackboard": (
        {
            f"HW_1_a_love_{WHEN}.txt": "Name: Ada",
            f"HW_1_a_love_{WHEN}_main.cpp": MAIN,
            f"HW_1_bob_{WHEN}_main.cpp": MAIN,
            "HW_1_bob_attempt_2024-03-02-09-00-00_main.cpp": OTHER,
        },
        {
            "a_love": "main.cpp",
            "bob (2024-03-01-10-52-33)": "main.cpp",
            "bob (2024-03-02-09-00-00)": "main.cpp",
        },
    ),
    "two sections' exports": (
        {
            "A.zip": zipped({"Ada_11_assignsubmission_file_/main.cpp": MAIN}),
            "B.zip": zipped({"group2_12_1002_main.cpp": MAIN}),
        },
        {"Ada": "main.cpp", "group2": "main.cpp"},
    ),
    "the teacher's solution beside the class": (
        {"main.cpp": MAIN, "ada/main.cpp": MAIN, "bob/main.cpp": MAIN},
        {"ada": "main.cpp", "bob": "main.cpp", "main": "main.cpp"},
    ),
    "one student's packages and test games": (
        {"main.py": "", "cards/deck.py": "1", "files/read.py": "2", "test_1_1000_big.txt": ""},
        {"ada": "main.py"},
    ),
    "no single main file": (
        {"ada/old/main.cpp": MAIN, "ada/new/main.cpp": OTHER, "bob/report.pdf": "x"},
        {
            "ada": "there are several main files: new/main.cpp, old/main.cpp",
            "bob": "there is no C++, Python or .jar program among report.pdf",
        },
    ),
    "one student, with a test": (
        {"main.cpp": MAIN, "try.cpp": OTHER, "inputs/1.txt": "", "outputs/1.txt": ""},
        {"ada": "main.cpp"},
    ),
    "one student's project": (
        {"hw/src/game.cpp": MAIN, "hw/src/deck.cpp": "// main()", "hw/docs/report.pdf": ""},
        {"ada": "hw/src/game.cpp"},
    ),
    "one student's file, and its zip": (
        {"main.cpp": MAIN, "hw.zip": zipped({"main.cpp": MAIN})},
        {"ada": "main.cpp"},
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_gives_the_same_students_as_a_zip_and_as_a_folder(layout, in_zip, tmp_path):
    files, expected = LAYOUTS[layout]
    assert found(in_zip(files)) == expected
    assert found(laid_out(files, tmp_path / "ada")) == expected


def test_names_are_read_as_windows_and_macos_write_them(in_zip):
    data = zipped({"J1rg\\main.cpp": MAIN, "22ule/main.cpp": MAIN})
    data = data.replace(b"J1rg", "Jörg".encode("cp437")).replace(b"22ule", "Şule".encode())
    assert found(in_zip(data)) == {"Jörg": "main.cpp", "Şule": "main.cpp"}


def test_a_source_file_is_named_for_the_part_of_its_path_that_is_its_own(tmp_path):
    paths = "ada/hw1/main.cpp", "bob.cpp", "x/cem/solve.cpp", "x/dee/solve.cpp", "y/bob.cpp"
    laid_out(dict.fromkeys((*paths, "main.cpp"), MAIN), tmp_path)
    assert list(found(*paths[:2], "main.cpp")) == ["ada", "bob", "main.cpp"]
    assert list(found(*paths[2:4])) == ["cem", "dee"]
    assert list(found(paths[0], "bob.cpp", paths[4])) == ["ada", "bob (bob.cpp)", "bob (y/bob.cpp)"]


def test_several_paths_keep_their_students_apart(in_zip):
    section = {"ada/main.cpp": MAIN, "bob/main.cpp": MAIN}
    paths = in_zip(section, "A.zip"), in_zip({"main.cpp": MAIN}, "cem.zip"), "gone.zip"
    assert found(*paths) == {
        "A/ada": "main.cpp",
        "A/bob": "main.cpp",
        "cem": "main.cpp",
        "gone.zip": "gone.zip: no such file or folder",
    }


def test_what_is_left_out_is_said(in_zip):
    files = {
        "ada/main.cpp": MAIN,
        "ada/try.cpp": OTHER,
        "ada/x.zip": "?",
        "b.py": "",
        "list.csv": "",
    }
    result = hand_ins.find([in_zip(files)])
    assert str(result.remark) == "Skipped: list.csv"
    assert list(map(str, result.hand_ins[0].work.notes)) == [
        "Skipped: x.zip: this file is damaged",
        "Marked main.cpp, and not try.cpp.",
    ]


def nested(depth):
    return zipped({"in.zip": nested(depth - 1)} if depth else {"main.cpp": MAIN})


def with_password():
    data = bytearray(zipped({"main.cpp": MAIN}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"not a zip", "bob.zip: this file is damaged"),
        (lambda: zipped({"../../main.cpp": MAIN}), '"../../main.cpp" leads out of the zip'),
        (lambda: zipped({"main.cpp": " " * (1 << 20) + MAIN}), "the limit is 1 MiB"),
        (lambda: zipped({f"{n}.zip": bytes(8 << 20) for n in range(9)}), "the limit is 64 MiB"),
        (lambda: zipped({f"{n}.txt": "" for n in range(5001)}), "the limit is 5000"),
        (lambda: zipped({"a/" * 40 + "main.cpp": MAIN}), "folders are nested too deeply"),
        (lambda: nested(3), "zips are nested too deeply"),
        (with_password, "main.cpp: it needs a password"),
    ],
)
def test_one_bad_zip_is_one_students_problem(in_zip, make, cause):
    students = found(in_zip({"ada.zip": zipped({"main.cpp": MAIN}), "bob.zip": make()}))
    assert students["ada"] == "main.cpp"
    assert cause in students["bob"]


def test_four_zips_inside_each_other_are_read(in_zip):
    students = found(in_zip({"ada.zip": zipped({"main.cpp": MAIN}), "bob.zip": nested(2)}))
    assert students["bob"].endswith("main.cpp")


def test_too_much_in_all_refuses_the_whole_zip(in_zip, monkeypatch):
    monkeypatch.setattr(unpacking, "MAX_FILES", 3)
    inner = zipped({"main.cpp": MAIN, "deck.h": ""})
    assert found(in_zip({"a.zip": inner, "b.zip": inner}, "all.zip")) == {
        "all.zip": "all.zip: it holds too many files: the limit is 3"
    }


@pytest.mark.skipif(os.name != "posix", reason="needs a POSIX system")
def test_a_pipe_or_a_link_in_a_circle_does_not_hold_up_a_folder(tmp_path):
    folder = laid_out({"ada/main.cpp": MAIN, "bob/": ""}, tmp_path / "all")
    os.mkfifo(folder / "bob" / "main.cpp")
    (folder / "ada" / "everyone").symlink_to(folder)
    (folder / "ada" / "again").symlink_to(folder)
    assert found(folder) == {
        "ada": "main.cpp",
        "bob": "main.cpp: this is not a file that can be read",
    }


@settings(max_examples=150, deadline=None, derandomize=True)
@given(place=st.integers(0, 9999), byte=st.integers(0, 255))
def test_a_damaged_zip_gives_rows_and_never_an_exception(tmp_path_factory, place, byte):
    data = bytearray(zipped({"ada/main.cpp": MAIN, "bob.zip": zipped({"main.cpp": MAIN})}))
    data[place % len(data)] = byte
    (path := tmp_path_factory.getbasetemp() / "damaged.zip").write_bytes(data)
    assert found(path)


STD = "#include <vector>\n#include <list>\nusing namespace std;\n"


@pytest.mark.parametrize(
    ("source", "names"),
    [
        ("std::vector<int> a; std :: stack<int> b;", ["stack", "vector"]),
        (STD + "vector<list<int>> a;", ["list", "vector"]),
        ("#include <bits/stdc++.h>\nusing namespace std; map<int, int> a;", ["map"]),
        ("using std::deque;", ["deque"]),
        ("int n = 1'000; char c = '\"'; std::set<int> a; char d = '\"';", ["set"]),
        ('auto u = "http://x"; std::queue<int> a;', ["queue"]),
        (STD + "// vector<int> a; \\\n std::map<int, int> b;\n/* \n std::set<int> c; */", []),
        (STD + 'auto a = "\\" std::vector<int>", b = R"x(")" std::list<int>\n)x";', []),
        (STD + "#if 0\nvector<int> a;\n#endif", []),
        (STD + "int list = 1; if (list < 3) {}", []),
        (STD + "template <class T> class stack {}; stack<int> a; std::string s;", []),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_containers_are_noted_only_where_the_code_uses_them(source, names, encoding):
    assert cpp.containers([source.encode(encoding)]) == names
