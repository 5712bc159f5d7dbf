"""One SQLite database of settings, games and decks. docs/stored-data.md gives the format."""
