"""Wording that several pages share."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QDateTime, QLocale

from suite.base.messages import InputError, Message
from suite.cards.card import Card
from suite.catalogue import GAMES
from suite.decks.generated import is_built_in
from suite.decks.pairs import BUILT_IN_SOUND, MOTIF, SPEAKER, MemoryDeck
from suite.ui.style.direction import directed, fill, isolated
from suite.ui.style.translations import ENGLISH, in_use

translate = QCoreApplication.translate

_SCRIPTS_WITH_FONTS = QLocale.Script.LatinScript, QLocale.Script.ArabicScript


def translated(text: str) -> str:
    """Translate a text that was marked as a Message."""
    return translate("", text)


def said(message: Message) -> str:
    """Translate and fill in a message from the layers without Qt."""
    return message.render(lambda template, **values: fill(translated(template), **values))


def sentence(message: Message) -> str:
    """Translate a message into a whole sentence. An error in a file also quotes its line."""
    text = said(message)
    if isinstance(message, InputError) and message.file:
        if message.excerpt:
            line = translate("Files", "Line {number} reads: {text}")
            text += "\n" + fill(line, number=message.line, text=message.excerpt)
        return text
    has_full_stop = text.rstrip("\N{POP DIRECTIONAL ISOLATE}").endswith(".")
    return capitalised(text if has_full_stop else text + ".")


def capitalised(text: str) -> str:
    first = text[:1]
    if first == "i" and in_use() == "tr":  # Turkish keeps the dot on the capital.
        first = "İ"
    return first.upper() + text[1:]


def card_name(card: Card) -> str:
    is_built_in_sound = card.picture == SPEAKER and card.sound.startswith(BUILT_IN_SOUND)
    if card.picture.startswith(MOTIF) or is_built_in_sound:
        return translated(card.text)
    if card.suit is None:
        return str(card)
    ranks = {
        #: Used only in a card's name, as {rank} in "{rank} of hearts".
        1: translate("Cards", "ace"),
        #: Used only in a card's name, as {rank} in "{rank} of hearts".
        11: translate("Cards", "jack"),
        #: Used only in a card's name, as {rank} in "{rank} of hearts".
        12: translate("Cards", "queen"),
        #: Used only in a card's name, as {rank} in "{rank} of hearts".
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
        #: Help for a weaker player, not a hand of cards.
        "helped": translate("Variants", "helping hand"),
        "buddy": translate("Variants", "Buddy"),
        "one_pair_a_turn": translate("Variants", "one pair a turn"),
        "replay": translate("Variants", "played before"),
        #: A peek shows every card for a few seconds.
        "peek": translate("Variants", "peek"),
        "face_up": translate("Variants", "face up"),
    }
    return names.get(variant, variant)


def count_cards(count: int) -> str:
    return translate("Counts", "%n card(s)", "", count)


def count_pairs(count: int) -> str:
    #: Pairs of matching cards, not couples.
    return translate("Counts", "%n pair(s)", "", count)


def count_turns(count: int) -> str:
    #: A turn is one player's go, not a round of a class.
    return translate("Counts", "%n turn(s)", "", count)


def listed(words: Iterable[str]) -> str:
    """Join `words` with commas, and "and" before the last."""
    return QLocale().createSeparatedList(list(map(isolated, words)))


def joined(words: Iterable[str]) -> str:
    """Join `words` with the language's comma."""
    comma = translate("Lists", ", ", "between the items of a list")
    return directed(comma.join(map(isolated, words)))


def percent(number: float) -> str:
    return fill(translate("Counts", "{number}%"), number=round(number))


def language_name(language: QLocale.Language) -> str:
    """Name a language: in English if that is in use, and otherwise in its own words.

    Qt knows only those two names. English also stands in where the script may have no font.
    """
    english = QLocale.languageToString(language)
    locale = QLocale(language)
    has_locale = locale.language() == language
    if in_use() == ENGLISH or not has_locale or locale.script() not in _SCRIPTS_WITH_FONTS:
        return english
    return capitalised(locale.nativeLanguageName()) or english


def clock(seconds: float) -> str:
    """Format a duration as minutes and seconds, like 2:05."""
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"


def date_and_time(timestamp: float) -> str:
    moment = QDateTime.fromSecsSinceEpoch(int(timestamp))
    return QLocale().toString(moment, translate("Dates", "d MMM yyyy, HH:mm"))


def date(timestamp: float) -> str:
    moment = QDateTime.fromSecsSinceEpoch(int(timestamp))
    return QLocale().toString(moment, translate("Dates", "d MMM yyyy"))
