"""Small things in a list that decide what its cards show."""

import pytest

from suite.base.messages import InputError, Message
from suite.decks import checks, editing, sources
from suite.decks.build import build
from suite.decks.pairs import DOTS, Face
from suite.decks.reading import Choices, formats, headers, markup, separators, web_page
from suite.decks.reading.grid import Grid, Kind, Row
from suite.decks.reading.media import MediaFinder


@pytest.mark.parametrize(
    ("field", "shown"),
    [
        ("2<sup>10</sup>", "2¹⁰"),
        ("H<sub>2</sub>O", "H₂O"),
        ("2<sup>k</sup>", "2^k"),
        ("v<sub>y</sub>", "v_y"),
        ("2<sup>2k</sup>", "2^(2k)"),
    ],
)
def test_raised_and_lowered_text_has_brackets_only_where_it_needs_them(field, shown):
    assert markup.words(field) == shown


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (('cat <img src="c.png">',), ("cat", "", "c.png")),
        (('cat <img src="c.png">', "kedi"), ("cat", "kedi", "c.png")),
        (("kedi", 'cat <img src="c.png">', "noun"), ("kedi", "cat", "noun", "c.png")),
        (('{{c1::cat}} <img src="c.png">',), ("[…]", "cat", "c.png")),
    ],
)
def test_a_picture_beside_words_gets_a_column_that_is_neither_front_nor_back(cells, expected):
    assert markup.removed(Grid([Row(1, cells)])).rows[0].cells == expected


@pytest.mark.parametrize(("with_equals", "expected"), [(3, False), (12, False), (20, True)])
def test_a_mark_that_many_lines_lack_is_no_rival_separator(with_equals, expected):
    lines = [f"word{n} = wort - x" if n < with_equals else f"word{n} - wort" for n in range(20)]
    assert ("=" in separators.likely(lines)) is expected


@pytest.mark.parametrize("span", ["", " colspan=0", " colspan=wide", " rowspan=0", " colspan=1"])
def test_a_web_cell_with_no_usable_span_takes_one_place(span):
    page = f"<table><tr><td{span}>cat<td>kedi<tr><td>dog<td>köpek"
    rows = web_page.read(page).grid.rows
    assert [row.cells for row in rows] == [("cat", "kedi"), ("dog", "köpek")]


def test_a_column_with_no_name_sorts_the_pairs_into_units_if_its_words_come_in_runs(tmp_path):
    animals = ["cat,kedi", "dog,köpek", "bird,kuş", "fish,balık"]
    food = ["bread,ekmek", "milk,süt", "egg,yumurta", "salt,tuz"]
    rows = [*(f"{pair},Animals" for pair in animals), *(f"{pair},Food" for pair in food)]
    (path := tmp_path / "words.csv").write_text("\n".join(rows), "utf-8")
    assert list(sources.from_path(path, Choices()).deck.unit_names) == ["Animals", "Food"]


def test_only_pictures_from_files_count_towards_the_limit():
    def pairs(count, prefix=""):
        return [(Face(picture=f"{prefix}{n}.png"), Face(f"word {n}")) for n in range(count)]

    checks.check(pairs(checks.MAX_PICTURES) + pairs(5, DOTS))
    with pytest.raises(InputError, match="too many pictures"):
        checks.check(pairs(checks.MAX_PICTURES + 1))


def test_a_row_that_was_emptied_in_the_editor_is_neither_a_fault_nor_a_pair():
    cat, half, emptied = (Face("cat"), Face("kedi")), (Face("dog"), Face("")), (Face(""), Face(""))
    rows = (emptied, cat, half, cat)
    assert (list(editing.faults(rows)), editing.sound(rows)) == ([3, 4], [cat])


def test_a_second_tables_header_is_kept_as_a_header_and_its_rows_as_pairs():
    page = "<table><tr><th>en<th>tr<tr><td>{}<td>{}</table>"
    rows = web_page.read(page.format("cat", "kedi") + page.format("dog", "köpek")).grid.rows
    assert [(row.cell(0), row.kind) for row in rows[1:]] == [
        ("cat", Kind.CELLS),
        ("en", Kind.HEADER),
        ("dog", Kind.CELLS),
    ]


@pytest.mark.parametrize(
    ("words", "is_header"), [("English cat dog German", True), ("English German cat dog", False)]
)
def test_a_language_above_one_column_is_a_header_unless_another_follows_it(words, is_header):
    rows = [Row(number, (word,)) for number, word in enumerate(words.split(), 1)]
    assert headers.judge(rows) == (is_header, False)


def test_an_anki_package_may_be_larger_than_a_list(tmp_path):
    size = checks.MAX_BYTES + 1
    for name in ("words.apkg", "words.csv"):
        with (tmp_path / name).open("wb") as file:
            file.truncate(size)
    assert len(formats.load(tmp_path / "words.apkg")) == size
    with pytest.raises(InputError, match="too large"):
        formats.load(tmp_path / "words.csv")


def test_a_picture_is_missing_if_its_path_leads_through_a_file(tmp_path):
    (tmp_path / "pets").touch()
    with pytest.raises(InputError, match=r'the picture "pets/cat.png" is not'):
        MediaFinder(tmp_path).face("pets/cat.png")


def test_a_deck_left_too_small_by_a_bad_picture_names_that_before_lesser_notes(tmp_path):
    (tmp_path / "cat.png").write_text("no picture")
    (path := tmp_path / "words.csv").write_text("cat.png,kedi\ndog,it\n")
    source = sources.from_path(path, Choices())._replace(notes=[Message("a row was left out")])
    with pytest.raises(InputError, match=r"at least 2 pairs.*\(cat.png was skipped"):
        build(source, rasterise=bytes)


@pytest.mark.parametrize(("tight", "expected"), [(4, ["="]), (5, ["=", ","])])
def test_a_comma_is_punctuation_if_most_lines_have_a_space_after_it(tight, expected):
    lines = ["big = large,great"] * tight + ["big = large, great"] * (10 - tight)
    assert separators.likely(lines) == expected
