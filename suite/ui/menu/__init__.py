"""The menu of games."""
