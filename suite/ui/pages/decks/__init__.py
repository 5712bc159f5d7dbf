"""Choosing a deck, and making one from pictures or words."""

TOPIC = "deck"  # Of the notices about decks, each of which replaces the last.
