"""Translations, and wording that several pages share."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from PySide6.QtCore import QCoreApplication, QDateTime, QLibraryInfo, QLocale, QTranslator

from suite.base.messages import InputError, Message
from suite.base.resources import ASSETS
from suite.cards.card import Card
from suite.decks.generated import is_built_in
from suite.decks.pairs import MOTIF, PairSet

translate = QCoreApplication.translate


@contextmanager
def translations_installed() -> Iterator[None]:
    """English first, which supplies the plurals, then the user's language over it."""
    ours = str(ASSETS / "translations")
    wanted = [(QLocale("en"), "cardsuite", ours)]
    if QLocale().language() not in (QLocale.Language.English, QLocale.Language.C):
        qt_own = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        wanted += [(QLocale(), "cardsuite", ours), (QLocale(), "qtbase", qt_own)]
    with ExitStack() as installed:
        for locale, name, folder in wanted:
            translator = QTranslator()
            if not translator.load(locale, name, "_", folder):
                break  # Qt's own buttons stay English along with the suite.
            QCoreApplication.installTranslator(translator)
            installed.callback(QCoreApplication.removeTranslator, translator)
        yield


def translated(text: str) -> str:
    """A text that was marked as a Message, in the user's language."""
    return translate("", text)


def sentence(message: Message) -> str:
    """A message from the layers without Qt, fit to stand alone in the window."""
    text = message.render(translated)
    if isinstance(message, InputError) and message.file:
        if message.excerpt:
            line = translate("Files", "Line {number} reads: {text}")
            text += "\n" + line.format(number=message.line, text=message.excerpt)
        return text
    return text[:1].upper() + text[1:] + ("" if text.endswith(".") else ".")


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
    return names[card.suit].format(rank=ranks.get(card.value, card.value))


def deck_name(deck: PairSet) -> str:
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


def listed(words: list[str]) -> str:
    return QLocale("en" if QLocale().name() == "C" else QLocale()).createSeparatedList(words)


def clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"


def date_and_time(timestamp: float) -> str:
    moment = QDateTime.fromSecsSinceEpoch(int(timestamp))
    return QLocale().toString(moment, translate("Dates", "d MMM yyyy, HH:mm"))


def date(timestamp: float) -> str:
    moment = QDateTime.fromSecsSinceEpoch(int(timestamp))
    return QLocale().toString(moment, translate("Dates", "d MMM yyyy"))
