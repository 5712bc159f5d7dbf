"""What the name of a column says about it, and whether a list's first row holds such names."""

import re
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from suite.decks.reading.grid import Row


class Role(IntEnum):
    """What a column holds, from the least likely to be on a card to the most."""

    UNIT = 0
    ASIDE = 1
    DETAIL = 2
    UNKNOWN = 3
    CARD = 4


_WORDS = {
    Role.UNIT: """
        unit lesson chapter week topic category categories theme section deck group lektion kapitel
        thema kategorie leçon chapitre thème catégorie unité lección unidad tema categoría ünite
        konu kategori ders урок тема الدرس الوحدة
    """,
    Role.ASIDE: """
        id guid uuid no nr num index idx rank level tag tags pos speech type class gender frequency
        difficulty date created updated status score count unnamed sıra wortart stufe niveau nivel
        номер رقم 序号 词性
    """,
    Role.DETAIL: """
        example examples sentence note notes comment extra hint pronunciation phonetic phonetics ipa
        transliteration transcription romanization romaji reading pinyin kana hiragana traditional
        plural article audio sound url link number beispiel exemple ejemplo örnek пример 例句 音标
    """,
    Role.CARD: """
        word words term terms vocabulary vocab translation translations meaning meanings definition
        front back question answer prompt picture image photo file card cards pair pairs source
        target name text country capital symbol element expression phrase hanzi kanji simplified
        wort begriff übersetzung vokabel bedeutung frage antwort vorderseite rückseite mot terme
        traduction définition recto verso réponse palabra término traducción definición significado
        pregunta respuesta parola traduzione domanda risposta palavra tradução pergunta resposta
        column col field side face q frente kelime anlam anlamı çeviri soru cevap
        слово перевод вопрос ответ كلمة الكلمة معنى
        المعنى ترجمة الترجمة سؤال السؤال جواب الجواب 单词 單字 释义 意思 単語 意味 단어 뜻
    """,
    Role.UNKNOWN: "in of the part list",
}
_LANGUAGE_NAMES = {
    "ar": "arabic arabisch arabe árabe arapça العربية عربي",
    "cs": "czech tschechisch čeština česky",
    "da": "danish dänisch dansk",
    "de": "de german deutsch allemand alemán almanca tedesco немецкий الألمانية",
    "el": "greek griechisch grec griego ελληνικά",
    "en": "en eng english englisch anglais inglés inglês inglese ingilizce engels angielski "
    "английский الإنجليزية 英文 英语 英語 영어",
    "es": "es spanish spanisch espagnol español ispanyolca spagnolo испанский الإسبانية",
    "fa": "persian farsi فارسی",
    "fi": "finnish finnisch suomi",
    "fr": "fr french französisch français francais francés fransızca francese французский الفرنسية",
    "he": "hebrew hebräisch hébreu עברית",
    "hi": "hindi हिन्दी",
    "hu": "hungarian ungarisch magyar",
    "id": "indonesian",
    "it": "italian italienisch italien italiano italyanca",
    "ja": "ja jp japanese japanisch japonais japonés japonca 日本語",
    "ko": "ko korean koreanisch coréen coreano 한국어",
    "la": "latin latein latín",
    "nl": "nl dutch niederländisch néerlandais nederlands",
    "nb": "norwegian norwegisch norsk",
    "pl": "pl polish polnisch polonais polaco polski",
    "pt": "pt portuguese portugiesisch portugais portugués português",
    "ro": "romanian rumänisch română",
    "ru": "ru russian russisch russe ruso rusça русский",
    "sv": "sv swedish schwedisch svenska",
    "th": "thai ไทย",
    "tr": "tr turkish türkisch turc turco türkçe التركية",
    "uk": "ukrainian ukrainisch українська",
    "vi": "vietnamese vietnamesisch",
    "zh": "zh chinese mandarin chinesisch chinois chino çince 中文",
}
_LANGUAGES = {
    name.casefold(): code for code, names in _LANGUAGE_NAMES.items() for name in names.split()
}
_ROLES = dict.fromkeys(_LANGUAGES, Role.CARD) | {
    word.casefold(): role for role, words in _WORDS.items() for word in words.split()
}
# Alone at the top of one column, most of the above are more likely the first word to learn.
_LONE_HEADERS = frozenset({"word", "words", "term", "terms", "vocabulary", "name"})
# With a capital, these often head a column. They are also words to learn, so they raise a question.
_SUBJECTS = """
    abbreviation adjective animal antonym artist author book city color colour composer concept
    currency description equation event example explanation formula fraction fruit function
    infinitive instrument invention inventor item letter noun number object opposite percent person
    place planet plant plural present president problem result singular solution state synonym
    title value verb year
    adjektiv autor bundesland einzahl ereignis erklärung farbe formel gegenteil hauptstadt
    infinitiv jahr land lösung mehrzahl nomen stadt tier zahl
    adjectif année auteur capitale contraire couleur événement infinitif pays verbe ville
    adjetivo antónimo año ciudad estado evento infinitivo país sinónimo verbo
    başkent eser fiil hayvan olay renk şehir ülke yazar yıl
"""
_MAX_NAME = 40


class Verdict(NamedTuple):
    is_header: bool
    is_sure: bool = True


def role(name: str) -> Role:
    """Tell what a column of this name holds. In `word id`, the lesser word decides."""
    if name.strip(".") in ("#", "№"):
        return Role.ASIDE
    roles = {_ROLES.get(word, Role.UNKNOWN) for word in _words(name)} - {Role.UNKNOWN}
    return min(roles, default=Role.UNKNOWN)


def is_back(name: str) -> bool:
    return name.casefold() in ("back", "answer")


def language(name: str) -> str:
    """Return the code of the language that a column's name mentions, or "" for none or two."""
    words = _words(name)
    codes = {_LANGUAGES[word] for word in words if word in _LANGUAGES}
    if len(codes) > 1:  # A two-letter word may be no code, as in `mot en français`.
        codes = {_LANGUAGES[word] for word in words if word in _LANGUAGES and len(word) != 2}
    return codes.pop() if len(codes) == 1 else ""


def judge(rows: Sequence[Row]) -> Verdict:
    """Tell whether the first of `rows` names the columns."""
    top, *body = rows
    if top.filled == 1 and sum(row.filled > 1 for row in body) * 2 < len(body):
        word = "".join(top.cells).casefold()
        if word in _LANGUAGES:  # It may also be the first in a list of languages.
            return Verdict(_count_names(body[0]) == 0, is_sure=False)
        return Verdict(word in _LONE_HEADERS)
    named = _count_names(top)
    unlike = sum(_is_unlike(cell, [r.cell(n) for r in body]) for n, cell in enumerate(top.cells))
    is_like_next = _count_names(body[0]) >= named and body[0].cells != top.cells
    if named >= 2 and is_like_next:  # A list of languages, or one such as `word 1,meaning 1`.
        return Verdict(False, is_sure=all(re.search(r"\d", cell) for cell in top.cells))
    if named >= 2:
        return Verdict(True)
    if unlike:
        return Verdict(True, is_sure=named > 0)
    if named:
        is_capitalised = all(cell[0].isupper() for cell in top.cells if cell)
        return Verdict(is_capitalised or top.filled > 2, is_sure=False)
    is_titled = all(cell.istitle() or cell.isupper() for cell in top.cells if cell)
    if is_titled and (subjects := sum(map(_is_subject, top.cells))):
        return Verdict(subjects > 1, is_sure=False)
    if is_titled and any(_are_lower_case(body, column) for column in range(len(top.cells))):
        return Verdict(False, is_sure=False)
    hinted = all(role(cell) is not Role.UNKNOWN and len(_words(cell)) < 4 for cell in top.cells)
    return Verdict(hinted, is_sure=not hinted)


def _words(name: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:_MAX_NAME]).replace("İ", "i")
    return re.findall(r"[^\W\d_]+", spaced.casefold())


def _count_names(row: Row) -> int:
    """Count the cells that consist of usual column words."""
    return sum(
        bool(words) and set(words) <= _ROLES.keys() and role(cell) is not Role.UNKNOWN
        for cell, words in zip(row.cells, map(_words, row.cells), strict=True)
    )


def _is_subject(name: str) -> bool:
    word = name.casefold()
    return not {word, word.removesuffix("s")}.isdisjoint(_SUBJECTS.split())


def _is_unlike(top: str, below: Sequence[str]) -> bool:
    """Tell whether Latin letters stand above a column that has none: numbers, or another script."""
    cells = [cell for cell in below if cell]
    with_latin = sum(bool(re.search("[A-Za-z]", cell)) for cell in cells)
    is_name = top in ("#", "№") or bool(re.search("[A-Za-z]", top))
    return is_name and len(cells) > 1 and with_latin <= len(cells) // 50


def _are_lower_case(rows: Sequence[Row], column: int) -> bool:
    return sum(row.cell(column)[:1].islower() for row in rows) > 0.9 * len(rows)
