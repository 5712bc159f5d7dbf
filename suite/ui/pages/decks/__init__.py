"""Choosing a deck, and making one from pictures or words."""

TOPIC = "deck"  # The topic of notices about decks, so that each replaces the last.
