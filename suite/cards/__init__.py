"""Cards, decks and the sets of pairs that Memory deals from."""
