"""Where a word list's titles, bullets, columns and tables begin and end."""

import io
import zipfile

import pytest

from suite.decks import editing, sources
from suite.decks.pairs import Face
from suite.decks.reading import Choices
from tests.workbooks import ods, xlsx
from tests.zips import zipped

PAIRS = [("cat", "kedi"), ("dog", "köpek"), ("bird", "kuş")]
WORDS = [("cat",), ("dog",), ("bird",), ("fish",)]


@pytest.fixture
def read(tmp_path):
    def read_list(content, name="words.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        deck, *_ = sources.from_path(path, Choices())
        return [tuple(dict.fromkeys(face.text for face in pair)) for pair in deck.faces]

    return read_list


@pytest.mark.parametrize(
    ("top", "kept"),
    [
        ("Pets\n\n", []),
        ("Pets\nMonday\n\n", []),
        ("ant\nbee\nfly\n\n", [("ant",), ("bee",), ("fly",)]),
        ("ant\n\nbee\n\n", [("ant",), ("bee",)]),
    ],
)
def test_one_or_two_lines_above_the_only_gap_are_titles(read, top, kept):
    assert read(top + "cat\ndog\nbird\nfish\n") == kept + WORDS


def test_three_words_along_one_line_are_a_list(read):
    assert read("cat, dog, bird") == WORDS[:3]


@pytest.mark.parametrize("numbers", [(1, 2, 3), (7, 8, 9), (1, 1, 1), (4, 5, 9)])
def test_numbers_that_count_the_lines_are_taken_off(read, numbers):
    lines = (f"{n}. {front} - {back}" for n, (front, back) in zip(numbers, PAIRS, strict=True))
    assert read("\n".join(lines)) == PAIRS


def test_numbers_that_do_not_count_are_part_of_the_words(read):
    dates = [("3. Oktober", "unity"), ("24. Dezember", "Christmas"), ("8. März", "women")]
    assert read("\n".join(map(" - ".join, dates))) == dates


def test_a_csv_file_keeps_what_looks_like_bullets(read):
    assert read("1. Liga,first\n2. Liga,second\n", "words.csv") == [
        ("1. Liga", "first"),
        ("2. Liga", "second"),
    ]


def test_a_column_that_is_half_empty_is_passed_over(read):
    text = "cat,f,kedi\ndog,,köpek\nbird,m,kuş\nfish,,balık\n"
    assert read(text, "words.csv") == [*PAIRS, ("fish", "balık")]


def test_an_unknown_header_is_told_by_the_numbers_under_it(read):
    text = "Sıra,Bizde,Onlarda\n1,cat,kedi\n2,dog,köpek\n3,bird,kuş\n"
    assert read(text, "words.csv") == PAIRS


def test_quotes_that_a_person_typed_stay(read):
    assert read('"hi" = selam\n"bye" = hoşça kal\n') == [('"hi"', "selam"), ('"bye"', "hoşça kal")]


@pytest.mark.parametrize("between", ["\n", "\n## Birds\n", "## Birds\n"])
def test_each_markdown_table_has_a_header_of_its_own(read, between):
    first = "| Here | There |\n|---|---|\n| cat | kedi |\n| dog | köpek |\n"
    second = "| Bizde | Onlarda |\n|---|---|\n| bird | kuş |\n"
    assert read(first + between + second, "words.md") == PAIRS


def test_a_rule_between_the_rows_of_a_markdown_table_makes_no_header(read):
    rows = (f"| {front} | {back} |\n" for front, back in [("Here", "There"), *PAIRS])
    assert read("|---|---|\n".join(rows), "words.md") == PAIRS


def test_hidden_sheets_are_not_read(read):
    book = xlsx({"Key": [("1", "a"), ("2", "b")], "Old": [("3", "c"), ("4", "d")], "New": PAIRS})
    with zipfile.ZipFile(io.BytesIO(book)) as archive:
        files = {name: archive.read(name).decode() for name in archive.namelist()}
    for sheet, state in ("Key", "hidden"), ("Old", "veryHidden"):
        name = f'name="{sheet}"'
        files["xl/workbook.xml"] = files["xl/workbook.xml"].replace(name, f'{name} state="{state}"')
    assert read(zipped(files), "words.xlsx") == PAIRS


def test_clearing_both_halves_removes_the_row_and_clearing_one_keeps_it():
    rows = tuple((Face(front), Face(back)) for front, back in PAIRS)
    assert editing.cleared(rows, {(0, 0), (0, 1), (2, 1)}) == (rows[1], (Face("bird"), Face()))


def test_a_blank_row_in_the_editor_is_no_fault_and_a_half_row_is():
    rows = (Face("cat"), Face("kedi")), (Face(), Face()), (Face("dog"), Face())
    assert list(editing.faults(rows)) == [3]


def test_a_moment_in_a_spreadsheet_shows_seconds_only_if_it_has_some(read):
    def row(word, moment):
        word_cell = f'office:value-type="string"><text:p>{word}</text:p>'
        date_cell = f'office:value-type="date" office:date-value="{moment}">'
        cells = (f"<table:table-cell {cell}</table:table-cell>" for cell in (word_cell, date_cell))
        return f"<table:table-row>{''.join(cells)}</table:table-row>"

    rows = row("landing", "1969-07-20T20:17:00") + row("step", "1969-07-21T02:56:15")
    assert read(ods({"Moon": []}, rows), "words.ods") == [
        ("landing", "1969-07-20 20:17"),
        ("step", "1969-07-21 02:56:15"),
    ]
