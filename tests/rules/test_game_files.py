import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from suite.base.messages import InputError
from suite.games.shedding import gamefile
from suite.games.shedding.rules import Game
from tests.games import shedding

CLEAN = "2 2\n3\n-1\n5\n120\n-7\n300\n"
GAME = shedding([3, -1], [5, 120], [-7, 300])

SAME = {
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "mixed ends": "2 2\r3\r\n-1\n5\r120\n-7\r\n300",
    "ctrl-z": CLEAN + "\x1a",
    "utf-8 mark": "\ufeff" + CLEAN,
    "utf-16": ("Игра\n" + CLEAN).encode("utf-16"),
    "utf-16 big": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "utf-16 bare": CLEAN.encode("utf-16-le"),
    "utf-32": CLEAN.encode("utf-32"),
    "spaces": "\n 2\t2 \n\n3\xa0-1\n5\u202f120   -7 300\n\n",
    "one line": CLEAN.replace("\n", " "),
    "commas": "2,2\n3,\n-1,\n5,\n120,\n-7,\n300,\n,\n",
    "a deck a row": "2,2\n3,-1\n5,120\n-7,300\n",
    "a deck a row, counts spaced": "2 2\n3 -1\n5,120\n-7,300\n",
    "comma and space": "2, 2\n3, -1, 5, 120, -7, 300",
    "semicolons": "2;2;\n3;-1;\n5;120;\n-7;300;\n;;\n",
    "quoted": '"2","2"\n"3",""\n"-1"\n"5"\n"120"\n"-7"\n"300"\n',
    "quoted counts": '"2 2"\n3\n-1\n5\n120\n-7\n300\n',
    "point zero": "2.0,2.0\n3.0\n-1.00\n5.0\n120.0\n-7.0\n300.0\n",
    "comma zero": "2,0;2,0\n3,0;\n-1,00;\n5,0;\n120,0;\n-7,0;\n300,0;\n",
    "signs": "2 2\n+3\n−1\n+5\n120\n–7\n0300\n",
    "ansi dash": "2 2\n3\n–1\n5\xa0120\n–7\n300\n".encode("cp1252"),
    "titles": 'sep=,\nRound 2, 5 cards\n"Quoted title",\n\n' + CLEAN,
    "cyrillic title": ("Чемпионат\n" + CLEAN).encode("cp1251"),
    "polish title": ("Łódź\n" + CLEAN).encode("cp1250"),
    "japanese title": ("ゲーム表\n" + CLEAN).encode("cp932"),
    "title that starts like a dash": ("名前\n" + CLEAN).encode("cp932"),
    "comments": "# 9 9\n2 2 # sizes\n3#top\n#\n-1\n5\n120\n-7\n300 # ünlü".encode("cp1254"),
}

REFUSED = [
    ("", None, "empty"),
    (" \n\ufeff", None, "empty"),
    ("Only a title\n# and a comment\n", None, "two counts"),
    ("3\n", 1, "two counts"),
    ("1 1\n2\nseven\n4\n", 3, '"seven" is not a whole number'),
    ("1 1\n2\nfünf\n4\n".encode("cp1252"), 3, '"f\ufffdnf" is not'),
    ("1 1\r2\r3\r1_0\r", 4, "not a whole number"),
    ("1 1\n2\n3\n٣\n", 4, "not a whole number"),
    ("1 1\n2\n3\n- 4\n", 4, '"-" is not'),
    ("1 1\n2.5\n3\n4\n", 2, "fraction"),
    ("1;1\n2,5;\n3;\n4;\n", 2, "fraction"),
    ("1 1\n2\n-0\n4\n", 3, "cannot be 0"),
    ("1 1\n2\n1000001\n4\n", 3, "out of range"),
    ("1 1\n2\n3\n" + "9" * 9000, 4, '999..." is out of range'),
    ("1001 0\n", 1, "0 to 1000"),
    ("1 -1\n", 1, "0 to 1000"),
    ("2 2\n1\n2\n3\n", None, "expected 6, found 3"),
    ("1 1\n1\n2\n3\n4\n5\n", 5, "expected 3, found 5"),
    ("1 1\n2\n1,500\n4\n", 3, '"1,500" is ambiguous'),
    ("1 1\n2\n1.500\n4\n", 3, "ambiguous"),
    ("1 1\n2\n1.000\n4\n", 3, "ambiguous"),
    ("1 1\n2\n-1,000,000\n4\n", 3, "ambiguous"),
    ('1,1\n2,\n"1,500",\n4,\n', 3, "ambiguous"),
    ("1,1\n2,\n1,500,\n4,\n", 3, "ambiguous"),
    ("1 2\n2\n3\n1,500\n4\n", 4, "ambiguous"),  # One card short, which splitting would hide.
    ("1 2\n2\n1,500\n3\n4\n", 3, "ambiguous"),
    ("1 1\n2\n\x1b[2J\n4\n", 3, r'"\x1b[2J"'),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", None, "not a text file"),
]


def encoded(content):
    return content if isinstance(content, bytes) else content.encode()


@pytest.mark.parametrize("form", SAME)
def test_a_file_as_people_save_it_reads_like_a_clean_one(form):
    assert gamefile.parse(encoded(SAME[form])) == GAME


def test_counts_with_a_comma_are_two_counts():
    game = gamefile.parse(b"1,100\n" + b"5,\n" * 201)
    assert (len(game.table), len(game.first)) == (1, 100)


@pytest.mark.parametrize(("content", "line", "cause"), REFUSED, ids=lambda value: repr(value)[:30])
def test_a_bad_file_is_refused_with_its_line_and_cause(content, line, cause):
    with pytest.raises(InputError) as caught:
        gamefile.parse(encoded(content))
    assert cause in str(caught.value)
    assert caught.value.line == line


def test_trouble_with_the_file_itself_names_the_file(tmp_path):
    large = tmp_path / "large.game"
    large.write_bytes(CLEAN.encode().ljust((1 << 20) + 1))
    for path, cause in ((tmp_path / "no", "no such file"), (tmp_path, "folder"), (large, "1 MiB")):
        with pytest.raises(InputError, match=cause) as caught:
            gamefile.read(str(path))
        assert str(caught.value).startswith(f"{path}: ")


@settings(max_examples=400)
@given(
    st.binary(max_size=60) | st.text('0123-+,;." \n\r#a\xa0−\x1b\x85', max_size=40).map(str.encode)
)
def test_any_bytes_give_a_game_or_the_readers_own_error(data):
    try:
        assert isinstance(gamefile.parse(data), Game)
    except InputError as error:
        assert str(error).isprintable()
