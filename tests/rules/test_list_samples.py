"""What the readers look at: a document's inner marks, and more of a list than its first lines."""

import pytest

from suite.decks import editing, sources
from suite.decks.reading import Choices, markdown, pairing, web_page
from suite.decks.reading.grid import SAMPLE_ROWS, Kind


@pytest.fixture
def read(tmp_path):
    def read_deck(name, lines):
        (path := tmp_path / name).write_text("\n".join(lines), "utf-8")
        return sources.from_path(path, Choices()).deck

    return read_deck


def words(deck):
    return [(front.text, back.text) for front, back in deck.faces]


def test_a_markdown_table_has_a_header_only_above_a_rule():
    grid = markdown.read("|en|tr|\n|-|-|\n|cat|kedi|\n\n|dog|köpek|\n|bird|kuş|\n").grid
    assert grid.header
    assert [row.cells[0] for row in grid.rows if row.kind is Kind.CELLS] == [
        *("en", "cat", "dog", "bird")
    ]


@pytest.mark.parametrize("tag", ["b", "h2"])
def test_a_tag_inside_a_heading_or_a_cell_loses_none_of_its_words(tag):
    cells = f"<td>big <{tag}>cat</{tag}><td>kedi"
    heading, row = web_page.read(f"<h1>Our <i>pets</i></h1><table><tr>{cells}").grid.rows
    assert (heading.kind, heading.cells) == (Kind.HEADING, ("Our pets",))
    assert row.cells == (f"big <{tag}>cat</{tag}>", "kedi")


def test_the_separator_is_judged_by_more_than_the_first_few_lines(read):
    lines = [f"{'long ' * 12}phrase {n}, and more;Satz {n}" for n in range(10)]
    lines += [f"word {n};Wort {n}" for n in range(60)]
    prose = [f"# {'A heading that goes on. ' * 3}{n}" for n in range(12)]
    assert words(read("a.txt", prose + lines))[-1] == ("word 59", "Wort 59")


def test_a_long_list_is_judged_by_runs_from_its_start_its_middle_and_its_end():
    sample = pairing._sample(range(5 * SAMPLE_ROWS))
    assert sample == [n for n in range(5 * SAMPLE_ROWS) if n // SAMPLE_ROWS in (0, 2, 4)]


def test_pasted_cells_past_the_second_column_are_left_out():
    block = editing.copied_cells("cat\tkedi\tpets\ndog\tköpek\tpets\n")
    assert [[face.text for face in row] for row in block] == [["cat", "kedi"], ["dog", "köpek"]]
