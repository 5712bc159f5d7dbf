"""The rules of every game: pure, immutable, and with no clock, Qt or hidden chance."""
