"""Choosing a deck, and making one from pictures or words."""
