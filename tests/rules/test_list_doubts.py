"""A reading is sure, or it is a question that names the option which would change it."""

import argparse
import re
import shlex

import pytest

from suite.base.messages import InputError
from suite.cli import deck
from suite.decks import sources
from suite.decks.reading import Choices, formats
from tests.workbooks import xlsx


@pytest.fixture
def run(tmp_path, capsys):
    def deck_read(content, name, *options):
        """Return the first pair that `deck read` prints, and its `check:` lines."""
        (path := tmp_path / name).write_bytes(content.encode() if name != "a.xlsx" else content)
        deck.add_options(parser := argparse.ArgumentParser())
        deck.print_deck("cardsuite", path, deck.choices(parser.parse_args(options)))
        out, err = capsys.readouterr()
        return out.split("\n")[0], re.findall("^check: .*", err, re.MULTILINE)

    return deck_read


@pytest.mark.parametrize(
    ("name", "content", "best", "other"),
    [
        ("a.csv", "run,laufen;rennen\nsay,sagen;reden", "run\tlaufen;rennen", "run,laufen\trennen"),
        ("a.csv", "big,büyük, iri\nroad,yol\nsea,deniz", "big\tbüyük", "big\tbüyük, iri"),
        ("a.txt", "0,5\n1,25", "0\t5", "0,5\t0,5"),
        ("a.txt", "кот cat\nдобрый день hi", "кот\tcat", "кот cat\tкот cat"),
        ("a.txt", "cat kedi\ndog köpek", "cat kedi\tcat kedi", "cat\tkedi"),
        ("a.txt", "cat-kedi\ndog-köpek", "cat-kedi\tcat-kedi", "cat\tkedi"),
        ("a.txt", "cat / kedi\ndog / köpek", "cat\tkedi", "cat / kedi\tcat / kedi"),
        ("a.tsv", "茶\tchá\ttea\n伞\tsǎn\tumbrella", "茶\tchá", "茶\ttea"),
        ("a.csv", "1,cat\n2,dog\n3,bird", "1\tcat", "cat\tcat"),
        ("a.csv", "Turkish\nkedi\nköpek", "kedi\tkedi", "Turkish\tTurkish"),
        ("a.csv", "name,isim\ncat,kedi\ndog,köpek", "name\tisim", "cat\tkedi"),
        ("a.csv", "Bizde,Onlarda\ncat,кот\ndog,пёс", "cat\tкот", "Bizde\tOnlarda"),
        ("a.csv", "Tier,Animal\nHund,Dog\nMaus,Mouse", "Hund\tDog", "Tier\tAnimal"),
        ("a.csv", "States,Short\nOhio,OH\nUtah,UT", "States\tShort", "Ohio\tOH"),
        ("a.txt", "perro\ndog\n\ngato\ncat\n\nsol\nsun", "perro\tperro", "perro\tdog"),
        ("a.txt", "le lit (bed)\nla mer (sea)", "le lit (bed)\tle lit (bed)", "le lit\tbed"),
        ("a.txt", "egg ..... Ei\nice cream ... Eis", "egg ..... Ei\tegg ..... Ei", "egg\tEi"),
        ("a.csv", "<b>cat</b>,kedi\ndog,köpek", "<b>cat</b>\tkedi", "cat\tkedi"),
        ("a.txt", "cat<br>\tkedi\ndog\tköpek", "cat\tkedi", "cat<br>\tkedi"),
        ("a.xlsx", xlsx({"A": ["ab", "cd"], "My B": ["ef", "gh"]}), "a\tb", "e\tf"),
    ],
    ids=lambda value: repr(value)[:14],
)
def test_a_doubt_names_the_option_that_gives_the_other_reading(run, name, content, best, other):
    first, (check, *_) = run(content, name)
    option = check.partition("; try ")[2].partition(" or ")[0]
    assert (first, run(content, name, *shlex.split(option))) == (best, (other, []))


def test_a_matching_exercise_is_a_question(run):
    _, (check,) = run("1. dog    a) Katze\n2. cat    b) Maus\n3. mouse    c) Hund", "a.txt")
    assert "may be shuffled" in check


@pytest.mark.parametrize(
    ("source", "cause"),
    [("\n" * 1_100_001 + "a", "1100000 lines"), ("<table><td>" + "<tr>" * 40_001, "20000 pairs")],
    ids=["lines", "rows"],
)
def test_too_many_lines_or_rows_are_refused_even_if_they_are_empty(source, cause):
    with pytest.raises(InputError, match=cause):
        formats.read_text(source)


def test_many_rows_left_out_are_a_question(run):
    _, (check,) = run("a = 1\nb = 2\nc = 3\nd 4\ne 5", "a.txt")
    assert check.startswith("check: 2 of 5 rows were left out")


@pytest.mark.parametrize(
    "content",
    [
        "cat\ndog\nice cream",
        "English,Turkish\ncat,kedi\ndog,köpek",
        "No,Word,Meaning,Tags\n1,cat,kedi,a\n2,dog,köpek,b",
        "big - büyük, iri\nroad - yol; cadde",
        "big\tbüyük, iri\nroad\tyol, cadde",
        'big,"büyük; iri"\nroad,"yol; cadde"',
        "1/2 = 0,5\n1/4 = 0,25",
        "Hund,Dog\nMaus,Mouse\nKuh,Cow",
        "book,kitap\ncat,kedi\ndog,köpek",
        "France,1789\nSpain,1492\nPeru,1821",
    ],
)
def test_a_clean_list_raises_no_question(run, content):
    assert run(content, "a.txt")[1] == []


@pytest.mark.parametrize(
    ("content", "units", "languages"),
    [
        ("## Pets\ncat;kedi\ndog;köpek\n## Wild\nfox;tilki", ("Pets", "Wild"), ("", "")),
        ("Pets,\ncat,kedi\ndog,köpek\nWild,\nfox,tilki", ("Pets", "Wild"), ("", "")),
        ("My words\n\ncat,kedi\ndog,köpek", (), ("", "")),
        (
            "Lesson,Deutsch,meaning_fr\n1,Hut,chapeau\n,Eis,glace\n2,Tür,porte",
            ("Lesson 1", "Lesson 2"),
            ("de", "fr"),
        ),
    ],
)
def test_headings_and_categories_are_units_and_a_header_sets_the_voices(
    tmp_path, content, units, languages
):
    (path := tmp_path / "a.csv").write_text(content, encoding="utf-8")
    read = sources.from_path(path, Choices()).deck
    assert (read.unit_names, read.languages) == (units, languages)
