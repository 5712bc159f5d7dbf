"""Wording that several pages share."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QDateTime, QLocale

from suite.base.messages import InputError, Message
from suite.cards.card import Card
from suite.catalogue import GAMES
from suite.decks.generated import is_built_in
from suite.decks.pairs import MOTIF, MemoryDeck
from suite.ui.style.direction import directed, fill, isolated
from suite.ui.style.translations import ENGLISH, in_use

translate = QCoreApplication.translate

_SCRIPTS = QLocale.Script.LatinScript, QLocale.Script.ArabicScript


def translated(text: str) -> str:
    """A text that was marked as a Message, in the user's language."""
    return translate("", text)


def said(message: Message) -> str:
    """A message from the layers without Qt."""
    return message.render(lambda template, **values: fill(translated(template), **values))


def sentence(message: Message) -> str:
    """A message, fit to stand alone in the window."""
    text = said(message)
    if isinstance(message, InputError) and message.file:
        if message.excerpt:
            line = translate("Files", "Line {number} reads: {text}")
            text += "\n" + fill(line, number=message.line, text=message.excerpt)
        return text
    return capitalised(text) + ("" if text.rstrip("\u2069").endswith(".") else ".")


def capitalised(text: str) -> str:
    return (text[:1].replace("i", "İ") if in_use() == "tr" else text[:1]).upper() + text[1:]


def card_name(card: Card) -> str:
    if card.picture.startswith(MOTIF):
        return translated(card.text)
    if card.suit is None:
        return str(card)
    ranks = {
        1: translate("Cards", "ace"),
        11: translate("Cards", "jack"),
        12: translate("Cards", "queen"),
        13: translate("Cards", "king"),
    }
    names = {
        "spades": translate("Cards", "{rank} of spades"),
        "hearts": translate("Cards", "{rank} of hearts"),
        "diamonds": translate("Cards", "{rank} of diamonds"),
        "clubs": translate("Cards", "{rank} of clubs"),
    }
    return fill(names[card.suit], rank=ranks.get(card.value, card.value))


def game_title(key: str) -> str:
    return said(GAMES[key].title)


def deck_name(deck: MemoryDeck) -> str:
    return translated(deck.name) if is_built_in(deck) else deck.name


def variant_name(variant: str) -> str:
    names = {
        "helped": translate("Variants", "helping hand"),
        "buddy": translate("Variants", "Buddy"),
        "one_pair_a_turn": translate("Variants", "one pair a turn"),
        "replay": translate("Variants", "played before"),
        "peek": translate("Variants", "peek"),
    }
    return names.get(variant, variant)


def count_cards(count: int) -> str:
    return translate("Counts", "%n card(s)", "", count)


def count_pairs(count: int) -> str:
    return translate("Counts", "%n pair(s)", "", count)


def count_turns(count: int) -> str:
    return translate("Counts", "%n turn(s)", "", count)


def listed(words: Iterable[str]) -> str:
    """With "and" before the last."""
    return QLocale().createSeparatedList(list(map(isolated, words)))


def joined(words: Iterable[str]) -> str:
    comma = translate("Lists", ", ", "between the items of a list")
    return directed(comma.join(map(isolated, words)))


def percent(number: float) -> str:
    return fill(translate("Counts", "{number}%"), number=round(number))


def language_name(language: QLocale.Language) -> str:
    """Qt knows each in English and in its own words, for which there may be no font."""
    english, locale = QLocale.languageToString(language), QLocale(language)
    known = in_use() != ENGLISH and locale.language() == language and locale.script() in _SCRIPTS
    return capitalised(locale.nativeLanguageName() if known else "") or english


def clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"


def date_and_time(timestamp: float) -> str:
    moment = QDateTime.fromSecsSinceEpoch(int(timestamp))
    return QLocale().toString(moment, translate("Dates", "d MMM yyyy, HH:mm"))


def date(timestamp: float) -> str:
    moment = QDateTime.fromSecsSinceEpoch(int(timestamp))
    return QLocale().toString(moment, translate("Dates", "d MMM yyyy"))
