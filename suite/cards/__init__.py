"""Card, Deck, and the shuffle that never changes."""
