"""The one page of every turn-taking game, and the parts that a game hands to it."""
