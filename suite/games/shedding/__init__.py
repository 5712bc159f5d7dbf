"""The shedding game: two players, no choices, and a file that fixes everything."""
