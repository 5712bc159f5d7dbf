"""Anki, Word, HTML, JSON and the number formats of spreadsheets."""

import io
import json
import zipfile
from datetime import date, datetime, time, timedelta

import pytest
from PIL import Image

from suite.base.messages import InputError
from suite.decks import editing, sources
from suite.decks.build import build
from suite.decks.pairs import SPEAKER, Face
from suite.decks.reading import Choices
from suite.decks.reading.anki_package import zstd
from suite.decks.reading.number_formats import shown
from tests.documents import apkg, docx, paragraph, table
from tests.workbooks import ods, xlsx
from tests.zips import zipped

PAIRS = [("cat", "kedi"), ("dog", "köpek"), ("bird", "kuş")]


@pytest.fixture
def read(tmp_path):
    def read_source(name, content):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return sources.from_path(path, Choices())

    return read_source


def words(source):
    return [(front.text, back.text) for front, back in source.deck.faces]


def png(colour):
    Image.new("RGB", (20, 20), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize("new", [False, True])
def test_an_anki_package_brings_its_media_decks_and_languages(read, new):
    notes = [
        ("Turkish::Colours", '<img src="a%20red.png">', "kırmızı[sound:red.mp3]"),
        ("Turkish::Pets", "<b>cat</b>", "kedi"),
        ("Turkish::Pets", "[sound:red.mp3]", "ses"),
    ]
    media = {"a red.png": png("red"), "red.mp3": b"sound"}
    source = read("a.apkg", apkg(notes, media, new, fields=("English", "Türkçe")))
    (picture, spoken), (cat, _), (heard, _) = source.deck.faces
    assert (spoken.text, source.files[spoken.sound], cat.text) == ("kırmızı", b"sound", "cat")
    assert (picture.picture, heard.picture, heard.text) == ("a red.png", SPEAKER, "red")
    assert (source.deck.unit_names, source.deck.languages) == (("Colours", "Pets"), ("en", "tr"))
    assert not source.doubts
    (stored,) = build(source, rasterise=bytes).pictures.values()
    assert Image.open(io.BytesIO(stored)).convert("RGB").getpixel((5, 5))[0] > 240


@pytest.mark.parametrize(
    ("line", "pair"),
    [
        ("2<sup>10</sup>\tCO<sub>2</sub>", ("2¹⁰", "CO₂")),
        ("e<sup>k/2</sup>\t1<sup>st</sup>", ("e^(k/2)", "1ˢᵗ")),
        (
            "The {{c1::cat}} says {{c2::<b>meow</b>::a cry}}\t",
            ("The […] says [a cry]", "cat, meow"),
        ),
        ("purr\tcats {{c1::purr}}", ("purr", "cats purr")),
        ("お 茶[ちゃ]\ta[1]", ("お茶(ちゃ)", "a[1]")),
        ("<ruby>猫<rp>(</rp><rt>ねこ</rt><rp>)</rp></ruby>\tcat", ("猫(ねこ)", "cat")),
    ],
)
def test_ankis_marks_read_as_they_show(read, line, pair):
    assert words(read("a.txt", f"#separator:tab\n{line}\ndog\tköpek")) == [pair, PAIRS[1]]


def test_a_word_document_gives_its_tables_under_their_headings_or_else_its_lines(read):
    header = "English", "Turkish"
    source = read(
        "a.docx",
        docx(
            *(paragraph("Pets", "Heading1"), table(header, *PAIRS)),
            *(paragraph("Sums", "berschrift2"), table(header, ("2^3", "8"))),
        ),
    )
    assert (words(source), source.deck.unit_names) == ([*PAIRS, ("2³", "8")], ("Pets", "Sums"))
    assert words(read("a.docx", docx(*(paragraph(" = ".join(pair)) for pair in PAIRS)))) == PAIRS


def test_a_web_page_gives_its_main_table_with_merged_cells(read):
    source = read(
        "a.html",
        "<table><tr><td>Home</table><table><tr><th>Topic<th>Here<th>There"
        "<tr><td rowspan=2>Pets<td><a href=x>cat</a><td>kedi<tr><td>dog<td>k&ouml;pek"
        "<tr><td>Wild<td><img src='https://x/y.png'> bird<td>kuş</table>",
    )
    assert (words(source), source.deck.units) == (PAIRS, ("Pets", "Pets", "Wild"))
    assert 'row 1: left out, not in the table: "Home"' in map(str, source.notes)


RECORDS = [{"id": 3 * n, "word": a, "meaning": [b]} for n, (a, b) in enumerate(PAIRS)]


@pytest.mark.parametrize(
    "content",
    [
        *map(json.dumps, (PAIRS, dict(PAIRS), RECORDS, {"name": "Pets", "cards": RECORDS})),
        json.dumps({"words": dict(PAIRS)}),
        json.dumps({front: {"meaning": back} for front, back in PAIRS}),
        json.dumps([{"unit": "A", "cards": RECORDS[:2]}, {"unit": "B", "cards": RECORDS[2:]}]),
        "\n".join(map(json.dumps, RECORDS)),
    ],
)
def test_json_of_each_usual_shape_is_read_without_a_question(read, content):
    source = read("a.json", content)
    assert (words(source), source.doubts) == (PAIRS, [])


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (0.25, "0%", "25%"),
        (0.1255, "0.0%", "12.6%"),
        (1 / 3, "# ?/?", "1/3"),
        (2.5, r"#\ ?/?", "2 1/2"),
        (0.5, "?/8", "4/8"),
        (7, "000", "007"),
        (1234.5, '#,##0.00 "kg"', "1,234.50 kg"),
        (-5, "[$€-407]0.00;[Red](0.00)", "(5.00)"),
        (3, "[$€-407]0.00", "€3.00"),
        (5551234, "000-0000", "555-1234"),
        (12000, "0.00E+00", "1.20E+04"),
        (1 / 3, "General", "0.3333333333"),
        (date(1989, 11, 9), "d mmmm yyyy", "9 November 1989"),
        (datetime(1989, 11, 9, 18, 5), r"dd\.mm\.yy hh:mm", "09.11.89 18:05"),
        (time(13, 5), "h:mm AM/PM", "1:05 PM"),
        (timedelta(hours=30), "[h]:mm", "30:00"),
    ],
)
def test_a_value_is_shown_in_its_number_format(value, code, text):
    assert shown(value, code) == text


def test_a_workbooks_cells_read_as_they_show(read):
    with zipfile.ZipFile(io.BytesIO(xlsx({"A": [("quarter", 0.25), ("agent", 7)]}))) as book:
        files = {name: book.read(name).decode() for name in book.namelist()}
    sheet = "xl/worksheets/1.xml"
    files[sheet] = files[sheet].replace('"B1"', '"B1" s="1"').replace('"B2"', '"B2" s="2"')
    files["xl/styles.xml"] = (
        '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="000"/></numFmts><cellXfs>'
        '<xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="164"/></cellXfs></styleSheet>'
    )
    assert words(read("a.xlsx", zipped(files))) == [("quarter", "25%"), ("agent", "007")]
    row = (
        '<table:table-row><table:table-cell office:value-type="string"><text:p>half</text:p>'
        '</table:table-cell><table:table-cell office:value-type="percentage" office:value="0.5">'
        "<text:p>50 %</text:p></table:table-cell></table:table-row>"
    )
    assert words(read("a.ods", ods({"A": [("one", 1)]}, row))) == [("one", "1"), ("half", "50 %")]


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("a.apkg", lambda: zipped({"collection.anki2": bytes(65 << 20)}), "64 MiB"),
        (
            "a.apkg",
            lambda: zipped({"collection.anki21b": zstd.compress(bytes(65 << 20))}),
            "64 MiB",
        ),
        ("a.apkg", lambda: zipped({"collection.anki2": "no database" * 99}), "damaged"),
        ("a.apkg", lambda: b"PK\1\2" * 100_001, "too many files"),
        ("a.docx", lambda: docx(" " * (31 << 20)), "30 MiB"),
        ("a.docx", lambda: docx("<w:a>" * 5000, "</w:a>" * 5000), "damaged"),
        ("a.docx", lambda: docx("<w:p/>" * 1_500_000), "1500000 tags"),
        ("a.html", lambda: "<table><td>" + "<b>" * 300_000, "300000 tags"),
        ("a.json", lambda: "[" * 100_000, "too large"),
        ("a.json", lambda: json.dumps([[]] * 600_000), "1000000 values"),
        ("a.json", lambda: '[\n["a" "b"]]', "not valid JSON"),
    ],
)
def test_a_bomb_or_a_damaged_file_is_refused_with_the_cause(read, name, make, cause):
    with pytest.raises(InputError, match=cause):
        read(name, make())


def test_a_bomb_among_the_media_is_skipped_by_name(read):
    notes = [("A", '<img src="big.png">', "x"), *(("A", *pair) for pair in PAIRS)]
    source = read("a.apkg", apkg(notes, {"big.png": bytes(21 << 20)}, new=True))
    (note,) = build(source, rasterise=bytes).notes
    assert str(note) == "big.png was skipped: it is too large unpacked: the limit is 20 MiB"


def test_media_are_found_in_a_folder_beside_the_list(read, tmp_path):
    (folder := tmp_path / "Media").mkdir()
    for name in ("Cat.png", "dog.mp3"):
        (folder / name).touch()
    source = read("a.csv", "cat.png,kedi,\ndog,köpek,dog.mp3\nbird,kuş,gone.mp3")
    (cat, _), (dog, _), (bird, _) = source.deck.faces
    assert (cat.picture, dog.sound) == (str(folder / "Cat.png"), str(folder / "dog.mp3"))
    assert (bird.sound, source.doubts) == ("", [])
    assert list(map(str, source.notes)) == ["these sounds are not in the list's folder: gone.mp3"]


def test_cells_pasted_into_the_editor_are_read_as_tsv():
    block = editing.copied_cells('"a\nb"\t"say ""hi"""\n"Emma" author\tAusten\n')
    assert block == [[Face("a b"), Face('say "hi"')], [Face('"Emma" author'), Face("Austen")]]


@pytest.mark.parametrize(
    ("name", "word"),
    [("03 cat", "cat"), ("cat (1)", "cat"), ("7-red_fox", "red fox"), ("3 pigs",) * 2, ("12",) * 2],
)
def test_names_as_words_drops_numbering(name, word):
    ((_, back),) = editing.with_names_as_words(((Face(name, "a.png"), Face()),))
    assert back.text == word
