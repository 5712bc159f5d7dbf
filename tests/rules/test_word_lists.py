import pytest
from hypothesis import given
from hypothesis import strategies as st

from suite.base.messages import InputError
from suite.decks import sources, wordlist

PAIRS = [("cat", "kedi"), ("dog", "köpek"), ("bird", "kuş")]
CLEAN = "cat,kedi\ndog,köpek\nbird,kuş\n"


@pytest.fixture
def read(tmp_path):
    def read_list(content, name="words.csv"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return [entry.faces for entry in sources.from_path(path).entries]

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
        "sep=;\n" + CLEAN.replace(",", ";"),
        "# a comment\n" + CLEAN + "\x1a",
        ",cat,kedi,\n,dog,köpek,\n,bird,kuş,\n",
        "#,word,translation\n1,cat,kedi\n2,dog,köpek\n3,bird,kuş\n",
    ],
)
def test_a_list_as_people_save_it_reads_like_a_clean_one(read, content):
    assert read(content, "Words.CSV") == PAIRS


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
    ("content", "cause"),
    [
        ("cat,kedi\n\ndog,kedi\n", 'rows 1 and 3 would show the same face: "kedi"'),
        ("cat,kedi\ndog\nbird,kuş\n", 'row 2 has only one half: "dog"'),
        ("cat,\ndog,köpek\nbird,kuş\n", 'row 1 has only one half: "cat"'),
        ("cat,kedi\ndog,köpek\n,kuş\n", "row 3 has only one half"),
        ('"cat,kedi\ndog,köpek\nbird,kuş\n', "row 1 .* quote never ends"),
        ("cat,kedi\n", "at least 2 pairs"),
        ("", "at least 2 pairs"),
        ("a\n" + "b" * 81, "row 2 is too long"),
        ("\n".join(map(str, range(1001))), "limit is 1000 pairs"),
        ("x" * ((1 << 20) + 1), "1 MiB"),
        (b"PK\x03\x04\x14\0\0\0\x08", "not a text file"),
    ],
    ids=lambda value: repr(value)[:25],
)
def test_a_bad_list_is_refused_with_the_file_and_the_row(read, content, cause):
    with pytest.raises(InputError, match=f"words.csv: .*{cause}"):
        read(content)


def test_a_cell_names_a_picture_only_inside_the_lists_folder(read, tmp_path):
    (tmp_path / "Cat.PNG").touch()
    found, outside = read("cat.png,kedi\n../dog.png,köpek\n")
    assert found[0].samefile(tmp_path / "Cat.PNG")
    assert outside == ("../dog.png", "köpek")


@given(st.text('ab ,;\t"\n\r#', max_size=40))
def test_any_text_gives_whole_pairs_or_the_readers_own_error(text):
    try:
        source = sources.from_list("any", wordlist.parse(text), None)
    except InputError:
        return
    assert all(all(entry.faces) for entry in source.entries)
