"""The decks that Memory deals from, and making one from a word list or pictures."""
