"""The drawn and generated decks, and playing pictures with their words."""

from fractions import Fraction
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat
from PySide6.QtGui import QImage

from suite.cards.card import Card
from suite.decks import editing
from suite.decks.pairs import PICTURES, PLAYING_CARDS
from suite.decks.picture_decks import ANIMALS, PICTURE_DECKS
from suite.decks.picture_words import has_pictures_to_name
from suite.games.memory.deal import Deal
from suite.games.memory.options import Options
from suite.games.seats import Seat
from suite.ui import routes
from suite.ui.style import svg
from suite.ui.style.card_art import CardArt
from suite.ui.style.language import translated
from suite.ui.style.theme import BLUE_INK, RED_INK
from suite.ui.style.translations import LANGUAGES, text_in
from tests.driver import dealt_cards, stored
from tests.pixels import share


def in_grey(qt_image):
    grey = qt_image.convertToFormat(QImage.Format.Format_Grayscale8)
    size = grey.width(), grey.height()
    return Image.frombytes("L", size, bytes(grey.constBits()), "raw", "L", grey.bytesPerLine())


@pytest.mark.parametrize("deck", PICTURE_DECKS, ids=lambda deck: deck.id)
def test_a_deck_has_26_drawings_that_differ_without_colour_at_phone_size(qapp, deck):
    art = CardArt(lambda name: b"")
    images = {}
    for card, _ in deck.pairs:
        assert svg._renderer(f"motifs/{card.picture.removeprefix('motif:')}", "black").isValid()
        nameless = Card(1, picture=card.picture, side=1)
        images[card.text] = in_grey(art.pixmap(nameless, 56, 1).toImage())
    assert len(images) == 26
    for (one, first), (other, second) in combinations(images.items(), 2):
        assert ImageStat.Stat(ImageChops.difference(first, second)).mean[0] > 8, (one, other)


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_two_pictures_of_a_deck_share_a_word(qapp, code):
    for deck in (PICTURES, *PICTURE_DECKS):
        assert len({text_in(card.text, code) for card, _ in deck.pairs}) == 26


def test_the_new_decks_deal_numbers_are_fixed(store):
    decks = (*PICTURE_DECKS, *map(store.decks.get, ("built-in:clocks", "built-in:fractions")))
    assert [[card.text for card in Deal.shuffle(deck, 2, 1).cards] for deck in decks] == [
        ["lion", "lion", "flamingo", "flamingo"],
        ["octopus", "octopus", "dinosaur egg", "dinosaur egg"],
        ["tractor", "tractor", "helicopter", "helicopter"],
        ["ice cream", "ice cream", "cherries", "cherries"],
        ["7:45", "7:45", "8:15", "8:15"],
        ["1/7", "1/7", "9/10", "9/10"],
    ]


def test_pictures_are_played_with_their_words_in_another_language(window):
    window.open(routes.SoloGame("memory", "", Options(26, PICTURES.id, words="de"), Seat("Ada")))
    cards = dealt_cards(window.page)
    (apple,) = [card for card in cards if card.picture == "motif:apple"]
    assert [card.text for card in cards if card.matches(apple) and not card.picture] == ["Apfel"]
    deal = stored(window.page).setup
    assert (deal.languages, deal.options.words) == (("", "de"), "de")
    assert (has_pictures_to_name(ANIMALS), has_pictures_to_name(PLAYING_CARDS)) == (True, False)


def test_names_as_words_gives_a_drawing_the_name_that_its_card_shows(window):
    window.context.preferences.update(language="de")
    assert editing.with_names_as_words(tuple(PICTURES.faces), translated)[0][1].text == "Apfel"


def test_a_clock_shows_its_time(qapp):
    image = CardArt(lambda name: b"").pixmap(Card(1, picture="clock:9:15"), 300, 1).toImage()
    width, height = image.width() // 2 - 15, image.height()
    left, right = image.copy(0, 0, width, height), image.copy(width + 30, 0, width, height)
    assert (share(left, RED_INK) > 0.002, share(left, BLUE_INK)) == (True, 0)
    assert (share(right, BLUE_INK) > 0.002, share(right, RED_INK)) == (True, 0)


def test_each_pie_is_as_full_as_its_fraction(qapp, store):
    art = CardArt(lambda name: b"")
    for pie, fraction in store.decks.get("built-in:fractions").pairs:
        image = art.pixmap(pie, 200, 1).toImage()
        filled, empty = share(image, "#f8922f", 2), share(image, "#ffffff", 2)
        assert filled / (filled + empty) == pytest.approx(Fraction(fraction.text), abs=0.02)
