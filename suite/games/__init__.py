"""The rules of every game: immutable, with no clock or Qt, and with chance only in the deal."""
