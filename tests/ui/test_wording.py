"""The translations keep to the terms and the forms of address in docs/languages.md."""

import re
from functools import cache

import pytest

from suite.base.resources import INSTRUCTIONS
from suite.cards.card import Card
from suite.ui.style.language import card_name
from tests.ui.test_languages import FOLDER, catalogue

# Arabic vowel marks are not letters to `\b`, and they tell an imperative from other forms.
ARABIC_LETTER = "[\u0621-\u0652]"
TO_A_BOY = (
    "اختر|انقر|اضغط|اكتب|افتح|احفظ|انسخ|الصق|العب|ابدأ|انضم|اقلب|ابحث|اعثر|اطلب|انظر|انتظر|اسحب"
    "|اترك|اطبع|جرّب|حدّد|غيّر|صحّح|ثبّت|تكلّم|تريد|تستطيع|لتلعب|لترى|لتعرف|لتسمع"
)
AVOIDED = {
    "de": r"Mailbox|\bRemis\b|\b(Vorn|Hinten)\b",
    "es": r"(?i)\b(el|del) \**par\b|buzón|\b(este|tu|su) equipo\b",
    "fr": r"(?i)\braté\b|(?<!rendez-)\b(vous|votre|vos)\b|\b(?!assez|chez|rendez)\w+ez\b",
    "tr": r"Yeniden Dağıt",
    "ar": rf"أصعب الأزواج|(?<!{ARABIC_LETTER})[وف]?({TO_A_BOY})(?!{ARABIC_LETTER})",
}
# French has "vous" for these, because they speak to several people.
TO_SEVERAL = re.compile(
    "You both need|To play together again|Together you found|Find the pairs!|you meet at"
    "|It sees your internet addresses|you or your school"
)


@cache
def translated(code):
    """Each English text with each of its translations, less the marks of their Alt keys."""
    return [
        (source.replace("&", ""), form.text.replace("&", ""))
        for (_, source, _), message in catalogue(FOLDER / f"cardsuite_{code}.ts").items()
        for form in message.findall("translation/numerusform") or message.findall("translation")
        if form.text
    ]


@pytest.mark.parametrize("code", AVOIDED)
def test_no_text_has_a_word_that_misleads_or_the_wrong_form_of_address(code):
    faulty = [
        text
        for source, text in translated(code)
        if re.search(AVOIDED[code], text) and not (code == "fr" and TO_SEVERAL.search(source))
    ]
    assert faulty == []


@pytest.mark.parametrize("code", AVOIDED)
def test_the_instructions_have_no_such_word_either(code):
    for page in (INSTRUCTIONS / code).glob("*.md"):
        lines = page.read_text("utf-8").splitlines()
        assert [line for line in lines if re.search(AVOIDED[code], line)] == [], page.name


@pytest.mark.parametrize(
    ("code", "english", "expected"),
    [
        ("ar", "Sums to 10", "الجمع حتى 10"),
        ("ar", "Sums to 20", "الجمع حتى 20"),
        ("ar", "Hardest Pairs", "أصعب البطاقات"),
        ("de", "Front", "Vorderseite"),
        ("de", "Front column", "Vorderseite"),
        ("de", "Back column", "Rückseite"),
        ("de", "Draws", "Unentschieden"),
        ("de", "Map", "Landkarte"),
        ("es", "Target", "Objetivo"),
        ("tr", "Replay This Deal", "Aynı Dizilişle Oyna"),
    ],
)
def test_a_word_with_two_meanings_gets_the_right_one(code, english, expected):
    assert {text for source, text in translated(code) if source == english} == {expected}


def test_turkish_keeps_tur_for_a_round_of_a_class():
    with_tur = [
        source
        for source, text in translated("tr")
        if re.search(r"(?i)\btur(u|un|da|dan|lar\w*)?\b", text)
    ]
    assert "Next Round" in with_tur
    assert [source for source in with_tur if "round" not in source.lower()] == []


def test_a_turkish_card_has_the_ending_that_its_suit_asks_for(window):
    window.context.preferences.update(language="tr")
    names = [card_name(Card(rank, "hearts")) for rank in (1, 11, 12, 13)]
    assert [name.replace("\u2068", "").replace("\u2069", "") for name in names] == [
        "kupa ası",
        "kupa valesi",
        "kupa kızı",
        "kupa papazı",
    ]


@pytest.mark.parametrize(
    ("context", "source", "note"),
    [
        ("", "Sums to 10", "at most"),
        ("DecksPage", "Play", "start a game"),
        ("PlayersTab", "Draws", "tied games"),
        ("CheckDialog", "Mark", "grade"),
        ("Piles", "Bin", "discard pile"),
        ("Counts", "%n turn(s)", "not a round"),
    ],
)
def test_a_note_in_the_source_reaches_the_translator(context, source, note):
    message = catalogue(FOLDER / "cardsuite_de.ts")[context, source, None]
    assert note in message.findtext("extracomment")
