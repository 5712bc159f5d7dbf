"""Each judgement that a list's reading rests on, on both sides of its line."""

import pytest

from suite.base.messages import InputError
from suite.decks.reading import Choices, advice, headers, separators, text, web_page
from suite.decks.reading.columns import Column
from suite.decks.reading.grid import Row
from suite.decks.reading.readings import Doubt
from suite.decks.reading.separators import ONE_COLUMN, SCRIPT, TYPED_COMMA
from suite.games.shedding import gamefile


def cells(document):
    return [row.cells for row in document.grid.rows]


@pytest.mark.parametrize(("top", "is_sure"), [(("Word", "Zeug"), True), (("Hello", "Zeug"), False)])
def test_latin_letters_above_another_script_are_surely_a_header_if_one_is_a_usual_name(
    top, is_sure
):
    rows = [top, ("cat", "кошка"), ("dog", "собака"), ("bird", "птица")]
    assert headers.judge([Row(n, row) for n, row in enumerate(rows, 1)]) == (True, is_sure)


@pytest.mark.parametrize(
    ("first_row", "header"),
    [("<th>en<th>tr", True), ("<th><th>tr", True), ("<th>Pets<th>", None), ("<td>a<td>b", None)],
)
def test_a_web_table_has_a_header_if_its_first_row_names_the_columns(first_row, header):
    page = f"<table><tr>{first_row}<tr><td>cat<td>kedi<tr><td>dog<td>köpek"
    assert web_page.read(page).grid.header is header


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("cat\t\tkedi\nelephant\tfil", [("cat", "kedi"), ("elephant", "fil")]),
        ("cat\t\tkedi\ndog\tn.\t", [("cat", "", "kedi"), ("dog", "n.", "")]),
        ("cat\t\tkedi\ndog\tn.\tit\tx", [("cat", "", "kedi"), ("dog", "n.", "it", "x")]),
    ],
    ids=["lined up", "a table with gaps", "a ragged table"],
)
def test_empty_cells_are_dropped_only_where_tabs_line_words_up(lines, expected):
    assert cells(text.read(lines, "\t")) == expected


@pytest.mark.parametrize(
    ("extra", "is_asked"), [("big,büyük", True), ("Animals,", False), ("", False)]
)
def test_commas_may_belong_to_a_meaning_only_if_some_pair_has_two_cells(extra, is_asked):
    lines = f"cat,kedi,pisi\ndog,köpek,it\n{extra}\nbird,kuş,serçe"
    rivals = [grid.separator for grid in text.read(lines, suffix=".csv").rivals]
    assert (TYPED_COMMA in rivals) == is_asked


@pytest.mark.parametrize(
    ("lines", "likely"),
    [
        (["cat/kedi", "dog/köpek"], [ONE_COLUMN, "/"]),
        (["a cat/kedi", "a dog/köpek"], [ONE_COLUMN, "/", " "]),
        (["cat//kedi", "dog//köpek"], ["//", ONE_COLUMN]),
        (["cat кошка", "dog собака"], [SCRIPT, ONE_COLUMN]),
        (["cat/кошка", "dog/собака"], ["/", SCRIPT, ONE_COLUMN]),
        (["cat", "dog"], [ONE_COLUMN]),
    ],
)
def test_without_a_usual_separator_only_marks_that_split_most_lines_are_offered(lines, likely):
    assert separators.likely(lines) == likely


@pytest.mark.parametrize(("words", "is_words"), [(0, False), (2, False), (3, True), (4, True)])
def test_a_column_holds_words_if_more_than_half_of_its_cells_do(words, is_words):
    filled = ["cat"] * words + ["12"] * (4 - words)
    assert Column(0, "", filled, rows=4).is_words == is_words


@pytest.mark.parametrize(
    ("mark", "quoted"), [("/", '"/"'), (" - ", '" - "'), ("$", "'$'"), ('"', "'\"'"), ("!", "'!'")]
)
def test_a_suggested_option_is_quoted_so_that_a_shell_leaves_it_alone(capsys, mark, quoted):
    advice.print_doubts([Doubt("cause", [Choices(separator=mark)])])
    assert capsys.readouterr().err == f"check: cause; try --separator={quoted}\n"


@pytest.mark.parametrize("first_line", ["?", "(2 2)", "½"])
def test_a_game_files_first_line_is_a_title_only_if_it_starts_with_a_letter(first_line):
    game = "1 1\n3\n5\n7\n"
    assert gamefile.parse_text(f"Game {first_line}\n{game}") == gamefile.parse_text(game)
    with pytest.raises(InputError):
        gamefile.parse_text(f"{first_line}\n{game}")
