import copy
import pickle
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from suite import Card, Deck
from suite.base.resources import ASSETS
from suite.decks.pairs import PICTURES, PLAYING_CARDS
from suite.decks.picture_decks import PICTURE_DECKS, drawing_of
from suite.games.memory.deal import Deal, best_columns
from suite.games.memory.options import NUMBERS, SIZES


def test_a_card_is_an_immutable_value():
    queen = Card(12, "hearts")
    assert queen == Card(12, "hearts") != Card(12, "diamonds")
    assert len({queen, Card(12, "hearts"), Card(12)}) == 2
    assert Card(5) != 5
    assert str(queen) == "queen of hearts"
    with pytest.raises(AttributeError):
        queen.value = 3


@pytest.mark.parametrize("arguments", [(14, "hearts"), (0, "clubs"), (1, "cups"), ("1",)])
def test_an_impossible_card_is_refused(arguments):
    with pytest.raises((ValueError, TypeError)):
        Card(*arguments)


def test_unlike_halves_match_without_being_equal():
    cat, kedi = Card(1, text="cat"), Card(1, text="kedi")
    assert cat.matches(kedi)
    assert cat != kedi
    assert not cat.matches(Card(2, text="cat"))


def test_a_deck_is_a_stack_that_never_changes():
    deck = Deck([Card(1), Card(2)])
    card, rest = deck.push(Card(3)).draw()
    assert (card, rest, deck.top, list(deck)) == (Card(3), deck, Card(2), [Card(1), Card(2)])
    with pytest.raises(IndexError, match="empty"):
        Deck().draw()


def test_a_tall_deck_can_be_copied():
    deck = Deck(map(Card, range(1, 20_000)))
    assert copy.deepcopy(deck) == pickle.loads(pickle.dumps(deck)) == deck


@given(st.sampled_from(SIZES), st.integers(0, NUMBERS[-1]))
def test_every_card_has_one_twin_and_no_look_alike(pairs, number):
    cards = Deal.shuffle(PLAYING_CARDS, pairs, number).cards
    assert list(Counter(cards).values()) == [2] * pairs
    assert len({(card.value, card.colour) for card in cards}) == pairs


def test_deals_never_change():
    """People share deal numbers, so these values must hold in every release."""

    def layout(deck, pairs, number):
        cards = Deal.shuffle(deck, pairs, number).cards
        return " ".join(card.text or f"{card.value}{card.suit[0]}" for card in cards)

    assert (
        layout(PLAYING_CARDS, 12, 1)
        == "9h 7d 13h 10h 9c 13h 1c 12c 4h 4h 3d 12c 9c 6d 10h 11h 9h 8h 8h 7d 3d 1c 6d 11h"
    )
    assert layout(PLAYING_CARDS, 3, NUMBERS[-1]) == "5s 5s 6c 8s 6c 8s"
    assert layout(PICTURES, 4, 2026) == "rainbow house house rainbow snail car snail car"
    assert [card.value for card in Deck(map(Card, range(8))).shuffled(7)] == [
        5,
        4,
        6,
        7,
        0,
        3,
        1,
        2,
    ]
    assert (
        " ".join(str(best_columns(2 * pairs)) for pairs in SIZES)
        == "4 3 4 5 6 7 6 6 7 8 8 7 7 8 8 9 9 10 10 11 11 10 10 10 11"
    )


def test_every_motif_has_its_drawing():
    cards = [card for deck in (PICTURES, *PICTURE_DECKS) for card in deck.cards]
    drawn = {path.stem for path in (ASSETS / "motifs").glob("*.svg")}
    assert {drawing_of(card.text) for card in cards} == drawn
    assert PICTURES.size == PLAYING_CARDS.size == 26
