import pytest
from hypothesis import given
from hypothesis import strategies as st

from suite.base import textfile
from suite.base.messages import InputError
from suite.decks import checks, sources
from suite.decks.reading import Choices, formats, readings
from suite.decks.reading.media import MediaFinder
from tests.workbooks import ods, xlsx

PAIRS = [("cat", "kedi"), ("dog", "köpek"), ("bird", "kuş")]
CLEAN = "cat,kedi\ndog,köpek\nbird,kuş\n"


@pytest.fixture
def read(tmp_path):
    def read_list(content, name="words.csv", **choices):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        with textfile.naming(path):
            deck, notes, *_ = sources.from_path(path, Choices(**choices))
            checks.check(deck.faces)
        read_list.notes = list(map(str, notes))
        return [tuple(dict.fromkeys(face.text for face in pair)) for pair in deck.faces]

    return read_list


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace(",", ";").replace("\n", "\r\n"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace(",", " , ").replace("\n", "\r"),
        CLEAN.encode("utf-8-sig"),
        '"cat", "kedi"\n\n,\n"dog","ko\u0308pek"\n"bird","kuş"',
        "Animals\n\nEnglish,Türkçe\n" + CLEAN,
        "Animals, week 3\n\nWord,Meaning\n" + CLEAN,
        "Animals, week 3\nWord;Meaning\n" + CLEAN.replace(",", ";"),
        "Animals,\nfront,back\n" + CLEAN,
        "English,Turkish,Week\n" + CLEAN.replace("\n", ",3\n"),
        CLEAN.replace("dog", "\x1b[32mdog\x1b[0m\u200b"),
        CLEAN.replace(",", " - "),
        CLEAN.replace(",", " = "),
        "Back,Front\nkedi,cat\nköpek,dog\nkuş,bird",
        "sep=;\n" + CLEAN.replace(",", ";"),
        "# a comment\n" + CLEAN + "\x1a",
        ",cat,kedi,\n,dog,köpek,\n,bird,kuş,\n",
        "#,word,translation\n1,cat,kedi\n2,dog,köpek\n3,bird,kuş\n",
        *(
            CLEAN.replace(",", mark)
            for mark in ("|", " | ", ":", ": ", "=", "，", "، ", "؛", "   ", " → ", " – ")
        ),
        "cat\t\tkedi\ndog\tköpek\nbird\t\t\tkuş",
        "\tcat - kedi\t\n\tdog - köpek\t\n\tbird - kuş\t",
        "Unit 1 - Pets\ncat - kedi\ndog - köpek\n\nUnit 2 - Wild\nbird - kuş",
        "id,word,pos,meaning\nw9,cat,n,kedi\nw2,dog,n,köpek\nid,word,pos,meaning\nw5,bird,v,kuş",
        "English words,\nword,meaning\n" + CLEAN + ",\n" * 50_000,
        "# my words, week 3\n" + CLEAN,
        CLEAN.replace(",", " <-> ") + "-" * 60_000,
        "Pets:\ncat: kedi\ndog: köpek\n\n## Unit 2: Outside\nbird: kuş",
        "# Words\n\n| A | B |\n|:--|--:|\n| **cat** | kedi |\n| dog | `köpek` |\n"
        "\nMore\n\nC | D\n--- | ---\nbird | kuş",
        "Sıra,A,B\n21,cat,kedi\n25,dog,köpek\n30,bird,kuş",
        "English,Turkish,cat,kedi\nEnglish,Turkish,dog,köpek\nEnglish,Turkish,bird,kuş".replace(
            "English,Turkish", "x,y"
        ),
        "cat,,kedi\ndog,a note,köpek\nbird,,kuş",
        "#separator:Semicolon\n#html:true\n#guid column:1\n#deck column:3\n"
        '"a#""";<i>cat</i>;Pets;kedi[sound:k.mp3]\nb;"dog&nbsp;";Pets;<div>köpek</div>\nc;bird;Wild;kuş<br>',
    ],
)
def test_a_list_as_people_save_it_reads_like_a_clean_one(read, content):
    assert read(content, "Words.CSV") == read(content, "words.txt") == PAIRS


@pytest.mark.parametrize(
    ("words", "page"),
    [
        ("garçon élève école fenêtre", "cp1252"),
        ("Mädchen Straße Tür Bär", "cp1252"),
        ("ağaç güneş köpek kuş balık çiçek", "cp1254"),
        ("słoń koń żółw wąż", "cp1250"),
        ("mačka kuća žaba", "cp1250"),
        ("pisică câine pasăre", "cp1250"),
        ("kaķis zaķis māja", "cp1257"),
        ("да нет", "cp1251"),
        ("кошка собака", "cp1251"),
        ("γάτα σκύλος", "cp1253"),
        ("חתול כלב", "cp1255"),
        ("قطة كلب", "cp1256"),
    ],
)
def test_windows_code_pages_are_told_apart(read, words, page):
    pairs = list(zip(["cat", "dog", "bird", "fish", "house", "water"], words.split(), strict=False))
    assert read("".join(f"{a},{b}\n" for a, b in pairs).encode(page)) == pairs


@pytest.mark.parametrize("bullet", ["{}. ", "{}) ", "{}.", "({}) ", "{}- ", "a) ", "\t- ", "• "])
def test_a_typed_list_loses_its_bullets_and_a_table_does_not(read, bullet):
    lines = [f"{bullet.format(n)}{front}: {back}" for n, (front, back) in enumerate(PAIRS, 1)]
    assert read("\n".join(["Pets:", *lines]), "a.txt") == PAIRS
    assert read("\n".join(["---\ntitle: Pets\n---\n# Pets", *lines]), "a.md") == PAIRS
    assert read("1. Person;ich\n2. Person;du")[0] == ("1. Person", "ich")


def test_one_column_keeps_its_first_word_and_its_commas(read):
    assert read("name\nParis, Texas\nRome\nOslo\n")[:2] == [("Paris, Texas",), ("Rome",)]
    assert read("left\nright\nup\n")[0] == ("left",)
    assert read("Fruit\n\napple\npear\n") == [("apple",), ("pear",)]


def test_pairs_that_look_like_something_else_are_kept(read):
    assert read("left,right\n# of legs,4\nup,down\n")[:2] == [("left", "right"), ("# of legs", "4")]
    assert read("7 - 2 = 5\n1 + 1 = 2\n") == [("7 - 2", "5"), ("1 + 1", "2")]
    assert read("cat, dog, bird") == [("cat",), ("dog",), ("bird",)]


def test_commas_inside_words_survive_other_separators(read):
    assert read("1,5;a, b\n2,5;c, d\n") == [("1,5", "a, b"), ("2,5", "c, d")]


@pytest.mark.parametrize(
    ("content", "pairs"),
    [
        ("big - büyük, iri\nroad - yol; cadde", [("big", "büyük, iri"), ("road", "yol; cadde")]),
        ("big - a; b\nroad - c; d", [("big", "a; b"), ("road", "c; d")]),
        ("big, büyük, iri\nroad, yol", [("big", "büyük, iri"), ("road", "yol")]),
        ("half, 0,5\nquarter, 0,25", [("half", "0,5"), ("quarter", "0,25")]),
        ("1/2 = 0,5\n2 - 3 = -1", [("1/2", "0,5"), ("2 - 3", "-1")]),
        ("1. Mai\tMay Day\n3. Oktober\tUnity", [("1. Mai", "May Day"), ("3. Oktober", "Unity")]),
        ("a, b, c\nd, e\nf, g, h", [("a", "b, c"), ("d", "e"), ("f", "g, h")]),
        ("2 + 3 = ?; 5\n1 + 1 = ?; 2", [("2 + 3 = ?", "5"), ("1 + 1 = ?", "2")]),
        ("#html:true\n#1 hit\tHit\nsong\tLied", [("#1 hit", "Hit"), ("song", "Lied")]),
        ("word1,term1\nword2,term2\nword3,term3", [(f"word{n}", f"term{n}") for n in "123"]),
        ("a:b;c:d;e:f", [("a", "b"), ("c", "d"), ("e", "f")]),
        ("# Pets\n# Form: en;tr\ncat;kedi\ndog;köpek", PAIRS[:2]),
        ("7 - 2\n9 - 1", [("7 - 2",), ("9 - 1",)]),
        ("1 - one\n2 - two", [("1", "one"), ("2", "two")]),
        ("12:30,half past\n1:15,quarter past", [("12:30", "half past"), ("1:15", "quarter past")]),
        ("12 : 4 = 3\n8 : 4 = 2", [("12 : 4", "3"), ("8 : 4", "2")]),
        ('"Hi," he said\tselam\n"a\nb"\t"c ""d"""', [('"Hi," he said', "selam"), ("a b", 'c "d"')]),
        ('"Hamlet" - play\n"Emma" - novel', [('"Hamlet"', "play"), ('"Emma"', "novel")]),
        ("<b>a</b>\tx\nb &amp; c\ty", [("<b>a</b>", "x"), ("b &amp; c", "y")]),
        ("#html:false\n<b>\tbold\n<i>\titalic", [("<b>", "bold"), ("<i>", "italic")]),
        ("2 x 6 = 12\n3 x 4 = 12\n1 x 1 = 1", [("2 x 6", "12"), ("3 x 4", "12"), ("1 x 1", "1")]),
    ],
)
def test_marks_that_belong_to_the_text_stay_in_it(read, content, pairs):
    assert read(content, "words.txt") == pairs


def test_bad_rows_are_all_named_and_the_rest_are_kept(read):
    rows = f"Word,Meaning\ncat,kedi\nfox,\ndog,köpek\nkedi,cat\nx,{'y' * 81}\nbird,kuş\ngone.png,z"
    assert read(rows) == PAIRS
    assert read.notes == [
        'row 1: left out, the header: "Word / Meaning"',
        'row 3: left out, only half a pair: "fox"',
        "row 5: left out, a repeat of row 2",
        "row 6: left out, too long: a card holds 80 characters",
        'row 8: left out, the picture "gone.png" is not in the list\'s folder',
    ]
    assert read(rows, header=False)[0] == ("Word", "Meaning")


def test_any_columns_and_any_separator_can_be_chosen(read):
    assert read("3 x 4 - 12\n5 - 1 - 4", separator=" - ") == [("3 x 4", "12"), ("5 - 1", "4")]
    rows = "a///b///c\nd///e///f"
    assert read(rows, separator="///", columns=(2, 0)) == [("c", "a"), ("f", "d")]
    assert read.notes == ["columns read: 3, 1; left out: 2"]
    with pytest.raises(InputError, match="there is no column 4: the last is 3"):
        read(rows, separator="///", columns=(0, 3))


@pytest.mark.parametrize(("make", "name"), [(xlsx, "book.xlsx"), (ods, "book.ods")])
def test_a_workbook_gives_its_first_filled_sheet_or_the_chosen_one(read, make, name):
    book = make(
        {
            "Empty": [],
            "Words": [(), ("Word", "Meaning"), *PAIRS],
            "Sums": [("½", 0.5), ("3 x 4", 12)],
        }
    )
    assert read(book, name) == PAIRS
    assert read.notes[0] == "other sheets were left out: Empty, Sums"
    assert read.notes[1].startswith("row 2: left out, the header")
    assert read(book, name, sheet="Sums") == [("½", "0.5"), ("3 x 4", "12")]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "cat,kedi\n", "at least 2 pairs"),
        ("a.csv", "", "at least 2 pairs"),
        ("a.csv", "big,büyük\nlarge,büyük\n", "no card in common"),
        ("a.csv", "\n".join(map(str, range(20_001))), "limit is 20000 pairs"),
        ("a.csv", "x" * ((10 << 20) + 1), "10 MiB"),
        ("a.csv", bytes(range(256)), "not a text file"),
        ("a.xlsx", b"PK\x03\x04\x14\0\0\0\x08", "damaged"),
        ("a.xlsx", xlsx({"Far": PAIRS}, stray="XFD1048576"), "too large"),
        ("a.apkg", b"PK", "damaged"),
        ("a.docx", b"PK", "damaged"),
        ("a.pdf", b"%PDF", "copy the list"),
        ("a.txt", '<?xml version="1.0"?>\n<a>b</a>\n<a>c</a>', "copy the list"),
        ("a.html", "<p>cat</p>", "no table"),
    ],
    ids=lambda value: repr(value)[:12],
)
def test_what_holds_no_deck_is_refused_with_the_file_and_the_cause(read, name, content, cause):
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        read(content, name)


def test_a_cell_names_a_picture_only_inside_the_lists_folder(tmp_path):
    (tmp_path / "Ka\u0308se.PNG").touch()
    (path := tmp_path / "a.csv").write_text("käse.png,kedi\n../dog.png,köpek\n", encoding="utf-8")
    (found, _), (outside, _) = sources.from_path(path, Choices()).deck.faces
    assert (tmp_path / "Ka\u0308se.PNG").samefile(found.picture)
    assert (outside.text, outside.picture) == ("../dog.png", "")


@given(st.text('ab1 ,;:|-=*\t"\n#', max_size=60), st.sampled_from(["", "#html:true\n", "-|-\n"]))
def test_any_text_gives_whole_pairs_and_accounts_for_every_row(text, start):
    document = formats.read_text(start + text)
    grid, pairing, _ = reading = readings.best(document, Choices(), MediaFinder())
    assert readings.samples(document, Choices(), MediaFinder(), reading)
    assert all(face.text for pair in pairing.pairs.values() for face in pair)
    assert sorted([*pairing.pairs, *pairing.left_out]) == [row.number for row in grid.rows]
